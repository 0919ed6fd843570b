"""A line turned into a formula with a ruler, and its contest with a fitted line."""

import math

import numpy as np

from perceptron_core.geometry import (
    angle_of,
    direction,
    mistakes,
    perpendicular,
    rotate,
    ruler_points,
    scores,
    shortest_turn,
    signed_distances,
    unit,
)
from perceptron_core.types import Array, Line
from perceptron_viz import kit, parts
from perceptron_viz.drawing.marks import Dots, Layer
from perceptron_viz.drawing.theme import Colour

_SCORE = '@"score-name" | = | first: vector({p}) | @input _1 | second: vector({q:+}) | @input _2'
_LONG_DASH = (0.2, 0.12)


class Construction:
    """The ruler that is drawn across the `line`, and what is read from it."""

    def __init__(self, figure: kit.Projection, line: Line) -> None:
        self._plane, self._line, self._scale = figure.plane, line, figure.arrow.scale
        plane, stage, (v, b) = figure.plane, figure.plane.stage, line
        theme, large = stage.theme, parts.LARGE
        self.crossing = ruler_points(0, v, b)
        self.ruler = parts.Ruler(plane, v, size=parts.BODY)
        p, q = map(parts.Format.fitting(v).rounded, v)
        steps, width = (_SCORE, _SCORE + " | bias({b:+})"), stage.area.width - 0.4
        self.equation = kit.Equation(stage, *steps, width=width, tag="score", p=p, q=q, b=b)
        self._legs = [
            kit.Formula(stage, "{n}", theme.vector, large, tag="leg", n=n) for n in (p, q)
        ]
        self._origin = kit.Label(
            stage, stage.words.say("origin-name"), size=0.38, tag="origin name"
        )
        maths = '@"score-name" = {cut}'
        self._reading = kit.Formula(stage, maths, theme.boundary, large, tag="reading", cut=-b)
        self._slide = parts.Brace(plane, "@bias = {b}", aside=1.0, b=b)

    def show_origin(self, opacity: float, *, name: float) -> None:
        plane, right = self._plane, -perpendicular(unit(self._line.vector))
        dot = Dots(plane.to_stage([(0, 0)]), plane.stage.theme.ink, 0.07, "circle")
        dot.layer, dot.clip = Layer.ARROW + 1, plane.box
        with plane.stage.faded(opacity):
            plane.stage.draw(dot)
            plane.write(lambda: plane.callout(self._origin, (0, 0), right, opacity=name))

    def show_legs(self, grown: float, *, opacity: float) -> dict[str, Array]:
        """The vector's entries, across and then up. Returns where they are on the stage."""
        plane, (x, y) = self._plane, self._scale * self._line.vector
        corners = np.array([(0, 0), (x, 0), (x, y)])
        sides = np.array([(0, -1 if y >= 0 else 1), (1 if x >= 0 else -1, 0)])
        middles = (corners[:-1] + corners[1:]) / 2
        with plane.stage.faded(grown * opacity):
            plane.lines(corners, plane.stage.theme.vector, parts.MEDIUM, parts.DASH, tag="legs")
            for text, middle, side in zip(self._legs, middles, sides, strict=True):
                plane.callout(text, middle, side, gap=0.18)
        return dict(zip(("first", "second"), plane.to_stage(middles) + 0.4 * sides, strict=True))

    def show_reading(self, bias: float, *, opacity: float) -> None:
        """What the ruler reads at the crossing once it has slid by `bias`, and that slide."""
        plane, (v, b), along = self._plane, self._line, unit(self._line.vector)
        side = perpendicular(along) + along * (-1 if b >= 0 else 1)
        plane.callout(self._reading, self.crossing, side, gap=0.45, opacity=opacity, cut=bias - b)
        dot = Dots(plane.to_stage([self.crossing]), plane.stage.theme.boundary, 0.11, "circle")
        dot.layer, dot.clip, dot.tag = Layer.ARROW + 1, plane.box, "cut"
        plane.stage.draw(dot.faded(opacity))
        named = parts.clamp(20 * bias / b - 19) if b else 0
        self._slide.show(-v, np.zeros(2), ruler_points(0, v, bias), name=named)


