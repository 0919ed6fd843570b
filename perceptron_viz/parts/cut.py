"""What is drawn where the boundary crosses the ruler, and the bias that puts it there."""

import numpy as np

from perceptron_core.geometry import perpendicular, ruler_points, unit
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import MEDIUM, THICK, THIN, Layer
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import beside

_BAR, _CORNER, _BAND, _NAME_GAP = 0.3, 0.24, 0.22, 0.12


def _hidden(text: Formula, offsets: Array, side: Array, gap: float) -> int:
    """How many markers, at (n, 2) stage offsets from a place, a callout from there would touch."""
    box = Box.sized(text.width, text.height, gap * side, beside(side)).inset(-0.13)
    return int(((offsets > box[:2]) & (offsets < box[2:])).all(axis=1).sum())


class Cut:
    """The place on the ruler where a line's score is zero. The line's vector must not be zero.

    Its `reading` stands where it hides the fewest (n, 2) `points` when the line is `resting`.
    """

    def __init__(self, plane: Plane, reading: Formula, resting: Line, points: Array) -> None:
        self.plane = plane
        self._reading = reading
        place, along, left = self._frame(resting)
        sides = [unit(k * left + j * along) for k in (1.2, 2.4, -1.2, -2.4) for j in (1, -1)]
        spots = [(side, gap) for gap in (0.45, 0.75) for side in sides]
        offsets = (points - place) * plane.scale
        self._side, self._gap = min(spots, key=lambda spot: _hidden(reading, offsets, *spot))

    def _frame(self, line: Line) -> tuple[Array, Array, Array]:
        """The place, and steps of one stage unit along the ruler and to its left."""
        along = unit(line.vector) / self.plane.scale
        return ruler_points(0, *line), along, perpendicular(along)

    def bar(self, line: Line, size: float = 1.0, *, opacity: float = 1.0) -> None:
        place, _, left = self._frame(line)
        ends = place + np.outer([-1, 1], left) * _BAR * size
        colour = self.plane.stage.theme.boundary
        self.plane.lines(ends, colour, THICK, opacity=opacity, layer=Layer.POINT + 3, tag="cut")

    def halves(self, line: Line, reach: float = 1.0, *, opacity: float = 1.0) -> None:
        """The ruler on each side, in the colour of the class that it is given."""
        plane, place = self.plane, self._frame(line)[0]
        ends = plane.span((0, 0), unit(line.vector))
        for label, end in zip((-1, 1), () if ends is None else ends, strict=False):
            if label * (end - place) @ unit(line.vector) > 0:
                plane.lines(
                    *([place, place + (end - place) * reach], plane.stage.theme.of_class(label)),
                    _BAND,
                    opacity=0.3 * opacity,
                    layer=Layer.GUIDE,
                    tag="half",
                )

    def right_angle(self, line: Line, *, opacity: float = 1.0) -> None:
        place, along, left = self._frame(line)
        corner = place + _CORNER * np.array([along, along + left, left])
        ink = self.plane.stage.theme.ink
        self.plane.lines(corner, ink, THIN, opacity=opacity, tag="right angle")

    def label(self, line: Line, *, opacity: float) -> None:
        """What v·x reads here, in the reading's field `cut`."""
        self.plane.callout(
            *(self._reading, self._frame(line)[0], self._side),
            gap=self._gap,
            opacity=opacity,
            cut=-line.bias,
        )


class Shift:
    """An arrow beside the ruler that measures a slide or a length along it. `name` is its maths.

    It lies the stage distance `aside` from the ruler, which leaves room for the vector's name.
    """

    def __init__(
        self,
        plane: Plane,
        name: str,
        tag: str = "shift",
        colour: Colour | None = None,
        size: float = LARGE,
        *,
        aside: float = 0.7,
    ) -> None:
        self._aside = aside
        self.plane = plane
        self.tag = tag
        stage = plane.stage
        self._name = Formula(stage, name, colour or stage.theme.bias, size, tag=f"{tag} name")
        self._share = 0.5

    def avoid(self, points: Array, vector: Array, start: Array, end: Array) -> None:
        """Put the name where it hides the fewest (n, 2) points when the arrow rests there."""
        left = perpendicular(unit(vector))

        def hidden(share: float) -> int:
            offsets = (points - mix(start, end, share)) * self.plane.scale - self._aside * left
            return _hidden(self._name, offsets, left, _NAME_GAP)

        self._share = min((0.5, 0.35, 0.65, 0.2, 0.8, 0.0, 1.0), key=hidden)

    def show(
        self, vector: Array, start: Array, end: Array, *, opacity: float = 1.0, name: float = 1.0
    ) -> None:
        """From one point of the vector's ruler to another, on its left. `name` is an opacity."""
        plane, left = self.plane, perpendicular(unit(vector))
        colour, ends = self._name.colour, np.array([start, end])
        moved = ends + self._aside * left / plane.scale
        tail, tip = plane.to_stage(moved)
        length = float(np.hypot(*(tip - tail)))
        with plane.stage.faded(opacity * clamp(length / 0.2)):
            plane.lines(np.stack([ends, moved], axis=1), colour, THIN, opacity=0.6)
            show_arrow(plane.stage, tail, tip, colour, MEDIUM, clip=plane.box, tag=self.tag)
            at = mix(moved[0], moved[1], self._share)
            plane.callout(self._name, at, left, gap=_NAME_GAP, opacity=name)
