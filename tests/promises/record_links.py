"""Has the preview's page write links, each with the command that draws the same still."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from promises.teaching import open_tab, start_preview, uploads_folder
from support.browser import FLAGS, PROGRAMS
from support.preview import POINTS, SMALL

STILL = f"{SMALL}&format=png"
STARTS = {
    "a time": f"#1/threshold?{STILL}&data=penguins&features=flipper_length_mm,body_mass_g"
    "&positive=Adelie&vector=-1,0.5&bias=0.25&theme=light&captions=false&symbol=w&from=cut&at=4.25",
    "a beat": f"#1/sweep?{STILL}&follow=true&classes=false&background=%23002b36&at=mixed",
    "a block": f"#1/learn/2?{STILL}&data=xor&max-passes=3&at=run",
    "own files": f"#1/nudge.py:Nudge?{STILL}&data=file:my%20points.csv&by=-1&at=5",
    "an upload": f"#1/project?{STILL}&at=drops",
}


def record_links(release):
    links = {}
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    with start_preview(Path.cwd()) as preview, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        for name, start in STARTS.items():
            tab = open_tab(browser.new_page, preview.address + start)
            if name == "an upload":
                tab.drop("dropped.csv", POINTS)
            links[name] = {
                "link": tab.copied("Link").removeprefix(preview.address),
                "command": [
                    word.replace(str(uploads_folder()), "uploads").removeprefix(f"{Path.cwd()}/")
                    for word in tab.copied_arguments()
                ],
            }
    shutil.copytree(uploads_folder(), release / "uploads")
    return links
