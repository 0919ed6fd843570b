"""One preview that knows all of a user's files, since starting it is slow."""

import os
from pathlib import Path

from support.preview import Preview, Tab


def start_preview(folder):
    return Preview(folder, "teach.md", "--allow-code")


def uploads_folder():
    return Path(os.environ["XDG_CACHE_HOME"], "perceptron-viz", "uploads")


def open_tab(new_page, address):
    page = new_page(
        viewport={"width": 1280, "height": 720}, permissions=["clipboard-read", "clipboard-write"]
    )
    page.set_default_timeout(60_000)
    page.goto(address)
    return Tab(page).settled()
