"""Four points with one feature, on their number line, and what some weights make of them.

With no bias they have a second feature instead, so that there are still two weights.
"""

import math
from dataclasses import replace

import numpy as np

from perceptron_core.geometry import angle_of, direction, length, perpendicular, unit
from perceptron_core.types import Array
from perceptron_scenes.figures.cone.panes import Panes, mistaken
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import BOTTOM, LEFT, TOP, Box, where_positive
from perceptron_viz.drawing.marks import THICK, THIN, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE, SMALL, Stage
from perceptron_viz.parts.boundary import TINT
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.words.numbers import number

FEATURE = np.array([[0.5], [2.0], [3.0], [-3.0]])
LABELS = np.array([-1.0, 1.0, 1.0, -1.0])
TRIED = np.array([(1.0, 0.0), (1.0, 1.0), (0.8, -2.0), (1.5, -1.5)])
"""The weights at which the arrow rests before learning. Only the last are a solution."""
_SCORE = '@"score-name" | = | @vector thin @input | + | @bias'
_RULE = (
    _SCORE,
    _SCORE + " || = | row: (@input, 1) | dot | z: (@vector, @bias)",
    'row: @"right-if" thick @lifted | dot | z: @weights | > | 0',
)
_PLAIN_SCORE = '@"score-name" | = | vector(@vector _1) @input _1 | + | vector(@vector _2) @input _2'
_PLAIN_RULE = (_PLAIN_SCORE, _PLAIN_SCORE + " || = | row: @input | dot | z: @weights", _RULE[2])
_LEFT, _RIGHT = -3.6, 3.7


def tried(nudged: float, turned: float, circled: float) -> Array:
    """The weights, by their progress to each of `TRIED`. The last move goes the long way round."""
    z: Array = mix(TRIED[0], TRIED[1], nudged)
    for goal, share, extra in ((TRIED[2], turned, 0.0), (TRIED[3], circled, -math.tau)):
        angle = mix(angle_of(z), angle_of(goal) + extra, share)
        z = goal if share == 1 else mix(length(z), length(goal), share) * direction(angle)
    return z


