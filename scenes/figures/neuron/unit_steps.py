"""Why a weight multiplies: each unit step along an axis covers that weight on the ruler."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import feet, perpendicular, unit
from perceptron_core.types import Array
from perceptron_scenes.figures.neuron.working import products
from perceptron_viz.drawing.marks import DASH, THICK, THIN
from perceptron_viz.drawing.motion import clamp, ease, mix, stagger
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.diagram.wiring import Entry
from perceptron_viz.parts.probe import Probe
from perceptron_viz.words.numbers import narrow_format, number

_UNITS = np.array([[(0.0, 0.0), (1, 0)], [(0, 0), (0, 1)]])
"""The ends of a step to the right, and of a step up."""
_ASIDE = 0.17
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
        self.products = [
            Entry(number(product), x, colour, "product")
            for product, colour in zip(products(x, vector), self._colours, strict=True)
        ]

    def show_units(self, progress: Sequence[float]) -> None:
        """One step along each axis appears and falls, as its progress runs evenly."""
        write = narrow_format(self._vector).at_rest
        for row, (step, own) in enumerate(zip(_UNITS, progress, strict=True)):
            left, colour = perpendicular(unit(self._vector)), self._colours[row]
            side = left if step[1] @ left >= 0 else -left
            if self._vector.prod() < 0 and step[1] @ side < 0.5:
                side = -side  # Between the step and the ruler there is no room for a number.
            # Away from where the step falls.
            outside = step[1, ::-1] * (-1 if self._vector.prod() >= 0 else 1)
            with self._plane.stage.faded(clamp(5 * own)):
                self._show_step(step, row, side, ease(1.6 * own - 0.4), 1, "unit")
                self._probe.number("1", 0.65 * step[1], outside, colour, 1, "leg", LARGE)
            end = self._landed(0.8 * step[1], side)
            self._write(write(self._vector[row]), end, row, side, ease(6 * own - 5))

    def show_products(self, progress: float, written: float, legs: float) -> None:
        """The steps fall in turn. `legs` is the opacity of those that stay, and of their drops."""
        order = np.arange(sum(map(len, self._legs)), dtype=float)
        fallen = iter(stagger(progress, order, 0.75).tolist())
        for row, (leg, side) in enumerate(zip(self._legs, self._sides, strict=True)):
            for step in leg:
                self._show_step(step, row, side, next(fallen), legs, f"shadow {row + 1}")
            middle = self._landed(mix(leg[0, 0], leg[-1, 1], 0.5), side)
            self._write(self.products[row].text, middle, row, side, written)

    def _landed(self, points: Array, side: Array) -> Array:
        """Just beside the ruler, so that the vector's arrow hides nothing."""
        return feet(points, self._vector) + _ASIDE * side / self._plane.scale

    def _show_step(
        self, step: Array, row: int, side: Array, fallen: float, stays: float, tag: str
    ) -> None:
        plane, colour = self._plane, self._colours[row]
        shadow = mix(step, self._landed(step, side), fallen)
        drop = np.array([step[1], mix(step[1], feet(step[1], self._vector), fallen)])
        plane.lines(drop, colour, THIN, DASH, opacity=0.5 * stays * clamp(8 * fallen))
        for ends, opacity, name in ((step, stays, "unit step"), (shadow, clamp(8 * fallen), tag)):
            tail, tip = plane.to_stage(ends)
            show_arrow(
                plane.stage,
                tail,
                tip,
                colour,
                0.8 * THICK,
                opacity=opacity,
                clip=plane.box,
                tag=name,
            )

    def _write(self, text: str, at: Array, row: int, side: Array, opacity: float) -> None:
        self._probe.number(text, at, side, self._colours[row], opacity, "step", 1.15 * LARGE)
