"""Braces, which measure and name: a curly one for a length, and an arrow for a slide."""

from typing import Any

import numpy as np

from perceptron_core.geometry import length, perpendicular, unit
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box, Point
from perceptron_viz.drawing.marks import MEDIUM, THIN, Layer, Lines
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.placing import clearest

_NAME_GAP, _SERIF = 0.12, 0.08
_SHARES = (0.5, 0.35, 0.65, 0.2, 0.8, 0.0, 1.0)
_CURL = np.linspace(0, np.pi / 2, 7)


def show_brace(
    stage: Stage, start: Point, end: Point, colour: Colour, *, grown: float = 1.0, gap: float = 0.14
) -> Array:
    """A curly brace on the left of the way between two stage points. Returns where its name goes.

    It opens from its middle as `grown` rises. For the other side, swap the points.
    """
    middle, way = mix(floats(start), floats(end), 0.5), np.subtract(end, start)
    half, along = grown * length(way) / 2, unit(way)
    curl = min(0.13, half / 2)
    inner = np.column_stack([curl * (1 - np.cos(_CURL)), curl * (2 - np.sin(_CURL))])
    outer = np.column_stack([half - curl * (1 - np.sin(_CURL)), curl * np.cos(_CURL)])
    arm, frame = (
        np.add(np.vstack([inner, outer]), (0, gap)),
        np.array([along, perpendicular(along)]),
    )
    points = middle + np.stack([arm, arm * (-1, 1)]) @ frame
    stage.draw(
        Lines(points, colour, MEDIUM, opacity=clamp(10 * half), layer=Layer.ARROW, tag="brace")
    )
    name: Array = middle + (gap + 0.38) * frame[1]
    return name


def show_named_brace(
    canvas: FlatCanvas, start: Point, end: Point, colour: Colour, name: Formula
) -> None:
    """As `show_brace`, between two points of a canvas, with its name."""
    ends = canvas.to_stage(np.array([start, end]))
    at = show_brace(canvas.stage, ends[0], ends[1], colour)
    point = (at - canvas.origin) / canvas.scale
    canvas.callout(name, point, at - ends.mean(axis=0), gap=-0.04)


class Brace:
    """It lies `aside` stage units to the ruler's left, tied to it by `guides`. `name` is maths."""

    def __init__(
        self,
        canvas: FlatCanvas,
        name: str,
        tag: str = "shift",
        colour: Colour | None = None,
        size: float = LARGE,
        *,
        aside: float = 0.7,
        guides: bool = True,
        **values: Any,
    ) -> None:
        self._canvas, self._tag, self.aside, self._guides = canvas, tag, aside, guides
        self._colour = colour or canvas.stage.theme.bias
        self._name = (
            Formula(canvas.stage, name, self._colour, size, tag=f"{tag} name", **values)
            if name
            else None
        )
        self.share = 0.5
        """How far along the arrow its name stands."""

    def avoid(self, points: Array, vector: Array, start: Array, end: Array) -> None:
        """Put the name where it hides the fewest (n, 2) points when the arrow rests there."""
        assert self._name
        left, at = perpendicular(unit(vector)), start + np.outer(_SHARES, end - start)
        gap = self.aside + _NAME_GAP
        self.share = _SHARES[clearest(self._canvas, self._name, at, left, gap, points)]

    def show(
        self,
        vector: Point,
        start: Point,
        end: Point,
        *,
        opacity: float = 1.0,
        name: float = 1.0,
        **values: Any,
    ) -> None:
        """From one point to another of the ruler that runs along `vector`. `name` is an opacity."""
        canvas, left, ends = self._canvas, perpendicular(unit(vector)), np.array([start, end])
        moved = ends + self.aside * left / canvas.scale
        tail, tip = canvas.to_stage(moved)
        with canvas.stage.faded(opacity * clamp(length(tip - tail) / 0.2)):
            if self._guides:
                canvas.lines(np.stack([ends, moved], axis=1), self._colour, THIN, opacity=0.6)
            show_arrow(
                canvas.stage, tail, tip, self._colour, MEDIUM, clip=canvas.box, tag=self._tag
            )
            if self._name:
                at = mix(moved[0], moved[1], self.share)
                gap = _NAME_GAP + self._name.overhang(left)
                canvas.callout(self._name, at, left, gap=gap, opacity=name, **values)


def show_brackets(stage: Stage, box: Box, colour: Colour, opacity: float = 1.0) -> None:
    """The square ones round a matrix."""
    sides = [
        [(x + serif, box.top), (x, box.top), (x, box.bottom), (x + serif, box.bottom)]
        for x, serif in ((box.left, _SERIF), (box.right, -_SERIF))
    ]
    stage.draw(Lines(np.array(sides), colour, THIN, opacity=opacity, tag="brackets"))
