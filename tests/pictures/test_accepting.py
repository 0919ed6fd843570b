"""What is written, and when, as references are checked and accepted."""

import numpy as np
import pytest
from PIL import Image

from support.likeness import HIGHLIGHT
from support.references import ACCEPT, References
from support.sheets import GUTTER, Panel, Sheet, laid_out

SIDE = 20


def sheet(left=50, right=50, side=SIDE):
    pixels, places = laid_out([[np.full((side, side, 3), level) for level in (left, right)]])
    return Sheet(pixels, [Panel("left", places[0]), Panel("right", places[1])])


@pytest.fixture
def references(tmp_path):
    references = References(tmp_path / "references", tmp_path / "differences")
    references.accept("plain", sheet())
    return references


def test_a_missing_reference_fails_and_is_not_written(references):
    assert ACCEPT in references.complaint("new", sheet())
    assert not references.file("new").exists()


def test_a_reference_without_a_scene_is_found(references):
    assert references.strays(["plain"]) == []
    assert references.strays(["other"]) == [references.file("plain")]


def test_a_failure_names_the_panel_the_difference_and_the_command(references):
    complaint = references.complaint("plain", sheet(right=60))
    assert "right:" in complaint and "left:" not in complaint
    assert str(references.difference_file("plain")) in complaint and ACCEPT in complaint
    with Image.open(references.difference_file("plain")) as image:
        shown = [image.getpixel((column * (SIDE + GUTTER), 0)) for column in range(3)]
    assert shown == [(50, 50, 50), (60, 60, 60), HIGHLIGHT]


def test_a_sheet_of_another_size_fails(references):
    assert "the size of the sheet" in references.complaint("plain", sheet(side=30))


def test_accepting_rewrites_only_what_fails(references):
    stored = references.file("plain").read_bytes()
    references.accept("plain", sheet(right=51))
    assert references.file("plain").read_bytes() == stored
    references.accept("plain", sheet(right=60))
    assert references.complaint("plain", sheet(right=60)) is None
    assert not references.difference_file("plain").exists()
