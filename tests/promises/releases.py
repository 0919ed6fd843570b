"""The folders beside this file, each of which holds what one release offered and wrote."""

import json
import shutil
from pathlib import Path

HERE = Path(__file__).parent
RELEASES = sorted(file.parent for file in HERE.glob("*/flags.json"))


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


def copy_user_files(release, folder):
    """The scenes, scripts and data that a user of the release would have."""
    for part in ("written", "shipped"):
        shutil.copytree(release / part, folder, dirs_exist_ok=True)


def out_of_order(old, new):
    """The items of `old` from the first one that `new` lacks or has moved. It may add others."""
    remaining = iter(new)
    return next((old[index:] for index, item in enumerate(old) if item not in remaining), [])
