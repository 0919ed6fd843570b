"""The answers that the graph gives: a class on each side of its middle, and the mistakes."""

from typing import Literal

import numpy as np

from perceptron_core.geometry import scores
from perceptron_core.types import Array, Line
from perceptron_scenes.figures.activation.graph import MARKER_SIZE
from perceptron_scenes.figures.activation.levelling import Levelling
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import Dots, Layer, Polygons, Rank
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.boundary import TINT
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.legend import class_words
from perceptron_viz.parts.markers import class_shape
from perceptron_viz.parts.text import Label


class Answers:
    """Over the graph's `room`, as up to `shift` is added to the scores of the line `start`."""

    def __init__(
        self, level: Levelling, room: Box, data: Dataset, start: Line, shift: float
    ) -> None:
        self._level, self._room, stage = level, room, level.figure.plane.stage
        self._rule = stage.rule
        s, y = scores(data.X, *start), data.y
        self._sorted = [] if y is None else [np.sort(s[y == label]) for label in (-1, 1)]
        self.before, self.after = self.count(0), self.count(shift)
        counts, colour = [len(s), self.before, self.after], stage.theme.mistake
        self._count = Readout(stage, "count", colour, LARGE, width=4, tag="count", wrong=counts)
        self._change = Readout(
            stage,
            "count-change",
            colour,
            LARGE,
            width=4,
            tag="count",
            wrong=counts,
            first=self.before,
        )
        self._cut = Formula(stage, "{s}", stage.theme.boundary, tag="switch", s=[-shift, 0.0])
        self._names = {
            label: Label(
                stage,
                stage.words.say("answer", name=name),
                stage.theme.of_class(label),
                width=0.42 * room.width,
                tag="answer",
            )
            for label, name in class_words(stage, data, False).items()
        }

    def count(self, shift: float) -> int:
        """The mistakes among all the rows, drawn or not."""
        if not self._sorted:
            return 0
        side: Literal["left", "right"] = "left" if self._rule.predict(0) > 0 else "right"
        right, missed = (int(np.searchsorted(own, -shift, side)) for own in self._sorted)
        return len(self._sorted[0]) - right + missed

    def show_sides(self, shift: float, named: float) -> None:
        """Each is named in the corner that the graph leaves free."""
        room, stage = self._room, self._level.figure.plane.stage
        cut = float(np.clip(self._level.across(np.array(-shift)), room.left, room.right))
        for label, side in ((-1, room._replace(right=cut)), (1, room._replace(left=cut))):
            colour = stage.theme.of_class(label)
            stage.draw(Polygons(side.corners, colour, opacity=TINT, layer=Layer.TINT, tag="side"))
        if shift:
            at, anchor = self._cut.placed_near(
                np.array([cut, room.bottom]), (0, -1), 0.14, stage.frame
            )
            self._cut.show(at, anchor, rank=Rank.LABEL, s=-shift)
        for label, name in self._names.items():
            corner = label, -label
            name.show(
                room.trimmed(0.2, 0.65, 0.1, 0.2).at(corner), corner, opacity=named, rank=Rank.NAME
            )

    def show_mistakes(self, places: Array, shift: float) -> None:
        """Edge them in red among the markers at these (n, 2) places. Rings would run together."""
        markers, room = self._level.figure.markers, self._room
        if markers.labels is None:
            return
        wrong, stage = (
            self._rule.predict(self._level.scores + shift) != markers.labels,
            markers.stage,
        )
        for label in (-1, 1):
            at = markers.space.to_stage(places[wrong & (markers.labels == label)])
            edges = Dots(
                at, stage.theme.mistake, round(markers.radius + 0.07, 3), class_shape(label)
            )
            edges.layer, edges.tag = Layer.POINT + 1, "mistakes"
            stage.draw(edges)
        markers.show(places, size=MARKER_SIZE, only=wrong, layer=Layer.POINT + 2, tag="wrong")
        # Both counts start at one place, so that the words stay still when the second takes over.
        corner = room.right - self._change.width, room.top + 0.25
        count = self._change if shift else self._count
        count.show(corner, (-1, -1), rank=Rank.LABEL, wrong=self.count(shift))
