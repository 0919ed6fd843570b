"""Single frames as images."""

from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from perceptron_viz.story.storyboard import Storyboard


def image_at(scene: "Storyboard", time: float) -> Image.Image:
    """A copy of one frame: RGBA if the picture is transparent, else RGB."""
    scene.photograph(time)
    size = scene.settings.picture.pixels
    if scene.settings.picture.transparent:
        return Image.frombytes("RGBA", size, scene.pixels.data, "raw", "RGBa")
    return Image.frombytes("RGB", size, scene.pixels.data, "raw", "RGBX")


def write_png(scene: "Storyboard", path: Path) -> None:
    image_at(scene, scene.still_time()).save(path, "png")
