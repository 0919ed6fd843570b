"""A margin round the plane for the contours' labels, where they hide no data and none is lost."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import scipy  # Loads each of its slow parts only on first use.

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import HAIR, Lines, Rank
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.text import number_width, show_number
from perceptron_viz.words.numbers import tick_label

_SIZE = 0.3
_LEADER = 0.24
_APART = 0.1
_STYLE: dict[str, Any] = {"size": _SIZE, "rank": Rank.LABEL, "halo": False, "tag": "contour label"}


class ContourMargin:
    """It lines the edge of `box`, and leaves `inside` for the plane."""

    def __init__(self, stage: Stage, box: Box, levels: Sequence[float]) -> None:
        self._stage = stage
        self.levels = floats(levels)
        widest = max(number_width(stage, tick_label(p), _SIZE) for p in levels)
        size = np.array([widest, 0.85 * stage.text_size(_SIZE)])
        self._half_height = size[1] / 2
        self._track = box.inset(-0.08).trimmed(*size / 2, *size / 2)
        """The labels' centres lie on its edge."""
        self.inside = self._track.trimmed(*size / 2, *size / 2).inset(_LEADER)
        # Distance round the track is counted in labels. The stretch next to a corner counts half,
        # or two labels on either side of the corner would touch.
        corners, pitch = self._track.corners, size + _APART
        sides = np.roll(corners, -1, axis=0) - corners
        steps = np.sign(sides) * pitch
        knots = np.stack([corners, corners + steps, corners + sides - steps], axis=1).reshape(-1, 2)
        self._knots = np.vstack([knots, corners[0]])
        lengths = np.abs(np.diff(self._knots, axis=0))
        self._laps = np.cumsum([0, *(lengths / pitch).sum(axis=1) * np.tile([0.5, 1, 0.5], 4)])
        self._lengths = np.cumsum([0, *lengths.sum(axis=1)])

    def show(self, levels: Array, exits: Array, along: Array, opacities: Array) -> None:
        """Label the lines that leave the plane at the (k, 2) stage points `exits`, going `along`.

        Each label continues its line. Where they would crowd, they fan out on leaders.
        """
        stage, lap = self._stage, self._laps[-1]
        opposite = self._meeting(self._track.at(), -along)
        wanted = floats([self._meeting(end, along) - opposite for end in exits]) % lap
        order = np.argsort(wanted)
        packed = np.cumsum(opacities[order]) - opacities[order] / 2
        weights = opacities[order] + 1e-9
        spare = scipy.optimize.isotonic_regression(wanted[order] - packed, weights=weights).x
        stops = (spare + packed + opposite) % lap
        centres = np.column_stack([np.interp(stops, self._laps, axis) for axis in self._knots.T])
        for index, centre in zip(order, centres, strict=True):
            text, opacity = tick_label(levels[index]), opacities[index]
            colour = stage.theme.boundary if levels[index] == 0.5 else stage.theme.output
            half = np.array([number_width(stage, text, _SIZE) / 2, self._half_height]) + 0.04
            inward = np.clip(centre, self.inside[:2], self.inside[2:]) - centre
            lean = np.clip(exits[index] - centre, -half / 2, half / 2)
            end = centre + np.where(inward != 0, np.clip(inward, -half, half), lean)
            with stage.faded(opacity):
                stage.draw(Lines(np.array([exits[index], end]), colour, HAIR, tag="leader"))
                show_number(stage, text, centre, colour=colour, **_STYLE)

    def _meeting(self, start: Array, along: Array) -> float:
        """How far round the track, anticlockwise from its bottom left, a ray meets it."""
        track = self._track
        x, y = start + along * (track.chord(start, along) or (0, 0))[1] - track[:2]
        on_first_half = min(y, track.width - x) < min(x, track.height - y)
        walked = x + y if on_first_half else self._lengths[-1] - x - y
        return float(np.interp(walked, self._lengths, self._laps))
