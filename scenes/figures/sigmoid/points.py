"""The data's way from the floor up to the sigmoid, with one example that goes first."""

from functools import partial
from typing import Any

import numpy as np

from perceptron_core.activations import logit, sigmoid
from perceptron_core.geometry import scores, unit
from perceptron_core.types import Array, Mask, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box, Point
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Dots, Layer, Lines, Rank
from perceptron_viz.drawing.motion import mix, mix_each, stagger
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.ramp import Ramp
from perceptron_viz.parts.text import Label, beside, show_number
from perceptron_viz.words.numbers import number

_SIDES = floats(
    [(0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 0.7), (0.7, -0.7), (-0.7, 0.7), (-0.7, -0.7)]
)
_LAW = (
    "output(@probability) | = | curve: 1 / (1 + e^(-@score))",
    "output(@probability) | = | curve: 1 / (1 + e^({minus}))",
)
_PAIR = "close-call", "clear-case"
_OUTPUT_SIZE = 1.15 * LARGE
_OVER = Layer.TEXT - 0.4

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
        self.output = number(float(sigmoid(s)), 3)
        self.law = Equation(stage, *_LAW, size=0.5, width=6, tag="law", minus=number(-s))
        """The sigmoid's formula, and then the same with the example's numbers."""
        shift = float(f"{np.copysign(np.clip(2 * abs(s), 1, 4), -s):.1g}")
        self.new_bias = bias + shift if new_bias is None else new_bias
        crossed = (own + self.new_bias - bias >= 0) != (own >= 0)
        self.flips = crossed.tolist() == [True, False]
        """Whether the new bias changes the close call's answer, and not the clear case's."""

        shifts = [self.new_bias - bias, 0]
        self._shift = Formula(
            stage, "@bias {d:+}", stage.theme.bias, 1.2 * LARGE, tag="bias", d=shifts
        )
        self._words = [Label(stage, stage.words.say(name), tag="pair") for name in _PAIR]
        self._score = Formula(stage, "@score = {s}", stage.theme.ruler, LARGE, tag="score", s=own)
        self._nearly = Formula(stage, "approx {p}", stage.theme.output, _OUTPUT_SIZE, p=[0, 1])
        self.names = floor.class_names(data, bias, points[self.pair])
        line = floor.at(-bias / floor.norm, np.linspace(*floor.patch[1::2], 12))[:, :2]
        taken = np.vstack([points[:500], line])
        self._sides = [
            _SIDES[clearest(floor.flat.plane, self._score, point, _SIDES, 0.3, taken)]
            for point in points[self.pair]
        ]

    def _choose_pair(self) -> Array:
        """Where the labels allow it, both get the right answer."""
        rows, labels = self._floor.rows, self._markers.labels
        rows = np.flatnonzero(rows if rows.any() else ~rows)
        own = self._scores[rows] + self._bias
        if labels is not None and (right := (labels[rows] > 0) == (own >= 0)).sum() > 1:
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

    def places(self, bias: float, carried: Shares, risen: Shares, returned: float) -> Array:
        """(n, 3): those shares of the way to their feet, up to their outputs, and back again.

        The ruler stays as it is marked, so a change of bias moves the feet along it.
        """
        floor, moved = self._floor, self._in_turn(*carried) * (1 - returned)
        feet = floor.at(self._along + (bias - self._bias) / floor.norm, self._ramp.back)
        under = mix_each(self._markers.points, feet[:, :2], moved)
        return raised(under, self._in_turn(*risen) * sigmoid(self._scores + bias))

    def _on_floor(self, places: Array) -> Mask:
        along, patch = places[:, :2] @ self._floor.axes[0], self._floor.patch
        return np.asarray(self._floor.rows & (along >= patch.left) & (along <= patch.right))

    def show(self, places: Array, *, trails: float, focus: float) -> None:
        """`trails` is the opacity of their ways to the ruler. `focus` dims them."""
        view, rows, grey = self._view, self._floor.rows & self._floor.few, self.stage.theme.muted
        starts, unders = raised(self._markers.points[rows], 0), places[rows] * (1, 1, 0)
        view.lines(np.stack([starts, unders], 1), grey, HAIR, opacity=0.6 * trails, tag="trails")
        view.markers(self._markers, places, only=self._on_floor(places), opacity=dim(focus))

    def _ring(self, row: int, places: Array, tag: str) -> None:
        markers, view = self._markers, self._view
        radius, ink = round(1.65 * markers.radius + 0.035, 3), self.stage.theme.ink
        only = np.arange(len(places)) == row
        markers.show(places, only=only, on=view, layer=_OVER, tag=tag)
        at = view.to_stage(places[only])
        self.stage.draw(Dots(at, ink, radius, hollow=1.25 * THIN, layer=_OVER, tag="ring"))

    def _paired(self, places: Array) -> list[tuple[int, int]]:
        """The place in the pair and the row of each one that can be seen."""
        return [(k, row) for k, row in enumerate(self.pair) if self._on_floor(places)[row]]

    def _write(self, text: Label | Formula, place: Array, side: Point, **style: Any) -> None:
        show = partial(self._view.callout, text, place, side, rank=Rank.LABEL - 2, **style)
        self._floor.flat.plane.write(show)

    def show_pair(self, places: Array, dropped: float, read: float) -> None:
        """On the flat plane: their names, and their drops to the ruler with the scores there."""
        for k, row in self._paired(places):
            place, foot = places[row], self._floor.at(self._along[row], 0)
            self._ring(row, places, "pair point")
            self._write(self._words[k], place, self._sides[k], gap=0.3)
            drop, ink = [place, mix(place, foot, dropped)], self.stage.theme.ink
            self._view.lines(drop, ink, THIN, DASH, opacity=min(1, 8 * dropped), tag="pair drop")
            away = -np.copysign(1, self._across[row]) * self._floor.axes[1]
            s = self._scores[row] + self._bias
            away = unit(away + np.copysign(0.3, s) * self._floor.axes[0])
            leader = self._view.to_stage(foot) + np.outer([0, 0.68], away)
            self.stage.draw(
                Lines(leader, ink, HAIR, opacity=read), Dots(leader[:1], ink, 0.07, opacity=read)
            )
            self._write(self._score, foot, away, gap=0.75, opacity=read, s=s)

    def _show_output(self, row: int, bias: float, at: Array) -> None:
        """At a stage point. Past a score of 9, no short number would do."""
        s = float(self._scores[row] + bias)
        p, rank = float(sigmoid(s)), Rank.LABEL - 2
        if abs(s) < 9:
            colour, size, tag = self.stage.theme.output, _OUTPUT_SIZE, "pair output"
            show_number(self.stage, number(p, 2), at, colour=colour, size=size, rank=rank, tag=tag)
        else:
            self._nearly.show(at, rank=rank, p=round(p))

    def show_answers(self, places: Array, bias: float, shown: tuple[float, float]) -> None:
        """The pair's names and probabilities, on leaders that end clear of curve and surface."""
        for k, row in self._paired(places):
            if shown[k] > 0:
                with self.stage.faded(shown[k]):
                    self._show_answer(places, row, self._words[k], bias)

    def _show_answer(self, places: Array, row: int, name: Label, bias: float) -> None:
        view, ramp, place = self._view, self._ramp, places[row]
        along, across = self._floor.axes @ place[:2]
        start, end = view.to_stage([place, ramp.on_wall(along, place[2])])
        # Clear of the formula on a wide frame's wall, or the axis's name over a narrow one's.
        way: Point = (-0.45 * ramp.side, 0.9 if self.stage.shape == "wide" else 0.1)
        # Over the curve's top there is little room, but there is under it, or past the surface.
        if place[2] > 0.9 and np.allclose(start, end):
            way = (0.15 * ramp.side, -1)
        elif place[2] > 0.9 and self.stage.shape == "wide":
            end = view.to_stage(ramp.on_surface(self._floor.patch.right, across))
            way = (0.5 * ramp.side, 1)
        end = end + 0.6 * unit(way)
        box = Box.sized(max(name.width, 1.4), 0.95, end, beside(unit(way)))
        room = view.box.inset(0.15).trimmed(*[box.width / 2, box.height / 2] * 2)
        middle = np.clip(box.at(), room[:2], room[2:])
        leader = np.array([start + 0.24 * unit(end - start), end + (middle - box.at()) * (0, 1)])
        self._ring(row, places, "pair point")
        self.stage.draw(Lines(leader, self.stage.theme.ink, HAIR, layer=_OVER))
        name.show(middle + np.array([0, 0.28]), rank=Rank.LABEL - 2)
        self._show_output(row, bias, middle - np.array([0, 0.2]))

    def show_shift(self, bias: float) -> None:
        """The change of bias, and an arrow for as far as the example's score has moved."""
        view, ramp, theme = self._view, self._ramp, self.stage.theme
        ends = self._along[self._example] + np.array([0, bias - self._bias]) / self._floor.norm
        ends = ends.clip(*self._floor.patch[::2])
        stems = ramp.on_wall(ends[:, None], np.outer(ramp.outputs(ends), (0, 1)))
        view.lines(stems, theme.bias, THIN, DASH)
        view.arrow(*ramp.on_wall(ends, 0.07), theme.bias, tag="shift")
        view.callout(
            self._shift, ramp.on_wall(ends.max(), 0.14), (ramp.side, 0), d=bias - self._bias
        )

    def show_example(self, places: Array, score: float) -> None:
        """Its way to the curve. `score` is the opacity of the number at its foot."""
        view, theme, row = self._view, self.stage.theme, self._example
        if self._floor.rows[row]:
            start, foot = raised(self._markers.points[row], 0), places[row] * (1, 1, 0)
            self._ring(row, places, "example")
            view.lines([start, foot], theme.ink, THIN, DASH, tag="example path")
            view.lines([foot, places[row]], theme.output, MEDIUM, tag="example height")
            view.callout(self._score, foot, (1, 1), gap=0.35, opacity=score, rank=Rank.LABEL - 1)
