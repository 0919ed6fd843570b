"""The cone of solutions where it fits on the page: four points with one feature, and the bias."""

import math
from dataclasses import replace

import numpy as np

from perceptron_core.cones import cones
from perceptron_core.geometry import angle_of, length, perpendicular, rotate, unit
from perceptron_core.proof import promise
from perceptron_core.types import Array
from perceptron_scenes.figures.cone.agreements import Bars, Walk
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box, where_positive
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Dots, Layer, Polygons
from perceptron_viz.drawing.motion import ease, mix, stagger
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.arrow import Arrow, show_arrow
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.run.counting import count_up
from perceptron_viz.parts.text import Label

FEATURE = np.array([[0.4], [1.4], [2.4], [-1.2]])
LABELS = np.array([-1.0, 1.0, 1.0, -1.0])
_CUTTING_ORDER = (2, 3, 1, 0)
"""Each of these rows takes a part of what the earlier ones left."""


def small_case(like: Dataset) -> Dataset:
    return replace(like, X=FEATURE * (1, 0), y=LABELS, classes=("−1", "+1"))


def cone_names(stage: Stage) -> tuple[Label, Label]:
    """Of the spanned cone, and of the cone of solutions."""
    spanned = Label(stage, stage.words.say("spanned-name"), stage.theme.radius, SMALL)
    return spanned, Label(stage, stage.words.say("solutions-name"), stage.theme.best)


