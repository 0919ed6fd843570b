"""The files beside a lecture, which people correct by hand."""

from pathlib import Path

import pytest

from perceptron_viz.publish.ledger import LEDGER
from support.lectures import write_script

TEXTS = ("talk.srt", "talk.vtt", "talk.chapters.txt")


@pytest.fixture
def build(cli):
    def call(word, *flags):
        script = write_script(f"# {word} é\n\n{word} <b> & {{\\an8}}. " + "So it goes on " * 5)
        result = cli("lecture", script, "--size", "128x72", "--fps", 3, "-j1", "-o", ".", *flags)
        assert result.status == 0, result
        return result.err

    return call


def correct(name, words="Corrected."):
    edited = Path(name).read_bytes() + words.encode()
    Path(name).write_bytes(edited)
    return edited


def copies():
    return {file.name: file.read_bytes() for file in Path().glob("*edited*")}


@pytest.mark.parametrize("has_list", [True, False])
@pytest.mark.parametrize("name", TEXTS)
def test_only_the_edited_file_is_copied_aside(build, name, has_list):
    build("Old")
    edited = correct(name)
    if not has_list:
        Path(LEDGER).unlink()
    told = build("New")
    copy = name[:-4] + ".edited" + name[-4:]
    assert copies() == {copy: edited} and f"kept as {copy}" in told
    assert all("New" in Path(text).read_text("utf-8") for text in TEXTS)


def test_edits_stay_in_place_until_there_is_something_new(build):
    build("Old")
    edited = correct("talk.srt")
    for _ in range(2):
        assert "Your edits stay in talk.srt" in build("Old", "--theme", "light")
    assert Path("talk.srt").read_bytes() == edited and not copies()
    build("New")
    again = correct("talk.srt", "Again.")
    build("Old")
    assert copies() == {"talk.edited.srt": edited, "talk.edited-2.srt": again}


def test_untouched_files_are_replaced_without_their_video_and_with_other_line_ends(build):
    build("Old")
    Path("talk.mp4").unlink()
    Path("talk.srt").write_bytes(Path("talk.srt").read_bytes().replace(b"\n", b"\r\n"))
    assert "edits" not in build("New") and not copies()


def test_files_of_which_nothing_is_known_are_kept(build):
    Path("talk.mp4").write_text("Not a video.")
    Path("talk.srt").write_bytes(b"Mine, in Latin-1: \xe9")
    build("New")
    assert copies() == {"talk.edited.srt": b"Mine, in Latin-1: \xe9"}
