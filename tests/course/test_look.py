"""A course's colours, font and logo, in the picture."""

from pathlib import Path

import numpy as np
import pytest

from perceptron_viz.drawing.marks import Lettering
from perceptron_viz.drawing.theme import THEMES, parse_colour
from perceptron_viz.drawing.typeset import PLAIN, Typeface, set_maths, set_words
from perceptron_viz.options.font import installed_font
from perceptron_viz.story.catalogue import SCENE_NAMES
from support.scenes import ASPECTS, faults, moments, opened


def told(cli, colours):
    Path("c.toml").write_text(f"[look]\n{colours}")
    return cli("render", "data", "--course", "c.toml", "--size", "160x90", "-o", "a.png").err


def test_colours_reach_the_pixels():
    scene = opened("data", course="campus")
    scene.photograph(scene.timeline.duration)
    colours = set(map(tuple, scene.pixels[..., :3].reshape(-1, 3).tolist()))
    assert {(0xC2, 0x61, 0x1A), (0x1F, 0x5A, 0x96), (0xFB, 0xFA, 0xF7)} <= colours
    assert scene.theme.vector == parse_colour("#5b2a86")


def test_colours_that_are_lost_get_a_notice(cli):
    assert "positive cannot be told from the dark" in told(cli, 'colours.positive = "#201010"')
    assert "negative and positive cannot be told" in told(cli, 'colours.positive = "#58b0ee"')
    assert "cannot be told from the dark" in told(cli, 'theme = "dark"\nbackground = "#777"')


@pytest.mark.parametrize("theme", THEMES)
def test_a_themes_own_colours_get_none(cli, theme):
    own = vars(THEMES[theme]).copy()
    del own["background"], own["ihat"], own["jhat"]
    lines = (f'colours.{role} = "{bytes(round(255 * c) for c in own[role]).hex()}"' for role in own)
    assert told(cli, "\n".join([f'theme = "{theme}"', *lines])) == ""


def test_the_font_sets_words_and_leaves_the_letters():
    face = Typeface(font=installed_font("dejavu sans mono"))
    assert set_words("iiii", face).box.width == pytest.approx(set_words("mmmm", face).box.width)
    assert set_maths('"iiii"', face).box.width == pytest.approx(set_words("iiii", face).box.width)
    for set_letter in (set_words, set_maths):
        assert set_letter("𝑣", face).pieces[0].path is set_letter("𝑣", PLAIN).pieces[0].path


@pytest.mark.parametrize(
    "aspect", ["wide", *(pytest.param(one, marks=pytest.mark.slow) for one in ("square", "tall"))]
)
@pytest.mark.parametrize("name", SCENE_NAMES, ids="scene_{}".format)
def test_the_logos_corner_is_kept_free(name, aspect):
    scene = opened(name, course="campus", size=ASPECTS[aspect])
    for where in moments(scene, [1.0]):
        (logo,) = scene.drawn("logo")
        assert logo.box.left > 0 > logo.box.top and faults(scene) == [], where
        for mark in scene.stage.marks:
            if isinstance(mark, Lettering):
                gaps = np.subtract([*mark.box[:2], *logo.box[:2]], [*logo.box[2:], *mark.box[2:]])
                assert gaps.max() > 0, (where, mark.text)
