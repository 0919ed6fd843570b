"""The ruler: the number line through the origin along a vector, on which scores are read."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import perpendicular, ruler_points, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import MEDIUM, THIN, Layer, Rank
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import beside, number_width, show_number
from perceptron_viz.words.numbers import multiples, round_steps, tick_label

_TICK = 0.075
_BAND = 0.26
_NUMBER_GAP = 0.15
_FADE_BAND = 0.14
"""One level of ticks gives way to the next while their spacing changes by this share."""


def tick_levels(low: float, high: float, least: float) -> list[tuple[float, float]]:
    """Round readings from `low` to `high`, at least `least` apart, each with its opacity.

    Ticks that are about to crowd fade out, and only then do those of the next level fade in.
    """
    fine, coarse = round_steps(least)
    room = math.log(fine / least) / _FADE_BAND
    ticks = dict.fromkeys(multiples(fine, low, high).tolist(), ease(2 * room - 1))
    if room < 1:
        for value in multiples(coarse, low, high).tolist():
            nearest = round(value / fine) * fine
            if math.isclose(nearest, value, abs_tol=1e-6 * fine):
                ticks[nearest] = 1.0
            else:
                ticks[value] = ease(1 - 2 * room)
    return [(value, opacity) for value, opacity in ticks.items() if opacity > 0]


class Ruler:
    """`resting` are the vectors that it will pause at, where no tick is left half faded.

    `room` scales the least distance between its ticks. Within the stage distance `hub` of the
    origin, where rulers cross, a number could belong to any of them, and is left out.
    """

    def __init__(
        self,
        plane: Plane,
        *resting: ArrayLike,
        colour: Colour | None = None,
        room: float = 1.0,
        hub: float = 0.0,
        tag: str = "ruler",
    ) -> None:
        self.plane = plane
        self.colour = colour or plane.stage.theme.ruler
        self.tag = tag
        self._hub = hub
        self.over_points = plane.crowded
        """A number must not hide one of a few points, nor be lost among many or faint ones."""
        norms = [norm for vector in resting if (norm := float(np.linalg.norm(vector)))]
        longest = max(norms, default=1) * float(np.abs(plane.window).max())
        digits = tick_label(-round_steps(longest / 2)[0])
        closest = room * max(0.5, number_width(plane.stage, digits) + 0.2)

        def unsettled(spacing: float) -> int:
            leasts = [spacing * norm / plane.scale for norm in norms]
            return sum(math.log(round_steps(least)[0] / least) < _FADE_BAND for least in leasts)

        self._spacing = min((closest * 1.08**index for index in range(8)), key=unsettled)

    def show(
        self,
        vector: Array,
        bias: float = 0.0,
        *,
        opacity: float = 1.0,
        reach: float = 1.0,
        ticks: float = 1.0,
        numbers: float = 1.0,
    ) -> None:
        """Marked with v·x + b. `reach` grows it from the origin. At v = 0 there is no ruler."""
        plane, norm = self.plane, float(np.linalg.norm(vector))
        ends = plane.span((0, 0), unit(vector)) if norm and opacity > 0 and reach > 0 else None
        if ends is None:
            return
        ends = ends * reach
        with plane.stage.faded(opacity):
            plane.lines(ends, self.colour, THIN, tag=self.tag)
            low, high = (ends @ vector + bias).tolist()
            levels = tick_levels(low, high, self._spacing * norm / plane.scale) if ticks > 0 else []
            for strength in sorted({strength for _, strength in levels}):
                readings = [value for value, own in levels if own == strength]
                texts = [tick_label(value) for value in readings]
                self.mark(vector, bias, readings, texts, opacity=ticks * strength, numbers=numbers)

    def mark(
        self,
        vector: Array,
        bias: float,
        readings: Sequence[float],
        texts: Sequence[str],
        colour: Colour | None = None,
        *,
        opacity: float = 1.0,
        numbers: float = 1.0,
        side: int = 1,
        rank: int = Rank.TICK,
        tag: str | None = None,
    ) -> None:
        """Ticks at these readings, with numbers on the vector's right (`side` 1) or left (−1)."""
        if not vector.any() or opacity <= 0:
            return
        plane, colour, tag = self.plane, colour or self.colour, tag or self.tag
        places = ruler_points(np.array(readings, dtype=float), vector, bias)
        outward = -side * perpendicular(unit(vector))
        across = np.outer([-1, 1], outward) * _TICK / plane.scale
        plane.lines(places[:, None] + across, colour, THIN, opacity=opacity, tag=f"{tag} ticks")
        if numbers <= 0:
            return
        anchor = beside(outward)
        layer = (Layer.POINT if self.over_points else Layer.LINE) + 5
        spots = plane.to_stage(places) + _NUMBER_GAP * outward

        def show_numbers() -> None:
            for text, at in zip(texts, spots, strict=True):
                if self._hub and math.dist(at, plane.origin) < self._hub:
                    continue
                show_number(
                    *(plane.stage, text, at, anchor, colour),
                    opacity=opacity * numbers,
                    rank=rank,
                    clip=plane.box,
                    layer=layer if rank == Rank.TICK else Layer.TEXT,
                    tag=f"{tag} number",
                )

        plane.write(show_numbers)

    def stretch(
        self,
        vector: Array,
        bias: float,
        readings: tuple[float, float],
        colour: Colour,
        *,
        opacity: float = 1.0,
        tag: str = "stretch",
    ) -> None:
        """Highlight the ruler between two readings, as a band under its points."""
        ends = ruler_points(np.array(readings), vector, bias)
        self.plane.lines(ends, colour, _BAND, opacity=0.4 * opacity, layer=Layer.GUIDE, tag=tag)
        across = np.outer([-1, 1], perpendicular(unit(vector))) * _BAND / 2 / self.plane.scale
        self.plane.lines(ends[:, None] + across, colour, MEDIUM, opacity=opacity)
