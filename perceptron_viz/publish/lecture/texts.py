"""The subtitles and the list of chapters beside a lecture's video, which people correct by hand."""

from contextlib import ExitStack
from itertools import count
from pathlib import Path

import av

from perceptron_viz.messages import notice
from perceptron_viz.output.cache.keys import key_of
from perceptron_viz.output.cache.store import Cache
from perceptron_viz.output.files import replacing, write_if_free
from perceptron_viz.output.subtitles import TimedText, chapter_list, srt, webvtt
from perceptron_viz.publish.lecture.joining import read_texts
from perceptron_viz.publish.ledger import Ledger, checksum_of

BESIDE = (".srt", ".vtt", ".chapters.txt")
"""The endings of the files that are written beside the video."""


def texts_beside(
    video: Path, cues: list[TimedText], chapters: list[TimedText]
) -> dict[Path, bytes]:
    texts = (srt(cues), webvtt(cues), chapter_list(chapters))
    return {video.with_suffix(end): text.encode() for end, text in zip(BESIDE, texts, strict=True)}


def write_texts(video: Path, texts: dict[Path, bytes], cache: Cache) -> None:
    """Call it before the older `video` is replaced. No file changes unless all can be written.

    An edited file stays if the lecture has nothing new for it, and is otherwise copied aside.
    """
    folder, build = video.parent, f"lecture {video.name}"
    with cache.lock(key_of(folder.resolve())), ExitStack() as stack:
        ledger = Ledger.read(folder)
        recorded = ledger.builds.get(build, {})
        carried = _carried_by(video)
        after = {file.name: checksum_of(text) for file, text in texts.items()}
        before: dict[str, str] = {}
        for file, text in texts.items():
            written = set(recorded.get(file.name) or carried.get(file.name, []))
            # Git and Windows change the ends of lines, which is no one's edit.
            found = file.read_bytes().replace(b"\r\n", b"\n") if file.is_file() else text
            if found == text or checksum_of(found) in written:
                before[file.name] = checksum_of(found)
            elif written == {after[file.name]}:
                notice(f"Your edits stay in {file}, as the lecture has nothing new for that file.")
                continue
            else:
                notice(f"{file} may hold your edits, so it is kept as {_copy_aside(file)}.")
            stack.enter_context(replacing(file)).write_bytes(text)
        # Whenever this is interrupted, the ledger knows every file, old or new.
        ledger.record(folder, build, before, after)
        stack.close()
        ledger.record(folder, build, after)


def _carried_by(video: Path) -> dict[str, list[str]]:
    """The checksums of the texts that go with a video's own tracks, for which no list is needed."""
    try:
        texts = texts_beside(video, *read_texts(video))
    except (av.FFmpegError, ValueError):
        return {}
    return {file.name: [checksum_of(text)] for file, text in texts.items()}


def _copy_aside(file: Path) -> Path:
    content = file.read_bytes()
    marks = ("edited" if number == 1 else f"edited-{number}" for number in count(1))
    copies = (file.with_suffix(f".{mark}{file.suffix}") for mark in marks)
    return next(copy for copy in copies if write_if_free(copy, content))
