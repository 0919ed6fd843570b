import av
import numpy as np
import pytest
from scipy.ndimage import minimum_filter

from perceptron_viz import render
from perceptron_viz.drawing.theme import ROLES, THEMES
from perceptron_viz.output.codecs import file_encoding, web_encoding
from perceptron_viz.output.frames import Frame
from perceptron_viz.output.video import write_videos
from support.media import decode, pixels, psnr

SMALL = {"size": "480x270", "to": "turn"}
BRIEF = {**SMALL, "duration": 0.5, "fps": 10}


def on_page(frame, colour):
    alpha = frame[..., 3:] / 255
    return frame[..., :3] * alpha + colour * (1 - alpha)


@pytest.mark.parametrize(("kind", "codec"), [("webm", "vp9"), ("mov", "h264"), ("mp4", "h264")])
def test_a_video_ends_on_its_still_and_has_its_background(tmp_path, kind, codec):
    look = {"background": "ivory", "theme": "light"}
    clip = render("sweep", output=tmp_path / f"a.{kind}", **BRIEF, **look)
    still = pixels(render("sweep", output=tmp_path / "a.png", **SMALL, **look))
    with av.open(str(clip.path)) as container:
        assert container.streams.video[0].codec_context.name == codec
        assert container.duration == 0.5 * av.time_base
    frames = decode(clip.path)
    assert len(frames) == 5
    assert psnr(frames[-1], still) > 30
    assert still[-1, 0].tolist() == [255, 255, 240, 255]
    assert np.abs(frames[:, -4:, -4:] - still[-1, 0]).max() <= 3


@pytest.mark.parametrize("kind", ["mp4", "webm"])
@pytest.mark.parametrize("for_web", [False, True])
def test_every_colour_of_both_themes_decodes_to_within_three_levels(tmp_path, page, kind, for_web):
    colours = [(*getattr(theme, role), 1) for theme in THEMES.values() for role in ROLES]
    swatches = np.rint(255 * np.array(colours)).astype(np.uint8).reshape(-1, 6, 4)
    frame = swatches.repeat(64, 0).repeat(64, 1)
    size = frame.shape[1::-1]
    encoding = web_encoding(kind, False, size, 30) if for_web else file_encoding(kind)
    write_videos([Frame(frame, [])] * 30, {tmp_path / f"a.{kind}": encoding}, size, 30)
    assert np.abs(decode(tmp_path / f"a.{kind}")[:, 32::64, 32::64] - swatches).max() <= 3

    (tmp_path / "a.html").write_text(f'<video src="a.{kind}" autoplay muted></video>')
    page.goto((tmp_path / "a.html").as_uri())
    page.wait_for_function("document.querySelector('video').currentTime > 0")
    shown = pixels(page.locator("video").screenshot())
    # With no GPU, Chromium's own conversion is coarse for strong blues and yellows. No page is one.
    papers = np.ptp(swatches[..., :3], axis=-1) < 40
    assert papers.sum() >= 6
    assert np.abs(shown[32::64, 32::64] - swatches)[papers].max() <= 3


@pytest.mark.parametrize("kind", ["webm", "mov"])
def test_a_transparent_video_has_the_alpha_of_its_still_and_no_dark_fringe(tmp_path, kind):
    clear = {"transparent": True, "classes": False}
    last = decode(render("sweep", output=tmp_path / f"a.{kind}", **clear, **BRIEF))[-1]
    still = pixels(render("sweep", output=tmp_path / "a.png", **clear, **SMALL))
    empty = minimum_filter(still[..., 3] == 0, 17)
    assert empty.mean() > 0.2
    assert last[empty, 3].mean() < 0.1
    assert np.abs(last[..., 3] - still[..., 3]).mean() < 1.5
    edges = (still[..., 3] > 64) & (still[..., 3] < 192)
    assert abs(np.mean(on_page(last, 255)[edges] - on_page(still, 255)[edges])) < 4


@pytest.mark.parametrize("kind", ["mp4", "gif"])
def test_transparency_is_refused_where_there_is_none(cli, tmp_path, kind):
    assert "WebM, MOV or PNG" in cli("render", "sweep", "-t", "-o", f"a.{kind}").refusal()
    assert list(tmp_path.iterdir()) == []


def test_a_background_that_hides_the_text_gets_a_notice(cli):
    command = ("render", "data", "--size", "160x90", "--background", "white", "-o", "a.png")
    assert "Add --theme light" in cli(*command).err
    assert cli(*command, "--theme", "light").err == ""
