"""One point's score, read from the ruler and worked out from its numbers."""

import numpy as np

from perceptron_core.geometry import feet, length, perpendicular, scores, unit
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Point
from perceptron_viz.drawing.marks import DASH, MEDIUM, Dots
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import HUGE, LARGE, Stage
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.projection import Projection
from perceptron_viz.words.numbers import Format, Written, adding_up, number


def easy_example(points: Array, tip: Array) -> int:
    """The row of (n, 2) points that is clear of the ruler and the axes, and has short numbers.

    Among those, it lands at about twice the arrow's `tip`, so that one close view holds both.
    """
    along, across = points @ unit(tip), np.abs(points @ perpendicular(unit(tip)))
    size = np.hypot(*points.T)
    least = np.min([across, np.abs(along), np.abs(along - length(tip)), *np.abs(points.T)], axis=0)
    is_clear = least > 0.2 * size
    is_short = (np.abs(points - points.round(1)) < 0.005).all(axis=1)
    return int(np.lexsort((np.abs(along - 2 * length(tip)), ~is_short, ~is_clear))[0])


def _factors(vector: Array) -> tuple[list[Written], Array]:
    """A vector's entries as they are written in a product, and the values that those have."""
    write = Format.fitting(vector)
    texts = [write.at_rest(entry) for entry in vector]
    values = np.round(vector, write.decimals - write.exponent)
    bracketed = (f"({text})" if text.startswith("−") else text for text in texts)
    return list(map(Written.of, values, bracketed)), values


def _working(stage: Stage, x: Array, v: Array) -> Equation:
    ((x1, x2), xs), ((v1, v2), vs), score = _factors(x), _factors(v), float(scores(x, v))
    (p1, p2), total, decimals = adding_up(xs * vs)
    # The factors are written rounded, so their sum may miss the score in its last digit.
    is_plain = decimals < 6 and max(abs(p1), abs(p2)) < 1e6
    digits = f".{decimals}" if is_plain else ""
    first = "=" if is_plain else "approx"
    last = "=" if is_plain and number(total, decimals) == number(score) else "approx"
    lines = (
        "@vector dot @input | = | v1: vector({v1}) | times | x1: {x1}"
        " || + | v2: vector({v2}) | times | x2: {x2}",
        f"{first} | {{p1:{digits}}} | {{p2:+{digits}}}".replace(":}", "}"),
        f"{last} | s: best({{s}})",
    )
    steps = (" || ".join(lines[:count]) for count in (1, 2, 3))
    return Equation(
        stage,
        *steps,
        size=LARGE if stage.shape == "square" else HUGE,
        tag="working",
        v1=v1,
        v2=v2,
        x1=x1,
        x2=x2,
        p1=p1,
        p2=p2,
        s=score,
    )


class WorkedExample:
    """The score of one point, `x`, read from the ruler and then worked out in `working`."""

    def __init__(self, figure: Projection, v: Array) -> None:
        self._figure, self._plane, stage = figure, figure.plane, figure.plane.stage
        self._tip, points = figure.arrow.scale * v, figure.markers.points
        row = easy_example(points, self._tip)
        self._is_example = np.arange(len(points)) == row
        self.x = x = points[row]
        self.score, self._foot = float(scores(x, v)), feet(x, v)
        self.subject = np.array([(0, 0), self._tip, x, self._foot, (x[0], 0)])
        self._away = (np.sign((self._foot - x) @ perpendicular(v)) or 1) * perpendicular(unit(v))
        if stage.shape != "wide":
            # A narrow frame has no spare room at its sides for the vector's entries.
            room = 0.6 * self._tip + 0.55 * np.ptp(self.subject, axis=0).max() * self._away
            self.subject = np.vstack([self.subject, room])
        self.working = _working(stage, x, v)
        self._vector = Formula(stage, "@vector = vector(({v}))", size=LARGE, tag="vector", v=[v])
        self._name = Formula(stage, "@input", size=HUGE, tag="point")
        self._reading = Formula(stage, "{s}", stage.theme.best, HUGE, tag="reading", s=self.score)
        texts = (Written.of(entry, Format.fitting(x).at_rest(entry)) for entry in x)
        self._entries = [Formula(stage, "{x}", size=LARGE, tag="entry", x=text) for text in texts]

    def show_vector(self, v: Array, opacity: float) -> None:
        """The arrow. With this opacity, its entries take the place of its letter."""
        arrow = self._figure.arrow
        arrow.show(v, name=1 - opacity if arrow.scale == 1 else 1, side=1)
        self._plane.callout(self._vector, 0.6 * self._tip, self._away, gap=0.55, opacity=opacity)

    def show_point(self, close: float) -> None:
        """It grows as the view closes in."""
        markers = self._figure.markers
        size = mix(1, 0.17 / markers.radius, close)
        markers.show(only=self._is_example, size=size, opacity=close > 0, tag="example")

    def _legs(self) -> list[tuple[Array, Array, Array]]:
        """For each entry of x: the ends of its length, and the side that is away from the other."""
        x, corner, (across, up) = self.x, self.x * (1, 0), np.where(self.x < 0, -1, 1)
        return [(0 * x, corner, np.array([0, -up])), (corner, x, np.array([across, 0]))]

    def show_entries(self, across: float, up: float) -> None:
        """Brace the point's two numbers, and then name it."""
        plane, stage = self._plane, self._plane.stage
        for (start, end, side), entry, grown in zip(
            self._legs(), self._entries, (across, up), strict=True
        ):
            if grown > 0:
                plane.lines([start, mix(start, end, grown)], stage.theme.muted, tag="leg")
                ends = plane.to_stage([start, end])[
                    :: 1 if perpendicular(end - start) @ side > 0 else -1
                ]
                if plane.stage.window is None:
                    show_brace(stage, ends[0], ends[1], stage.theme.ink, grown=grown, gap=0.2)
                plane.callout(entry, (start + end) / 2, side, gap=0.55, opacity=grown)
        plane.callout(self._name, self.x, np.where(self.x < 0, -1.0, 1.0), gap=0.25, opacity=up)

    def show_drop(self, fallen: float, read: float) -> None:
        plane, colour = self._plane, self._plane.stage.theme.best
        if fallen > 0:
            end = mix(self.x, self._foot, fallen)
            plane.lines([self.x, end], colour, MEDIUM, DASH, tag="example drop")
            dot = Dots(plane.to_stage([end]), colour, 0.1, clip=plane.box, tag="foot")
            plane.stage.draw(dot.faded(min(1, 8 * fallen)))
            show_right_angle(plane, self._foot, self._tip, -self._away, opacity=read)
            plane.callout(self._reading, self._foot, self._away, opacity=read)

    def flights(self, vector: float, point: float) -> dict[str, tuple[Point, float]]:
        """For `working`: where its factors come from on the stage, and how far they have flown."""
        inner = self._plane.box.inset(0.9)

        def near(point: Array, offset: Array) -> Array:
            return floats(np.clip(self._plane.to_stage(point) + offset, inner[:2], inner[2:]))

        label = near(0.6 * self._tip, self._away)
        x1, x2 = (near((start + end) / 2, 0.8 * side) for start, end, side in self._legs())
        return {"v1": (label, vector), "v2": (label, vector), "x1": (x1, point), "x2": (x2, point)}
