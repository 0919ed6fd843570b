"""Scenes that a user wrote with the release's kit."""

import runpy

import numpy as np
import pytest

import perceptron_viz
from promises import surfaces
from promises.releases import recorded
from support.media import decode, pixels

pytestmark = pytest.mark.usefixtures("user_files")
SIZE = ("--size", "480x270")


def still(cli, scene, *flags):
    surfaces.printed(cli, "render", scene, *SIZE, *flags, "-o", "still.png")
    return pixels("still.png")[..., :3]


def is_drawn_on(frame):
    return np.abs(frame - frame[0, 0]).max() > 30


def test_they_are_described_as_they_were_written(release, cli):
    for scene, old in recorded(release, "own_scenes").items():
        new = surfaces.printed_json(cli, "list", scene)
        assert set(old.pop("flags")) <= {flag["flag"] for flag in new["flags"]}, scene
        for was, beat in zip(old.pop("beats"), new["beats"], strict=True):
            assert was.items() <= beat.items()
        assert old.items() <= new.items()


def test_the_example_renders_and_follows_its_flag(cli):
    surfaces.printed(cli, "render", "nudge.py:Nudge", *SIZE, "--fps", 2, "-o", "nudge.mp4")
    frames = decode("nudge.mp4")
    assert frames.shape == (14, 270, 480, 4)
    assert is_drawn_on(frames[-1] - frames[0])

    def moves(by):
        flags = ("--by", by, "--no-captions", "--at")
        before, after = (still(cli, "nudge.py:Nudge", *flags, beat) for beat in ("line", "nudge"))
        return (before != after).any()

    assert moves(-1)
    assert not moves(0)


def test_every_documented_part_draws():
    tour = runpy.run_path("tour.py")["Tour"]
    clip = perceptron_viz.render(tour, size="480x270", fps=3, captions=False, gain=2)
    middles = decode(clip)[1::3]
    blank = [
        beat.name for beat, frame in zip(clip.beats, middles, strict=True) if not is_drawn_on(frame)
    ]
    assert blank == ["faded"]


def test_letters_have_roles_in_a_formula_and_none_in_a_label(cli):
    def drawn(beat, symbol):
        return still(cli, "tour.py:Tour", "--no-captions", "--at", beat, "--symbol", symbol)

    def is_coloured(frame):
        return np.ptp(frame, axis=2).max() > 60

    label, letters = drawn("label", "v"), drawn("letters", "v")
    assert is_coloured(letters)
    assert is_coloured(drawn("roles", "v"))
    assert not is_coloured(label)
    assert (drawn("letters", "w") != letters).any()
    assert (drawn("label", "w") == label).all()


def test_parameters_become_flags_with_limits(cli):
    flags = ("--gain", 4, "--count", 9, "--side", "right", "--no-rings", "--window", "-9,9,-9,9")
    assert is_drawn_on(still(cli, "tour.py:Tour", *flags, "--vector", "1,2", "--bias", 1))
    for flag, value in [("--gain", 5), ("--count", 10), ("--side", "up")]:
        assert flag in cli("list", "tour.py:Tour", flag, value).refusal()
    assert "This data will not do." in cli("list", "tour.py:Tour", "--refuse").refusal()


def test_a_moment_tells_the_same_time():
    clip = perceptron_viz.render("tour.py:Clock", size="480x270", fps=5, captions=False)
    assert clip.loops
    assert [is_drawn_on(frame) for frame in decode(clip)[5::10]] == [False, True, False]


@pytest.mark.parametrize("scene", ["names.py:Attributes", "names.py:Methods"])
def test_a_scene_may_use_likely_names_for_its_own_members(cli, scene):
    assert (still(cli, scene) == still(cli, "names.py:Plain")).all()
    surfaces.printed(cli, "embed", scene, "--size", "128x72", "--fps", 2, "-j", 1)
