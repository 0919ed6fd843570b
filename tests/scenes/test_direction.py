"""Every scene says a thing only while it is true, and then rests so that it can be read."""

import re

import numpy as np
import pytest

from perceptron_viz.messages import InputError
from perceptron_viz.story.catalogue import SCENE_NAMES, find_scene
from support.claims import false_sums, formulas_on, texts_on, undrawn_numbers
from support.scenes import faults, moments, opened

every_scene = pytest.mark.parametrize("name", SCENE_NAMES, ids="scene_{}".format)
SHARES = (0.1, 0.3, 0.5, 0.7, 0.9, 1.0)
_CLOUD = np.random.default_rng(0).standard_normal((5000, 2)) / 2
REAL_DATA = {
    "penguins": {"data": "penguins"},
    "separable penguins": {"data": "penguins", "negative": "Adelie"},
    "raw irises": {"data": "iris", "scale": "raw"},
    "5,000 points": {"data": (_CLOUD + [(1, 0), (3, 4)] * 2500, [0, 1] * 2500)},
}


def untruths(scene, shares=SHARES):
    found = []
    for where in moments(scene, shares):
        found += [f"{where}: {number:g} is said, not drawn" for number in undrawn_numbers(scene)]
        found += [f"{where}: {sum_}" for text in formulas_on(scene) for sum_ in false_sums(text)]
    return found


def pixels_at(scene, time):
    scene.photograph(time)
    return scene.pixels.copy()


@every_scene
def test_a_captions_numbers_are_the_pictures_and_sums_add_up(name):
    assert untruths(opened(name)) == []


@pytest.mark.slow
@every_scene
def test_real_data_gets_a_true_and_clean_picture(name):
    found, drawn = [], 0
    for case, options in REAL_DATA.items() if find_scene(name).default_data else [("none", {})]:
        try:
            scene = opened(name, **options)
        except InputError as refusal:
            assert name == "spam" or "separa" in str(refusal), refusal
            continue
        drawn += 1
        found += [f"{case}, {fault}" for fault in untruths(scene, (0.4, 0.8, 1.0))]
        found += [
            f"{case}, {at}: {fault}" for at in moments(scene, [1.0]) for fault in faults(scene)
        ]
    assert found == [] and (drawn or name == "spam")


@every_scene
def test_four_beats_in_five_rest_for_their_last_two_seconds(name):
    scene = opened(name, size="160x90")
    resting = [
        beat.seconds > 2
        and all(
            np.array_equal(pixels_at(scene, end - early), pixels_at(scene, end)) for early in (2, 1)
        )
        for beat, end in zip(scene.timeline.beats, scene.timeline.ends, strict=True)
    ]
    assert np.mean(resting) >= 0.8


@every_scene
def test_numbers_at_rest_are_written_as_a_teacher_writes_them(name):
    scene, found = opened(name), set()
    for _ in moments(scene, [1.0]):
        # The bracket of a colour is not drawn, so `bias(+ 2)` is a term of a sum.
        texts = (re.sub(r"\b(?:bias|vector)\((?=\+ )", "", mark.text) for mark in texts_on(scene))
        found |= {text for text in texts if re.search(r"\.\d*0(?!\d)|= \+|\(\+(?!1\))", text)}
    assert {text for text in found if "+1" not in text} == set()


@pytest.mark.slow
@every_scene
def test_the_stage_never_empties_and_no_frame_jumps(name):
    scene = opened(name, size="128x72", captions=False)
    times = np.arange(0, scene.timeline.duration, 0.05)
    frames = np.array([pixels_at(scene, time)[..., :3].mean(axis=2) for time in times])
    ink = (np.abs(frames - np.median(frames, axis=(1, 2), keepdims=True)) > 25).mean(axis=(1, 2))
    assert times[ink < 0.002].tolist() == []
    # In a jump, one frame changes far more than those on either side of it.
    changes = np.abs(np.diff(frames, axis=0)).mean(axis=(1, 2))
    jumps = changes[1:-1] > 0.25 + 2.5 * np.maximum(changes[:-2], changes[2:])
    assert times[1:-2][jumps].round(2).tolist() == []


@pytest.mark.parametrize(
    ("text", "is_false"),
    [
        ("s = ruler(−1.67) + bias(3.00) = 1.34", True),
        ("s = ruler(−1.67) bias(+ 3) = ruler(1.33)", False),
        ("1990 − 1989 = 0.59", True),
        ("0.56 times 2.82 = 1.58", False),
        ("2 dot (−3) + 1 = 5", True),
        ("v = (1, 2) quad b = 3", False),
    ],
)
def test_a_false_sum_is_found(text, is_false):
    assert bool(false_sums(text)) == is_false


def test_a_result_that_is_said_too_early_is_found(monkeypatch):
    scene = opened("threshold")
    result = scene.timeline.beats[scene.timeline.index("bias")].caption
    monkeypatch.setattr(type(scene.playback), "caption_at", lambda *_: (result, 1.0))
    assert "bias at 0.3: -2.4 is said, not drawn" in untruths(scene)