class Contest:
    """Our line and theirs, if there is one, each with its accuracy. `close` tells them apart."""

    def __init__(
        self,
        figure: kit.Projection,
        data: parts.Dataset,
        ours: Line,
        theirs: Line | None,
        pivot: Array,
    ) -> None:
        self._figure, self._data, self._pivot = figure, data, pivot
        self._ours, self._theirs = ours, theirs or ours
        plane, theme = figure.plane, figure.plane.stage.theme
        self._wrong = data.X[mistakes(data.X, data.labels(), *ours)]
        self._boundary = parts.Boundary(plane, theme.ink, parts.MEDIUM, _LONG_DASH, tag="logistic")
        focus = np.median(self._wrong, axis=0) if len(self._wrong) else pivot
        focus = focus - signed_distances(focus, *ours) * unit(ours.vector)
        gap = float(signed_distances(focus, *self._theirs))
        self.close = _close_view(plane, focus, gap) if theirs else plane.content

        ends = [figure.boundary.ends(*line) for line in (ours, self._theirs)]
        drawn = [np.linspace(own[0], own[1], 150) for own in ends if own is not None]
        arrow = np.linspace((0, 0), 1.2 * figure.arrow.scale * ours.vector, 10)
        taken = np.vstack([figure.markers.points, arrow])
        # Each label is on the side of its line that is away from the other line.
        side = -1 if gap < 0 else 1
        facing = 1 if ours.vector @ self._theirs.vector >= 0 else -1
        taken_by = [np.vstack([taken, *other]) for other in (drawn[1:], drawn[:1])]
        first = self._label("by-hand", theme.boundary, ours, side * facing, [taken_by[0]] * 2)
        avoided = [np.vstack([taken_by[1], *[label.covered] * 4]) for label in first]
        self._labels = [first, self._label("logistic", theme.ink, self._theirs, -side, avoided)]
        ruler = plane.span((0, 0), ours.vector)
        covered = [wide.covered for wide, _ in self._labels]
        self.names = kit.ClassNames(plane, data, arrow, *covered, lines=[*ends, ruler])

    def _label(
        self, name: str, colour: Colour, line: Line, side: int, taken: list[Array]
    ) -> list[parts.LineLabel]:
        """For the whole view, and for the close one, each clear of its `taken` points."""
        plane, data = self._figure.plane, self._data
        right, rows = int((~mistakes(data.X, data.labels(), *line)).sum()), len(data.X)
        maths = rf'&@"{name}-name" \ &{{right}} slash {{rows}} = {{share}}'
        share, tag = parts.number(right / rows, 3), f"{name} accuracy"
        text = kit.Formula(
            plane.stage, maths, colour, 0.4, width=3.4, tag=tag, right=right, rows=rows, share=share
        )
        return [
            parts.LineLabel(plane, text, line, own, near=view.at(), sides=(side,), view=view)
            for view, own in zip((plane.content, self.close), taken, strict=True)
        ]

    def show_ours(self, rings: float, count: float, closer: float) -> None:
        plane = self._figure.plane
        self._figure.markers.ring_mistakes(self._ours, opacity=rings, size=1 + closer / 2)
        parts.show_pulse(plane, self._wrong, rings, plane.stage.theme.mistake)
        wide, close = self._labels[0]
        wide.show(self._ours, wide.spot.towards(close.spot, closer), opacity=count)

    def show_theirs(self, fitted: float, count: float, closer: float) -> None:
        """It swings in from a poor line, as far as it is `fitted`."""
        start = turned_line(self._theirs, self._pivot, math.radians(60))
        self._boundary.show(*line_between(start, self._theirs, self._pivot, fitted), tint=0)
        wide, close = self._labels[1]
        wide.show(self._theirs, wide.spot.towards(close.spot, closer), opacity=count)


def _close_view(plane: parts.Plane, focus: Array, gap: float) -> parts.Box:
    """A square about `focus` in which that gap is plain, unless it is plain already."""
    whole = min(plane.framed.width, plane.framed.height)
    size = max(17 * abs(gap), whole / 6)
    is_seen = (focus > plane.framed[:2]).all() and (focus < plane.framed[2:]).all()
    return parts.Box.sized(size, size, focus) if is_seen and size < 0.8 * whole else plane.content


def wobble(settled: float) -> float:
    """An angle that swings to and fro, and dies away as `settled` goes from 0 to 1."""
    return math.radians(50) * (1 - settled) ** 2 * math.cos(1.25 * math.tau * settled)


def turned_line(line: Line, pivot: Array, angle: float) -> Line:
    """The line turned anticlockwise about `pivot`, whose score stays as it was."""
    vector = rotate(line.vector, angle)
    return Line(vector, line.bias + float(scores(pivot, line.vector - vector)))


def line_between(first: Line, last: Line, pivot: Array, progress: float) -> Line:
    """A unit line whose angle and distance from `pivot` go evenly from one line's to the other's.

    Neither vector may be zero.
    """
    start = angle_of(first.vector)
    vector = direction(start + progress * (shortest_turn(start, angle_of(last.vector)) - start))
    near, far = (float(signed_distances(pivot, *line)) for line in (first, last))
    return Line(vector, near + progress * (far - near) - float(scores(pivot, vector)))
