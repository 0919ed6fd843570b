"""The comparison sees a small change to a scene, and overlooks what another machine might add."""

from dataclasses import replace

import numpy as np
import pytest

from support.likeness import changed
from support.scenes import opened, pose
from support.sheets import LOOKS, picture, telling_beat

pytestmark = pytest.mark.parametrize("look", LOOKS)


def posed(name, look):
    scene = opened(name, **LOOKS[look])
    return pose(scene, telling_beat(scene))


def showing(name, look, tag):
    """At the first rest at which a mark with this tag is at its strongest."""
    scene = opened(name, **LOOKS[look])

    def strength(beat):
        return max((mark.opacity for mark in pose(scene, beat).drawn(tag)[:1]), default=0)

    return pose(scene, max(scene.timeline.names, key=strength))


def is_noticed(scene, tag, change):
    """Whether it shows when the first mark with this tag is changed."""
    before, target = picture(scene), scene.drawn(tag)[0]
    scene.stage.marks = [change(mark) if mark is target else mark for mark in scene.stage.marks]
    return changed(before, picture(scene)).any()


def without_one_line(mark, scene):
    """It loses a line that can be seen: not the first, at the edge, nor one under an axis."""
    axes = [axis for each in scene.drawn("axes") for axis in each.points]
    is_covered = [any(np.allclose(line, axis) for axis in axes) for line in mark.points]
    return replace(mark, points=np.delete(mark.points, is_covered.index(False, 1), axis=0))


@pytest.mark.parametrize("name", ["threshold", "learn"])
@pytest.mark.parametrize("step", [0.05, -0.02])
def test_a_changed_tint_fails(name, look, step):
    def tinted(mark):
        return replace(mark, opacity=mark.opacity + step)

    assert is_noticed(showing(name, look, "positive side"), "positive side", tinted)


@pytest.mark.parametrize(
    ("name", "tag"), [("threshold", "boundary"), ("contours", "boundary"), ("project", "ruler")]
)
def test_a_changed_line_width_fails(name, look, tag):
    scene = showing(name, look, tag)
    assert is_noticed(scene, tag, lambda mark: replace(mark, width=1.5 * mark.width))


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        *((name, "drops") for name in ("project", "sweep", "pca")),
        *((name, "grid") for name in ("data", "sweep", "threshold", "learn", "sigmoid")),
    ],
)
def test_one_missing_line_fails(name, look, tag):
    scene = showing(name, look, tag)
    assert is_noticed(scene, tag, lambda mark: without_one_line(mark, scene))


def test_slight_noise_passes(look):
    before = picture(posed("threshold", look)).astype(int)
    random = np.random.default_rng(0)
    is_edge = np.abs(np.diff(before, axis=1, prepend=before[:, :1])) > 64
    # Cairo 1.16 and 1.18 differ by up to 6 levels, on far fewer edges than these.
    noise = np.where(is_edge, 6, 1) * random.integers(-1, 2, before.shape)
    assert not changed(np.uint8(before), np.uint8((before + noise).clip(0, 255))).any()


def test_colours_rounded_the_other_way_pass(look):
    before = picture(posed("contours", look))
    assert not changed(before, before.clip(1, 255) - 1).any()
