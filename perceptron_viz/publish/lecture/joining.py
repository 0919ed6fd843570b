"""Segments, sound, subtitles and chapters into one MP4. Nothing is encoded again."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeAlias

import av
from av.stream import Stream

from perceptron_viz.output.subtitles import TimedText, track_language
from perceptron_viz.publish.lecture.plan import Plan
from perceptron_viz.scripts import Script

_MILLISECOND = Fraction(1, 1000)
_REORDERED = 2
"""How many frames x264 decodes ahead of showing them."""
# The text track's default look. FFmpeg takes it in the form of an ASS header.
_TEXT_STYLE = b"""[Script Info]
ScriptType: v4.00+
PlayResX: 384
PlayResY: 288

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, BackColour, Alignment
Style: Default,Arial,16,&Hffffff,&H0,2
"""

Packet: TypeAlias = "av.Packet[Any]"
Packets = Iterator[Packet]


def join(
    path: Path,
    plan: Plan,
    script: Script,
    segments: Sequence[Path],
    sound: Path | None,
    track: bool,
) -> None:
    """With `track`, the subtitles go into the file as a track of text."""
    with av.open(str(path), "w", "mp4", {"movflags": "+faststart"}) as out, ExitStack() as stack:
        out.metadata["title"] = script.title
        with av.open(str(segments[0])) as first:
            video = out.add_stream_from_template(first.streams.video[0], opaque=True)
        tracks = [_video(video, segments, plan)]
        if sound:
            source = stack.enter_context(av.open(str(sound))).streams.audio[0]
            tracks.append(_audio(out.add_stream_from_template(source, opaque=True), source))
        if track and any(plan.subtitles()):
            text = out.add_stream("mov_text")
            text.codec_context.subtitle_header = _TEXT_STYLE
            text.time_base = _MILLISECOND
            tracks.append(_text(text, plan))
        for stream in list(out.streams)[1:]:
            stream.metadata["language"] = track_language(script.picture.language)
        out.set_chapters(
            [
                {
                    "id": number,
                    "start": start,
                    "end": end,
                    "time_base": _MILLISECOND,
                    "metadata": {"title": name},
                }
                for number, (start, end, name) in enumerate(plan.chapter_cues(), 1)
            ]
        )
        for packet in heapq.merge(*tracks, key=_decoded_at):
            out.mux(packet)


def read_texts(path: Path) -> tuple[list[TimedText], list[TimedText]]:
    """The subtitles and the chapters that `join` put into a file."""

    def timed(start: int, end: int, unit: Fraction | None, text: str) -> TimedText:
        scale = (unit or _MILLISECOND) / _MILLISECOND
        return round(start * scale), round(end * scale), text

    with av.open(str(path.absolute())) as source:
        cues = [
            timed(cue.pts, cue.pts + (cue.duration or 0), cue.time_base, bytes(cue)[2:].decode())
            for stream in source.streams.subtitles[:1]
            for cue in source.demux(stream)
            if cue.pts is not None and cue.size > 2
        ]
        return cues, [
            timed(each["start"], each["end"], each["time_base"], each["metadata"].get("title", ""))
            for each in source.chapters()
        ]


def _decoded_at(packet: Packet) -> Fraction:
    assert packet.dts is not None and packet.time_base is not None
    return packet.dts * packet.time_base


def _video(stream: av.VideoStream, segments: Sequence[Path], plan: Plan) -> Packets:
    written = 0
    for segment in segments:
        first = written
        with av.open(str(segment)) as source:
            for packet in source.demux(video=0):
                if packet.pts is None:
                    continue
                assert packet.time_base is not None
                shown = first + round(packet.pts * packet.time_base * plan.fps)
                packet.stream, packet.time_base = stream, Fraction(1, plan.fps)
                packet.pts, packet.dts, packet.duration = shown, written - _REORDERED, 1
                written += 1
                yield packet
    assert written == plan.frames, "Subtitles and chapters are timed by the planned frames."


def _audio(stream: av.AudioStream, source: av.AudioStream) -> Packets:
    assert isinstance(source.container, av.container.InputContainer)
    for packet in source.container.demux(source):
        if packet.dts is not None:
            packet.stream = stream
            yield packet


def _text(stream: Stream, plan: Plan) -> Packets:
    for start, end, text in plan.cues():
        content = text.encode()
        packet = av.Packet(len(content).to_bytes(2) + content)
        packet.stream, packet.time_base = stream, _MILLISECOND
        packet.pts, packet.dts, packet.duration = start, start, end - start
        yield packet