class SmallCase:
    """`show` it first in every frame."""

    def __init__(self, stage: Stage, panes: Panes, like: Dataset) -> None:
        self.stage, self._panes, self.canvas = stage, panes, FlatCanvas(stage, stage.frame)
        self.is_plane = is_plane = stage.rule.no_bias
        self.rows = np.column_stack([FEATURE, (1, 1, 0.5, 0.5) if is_plane else np.ones(4)])
        """What each point's score pairs with the two weights."""
        points = replace(like, X=self.rows * (1, is_plane), y=LABELS)
        self.markers = Markers(stage, self.canvas, points)
        self._x = Formula(stage, "@input" + " _1" * is_plane, stage.theme.muted, BODY)
        self._score = Label(stage, stage.words.say("scores-name"), stage.theme.muted, BODY)
        self._gap = Label(stage, stage.words.say("gap-name"), stage.theme.best, BODY)
        width, size = (2.7, BODY) if stage.shape == "square" else (None, 1.15 * LARGE)
        self._rule = Equation(stage, *(_PLAIN_RULE if is_plane else _RULE), width=width, tag="rule")
        first, second = (
            ("vector(@vector _1)", "vector(@vector _2)") if is_plane else ("@vector", "@bias")
        )
        role = "vector" if is_plane else "bias"
        self._weights = (
            Formula(stage, first + " = vector({v:.1})", size=size, v=TRIED[:, 0]),
            Formula(stage, f"{second} = {role}({{b:.1}})", size=size, b=TRIED[:, 1]),
        )

    @property
    def places(self) -> Array:
        """(4, 2) on the stage."""
        return self.canvas.to_stage(self.markers.points)

    def show(self, aside: float, bare: float) -> None:
        """It has the frame to itself until it moves `aside`. Once `bare` it has no formula."""
        canvas, muted, self._aside = self.canvas, self.stage.theme.muted, aside
        alone, beside = map(np.array, self._panes.line)
        beside[1::2] -= 0.9 * bare * (self.stage.shape != "square")
        beside[2] += 2.9 * bare * (self.stage.shape == "square")
        self._bare = bare
        self._box = box = Box(*mix(alone, beside, aside).tolist())
        canvas.scale = box.width / (_RIGHT - _LEFT)
        canvas.origin = box.at(LEFT) - (
            _LEFT * canvas.scale,
            0.1 + 0.7 * canvas.scale * self.is_plane,
        )
        self._zoom = min(1.6, max(1.0, canvas.scale))
        canvas.lines([(_LEFT, 0), (_RIGHT, 0)], muted, THIN)
        if self.is_plane:
            canvas.lines([(0, 0), (0, 1.3)], muted, THIN)
        ticks = canvas.to_stage(np.outer(np.arange(-3, 4), (1, 0)))
        self.stage.draw(Lines(ticks[:, None] + [(0, -0.07), (0, 0.07)], muted, THIN))
        for value, at in enumerate([] if self.is_plane else ticks - (0, 0.3 * self._zoom), -3):
            show_number(
                self.stage, number(value), at, TOP, muted, size=round(SMALL * self._zoom, 2)
            )
        self._x.show(canvas.to_stage((_RIGHT, 0)) - (0.05, 0.12), (1, 1), rank=Rank.NAME)
        self.markers.show(size=self._zoom, tag="small points")

    def show_rule(self, step: float, z: Array) -> None:
        """At its first step, the weights are written under it."""
        at, size, first = (
            mix(*self._panes.formula, self._aside),
            self._rule.size,
            ease(4 - 3 * step),
        )
        with self.stage.faded(1 - ease(2 * self._bare)):
            self._rule.show(step, at=at + np.array([0, 0.6 * size * first]))
        lefts = min(-3 * size, -self._weights[0].width), 0.4 * size
        for weight, left in zip(self._weights, lefts, strict=True):
            weight.show(at + np.array([left, -size]), LEFT, opacity=first, v=z[0], b=z[1])

    def show_gap(self, ringed: Array, opacity: float) -> None:
        """Ring each point by its share, and light the stretch where a solution's boundary lies."""
        best, ends = self.stage.theme.best, self.markers.points[:2]
        self.canvas.lines(ends, best, 0.5, opacity=0.3 * opacity, layer=Layer.TINT, tag="gap")
        under = self.canvas.to_stage((ends[:, 0].mean(), 0)) - (0, 0.15 if self.is_plane else 0.7)
        self._gap.show(under, TOP, opacity=opacity * (self.stage.shape != "square"), rank=Rank.NAME)
        for x, shown in zip(self.markers.points, ringed.tolist(), strict=True):
            self.markers.ring(x, best, opacity=shown, size=self._zoom, tag="deciding")

    def show_verdict(self, z: Array, rows: Array) -> None:
        """Each side's class, and for the `rows` (by opacity) their scores and mistakes."""
        stage, theme, box, size = self.stage, self.stage.theme, self._box, self._zoom
        values, rim = self.rows @ z, (box.corners - self.canvas.origin) / self.canvas.scale
        corners = rim @ z if self.is_plane else rim[:, 0] * z[0] + z[1]
        is_wrong = mistaken(self.rows, LABELS, np.append(z, 0), stage.rule)
        with stage.faded(ease(length(z) / 0.3)):
            for label in (-1, 1):
                side, colour = where_positive(box.corners, label * corners), theme.of_class(label)
                stage.draw(Polygons(side, colour, opacity=TINT, layer=Layer.TINT))
            if self.is_plane:
                ends = self.canvas.to_stage(np.outer([-9, 9], perpendicular(unit(z))))
                stage.draw(Lines(ends, theme.boundary, THICK, clip=box, tag="small boundary"))
            elif corners[0] * corners[1] < 0:
                ends = self.canvas.to_stage((-z[1] / z[0], 0)) + np.outer([-0.26, 0.3], (0, size))
                stage.draw(Lines(ends, theme.boundary, THICK, tag="small boundary"))
        for x, value, wrong, shown in zip(self.markers.points, values, is_wrong, rows, strict=True):
            if wrong:
                self.markers.ring(x, opacity=shown, size=size, tag="small rings")
            show_number(
                stage,
                number(round(value, 1)),
                self.canvas.to_stage(x) + np.array([0, 0.4 * size]),
                BOTTOM,
                theme.of_class(float(stage.rule.predict(value))),
                size=round(mix(BODY, LARGE, 2 * size - 2), 2),
                opacity=shown,
                rank=Rank.LABEL + int(x[0] > 2),
                tag="small score",
            )
        corner = (-int(self.is_plane), 1)
        self._score.show(box.inset(0.1).at(corner), corner, rank=Rank.NAME)