class FlatCone:
    def __init__(self, stage: Stage, box: Box, data: Dataset, walk: Walk) -> None:
        self.stage, self.theme, self.walk = stage, stage.theme, walk
        self.A = walk.run.lifted
        self.cones = cones(self.A, promise(FEATURE, LABELS).direction)
        names = (stage.words.say("across-axis"), stage.words.say("up-axis"))
        self.plane = Plane(stage, box, [(-1.3, -1.9), (2.6, 1.3)], names=names, main=False)
        self.markers = Markers(stage, self.plane, data)
        self._z = Arrow(self.plane, "@weights", tag="flat z")
        self._boundary = Boundary(self.plane, width=THIN, tag="flat boundary")
        self._a = Formula(stage, "@lifted")
        self._allowed = Formula(stage, "@lifted dot @weights > 0")
        self._spanned, self._solutions = cone_names(stage)

    def _fill(self, normals: Array, colour: Colour, opacity: float, tag: str) -> None:
        """Tint where every one of the (k, 2) normals has a positive dot product."""
        corners = self.plane.window.corners
        for normal in normals:
            corners = where_positive(corners, corners @ normal)
        on_stage = self.plane.to_stage(corners)
        self.stage.draw(Polygons(on_stage, colour, opacity=opacity, layer=Layer.TINT, tag=tag))

    def _rays(self, edges: Array, colour: Colour, width: float, tag: str) -> None:
        far = edges * 2 * self.plane.window.width
        self.plane.lines(np.stack([0 * far, far], axis=1), colour, width, tag=tag)

    @cached_marks
    def show_points(self, height: float, reflected: float, arrows: float) -> None:
        plane, lifted = self.plane, np.column_stack([FEATURE, np.full(len(FEATURE), height)])
        turned = np.where(LABELS < 0, 1 - 2 * stagger(reflected, FEATURE[:, 0]), 1)
        places = lifted * turned[:, None]
        plane.show()
        level = [(plane.window.left, height), (plane.window.right, height)]
        plane.lines(level, self.theme.muted, HAIR * 1.4, layer=Layer.GUIDE)
        tracks = np.stack([lifted, places], axis=1)[LABELS < 0]
        plane.lines(tracks, self.theme.negative, HAIR, DASH, opacity=0.6, layer=Layer.GUIDE)
        self.markers.show(lifted, only=LABELS < 0, hollow=True, opacity=0.8, tag="ghosts")
        self.markers.show(places)
        for a, label in zip(self.A, LABELS, strict=True):
            tip = plane.to_stage(arrows * (a - unit(a) * 1.3 * self.markers.radius / plane.scale))
            show_arrow(self.stage, plane.origin, tip, self.theme.of_class(label), THIN, tag="row")

    @cached_marks
    def show_cutting(self, first: float, others: float, named: float) -> None:
        """The half-plane of the `first` row opens, and then each of the `others` cuts it down."""
        rows = self.A[list(_CUTTING_ORDER)]
        cuts = others * (len(rows) - 1)
        shown = [first, *(ease(4 * (cuts - index)) for index in range(len(rows) - 1))]
        normals = [rows[0]]
        for index, a in enumerate(rows[1 : 1 + math.ceil(cuts)]):
            # The cut swings in from the edge that it replaces, which is the nearest in angle.
            edge = rows[np.argmax([unit(other) @ a for other in rows[: index + 1]])]
            normals.append(mix(unit(edge), unit(a), ease(2 * (cuts - index) - 0.7)))
        self._fill(np.array(normals), self.theme.best, 0.2 * first, "allowed")
        for index, (a, opacity) in enumerate(zip(rows, shown, strict=True)):
            current = opacity * (1 - ease(4 * (cuts - index))) * (1 - named)
            ends, colour = self.plane.span((0, 0), perpendicular(a)), self.theme.of_class(a[1])
            assert ends is not None
            strength = (0.45 * opacity + 0.55 * current) * (1 - 0.6 * named)
            self.plane.lines(ends, colour, THIN, DASH, opacity=strength, tag="edge")
            with self.stage.faded(current):
                self.markers.ring(a, self.theme.ink)
                show_right_angle(self.plane, (0, 0), a, size=0.2)
        with self.stage.faded(first * (1 - ease(4 * cuts))):
            self.plane.callout(self._a, rows[0], (0, 1), gap=0.28)
            self.plane.callout(self._allowed, (1.9, -0.5), (0, 1))
        with self.stage.faded(named):
            self._rays(self.cones.solutions, self.theme.best, MEDIUM, "solution edges")
            middle = unit(self.cones.solutions.sum(0))
            self.plane.callout(self._solutions, 2.75 * middle, (0, 1), gap=0)

    @cached_marks
    def show_spanned(self, opened: float, squared: float) -> None:
        """The cone of the a's fans open; each of its edges is square to an edge of the other."""
        spanned, solutions = self.cones
        opening = angle_of((spanned[1] @ spanned[0], spanned[1] @ perpendicular(spanned[0])))
        with self.stage.faded(ease(5 * opened)):
            # The dual of the dual is the cone itself, so the solutions' edges are its normals.
            second = rotate(-solutions[0], opened * opening)
            self._fill(np.array([solutions[0], second]), self.theme.radius, 0.16, "spanned")
            self._rays(spanned, self.theme.radius, THIN, "spanned edges")
        with self.stage.faded(squared):
            self.plane.callout(self._spanned, (2.1, 0.05), (0, 1), gap=0)
            for edge, normal, size in zip(spanned, solutions, (0.3, 0.42), strict=True):
                show_right_angle(self.plane, (0, 0), edge, normal, size=size)

    def show_walk(self, progress: float, bars: Bars) -> None:
        """z with its boundary and its bars, after that share of the run."""
        plane, run = self.plane, self.walk.run
        updates = count_up(progress, run.updates, wait=0.4)
        trail = self.walk.trail(updates)
        z = trail[-1]
        plane.lines(trail, self.theme.vector, THIN, opacity=0.5, tag="flat trail")
        self.stage.draw(Dots(plane.to_stage(trail[:-1]), self.theme.vector, 0.04))
        self._z.show(z)
        self._boundary.show(z, 0, tint=0, opacity=ease(length(z) / 0.3))
        update, part = divmod(progress * run.updates, 1)
        if part:
            a, shown = self.A[run.rows[int(update)]], ease(8 * min(part, 1 - part))
            tail, colour = run.weights[int(update)], self.theme.of_class(a[1])
            self.markers.ring(a, opacity=shown)
            start, end = plane.to_stage(tail * ease(3 * part) + np.outer([0, 1], a))
            show_arrow(self.stage, start, end, colour, MEDIUM, opacity=shown, tag="move")
        bars.show(self.walk.agreements(updates))
