"""The data's way from the floor up to the sigmoid, with one example that goes first."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.activations import logit, sigmoid
from perceptron_core.geometry import direction, scores, unit
from perceptron_core.types import Array, Indices, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Dots, Layer, Lines, Rank
from perceptron_viz.drawing.motion import mix, mix_each, stagger
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.ramp import Ramp
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.words.numbers import number

_WAYS = direction(np.linspace(0, 2 * np.pi, 16, endpoint=False))
_OFFSETS = np.concatenate([_WAYS * (reach + 0.5, reach) for reach in (0.9, 1.4, 2.0, 2.7)])
"""On the stage, from a point to the places where its tag may stand."""
_TAG = floats([1.0, 0.5])
"""Half a tag's width and height."""
_LAW = (
    "output(@probability) | = | curve: 1 / (1 + e^(-@score))",
    "output(@probability) | = | curve: 1 / (1 + e^({minus})) | is: = | output({p})",
)
_PAIR = "close-call", "clear-case"
_OUTPUT_SIZE = 1.15 * LARGE
_OVER, _RANK = Layer.TEXT - 0.4, Rank.LABEL - 2

Shares = tuple[float, float]
"""The example's progress, and the linear progress of the rest."""


class RisingPoints:
    """The `pair` of rows get the same answer: a close call, which is the example, and a clear case.

    The bias slides to `new_bias`. By default that carries the close call across the boundary.
    """

    def __init__(self, ramp: Ramp, data: Dataset, bias: float, new_bias: float | None) -> None:
        floor, stage = ramp.floor, ramp.stage
        self._ramp, self._floor, self._view, self.stage = ramp, floor, ramp.view, stage
        self._markers, self._bias = floor.flat.markers, bias
        points = self._markers.points
        self._scores = scores(points, floor.vector)
        self._along, self._across = floor.axes @ points.T
        self.pair = self._choose_pair()
        self._example, own = int(self.pair[0]), self._scores[self.pair] + bias
        self.score = s = float(own[0])
        """The example's."""
        self.output = p = number(float(sigmoid(s)), 2)
        self.law = Equation(stage, *_LAW, size=0.46, width=6, tag="law", minus=number(-s), p=p)
        """The sigmoid's formula, and then the same with the example's numbers."""
        shift = float(f"{np.copysign(np.clip(2 * abs(s), 1, 4), -s):.1g}")
        self.new_bias = bias + shift if new_bias is None else new_bias
        crossed = stage.rule.predict(own + self.new_bias - bias) != stage.rule.predict(own)
        self.flips = crossed.tolist() == [True, False]
        """Whether the new bias changes the close call's answer, and not the clear case's."""

        change, biases = "@bias: bias({first} -> {b})", [bias, self.new_bias]
        self._shift = Formula(stage, change, size=LARGE, tag="bias", first=bias, b=biases)
        self._words = [Label(stage, stage.words.say(name), width=2.2, tag="pair") for name in _PAIR]
        self._score = Formula(stage, "@score = {s}", stage.theme.ruler, LARGE, tag="score", s=own)
        self._nearly = Formula(stage, "approx {p}", stage.theme.output, _OUTPUT_SIZE, p=[0, 1])
        self._offsets = self._clear_offsets()
        tags = points[self.pair] + self._offsets / floor.flat.plane.scale
        self.names = floor.class_names(data, bias, points[self.pair], tags)

    def _clear_offsets(self) -> Array:
        """(k, 2): for the view from above, where the pair's tags hide least."""
        floor, plane, points = self._floor, self._floor.flat.plane, self._markers.points
        line = floor.at(-self._bias / floor.norm, np.linspace(*floor.patch[1::2], 40) * 1.5)
        ruler = floor.at(np.linspace(*floor.patch[::2], 40), [[0.0], [-0.4 / plane.scale]])
        drops = floor.at(self._along[self.pair], np.linspace(0, self._across[self.pair], 12))
        guides = np.vstack([line, *ruler, *drops])[:, :2]
        taken, room, found = plane.to_stage([*points[:500], *guides]), plane.box.inset(0.9), []
        for start in plane.to_stage(points[self.pair]):
            places = start + _OFFSETS
            hidden = (np.abs(places[:, None] - taken) < 1.15 * _TAG).all(axis=2).sum(axis=1)
            outside = np.abs(places - places.clip(room[:2], room[2:])).sum(axis=1)
            found.append(_OFFSETS[(hidden + 20 * outside + np.hypot(*_OFFSETS.T)).argmin()])
            taken = np.vstack([taken, start + found[-1] + np.vstack([_WAYS, _WAYS / 2]) * _TAG])
        return np.array(found)

    def _choose_pair(self) -> Indices:
        """Where the labels allow it, both get the right answer."""
        is_on, labels = self._floor.rows, self._markers.labels
        rows = np.flatnonzero(is_on if is_on.any() else ~is_on)
        own = self._scores[rows] + self._bias
        if labels is not None and (right := labels[rows] == self.stage.rule.predict(own)).sum() > 1:
            rows, own = rows[right], own[right]
        # One that is far from the ruler has a drop that can be seen.
        way = np.abs(self._across[rows]) / self._floor.patch.height
        close = (np.abs(own - logit(0.7)) - 2 * way).argmin()
        clear = (own if own[close] >= 0 else -own).argmax()
        is_apart = abs(own[clear] - own[close]) > 1e-9 * np.ptp(own)
        return np.array(rows[[close, clear] if is_apart else [close]])

    def _in_turn(self, example: float, others: float) -> Array:
        """Each point's (n,) progress: the example has its own, and the rest go by their scores."""
        ends = self._floor.norm * floats(self._floor.patch[::2])
        progress = stagger(others, self._scores.clip(*ends))
        progress[self._example] = example
        return progress

    def places(self, carried: Shares, risen: Shares, returned: float) -> Array:
        """(n, 3): those shares of the way to their feet, up to their outputs, and back again."""
        feet, moved = self._ramp.on_surface(self._along, self._ramp.back), self._in_turn(*carried)
        under = mix_each(self._markers.points, feet[:, :2], moved * (1 - returned))
        return raised(under, self._in_turn(*risen) * feet[:, 2])

    def show(self, places: Array, *, left: float, focus: float) -> None:
        """`left` is the opacity of the marks that they leave on the floor. `focus` dims them."""
        view, markers, rows = self._view, self._markers, self._floor.rows
        markers.show(only=rows, on=view, opacity=0.3 * left, layer=Layer.GUIDE, tag="left")
        view.markers(markers, places, only=rows, opacity=dim(focus))

    def _paired(self) -> list[tuple[int, int]]:
        """The place in the pair and the row of each one that can be seen."""
        return [(k, row) for k, row in enumerate(self.pair) if self._floor.rows[row]]

    def show_rings(self, places: Array) -> None:
        markers, view = self._markers, self._view
        radius, ink = round(1.65 * markers.radius + 0.035, 3), self.stage.theme.ink
        only = np.isin(np.arange(len(places)), self.pair) & self._floor.rows
        markers.show(places, only=only, on=view, layer=_OVER, tag="pair point")
        at, width = view.to_stage(places[only]), 1.25 * THIN
        self.stage.draw(Dots(at, ink, radius, hollow=width, layer=_OVER, clip=view.box, tag="ring"))

    def show_drops(self, dropped: float) -> None:
        """On the flat plane: from the pair to the ruler."""
        for _, row in self._paired():
            place, ink = self._markers.points[row], self.stage.theme.ink
            drop = [place, mix(place, self._along[row] * self._floor.axes[0], dropped)]
            self._view.lines(drop, ink, THIN, DASH, opacity=min(1, 8 * dropped), tag="pair drop")

    def _offset(self, k: int, place: Array, spread: float) -> Array:
        """From a raised point to its tag, which is clear of the curve, and then of the surface."""
        ramp, row, is_wide = self._ramp, self.pair[k], self.stage.shape == "wide"
        start, edge = self._view.to_stage([place, ramp.on_wall(self._along[row], place[2])])
        if k and is_wide and place[2] > 0.5:
            return floats((1.5 * ramp.side, mix(-0.75, -0.25, spread)))
        # The close call's tag keeps its height, between the lines that cross the wall.
        height, way = (0.42, 1.9) if is_wide else (0.74, -1.4)
        beside = self._view.to_stage(ramp.on_wall(self._along[row], height)) - edge
        beside[0] += way * ramp.side
        on_wall = floats((0.3 * ramp.side, -1.5 if place[2] > 0.5 else 1.1) if k else beside)
        past = floats((0.6 * ramp.side, 0.75) if k else (-1.3 * ramp.side, 0.45))
        # On its way to the other side, it goes over its point and not through it.
        over = floats((0, 0 if k else 4.4 * spread * (1 - spread)))
        return floats(mix(on_wall, edge - start + past, spread) + is_wide * over)

    def show_tags(
        self,
        places: Array,
        shown: Sequence[float],
        lifted: float,
        spread: float,
        values: tuple[float, float],
    ) -> None:
        """The pair's names on leaders. `values` are the opacities of their scores and outputs."""
        stage, room = self.stage, self._view.box.inset(0.15).trimmed(*_TAG, *_TAG)
        for k, row in self._paired():
            start = self._view.to_stage(places[row])
            offset = mix(self._offsets[k], self._offset(k, places[row], spread), lifted)
            middle = np.clip(start + offset, room[:2], room[2:])
            way, half = unit(middle - start), (self._words[k].width / 2 + 0.1, _TAG[1])
            end = middle - way / max(np.abs(way / half).max(), 1e-9)
            with stage.faded(shown[k]):
                leader = np.array([start + 0.24 * way, end])
                stage.draw(Lines(leader, stage.theme.ink, HAIR, layer=_OVER))
                self._words[k].show(middle + np.array([0, 0.25 * max(values)]), rank=_RANK)
                at, s = middle - np.array([0, 0.22]), self._scores[row] + self._bias
                self._score.show(at, opacity=values[0], rank=_RANK, s=s)
                with stage.faded(values[1]):
                    self._show_output(float(self._ramp.outputs(self._along[row])), at)

    def _show_output(self, p: float, at: Array) -> None:
        """At a stage point. Very near 0 or 1, no short number would do."""
        if min(p, 1 - p) > 1e-4:
            text, colour, size = number(p, 2), self.stage.theme.output, _OUTPUT_SIZE
            show_number(self.stage, text, at, colour=colour, size=size, rank=_RANK, tag="output")
        else:
            self._nearly.show(at, rank=_RANK, p=round(p))

    def show_shift(self, bias: float) -> None:
        """The bias, by an arrow on the floor for as far as the boundary has moved."""
        view, ramp, floor = self._view, self._ramp, self._floor
        along = np.clip(-floats([self._bias, bias]) / floor.norm, *floor.patch[::2])
        ends = floor.at(along, mix(ramp.front, ramp.back, 0.07))
        view.lines(floor.at(along[0], floor.patch[1::2]), self.stage.theme.boundary, HAIR, DASH)
        view.arrow(ends[0], ends[1], self.stage.theme.bias, tag="shift")
        side = (ramp.side, 0) if self.stage.shape == "wide" else (0, -1)
        view.callout(self._shift, ends[along.argmax()], side, gap=0.4, b=bias)

    def show_example(self, places: Array) -> None:
        """Its way to the curve."""
        view, theme, row = self._view, self.stage.theme, self._example
        if self._floor.rows[row]:
            start, foot = raised(self._markers.points[row], 0), places[row] * (1, 1, 0)
            view.lines([start, foot], theme.ink, THIN, DASH, tag="example path")
            view.lines([foot, places[row]], theme.output, MEDIUM, tag="example height")
