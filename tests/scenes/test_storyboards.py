"""A storyboard names its timing beside its beats, and spells no letter itself."""

import ast
import inspect

import pytest

from perceptron_viz.story.catalogue import SCENE_NAMES, find_scene
from perceptron_viz.story.timeline import Timeline
from support.scenes import moments, opened

pytestmark = pytest.mark.parametrize("name", SCENE_NAMES, ids="scene_{}".format)


def test_pose_asks_for_time_by_name_alone(name):
    tree = ast.parse(inspect.getsource(inspect.getmodule(find_scene(name))))
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    asked = [call for call in calls if ast.unparse(call.func) in ("now", "now.linear")]
    assert asked and [ast.unparse(call) for call in asked if len(call.args) > 1] == []
    assert "now.time" not in ast.unparse(tree)


def test_every_cue_is_within_its_beat_and_is_asked_for(name, monkeypatch):
    asked, span = set(), Timeline.span
    monkeypatch.setattr(
        Timeline, "span", lambda *call: asked.add(call[1].split(".")[-1]) or span(*call)
    )
    scene = opened(name)
    for _ in moments(scene):
        pass
    for beat in scene.timeline.beats:
        assert all(0 <= start < end <= 1 for start, end in beat.cues.values()), beat.name
        assert set(beat.cues) - asked == set(), beat.name
