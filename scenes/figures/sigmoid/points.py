"""The data's way from the floor up to the sigmoid, with one example that goes first."""

from functools import partial

import numpy as np

from perceptron_core.activations import logit, sigmoid
from perceptron_core.geometry import scores
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.sigmoid.ramp import Ramp
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Dots, Layer, Rank
from perceptron_viz.drawing.motion import mix_each, stagger
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.text import Label
from perceptron_viz.words.numbers import number

_SIDES = floats(
    [(0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 0.7), (0.7, -0.7), (-0.7, 0.7), (-0.7, -0.7)]
)
_LAW = (
    "output(@probability) | = | curve: 1 / (1 + e^(-@score))",
    "output(@probability) | = | curve: 1 / (1 + e^({minus})) || approx | output({p})",
)
_OVER = Layer.TEXT - 0.4

Shares = tuple[float, float]
"""The example's progress, and the linear progress of the rest."""


class RisingPoints:
    """The example is far from the ruler, and lands on the curve's upper bend if any point does.

    The `pair` are the rows nearest to the boundary and furthest from it, on the example's side.
    """

    def __init__(self, ramp: Ramp, data: Dataset, bias: float) -> None:
        floor, stage, theme = ramp.floor, ramp.stage, ramp.stage.theme
        self._floor, self._view, self._markers, self.stage = (
            floor,
            ramp.view,
            floor.flat.markers,
            stage,
        )
        points, rows = (
            self._markers.points,
            np.flatnonzero(floor.rows if floor.rows.any() else ~floor.rows),
        )
        self._scores = scores(points, floor.vector)
        along, across = floor.axes @ points.T
        self._feet = floor.at(along, ramp.back)[:, :2]
        own, way = self._scores[rows] + bias, np.abs(across[rows] - ramp.back) / floor.patch.height
        self._example = int(rows[np.argmax(way - np.abs(own - logit(0.8)) / 2)])
        self.score = s = float(self._scores[self._example] + bias)
        """The example's."""
        self.output = number(float(sigmoid(s)), 3)
        minus, p = number(-s), number(float(sigmoid(s)), 2)
        self.law = Equation(stage, *_LAW, size=0.56, tag="law", minus=minus, p=p)
        """The sigmoid's formula, and then the same with the example's numbers."""
        alike = (own >= 0) == (s >= 0)
        if (labels := self._markers.labels) is not None:
            right = alike & ((labels[rows] > 0) == (s >= 0))
            alike = right if right.sum() > 1 else alike
        self.pair = np.unique(rows[alike][np.abs(own[alike]).argsort()[[0, -1]]])
        self.pair = self.pair[np.abs(self._scores[self.pair] + bias).argsort()]
        if np.ptp(self._scores[self.pair]) <= 1e-9 * np.ptp(own):
            self.pair = self.pair[:1]

        self._score = Formula(stage, "@score = {s}", theme.ruler, LARGE, tag="score", s=s)
        self._output = self._probability(s, theme.output, "output")
        self._names: list[tuple[Label | Formula, ...]] = [
            (
                Label(stage, stage.words.say(name), tag="pair"),
                Formula(stage, "@score = {s}", theme.ruler, LARGE, tag="pair score", s=score),
                self._probability(score, theme.ink, "pair output"),
            )
            for name, score in zip(
                ("close-call", "clear-case"), self._scores[self.pair] + bias, strict=False
            )
        ]
        self.names = floor.class_names(data, bias, points[self.pair])
        plane, near = floor.flat.plane, points[:500]
        line = floor.at(-bias / floor.norm, np.linspace(*floor.patch[1::2], 12))[:, :2]
        self._sides = [
            _SIDES[clearest(plane, names[1], points[row], _SIDES, 0.3, np.vstack([near, line]))]
            for row, names in zip(self.pair, self._names, strict=True)
        ]

    def _probability(self, score: float, colour: Colour, tag: str) -> Formula:
        output = float(sigmoid(score))
        # Further out than this, no short number tells it from 0 or 1.
        relation, p = (
            ("=", number(output, 2)) if abs(score) < 9 else ("approx", number(round(output)))
        )
        return Formula(self.stage, f"@probability {relation} {{p}}", colour, LARGE, tag=tag, p=p)

    def _in_turn(self, example: float, others: float) -> Array:
        """Each point's (n,) progress: the example has its own, and the rest go by their scores."""
        ends = self._floor.norm * floats(self._floor.patch[::2])
        progress = stagger(others, self._scores.clip(*ends))
        progress[self._example] = example
        return progress

    def places(self, bias: float, carried: Shares, risen: Shares, returned: float) -> Array:
        """(n, 3): those shares of the way to their feet, up to their outputs, and back again."""
        moved = self._in_turn(*carried) * (1 - returned)
        under = mix_each(self._markers.points, self._feet, moved)
        return raised(under, self._in_turn(*risen) * sigmoid(self._scores + bias))

    def show(self, places: Array, *, trails: float, stems: float, focus: float) -> None:
        """`trails` and `stems` are opacities. `focus` dims all but the example."""
        view, rows, grey = self._view, self._floor.rows & self._floor.few, self.stage.theme.muted
        starts, unders = raised(self._markers.points[rows], 0), places[rows] * (1, 1, 0)
        view.lines(np.stack([starts, unders], 1), grey, HAIR, opacity=0.6 * trails, tag="trails")
        view.lines(
            np.stack([unders, places[rows]], 1), grey, HAIR, opacity=0.6 * stems, tag="stems"
        )
        view.markers(self._markers, places, only=self._floor.rows, opacity=dim(focus))

    def _ring(self, row: int, places: Array, tag: str) -> None:
        markers, view = self._markers, self._view
        radius, ink = round(1.65 * markers.radius + 0.035, 3), self.stage.theme.ink
        only = np.arange(len(places)) == row
        markers.show(places, only=only, on=view, layer=_OVER, tag=tag)
        at = view.to_stage(places[only])
        self.stage.draw(Dots(at, ink, radius, hollow=1.25 * THIN, layer=_OVER, tag="ring"))

    def show_pair(self, places: Array, opacity: float, names: tuple[float, float, float]) -> None:
        """`names` are the opacities of their words, their scores and their probabilities."""
        with self.stage.faded(opacity):
            for row, texts, side in zip(self.pair, self._names, self._sides, strict=True):
                if opacity > 0 and self._floor.rows[row]:
                    self._ring(row, places, "pair point")
                    raised_side = (-1, 0.9) if 0.15 < places[row, 2] < 0.85 else (0, 1)
                    for text, shown, way in zip(
                        texts, names, (side, side, raised_side), strict=True
                    ):
                        self._floor.flat.plane.write(
                            partial(
                                self._view.callout,
                                text,
                                places[row],
                                way,
                                gap=0.3,
                                opacity=shown,
                                rank=Rank.LABEL - 2,
                            )
                        )

    def show_example(self, places: Array, opacity: float, score: float, output: float) -> None:
        """Its ring and its way. `score` and `output` are the opacities of its two numbers."""
        view, theme, row = self._view, self.stage.theme, self._example
        if opacity <= 0 or not self._floor.rows[row]:
            return
        start, foot, place = (
            raised(self._markers.points[row], 0),
            places[row] * (1, 1, 0),
            places[row],
        )
        with self.stage.faded(opacity):
            self._ring(row, places, "example")
            view.lines([start, foot], theme.ink, THIN, DASH, tag="example path")
            view.lines([foot, place], theme.output, MEDIUM, tag="example height")
            view.callout(self._score, foot, (1, 1), gap=0.35, opacity=score, rank=Rank.LABEL - 1)
            view.callout(
                self._output, place, (-1, 0.3), gap=0.35, opacity=output, rank=Rank.LABEL - 1
            )
