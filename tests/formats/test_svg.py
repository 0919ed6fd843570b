from xml.etree import ElementTree

import numpy as np
import pytest

from perceptron_viz import render
from support.media import pixels, psnr

OWN_SCENE = """
import manim
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat

class Vectors(Storyboard):
    def build(self):
        self.add(manim.Square(2, color="#ff0000", fill_opacity=1).shift((2, 1, 0)))
        return [Beat("only", 1, "A square.")]

    def pose(self, now):
        pass

class Pixels(Vectors):
    def build(self):
        self.add(manim.ImageMobject([[0, 255]]))
        return super().build()
"""


def in_browser(open_page, path):
    page = open_page(viewport={"width": 640, "height": 360})
    page.goto(path.as_uri())
    assert page.errors == []
    return pixels(page.screenshot(omit_background=True))


@pytest.mark.parametrize("look", [{}, {"theme": "light", "background": "#fdf6e3"}])
def test_an_svg_is_all_paths_and_looks_like_the_png(tmp_path, open_page, look):
    svg = render("sweep", output=tmp_path / "a.svg", size="640x360", **look).path
    png = pixels(render("sweep", output=tmp_path / "a.png", size="640x360", **look))
    root = ElementTree.parse(svg).getroot()
    tags = [element.tag.rpartition("}")[2] for element in root.iter()]
    assert root.get("viewBox") == "0 0 640 360"
    assert tags.count("path") > 100
    assert not {"image", "text"} & set(tags)
    shown = in_browser(open_page, svg)
    assert psnr(shown, png) > 33
    assert np.abs(shown - png).max() < 128
    assert (shown[-1, 0] == png[-1, 0]).all()


def test_a_transparent_svg_has_no_background(tmp_path, open_page):
    svg = render("sweep", output=tmp_path / "a.svg", size="640x360", transparent=True).path
    alpha = in_browser(open_page, svg)[..., 3]
    assert (alpha[-1, 0], alpha.max()) == (0, 255)


def test_ordinary_manim_objects_keep_their_colour_and_place(cli, tmp_path, open_page):
    (tmp_path / "own.py").write_text(OWN_SCENE)
    assert cli("render", "own.py:Vectors", "--size", "640x360", "-o", "a.svg").status == 0
    rows, columns = np.nonzero(
        (in_browser(open_page, tmp_path / "a.svg") == (255, 0, 0, 255)).all(-1)
    )
    assert (columns.mean(), rows.mean()) == pytest.approx((320 + 90, 180 - 45), abs=1)
    assert "Write a PNG" in cli("render", "own.py:Pixels", "-ql", "-o", "b.svg").refusal()
    assert not (tmp_path / "b.svg").exists()
