"""A script's images, as pixels for a card."""

from pathlib import Path

from PIL import Image

from perceptron_viz.drawing.images import fitted_image
from perceptron_viz.messages import InputError


def read_image(path: Path, size: tuple[int, int]) -> Image.Image:
    """As large as fits in `size`, on white: a figure with a clear background is drawn for paper."""
    try:
        image = fitted_image(path, size)
    except ValueError:
        raise InputError(
            f"Cannot show {path.name} in a lecture. Save it as PNG, JPEG or SVG, or mark it "
            "<!-- article-only -->."
        ) from None
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
