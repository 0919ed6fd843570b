"""The stretch of a timeline that is played, and the scene time that each frame shows."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from perceptron_viz.drawing.motion import ease
from perceptron_viz.messages import InputError
from perceptron_viz.options.timing import TimeOptions
from perceptron_viz.story.timeline import Beat, Timeline

_CAPTION_FADE = 0.2


class PlayedBeat(NamedTuple):
    """A beat, with the frames that show it: from `first` up to but not including `stop`."""

    beat: Beat
    first: int
    stop: int
    arrival: int
    """The frame from which its caption is said. Its action is said until then."""


@dataclass(frozen=True)
class Playback:
    timeline: Timeline
    indices: range
    """The beats that are played."""
    seconds: float
    """How long they last on screen."""
    loops: bool

    @classmethod
    def cut(cls, timeline: Timeline, loops: bool, options: TimeOptions) -> "Playback":
        count = len(timeline.beats)
        first = timeline.index(options.from_, "from_") if options.from_ else 0
        last = timeline.index(options.to, "to") if options.to else count - 1
        if first > last:
            raise InputError(
                f"The beat '{options.from_}' comes after '{options.to}'. Swap --from and --to.",
                "to",
            )
        seconds = options.duration or timeline.ends[last] - timeline.starts[first]
        indices = range(first, last + 1)
        return cls(timeline, indices, seconds, loops and len(indices) == count)

    @property
    def beats(self) -> list[Beat]:
        return [self.timeline.beats[index] for index in self.indices]

    @property
    def start(self) -> float:
        return self.timeline.starts[self.indices[0]]

    @property
    def end(self) -> float:
        return self.timeline.ends[self.indices[-1]]

    def index_at(self, time: float) -> int:
        """The beat that is playing at a scene time."""
        return min(max(self.timeline.index_at(time), self.indices[0]), self.indices[-1])

    def caption_at(self, time: float) -> tuple[str, float]:
        """The words at a scene time, and their opacity. They fade out before the next fade in."""
        timeline, index = self.timeline, self.index_at(time)
        beat, start = timeline.beats[index], timeline.starts[index]
        words = beat.action or beat.caption
        before = words if index == self.indices[0] else timeline.beats[index - 1].caption
        if beat.action and time >= self._result_time(index):
            start, before, words = self._result_time(index), beat.action, beat.caption
        if before == words:
            return words, 1.0
        fades = (time - start) / min(_CAPTION_FADE, beat.seconds / 4)
        return (before, 1 - ease(fades)) if fades < 1 else (words, ease(fades - 1))

    def _result_time(self, index: int) -> float:
        """When a beat's caption takes over. With no hold, that is just in time to be seen whole."""
        timeline = self.timeline
        beat, start, end = timeline.beats[index], timeline.starts[index], timeline.ends[index]
        fading = 2 * min(_CAPTION_FADE, beat.seconds / 4)
        return min(timeline.arrivals[index], end - fading) if beat.action else start

    def frame_count(self, fps: int) -> int:
        return max(1, round(self.seconds * fps))

    def times(self, fps: int) -> list[float]:
        """The scene time of each frame. A loop stops one step short of where it began."""
        count = self.frame_count(fps)
        if count == 1 and not self.loops:
            return [self.end]
        times: list[float] = np.linspace(self.start, self.end, count, not self.loops).tolist()
        return times

    def played_beats(self, fps: int) -> list[PlayedBeat]:
        """Each beat's frames. A beat shorter than a frame may have none."""
        times = self.times(fps)
        shown = [self.index_at(time) for time in times]
        edges = np.searchsorted(shown, [*self.indices, self.indices.stop]).tolist()
        arrivals = np.searchsorted(times, [self._result_time(index) for index in self.indices])
        arrivals = np.clip(arrivals, edges[:-1], edges[1:]).tolist()
        return list(map(PlayedBeat, self.beats, edges, edges[1:], arrivals))

    def time_at(self, at: float | str) -> float:
        """The scene time of a beat's end, or of a number of seconds into what is played."""
        if isinstance(at, str):
            index = self.timeline.index(at, "at")
            if index not in self.indices:
                raise InputError(
                    f"The beat '{at}' is outside --from and --to. Leave them out.", "at"
                )
            return self.timeline.ends[index]
        if not 0 <= at <= self.seconds + 1e-6:
            raise InputError(f"Cannot use --at {at:g}: choose from 0 to {self.seconds:g} s.", "at")
        return min(self.end, self.start + (self.end - self.start) * at / self.seconds)
