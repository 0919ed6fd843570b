"""The picture of the preview in the README: .venv/bin/python -m docs.screenshot"""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.preview import running_preview

PICTURE = Path(__file__).parents[1] / "renders" / "gallery" / "preview.png"
_SHOT = "#1/threshold?data=penguins&vector=0.6,-1.2&bias=-0.75&at=mistakes"


def write_screenshot(path: Path = PICTURE) -> Path:
    with running_preview() as (address, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": 1536, "height": 808})
        page.goto(address + _SHOT)
        page.wait_for_selector("#shelves ul:last-child li:last-child a[title]", timeout=120_000)
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        browser.close()
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=100).save(path, optimize=True)
    return path


if __name__ == "__main__":
    print(write_screenshot())
