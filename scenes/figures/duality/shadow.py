"""The shadow of x along v, and its stretch by the length of v."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length, perpendicular, rotate, unit
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import LEFT, RIGHT, Box
from perceptron_viz.drawing.marks import Layer, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, ease
from perceptron_viz.drawing.stage import HUGE, LARGE
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.plane import Plane

_BAND = 0.3


class Shadow:
    """The laid line from 0 to the foot of x, and the two arrows. `side` is as for the line."""

    def __init__(self, plane: Plane, vector: Array, reaches: Array, side: int) -> None:
        self.plane, self._along, self._side, stage = plane, unit(vector), side, plane.stage
        theme, self._norm = stage.theme, length(vector)
        self._left = side * perpendicular(self._along)
        """Towards x."""
        self._name = Readout(stage, "shadow-is", theme.best, LARGE, tag="reach", reach=reaches)
        self._length = Readout(stage, "length-is", theme.vector, LARGE, tag="norm", norm=self._norm)
        self._factor = Formula(
            stage, "times {k}", theme.vector, LARGE, tag="factor", k=[1.0, self._norm]
        )
        products = (reaches * self._norm).round(7)
        self._product = Formula(stage, "{s}", size=HUGE, tag="product", s=products)
        self._v = Arrow(plane, "", handle="vector")
        self._x = Arrow(plane, "", theme.ink, tag="point arrow", handle="point")
        self._letters = [Formula(stage, name, size=1.2 * LARGE) for name in ("@vector", "@input")]
        self._signs = [
            Formula(stage, f"@vector dot @input {sign} 0", size=LARGE, tag="sign") for sign in "><"
        ]

    def with_room(self, *points: ArrayLike) -> Array:
        """(n, 2): the points and the origin, and room for the braces beside the line."""
        own = np.vstack([(0, 0), *points])
        room = 0.13 * float(np.ptp(own, axis=0).max()) * self._left
        return np.vstack([own, np.multiply.outer(own @ self._along, self._along) - room])

    def show_arrows(self, v: Array, x: Array, laid: float) -> None:
        """The name of v stands past its tip, and steps aside as the line is `laid`."""
        sides = rotate(self._along, -self._side * laid * math.pi / 2), x
        for arrow, tip, name, side in zip(
            (self._v, self._x), (v, x), self._letters, sides, strict=True
        ):
            arrow.show(tip)
            shown = clamp(length(tip) * self.plane.scale / 0.3)
            self.plane.callout(name, tip, side, gap=0.2, opacity=shown)

    def show(self, reach: float, factor: float) -> None:
        """In pieces of one unit, so that each is seen to stretch by `factor`."""
        plane, cuts = self.plane, np.append(np.arange(math.ceil(abs(reach))), abs(reach))
        ends = math.copysign(factor, reach) * np.column_stack([cuts[:-1], cuts[1:]])
        across, pieces = self._left * _BAND / 2 / plane.scale, ends[..., None] * self._along
        corners = plane.to_stage(
            np.concatenate([pieces + across, pieces[:, ::-1] - across], axis=1)
        )
        for first, strength in enumerate((0.45, 0.8)):
            band = Polygons(corners[first::2], plane.stage.theme.best, opacity=strength)
            band.layer, band.clip, band.tag = Layer.GUIDE, plane.box, "shadow"
            plane.stage.draw(band)

    def _brace(self, end: float, name: Formula, opacity: float, **values: Any) -> Array:
        plane, side = self.plane, -self._left
        start, stop = plane.to_stage(np.outer(sorted((0, end))[:: -self._side], self._along))
        at = (start + stop) / 2 + 0.98 * side
        with plane.stage.faded(opacity):
            show_brace(plane.stage, start, stop, name.colour, gap=0.62)
            # By its corner, or it would lie on a slanting brace.
            plane.callout(name, plane.from_stage(at), np.clip(4 * side, -1, 1), gap=0, **values)
        return floats(at + 0.3 * side)

    def name(self, reach: float, opacity: float) -> Array:
        """Brace the shadow. Returns the stage point of its name."""
        return self._brace(reach, self._name, opacity, reach=reach)

    def name_length(self, opacity: float) -> Array:
        """Brace the vector, likewise."""
        return self._brace(self._norm, self._length, opacity)

    def name_factor(self, reach: float, factor: float, opacity: float) -> None:
        end, side = reach * factor * self._along, np.clip(4 * self._left, -1, 1)
        self.plane.callout(
            self._factor,
            end,
            side,
            gap=0.25,
            opacity=ease(3 * opacity - 0.5),
            rank=Rank.LABEL - 1,
            k=factor,
        )

    def show_product(self, equals: Box | None, reach: float, rewritten: float) -> None:
        """After an equation's last sign. As a term, its changing width would shake the others."""
        if equals:
            at, s = equals.at(RIGHT) + np.array([0.2, 0.04]), round(reach * self._norm, 7)
            self._product.show(at, LEFT, opacity=ease((rewritten - 0.7) / 0.3), s=s)

    def show_sides(self, radius: float, opacity: float) -> None:
        """Tint the plane by the dot product's sign, and say so `radius` from the origin."""
        Boundary(self.plane).tint(self._along, 0, opacity)
        for sign, (along, left) in zip(self._signs, ((0.6, 0.55), (-1.2, 0.25)), strict=True):
            at = radius * (along * self._along + left * self._left)
            self.plane.callout(sign, at, (0, 1), gap=0, opacity=opacity)
