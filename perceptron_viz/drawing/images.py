"""A user's image file, as pixels."""

import io
from pathlib import Path

import typst
from PIL import Image, ImageOps

from perceptron_viz.drawing.typeset import literal


def fitted_image(path: Path, size: tuple[int, int]) -> Image.Image:
    """RGBA, as large as fits in `size`. Raises `ValueError` for a file that is no image."""
    try:
        with Image.open(_drawn(path, size) if path.suffix.lower() == ".svg" else path) as stored:
            image = ImageOps.exif_transpose(stored).convert("RGBA")
    except (OSError, Image.DecompressionBombError, typst.TypstError) as error:
        raise ValueError(str(error)) from None
    shrink = min(size[0] / image.width, size[1] / image.height)
    fitted = (max(1, int(image.width * shrink)), max(1, int(image.height * shrink)))
    return image.resize(fitted, Image.Resampling.LANCZOS)


def _drawn(svg: Path, size: tuple[int, int]) -> io.BytesIO:
    """A PNG, with a point for each pixel."""
    file = svg.resolve()
    markup = (
        "#set page(width: auto, height: auto, margin: 0pt, fill: none)\n"
        f"#let art = image({literal(file.name)})\n"
        "#context { let own = measure(art)\n"
        f"scale(100% * calc.min({size[0]}pt / own.width, {size[1]}pt / own.height),"
        " art, reflow: true) }"
    )
    png = typst.Compiler(root=file.parent).compile(markup.encode(), format="png", ppi=72.0)
    assert isinstance(png, bytes)
    return io.BytesIO(png)
