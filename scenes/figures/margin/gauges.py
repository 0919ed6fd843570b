"""The geometric margin, measured in the plane, and γ, measured on the lifted points."""

import math

import numpy as np

from perceptron_core.geometry import direction, feet, unit
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.margin.narrowing import Narrowing
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import BOTTOM, TOP, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import DASH, HAIR, THIN, Layer, Lines
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.boundary import Boundary, show_band
from perceptron_viz.parts.brace import show_named_brace
from perceptron_viz.parts.bundle import Bundle
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import Label

_MOST_RINGS = 6
_BAR = 0.11
_SIZES = {"wide": (6.2, 6.1), "square": (7.2, 2.9), "tall": (7.2, 5.4)}


class Slab:
    """The widest empty band between the classes. Half its width is the geometric margin."""

    def __init__(self, plane: Plane, markers: Markers, found: Narrowing) -> None:
        self.plane, self.markers, self.found = plane, markers, found
        self._middle = Boundary(plane, tag="slab middle")
        stage, margin = plane.stage, found.widest.margin
        self._value = Formula(stage, "boundary({x})", size=LARGE, tag="half width", x=margin)
        nearest = found.moved(1, found.widest.support)
        middle = self._on_line(nearest).mean(axis=0)
        self._point = nearest[np.argmin(np.linalg.norm(nearest - middle, axis=1))]
        self.gauge = np.array([self._point, self._on_line(self._point)])
        """From one of the nearest points to the middle line."""
        self.subject = self.gauge[1] + 1.95 * margin * floats([(-1, -1), (1, 1)])

    def lines(self) -> list[Array | None]:
        """The ends of its middle and its edges."""
        v, b, *_ = self.found.widest
        return [self._middle.ends(v, b + side) for side in (-1, 0, 1)]

    def _on_line(self, points: Array) -> Array:
        v, b, margin, _ = self.found.widest
        return floats(points - np.multiply.outer(points @ v + b, unit(v)) * margin)

    def show(self, drawn: float, widened: float, share: float) -> None:
        """The line, and then the band, with `share` of the margin left."""
        plane, (v, b, _, support) = self.plane, self.found.widest
        self._middle.show(v, b, tint=0, reach=drawn)
        show_band(plane, v, b, widened * share, ease(5 * widened), tag="slab")
        nearest, colour = self.found.moved(share, support[:_MOST_RINGS]), plane.stage.theme.boundary
        self.markers.ring(nearest, colour, opacity=ease(5 * widened - 4), tag="slab rings")

    def show_gauge(self) -> None:
        plane, colour = self.plane, self.plane.stage.theme.boundary
        plane.lines(self.gauge, colour, 0.07, tag="gauge")
        show_named_brace(plane, self.gauge[0], self.gauge[1], colour, self._value)


class Trial:
    """A direction that turns on the page, and the shortest of the shadows on it."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle, self.plane, stage = bundle, bundle.plane, bundle.stage
        gamma, radius = bundle.promise.gamma, bundle.promise.radius
        self.first_turn = float(np.clip(gamma / radius, 0.12, 0.5))
        """Radians between the first direction that is tried and the best one."""
        ends = [self.shortest(self.towards(*moves)) for moves in ((0, 0), (1, 0), (1, 1))]
        self.starts_behind = ends[0] <= 0
        colour = stage.theme.best
        self._value = Readout(stage, "shortest", colour, LARGE, tag="shortest value", shadow=ends)
        tried = [self._worst(self.towards(overshot, 0)) for overshot in (0, 1)]
        self.nearest = np.vstack([bundle.tied, tried, (0, min(ends) - gamma / 2), (0, 2 * gamma)])
        """The points that cast the shortest shadow as it turns, for a camera."""
        if stage.shape != "wide":
            self.nearest[-1, 1] = max(2 * gamma, 0.9 * np.ptp(self.nearest[:, 0]))

    def towards(self, overshot: float, settled: float) -> Array:
        turn = mix(mix(1.0, -1.0, overshot), 0.0, settled) * self.first_turn
        return direction(math.pi / 2 + turn)

    def _worst(self, towards: Array) -> Array:
        return floats(self.bundle.rows[np.argmin(self.bundle.rows @ towards)])

    def shortest(self, towards: Array) -> float:
        return float((self.bundle.rows @ towards).min())

    def show(self, towards: Array, valued: float) -> None:
        plane, bundle, theme = self.plane, self.bundle, self.plane.stage.theme
        worst = self._worst(towards)
        foot, size = feet(worst, towards), self.shortest(towards)
        colour = theme.best if size > 0 else theme.mistake
        plane.lines([0 * foot, foot], colour, _BAR, layer=Layer.ARROW, tag="shortest shadow")
        plane.lines([worst, foot], colour, THIN, DASH)
        bundle.markers.ring(worst, colour)
        plane.callout(self._value, (0, min(0, foot[1])), (0, -1), opacity=valued, shadow=size)


class Comparison(Block):
    """The band in the plane, beside the lifted points and at their scale. Each has its name."""

    def __init__(self, space: Plane, data: Dataset, found: Narrowing) -> None:
        self._space, stage = space, space.stage
        self.width, self.height = _SIZES[stage.shape]
        plane = Plane(stage, stage.area, data.X[data.shown], numbered=False, main=False)
        self.slab = Slab(plane, Markers(stage, plane, data), found)
        top = 2.9 if stage.shape == "wide" else 1.8
        tallest = max(found.widest.margin, found.gammas[0])
        self.subject = np.array([(-1.5, -0.25), (1.5, top)]) * tallest
        self._names = [
            Label(stage, stage.words.say(name), colour, LARGE, width=6, tag="margin name")
            for name, colour in (
                ("lifted-margin-name", stage.theme.best),
                ("geometric-margin-name", stage.theme.boundary),
            )
        ]

    def place(self, box: Box) -> None:
        self.box, self.slab.plane.box = box, box.trimmed(bottom=0.7)

    def show(self, measured: float) -> None:
        slab, plane, space = self.slab, self.slab.plane, self._space
        plane.move_to(space.scale, plane.box.at() - space.scale * slab.gauge[1])
        plane.show()
        edge = plane.box.corners[[0, 1, 2, 3, 0]]
        plane.stage.draw(Lines(edge, plane.stage.theme.quiet(0.4), HAIR))
        slab.show(1, 1, 1)
        slab.markers.show(tag="compared points")
        with plane.stage.faded(measured):
            slab.show_gauge()
        self._names[0].show(space.origin - (0, 0.25), TOP)
        self._names[1].show(plane.box.at(BOTTOM) - (0, 0.25), TOP)


def hand_over(flat: Plane, space: Plane, progress: float) -> None:
    """Aim `space` between the view of `flat`, at 0, and its own, at 1, so that no point jumps."""
    if progress < 1:
        middle = space.inner.at()
        centre = mix(flat.from_stage(middle), space.from_stage(middle), progress)
        scale = 1 / mix(1 / flat.scale, 1 / space.scale, progress)
        space.move_to(scale, middle - scale * centre)
