"""The manual's example of a directed scene."""

import pytest

from support.commands import ROOT
from support.scenes import ASPECTS, equation, faults, moments, opened, pose


@pytest.mark.parametrize("size", ASPECTS.values())
def test_it_moves_in_and_works_out_the_score(size):
    scene = opened(f"{ROOT / 'docs' / 'examples' / 'closer.py'}:Closer", size=size)
    assert [fault for _ in moments(scene) for fault in faults(scene)] == []
    assert pose(scene, "close", 0).plane.scale * 2 < pose(scene, "close").plane.scale
    assert equation(pose(scene, "score.room"), "equation") == "s = v dot x + b"
    nearest = min(scene.data.X @ (0.56, 0.83) - 2.4, key=abs)
    written = equation(pose(scene, "score"), "equation").removeprefix("s = ")
    assert float(written.replace("−", "-")) == pytest.approx(nearest, rel=0.05)
