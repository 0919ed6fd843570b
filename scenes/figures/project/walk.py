"""A walk to the example, across and then up, whose shadows on the ruler add up to its score."""

import numpy as np

from perceptron_core.geometry import feet
from perceptron_core.types import Array
from perceptron_scenes.figures.project.example import Example
from perceptron_viz.drawing.marks import DASH, MEDIUM, THICK, THIN, Dots, Layer
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import HUGE, LARGE
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.projection import Projection
from perceptron_viz.words.numbers import Format, Written, adding_up, number

_ASIDE = 0.2
"""From the ruler to a shadow, in stage units."""


def _factors(vector: Array) -> tuple[list[Written], Array]:
    """A vector's entries as they are written in a product, and the values that those have."""
    write = Format.fitting(vector)
    texts = [write.at_rest(entry) for entry in vector]
    values = np.round(vector, write.decimals - write.exponent)
    bracketed = (f"({text})" if text.startswith("−") else text for text in texts)
    return list(map(Written.of, values, bracketed)), values


class Walk:
    """It `pauses` after one step, if a step is neither tiny nor long beside the whole walk."""

    def __init__(self, figure: Projection, example: Example, v: Array) -> None:
        self._plane, self._example, self._v = figure.plane, example, v
        stage, x = figure.plane.stage, example.x
        ((x1, x2), self._xs), ((v1, v2), self._vs) = _factors(x), _factors(v)
        self._products, total, decimals = adding_up(self._xs * self._vs)
        (p1, p2), self.pauses = self._products, 1 < x[0] < 5 and figure.arrow.scale == 1
        # The factors are written rounded, so their sum may miss the score in its last digit.
        is_plain = decimals < 6 and max(abs(p1), abs(p2)) < 1e6
        digits = f":.{decimals}" if is_plain else ""
        first = "=" if is_plain else "approx"
        last = "=" if is_plain and number(total, decimals) == number(example.score) else "approx"
        entries = "@vector | = | vector(({v}))"
        across = f"vector({{v1}}) | t1: times | ihat({{x1}}) | e1: {first} | ihat({{p1{digits}}})"
        up = f"vector({{v2}}) | t2: times | jhat({{x2}}) | e2: {first} | jhat({{p2{digits}}})"
        added = (
            f"@vector dot @input | e3: {first} | a: ihat({{p1{digits}}})"
            f" | + | b: jhat({{p2:(){digits[1:]}}}) || e4: {last} | best({{s}})"
        )
        steps = [entries], [entries, across], [entries, across, up], [across, up, added]
        self.working = Equation(
            stage,
            *map(" || ".join, steps),
            size=LARGE if stage.shape == "square" else HUGE,
            width=5.4 if stage.shape == "wide" else 6.6,
            tag="working",
            v=[v],
            s=example.score,
            v1=v1,
            v2=v2,
            x1=x1,
            x2=x2,
            p1=p1,
            p2=p2,
        )
        stage.words.know(v1=self._vs[0], v2=self._vs[1], x1=self._xs[0], x2=self._xs[1])
        self._colours = stage.theme.ihat, stage.theme.jhat
        self._entries, self._shadows = [], []
        for colour, own, p, step in zip(self._colours, self._xs, self._products, v, strict=True):
            stops = ([own, 1.0], [p, step]) if self.pauses else ([own], [p])
            self._entries.append(Formula(stage, "{n}", colour, LARGE, tag="entry", n=stops[0]))
            self._shadows.append(
                Formula(stage, f"{{n{digits}}}", colour, LARGE, tag="shadow length", n=stops[1])
            )
        self._first = Formula(stage, "{n}", stage.theme.vector, LARGE, tag="first", n=self._vs[0])

    def show(self, step: float, across: float, up: float) -> None:
        x, stepped = self._example.x, np.array([1, 1, self._v[0]]) * step
        ends = np.column_stack([x, self._xs, self._products])
        self._show_leg(0, np.zeros(2), mix(stepped, ends[0], across), max(step, across))
        self._show_leg(1, x * (1, 0), up * ends[1], up)

    def _label_place(self, axis: int, start: Array, end: Array) -> tuple[Array, Array]:
        """Outside the corner of the walk. The first leg's number is read at its end."""
        across, up = np.where(self._example.x < 0, -1.0, 1.0)
        if axis:
            return (start + end) / 2, np.array([across, 0])
        # Along a nearly level ruler, that place belongs to the shadows.
        is_taken = -up * self._example.away[1] > 0.9
        return ((start + end) / 2, np.array([0, up])) if is_taken else (end, np.array([0, -up]))

    def _show_leg(self, axis: int, start: Array, walked: Array, progress: float) -> None:
        """`walked` is its length, that as it is written, and the length of its shadow."""
        plane, colour, away = self._plane, self._colours[axis], self._example.away
        leg = np.array([start, start + walked[0] * np.eye(2)[axis]])
        # A shadow that runs back over the first stands further out.
        aside = _ASIDE + 0.75 * (axis and self._products[0] * self._products[1] < 0)
        shadow = feet(leg, self._v) + aside * away / plane.scale
        with plane.stage.faded(clamp(10 * progress)):
            plane.lines(leg, colour, THICK, tag="leg")
            plane.lines(shadow, colour, 1.6 * THICK, layer=Layer.ARROW, tag="shadow")
            plane.lines([leg[1], shadow[1]], colour, THIN, DASH, layer=Layer.GUIDE, tag="ray")
            walker = plane.to_stage(leg[1:])
            plane.stage.draw(Dots(walker, colour, 0.08, layer=Layer.LINE, clip=plane.box))
        with plane.stage.faded(clamp(8 * progress - 1)):
            plane.callout(self._entries[axis], *self._label_place(axis, *leg), n=walked[1])
            plane.callout(self._shadows[axis], shadow.mean(axis=0), away, gap=0.3, n=walked[2])

    def show_first_entry(self, flipped: float, opacity: float) -> None:
        """The step's triangle flips over onto the vector's, whose base is the first entry."""
        plane, v, theme = self._plane, self._v, self._plane.stage.theme
        step, corner = np.array([1.0, 0.0]), v * (1, 0)
        start, end = np.array([0 * v, step, feet(step, v)]), np.array([0 * v, v, corner])
        with plane.stage.faded(opacity * clamp(8 * flipped)):
            plane.fill(start, theme.ihat, 0.2, tag="triangle")
            plane.fill(mix(start, end, flipped), theme.vector, 0.22, tag="triangle")
            plane.lines(mix(start, end, flipped)[[1, 2, 0]], theme.vector, MEDIUM)
            shown = clamp(4 * flipped - 3)
            plane.callout(self._first, corner / 2, (0, -np.sign(v[1]) or -1), opacity=shown)
