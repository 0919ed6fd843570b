"""What must hold for every scene of the catalogue."""

import re

import numpy as np
import pytest

from perceptron_viz.drawing import typeset
from perceptron_viz.messages import InputError
from perceptron_viz.story.catalogue import SCENE_NAMES, find_scene
from support.awkward import AWKWARD
from support.scenes import ASPECTS, faults, moments, opened, painted_afresh

pytestmark = pytest.mark.parametrize("name", SCENE_NAMES, ids="scene_{}".format)


def all_faults(scene, shares=(0.0, 0.15, 0.35, 0.55, 0.75, 1.0)):
    return [f"{where}: {fault}" for where in moments(scene, shares) for fault in faults(scene)]


def frame(scene, time):
    scene.photograph(time)
    return scene.pixels.copy()


@pytest.mark.parametrize("aspect", ASPECTS)
def test_text_is_legible_apart_and_in_frame(name, aspect):
    scene = opened(name, size=ASPECTS[aspect])
    assert all_faults(scene) == []
    for where in moments(scene, [1.0]):
        assert not scene.drawn("caption")[0].text.endswith("…"), where


@pytest.mark.parametrize("aspect", ASPECTS)
def test_the_penguins_get_a_clean_picture(name, aspect):
    data = {"data": "penguins"} if find_scene(name).default_data else {}
    try:
        scene = opened(name, size=ASPECTS[aspect], theme="light", symbol="w", **data)
    except InputError as refusal:
        assert name == "spam" or "separa" in str(refusal), refusal
    else:
        assert all_faults(scene, (0.5, 1.0)) == []


@pytest.mark.slow
def test_awkward_data_gets_a_clean_picture_or_a_reason(name, tmp_path):
    if not find_scene(name).default_data:
        with pytest.raises(InputError, match="no option 'data'"):
            opened(name, data="strips")
        return
    found = []
    for case, text in AWKWARD.items():
        file = tmp_path / "awkward.csv"
        file.write_text(text, encoding="utf-8")
        try:
            scene = opened(name, data=str(file))
        except InputError as refusal:
            assert len(str(refusal).splitlines()) == 1 and len(str(refusal)) > 20
            continue
        found += [f"{case}: {fault}" for fault in all_faults(scene, (0.5, 1.0))]
        scene.photograph(scene.still_time())
    assert found == []


def test_frames_do_not_depend_on_their_order(name):
    first, second = opened(name, size="320x180"), opened(name, size="320x180")
    times = np.linspace(0, first.timeline.duration, 16)
    in_order = [frame(first, time) for time in times]
    for index in np.random.default_rng(1).permutation(len(times)):
        assert np.array_equal(frame(second, times[index]), in_order[index]), times[index]


@pytest.mark.slow
def test_a_frame_played_after_its_neighbour_is_the_frame_drawn_alone(name):
    played, alone = opened(name, size="320x180"), opened(name, size="320x180")
    for time in played.playback.times(2):
        played.photograph(time)
        alone._posed = None
        alone.seek(time)
        assert np.array_equal(played.pixels, painted_afresh(alone)), time


def test_the_first_frame_is_not_empty_and_a_loop_has_no_seam(name):
    scene = opened(name, size="320x180", captions=False)
    start = frame(scene, 0).astype(int)
    assert (np.abs(start - start[0, 0]).max(axis=2) > 40).mean() > 0.002
    if scene.loops:
        assert np.abs(frame(scene, scene.timeline.duration) - start).mean() < 0.02
        assert scene.playback.caption_at(0) == scene.playback.caption_at(scene.timeline.duration)


def test_nothing_jumps_where_two_beats_meet(name):
    scene = opened(name, size="320x180")
    for beat, end in zip(scene.timeline.beats[:-1], scene.timeline.ends, strict=False):
        change = np.abs(frame(scene, end - 1e-4).astype(int) - frame(scene, end + 1e-4))
        assert (change.max(axis=2) > 48).mean() < 0.001, beat.name


def test_only_a_new_caption_compiles_text(name, monkeypatch):
    scene = opened(name, captions=False)
    typeset.digit_outlines()
    compiled = []
    original = typeset._compile
    monkeypatch.setattr(
        typeset, "_compile", lambda *text: compiled.append(text[1]) or original(*text)
    )
    for time in np.linspace(0, scene.timeline.duration, 40):
        scene.seek(time)
    assert compiled == []


def test_it_describes_itself(name):
    scene = opened(name)
    assert scene.scene_name() == name
    assert scene.purpose().endswith(".")
    assert not scene.telling or scene.telling in scene.timeline.names
    for beat in scene.timeline.beats:
        assert re.fullmatch("[a-z][a-z0-9-]*", beat.name)
        assert beat.caption.endswith((".", "?"))
