"""Lines of equal output, labelled in the plane's margin, over a tint that follows the output."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import scipy  # Loads each of its slow parts only on first use.

from perceptron_core.activations import logit, sigmoid
from perceptron_core.geometry import length, perpendicular, ruler_points, unit
from perceptron_core.types import Array, Line, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import HAIR, MEDIUM, THIN, Gradient, Layer, Lines, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import Theme
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import number_width, show_number
from perceptron_viz.words.numbers import tick_label

_SIZE = 0.3
_LEADER = 0.24
_APART = 0.1
_STYLE: dict[str, Any] = {"size": _SIZE, "rank": Rank.LABEL, "halo": False, "tag": "contour label"}
_TINT = 0.25
_SCORES = np.sinh(np.linspace(-2.6, 2.6, 21))


class ContourMargin:
    """Room for labels along the edge of `box`, clear of the data. The plane gets `inside`."""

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


class ContourLines:
    """One for each of the rising `levels`, on a plane that fills `margin.inside`.

    The one at 0.5 is the boundary. Labels go to the end of the lines that has more room when the
    classifier is `resting`.
    """

    def __init__(self, plane: Plane, margin: ContourMargin, resting: Line) -> None:
        self.plane = plane
        self.levels = margin.levels
        self._margin = margin
        along = perpendicular(unit(resting.vector))
        span = plane.span(ruler_points(0, *resting), along) if along.any() else None
        self._side = 1
        if span is not None:
            gaps = np.linalg.norm(span[:, None] - plane.window.corners, axis=2).min(axis=1)
            self._side = 1 if gaps[1] >= gaps[0] else -1

    def tint(self, vector: Array, bias: float, opacity: float = 1.0) -> None:
        show_output_tint(self.plane, vector, bias, opacity)

    def show(self, vector: Array, bias: float, *, reach: float = 1.0, labels: float = 1.0) -> None:
        """`reach` grows the lines from the ruler. At v = 0 there are none."""
        if reach <= 0 or not length(vector):
            return
        plane, theme = self.plane, self.plane.stage.theme
        along = self._side * perpendicular(unit(vector))
        found = []
        feet = ruler_points(logit(self.levels), vector, bias)
        for p, foot in zip(self.levels, feet, strict=True):
            span = plane.window.chord(foot, along)
            if span is None:
                continue
            ends = foot + np.outer(mix(np.full(2, np.clip(0, *span)), floats(span), reach), along)
            if p == 0.5:
                with plane.handle("boundary", ends):
                    plane.lines(ends, theme.boundary, MEDIUM, layer=Layer.LINE + 1, tag="boundary")
            else:
                plane.lines(ends, theme.output, THIN, opacity=0.8, tag="contour")
            strength = clamp((span[1] - span[0]) * plane.scale / 0.3)
            found.append((p, plane.to_stage(ends[1]), strength))
        if found and labels > 0:
            levels, exits, strengths = map(np.array, zip(*found, strict=True))
            with plane.stage.faded(labels):
                self._margin.show(levels, exits, along, strengths)


def output_colours(theme: Theme, outputs: Array) -> Array:
    """(n, 3): from one class's colour at 0, through the output's own, to the other's at 1."""
    shades = np.transpose([theme.negative, theme.output, theme.positive])
    return np.column_stack([np.interp(outputs, (0, 0.5, 1), channel) for channel in shades])


def show_output_tint(
    plane: Plane, vector: Array, bias: float, opacity: float = 1.0, *, even: bool = False
) -> None:
    """The likelier class's colour. Near 0.5 it fades, or if `even` takes the output's colour."""
    theme = plane.stage.theme
    corners = plane.window.corners @ vector + bias
    low, high = corners.min(), corners.max()
    if opacity <= 0 or low == high:
        return
    s = np.concatenate([[low], _SCORES[(low < _SCORES) & (high > _SCORES)], [high]])
    colours = np.where(s[:, None] < 0, theme.negative, theme.positive)
    strengths = _TINT * abs(2 * sigmoid(s) - 1)
    if even:
        colours, strengths = output_colours(theme, sigmoid(s)), np.full(len(s), 0.8 * _TINT)
    stops = np.column_stack([(s - low) / (high - low), colours, strengths])
    reach = plane.window.corners @ unit(vector)
    ends = plane.to_stage(np.outer([reach.min(), reach.max()], unit(vector)))
    plane.stage.draw(
        Gradient(plane.box.corners, ends, stops, opacity=opacity, layer=Layer.TINT, tag="tint")
    )
