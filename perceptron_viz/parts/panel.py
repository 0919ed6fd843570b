"""The panel: room for formulas and plots, which the figure gives up only while they need it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

import numpy as np

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Block, arrange_for_now
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import Stage


class Clock(Protocol):
    """A `Moment`."""

    def linear(self, beat: str) -> float: ...


def change_at(now: Clock, cues: Sequence[str]) -> tuple[int, float]:
    """How many of these cues, which are in order of time, have begun; and the last one's progress.

    With none begun the progress is 1, as if the first state had just been reached.
    """
    begun = [progress for cue in cues if (progress := now.linear(cue)) > 0]
    return len(begun), begun[-1] if begun else 1.0


class _Arrangement(NamedTuple):
    figure: Box
    places: dict[Block, Box]


class Panel:
    """It opens with `blocks`, by default none. It stands beside the figure, or else under it."""

    def __init__(self, stage: Stage, *blocks: Block, over: bool = False) -> None:
        self.stage = stage
        self._cues: list[str] = []
        self._states = [self._arranged(blocks, over)]
        self._presence: dict[Block, float] = {}
        self.figure = self._states[0].figure
        """The box that is left for the figure."""
        self.moving = self.figure, self.figure, 1.0
        """The figure's last resting box, its next, and how far it has got between them."""

    def change(self, cue: str, *blocks: Block, over: bool = False) -> Box:
        """During a cue, change to these blocks. Give changes in order of time.

        With `over` they stand over the figure, across the frame. Returns the figure's new box.
        """
        self._cues.append(cue)
        self._states.append(self._arranged(blocks, over))
        return self._states[-1].figure

    def _arranged(self, blocks: Sequence[Block], over: bool) -> _Arrangement:
        figure = arrange_for_now(self.stage.area, self.stage.shape, blocks, over)
        return _Arrangement(figure, {block: block.box for block in blocks if block.height > 0})

    def arrange(self, now: Clock) -> Box:
        """Place the blocks for this moment, and return the figure's box. A `Camera` calls this."""
        index, progress = change_at(now, self._cues)
        before, after = self._states[max(0, index - 1)], self._states[index]
        # What leaves goes first, and what arrives waits for its room.
        moved = ease((progress - 0.15) / 0.65)
        self._presence = dict.fromkeys(before.places, 1 - ease(progress / 0.25))
        for block in after.places:
            self._presence[block] = 1 if block in before.places else ease((progress - 0.75) / 0.25)
        for block in self._presence:
            start = before.places.get(block) or after.places[block]
            box = _between(start, after.places.get(block, start), moved)
            if box != block.box:
                block.place(box)
        self.figure = _between(before.figure, after.figure, moved)
        self.moving = before.figure, after.figure, moved
        return self.figure

    def presence(self, block: Block) -> float:
        """The opacity that a block has at this moment."""
        return self._presence.get(block, 0.0)

    @contextmanager
    def holding(self, block: Block) -> Iterator[None]:
        """Fade what is drawn inside the `with` block as the panel fades that block."""
        with self.stage.faded(self.presence(block)):
            yield

    def show(self, block: Any, *arguments: Any, **values: Any) -> None:
        """Call a block's `show`, if it is in the panel at this moment."""
        if self.presence(block) > 0:
            with self.holding(block):
                block.show(*arguments, **values)


def _between(start: Box, end: Box, progress: float) -> Box:
    if start == end:
        return end
    return Box(*mix(np.array(start), np.array(end), progress).tolist())
