"""Why a weight multiplies: each unit step along an axis covers that weight on the ruler."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import feet, perpendicular, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import DASH, THICK, THIN
from perceptron_viz.drawing.motion import clamp, ease, mix, stagger
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.diagram.wiring import Entry
from perceptron_viz.parts.probe import Probe
from perceptron_viz.words.numbers import adding_up, narrow_format, number

_UNITS = np.array([[(0.0, 0.0), (1, 0)], [(0, 0), (0, 1)]])
"""The ends of a step to the right, and of a step up."""
_ASIDE = 0.09
_MOST_STEPS = 8


def _steps(start: Array, way: Array) -> Array:
    """(k, 2, 2): a way along one axis, as whole units and what is left; if they are many, uncut."""
    length = float(np.abs(way).max())
    cuts = np.arange(length) / length if 0 < length <= _MOST_STEPS else np.zeros(1)
    ends = start + np.outer(np.append(cuts, 1), way)
    return np.stack([ends[:-1], ends[1:]], axis=1)


class UnitSteps:
    """The steps from the origin to x. `near` points across the ruler, towards x."""

    def __init__(self, probe: Probe, vector: Array, x: Array, near: Array) -> None:
        self._probe, self._plane, self._vector = probe, probe.plane, vector
        self._colours = probe.theme.ihat, probe.theme.jhat
        self.subject = np.vstack([*_UNITS, 1.4 * feet(np.eye(2), vector)])
        """The two unit steps and their shadows, with room for their numbers."""
        across, up = np.diag(x)
        self._legs = _steps(np.zeros(2), across), _steps(across, up)
        # A second leg that turns back would cover the first, so it lands on the other side.
        self._sides = near, (near if np.prod(x * vector) >= 0 else -near)
        weights = (f"({number(w, 2)})" if w < 0 else number(w, 2) for w in vector)
        self._factors = [f"{number(k, 2)} × {w}" for k, w in zip(x, weights, strict=True)]
        self.products = [
            Entry(number(product), x, colour, "product")
            for product, colour in zip(adding_up(x * vector)[0], self._colours, strict=True)
        ]

    def show_units(self, tip: Array, progress: Sequence[float]) -> None:
        """The triangle under the vector's `tip` flips over, once for each axis.

        Its long side becomes one step along that axis, and its side on the axis lands on the ruler.
        """
        write = narrow_format(self._vector).at_rest
        for row, (step, own) in enumerate(zip(_UNITS, progress, strict=True)):
            left, colour = perpendicular(unit(self._vector)), self._colours[row]
            side = left if step[1] @ left >= 0 else -left
            if self._vector.prod() < 0 and step[1] @ side < 0.5:
                side = -side  # Between the step and the ruler there is no room for a number.
            # Away from where the step falls.
            outside = step[1, ::-1] * (-1 if self._vector.prod() >= 0 else 1)
            with self._plane.stage.faded(clamp(5 * own)):
                upright = np.array([(0, 0), tip * step[1], tip])
                flipped = np.array([(0, 0), feet(step[1], self._vector), step[1]])
                origin, corner, end = mix(upright, flipped, turned := ease(1.6 * own - 0.4))
                self._plane.fill([origin, corner, end], colour, 0.16, "triangle")
                aside = turned * _ASIDE * side / self._plane.scale
                self._show_arrow(np.array([origin, corner]) + aside, row, 1, "unit")
                self._show_arrow(np.array([origin, end]), row, turned, "unit step")
                self._probe.number("1", 0.65 * step[1], outside, colour, turned**8, "leg", LARGE)
            end = self._landed(0.7 * step[1], side)
            self._write(write(self._vector[row]), end, row, side, ease(6 * own - 5))

    def show_products(self, progress: float, written: float, legs: float) -> None:
        """The steps fall in turn. `legs` is the opacity of those that stay, and of their drops."""
        order = np.arange(sum(map(len, self._legs)), dtype=float)
        fallen = iter(stagger(progress, order, 0.75).tolist())
        for row, (leg, side) in enumerate(zip(self._legs, self._sides, strict=True)):
            for step in leg:
                own = next(fallen)
                self._show_arrow(step, row, legs, "unit step")
                shadow = mix(step, self._landed(step, side), own)
                self._show_arrow(shadow, row, clamp(8 * own), f"shadow {row + 1}")
            drop = np.array([leg[-1, 1], mix(leg[-1, 1], feet(leg[-1, 1], self._vector), own)])
            self._plane.lines(drop, self._colours[row], THIN, DASH, opacity=legs * clamp(8 * own))
            # A leg that turns back ends beside the sum's number, so its own is at its start.
            middle = self._landed(
                mix(leg[0, 0], leg[-1, 1], 0.5 if side @ self._sides[0] > 0 else 0.0), side
            )
            self._write(self._factors[row], middle, row, side, written * clamp(2 * legs - 1))
            self._write(self.products[row].text, middle, row, side, written * clamp(1 - 2 * legs))

    def _landed(self, points: Array, side: Array) -> Array:
        """Just beside the ruler, so that its ticks can be read."""
        return feet(points, self._vector) + _ASIDE * side / self._plane.scale

    def _show_arrow(self, ends: Array, row: int, opacity: float, tag: str) -> None:
        plane, colour = self._plane, self._colours[row]
        tail, tip = plane.to_stage(ends)
        show_arrow(plane.stage, tail, tip, colour, THICK, opacity=opacity, clip=plane.box, tag=tag)

    def _write(self, text: str, at: Array, row: int, side: Array, opacity: float) -> None:
        self._probe.number(text, at, side, self._colours[row], opacity, "step", 1.15 * LARGE)
