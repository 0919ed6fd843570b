import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz import render
from perceptron_viz.drawing.patches import Patch
from perceptron_viz.output.frames import Frame
from perceptron_viz.output.gif import write_gif
from perceptron_viz.output.palette import Palette
from perceptron_viz.output.writing import played_frames
from support.media import gif_frames, psnr
from support.scenes import opened


def test_a_gif_at_sixty_frames_a_second_keeps_true_time(cli, tmp_path):
    result = cli("render", "sweep", "--size", "161x91", "--fps", 60, "--duration", 3, "-o", "a.gif")
    delays = gif_frames(tmp_path / "a.gif")[1]
    assert min(delays) >= 20
    assert sum(delays) == 3000
    assert "50 frames a second" in result.err


@given(st.integers(1, 50), st.lists(st.booleans(), max_size=60))
def test_no_frame_is_more_than_half_a_tick_from_its_time(tmp_path_factory, fps, changes):
    path = tmp_path_factory.getbasetemp() / "timing.gif"
    shown = np.maximum.accumulate(np.arange(1 + len(changes)) * [True, *changes])
    frames = [
        Frame(np.full((4, 4, 4), grey, np.uint8), [Patch.whole((4, 4))] if changed else [])
        for grey, changed in zip(shown, [True, *changes], strict=True)
    ]
    greys = np.arange(64, dtype=np.uint8).repeat(3).reshape(-1, 3)
    write_gif(frames, path, (4, 4), fps, Palette(greys))
    decoded, delays = gif_frames(path)
    assert min(delays) >= 20
    assert np.cumsum(delays) == pytest.approx(np.arange(1, len(frames) + 1) * 1000 / fps, abs=5.01)
    assert decoded[:, 0, 0, 0].tolist() == shown.tolist()


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_what_stands_still_never_changes_and_flat_colours_are_exact(tmp_path, theme):
    options = {"size": "320x180", "fps": 10, "duration": 1, "theme": theme}
    decoded = gif_frames(render("sweep", output=tmp_path / "a.gif", **options).path)[0]
    scene = opened("sweep", **options)
    drawn = np.array([scene.pixels.copy() for _ in played_frames(scene)])
    assert psnr(decoded, drawn) > 42
    unchanged = (drawn[1:] == drawn[:-1]).all(axis=-1)
    assert (decoded[1:] == decoded[:-1])[unchanged].all()
    for colour in (scene.theme.background, scene.theme.positive, scene.theme.vector):
        flat = (drawn[..., :3] == np.rint(255 * np.array(colour))).all(axis=-1)
        assert flat.any()
        assert (decoded[flat] == drawn[flat]).all()


def test_a_gif_is_sized_for_the_web_unless_told_otherwise(tmp_path):
    frames, delays = gif_frames(render("data", output=tmp_path / "a.gif", duration=0.08).path)
    assert (frames.shape, delays) == ((2, 480, 854, 4), [40, 40])
