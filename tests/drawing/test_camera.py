"""Whatever the camera reuses, a frame is what painting all of its marks afresh would give."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import DASH, Dots, Gradient, Lines, Polygons, Raster
from perceptron_viz.drawing.painter import Painter
from perceptron_viz.drawing.patches import Patch, merge
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import Label
from support.scenes import opened, painted_afresh

STOPS = np.array([[0, 1, 0, 0, 0.9], [0.3, 0, 1, 0, 0.1], [1, 0, 0.5, 1, 0.6]])


@pytest.fixture(scope="module")
def scene():
    return opened("data", size="330x186")


@pytest.fixture(scope="module")
def marks(scene):
    """Every kind, some partly or wholly out of the frame."""
    random, stage, made = np.random.default_rng(3), scene.stage, []
    for at in [*random.uniform(-4, 4, (3, 2)), np.array([7.0, 3.9]), np.array([30.0, 0.0])]:
        corners, colour = at + random.normal(size=(3, 2)), tuple(random.random(3).tolist())
        made += [
            Lines(corners, colour, 0.6, opacity=0.5),
            Lines(at + random.normal(size=(4, 2, 2)), colour, dash=DASH, clip=Box(-3, -2, 3, 2)),
            Polygons(corners, colour, opacity=0.7),
            Gradient(corners, corners[:2], STOPS),
            Raster(random.integers(0, 255, (3, 3, 4), np.uint8), Box.sized(1, 2, at)),
            Dots(corners, colour, 0.7, "triangle"),
        ]
        made += stage.record(lambda at=at: Label(stage, "Ågy", size=2).show(at, rank=10))
        made += stage.record(lambda at=at: Formula(stage, "{n}", n=1).show(at, n=-123456789))
    return made


@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from("+++-~="), st.integers(0, 39), st.integers(0, 39))))
def test_any_run_of_edits_is_painted_exactly(scene, marks, edits):
    shown = marks[::4]
    for edit, place, choice in edits:
        place %= len(shown) + 1
        if edit == "+":
            shown.insert(place, marks[choice])
        elif edit == "-":
            del shown[place : place + 1]
        elif edit == "~":
            shown[place : place + 2] = shown[place : place + 2][::-1]
        before, scene.stage.marks = scene.pixels.copy(), [replace(mark) for mark in shown]
        for patch in scene.stage_camera.photograph(scene.mobjects):
            before[patch.slices] = scene.pixels[patch.slices]
        assert np.array_equal(scene.pixels, before)
        assert np.array_equal(scene.pixels, painted_afresh(scene))
        if edit == "=":
            assert scene.stage_camera.photograph(scene.mobjects) == []


def test_a_small_change_makes_a_small_patch(scene, marks):
    for x in (0.0, 0.1):
        scene.stage.marks = [*marks[:8], Dots(np.array([[x, 0]]), (1, 1, 1), 0.1), *marks[8:]]
        patches = scene.stage_camera.photograph(scene.mobjects)
    ((left, top, right, bottom),) = patches
    assert (right - left) * (bottom - top) <= 32 * 32


@given(st.floats(0, 6.3), st.floats(0.5, 40))
def test_a_stretched_gradient_is_cairos_own_to_within_three_levels(scene, angle, length):
    end = length * np.array([np.cos(angle), np.sin(angle)]) * 4
    scene.stage.marks = [Gradient(Box(-6, -3, 5, 3.5).corners, np.array([-end, end]), STOPS)]
    exact = Painter((330, 186), scene.stage_camera.painter.scale, scene.theme, swap=True)
    assert np.abs(painted_afresh(scene).astype(int) - painted_afresh(scene, exact)).max() <= 3


@given(st.lists(st.tuples(*[st.integers(0, 20)] * 4), max_size=12))
def test_merged_patches_cover_each_pixel_once(corners):
    wanted, covered = np.zeros((2, 20, 20), int)
    patches = [Patch(*each) for each in corners]
    for patch in patches:
        wanted[patch.slices] = 1
    for patch in merge(patches):
        covered[patch.slices] += 1
    assert (wanted <= covered).all() and covered.max() <= 1
