"""The cone of solutions where it fits on the page: the plane of one weight and the bias."""

import math
from typing import Any, NamedTuple

import numpy as np

from perceptron_core.cones import cones
from perceptron_core.geometry import angle_of, direction, length, perpendicular, unit
from perceptron_core.perceptron import train_perceptron
from perceptron_core.proof import promise
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.cone.small_case import FEATURE, LABELS, TRIED, SmallCase
from perceptron_viz.drawing.box import Box, where_positive
from perceptron_viz.drawing.marks import DASH, MEDIUM, THICK, THIN, Layer, Polygons
from perceptron_viz.drawing.motion import clamp, ease, ease_each, mix, stagger
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.arrow import Arrow, show_arrow
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.plane import Plane, circle
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.words.numbers import number

_CUTTING_ORDER = [2, 3, 1, 0]
"""Each of these rows takes a part of what the earlier ones left."""
_OUTERMOST = np.array([1.0, 1.0, 0.0, 0.0])
_NUMBER_SIDES = (-1, -1, 1)
_FILL = 0.24
_WIDE, _CLOSE = Box(-3.1, -2.1, 3.3, 1.5), Box(-1.0, -2.1, 3.3, 1.5)


class Cuts(NamedTuple):
    """For each row: how far it has arrived and has cut, and whether it is the one at work."""

    arrived: Array
    cut: Array
    lit: Array


def cutting(first: float, others: float, finished: float) -> Cuts:
    """From the even progress of the first row's cut, and of the others' in turn."""
    shares = np.array([first, *(others * (len(LABELS) - 1) - np.arange(len(LABELS) - 1))])
    arrived, rows = ease_each(2 * shares), np.argsort(_CUTTING_ORDER)
    return Cuts(
        arrived[rows], ease_each(2 * shares - 1)[rows], -np.diff([*arrived, finished])[rows]
    )


def rows_kept(first_alone: float, cuts: Cuts, outermost_alone: float) -> Array:
    """Each row's opacity."""
    away = first_alone * (1 - cuts.arrived)
    away[_CUTTING_ORDER[0]] = 0
    return floats((1 - away) * (1 - outermost_alone * (1 - _OUTERMOST)))


class FlatCone:
    def __init__(self, stage: Stage, box: Box, case: SmallCase) -> None:
        self.stage, self.theme, self._case = stage, stage.theme, case
        # The rows hold the bias's 1 already. The step is such that an update adds one arrow.
        rule, plain = stage.rule, case.is_plane
        options: dict[str, Any] = {"rule": rule.name, "labels": rule.labels, "ties": rule.ties}
        self.run = train_perceptron(
            case.rows, LABELS, step=1 / rule.factor, no_bias=True, **options
        )
        self.A, self._path = self.run.lifted[:, :2], self.run.weights[:, :2]
        self.cones = cones(self.A, promise(case.rows, LABELS, no_bias=True).direction[:2])
        self.plane = Plane(stage, box, _WIDE.corners, numbered=False, main=False)
        self._z = Arrow(self.plane, "", tag="flat z")
        self._z_name = Formula(stage, "@weights = ({z})", stage.theme.vector, LARGE, z=TRIED)
        self._axes = [
            Formula(stage, f"vector(@vector _{n})", size=LARGE)
            if plain
            else Readout(stage, name, size=BODY)
            for n, name in ((1, "across-axis"), (2, "up-axis"))
        ]
        kept, flipped = ("@input", "-@input") if plain else ("(@input, 1)", "(-@input, -1)")
        self._lifted = Formula(stage, kept, size=LARGE)
        self._a = {
            row: Formula(stage, f"@lifted = {maths}", size=LARGE)
            for row, maths in ((2, kept), (3, flipped))
        }
        self._right = Formula(stage, "90 degree", size=BODY)
        self._z_letter = Formula(stage, "@weights", size=LARGE)
        self._solutions = Label(stage, stage.words.say("solutions-name"), stage.theme.best, LARGE)

    def show(self, closer: float) -> None:
        plane = self.plane
        plane.move_to(*plane.fit(Box(*mix(np.array(_WIDE), np.array(_CLOSE), closer).tolist())))
        plane.step = 1
        plane.show()
        plane.callout(self._axes[0], (plane.window.right, 0), (-1, 1), gap=0.15)
        plane.callout(self._axes[1], (0, plane.window.top), (1, -1), gap=0.2)

    def show_z(self, z: Array, entries: float, opacity: float) -> None:
        """Its name comes with its `entries`, or else alone."""
        with self.stage.faded(opacity):
            self._z.show(z)
            with self.stage.faded(ease(length(z) / 0.5)):
                shown = 2 * entries - 1
                self.plane.callout(self._z_name, z, z, gap=0.15, opacity=shown, z=z.round(9))
                self.plane.callout(self._z_letter, z, z, gap=0.12, opacity=-shown)

    def show_points(self, flown: float, flipped: float, arrows: float, rows: Array) -> None:
        """The points fly to (x, 1), and the circles go through the origin. `rows` are opacities."""
        plane, markers, stage = self.plane, self._case.markers, self.stage
        lifted = self.A * LABELS[:, None]
        turned = np.where(LABELS < 0, 1 - 2 * stagger(flipped, FEATURE[:, 0], 0.35), 1)
        places = mix(plane.from_stage(self._case.places), lifted * turned[:, None], flown)
        with stage.faded(ease(4 * flown - 3) * (1 - arrows)):
            level = [(plane.window.left, 1), (plane.window.right, 1)]
            if not self._case.is_plane:
                plane.lines(level, self.theme.muted, THIN, layer=Layer.GUIDE)
                plane.callout(self._lifted, (-1.5, 1), (0, 1), gap=0.12)
            tracks = np.stack([lifted, places], axis=1)[LABELS < 0]
            plane.lines(tracks, self.theme.negative, THIN, DASH, opacity=clamp(9 * flipped))
        on_case = (plane.to_stage(places) - self._case.canvas.origin) / self._case.canvas.scale
        for row, a in enumerate(self.A):
            with stage.faded(rows[row] * clamp(9 * flown)):
                markers.show(on_case, only=np.arange(len(LABELS)) == row, tag="lifted")
                tip = plane.to_stage(arrows * (a - unit(a) * 1.1 * markers.radius / plane.scale))
                show_arrow(stage, plane.origin, tip, self.theme.of_class(a[1]), MEDIUM, tag="row")

    def name_rows(self, rows: Array) -> None:
        """One of each class."""
        for row, name in self._a.items():
            a = self.A[row]
            self.plane.callout(name, a, (0, a[1]), gap=0.27, opacity=float(rows[row]))

    def _fill(self, normals: list[Array], opacity: float, tag: str) -> None:
        """Tint where every one of the normals has a positive dot product."""
        corners = self.plane.window.corners
        for normal in normals:
            corners = where_positive(corners, corners @ normal)
        on_stage, colour = self.plane.to_stage(corners), self.theme.best
        self.stage.draw(
            Polygons(on_stage, colour, opacity=_FILL * opacity, layer=Layer.TINT, tag=tag)
        )

    def show_cutting(self, cutting: Cuts) -> None:
        """What the rows allow so far, and the edge of the one that is at work."""
        rows, cuts = list(self.A[_CUTTING_ORDER]), cutting.cut[_CUTTING_ORDER].tolist()
        begun = max(1, sum(cut > 0 for cut in cuts))
        self._fill(rows[:begun], cuts[0], "allowed")
        if begun > 1:
            self._fill([*rows[: begun - 1], -rows[begun - 1]], 1 - cuts[begun - 1], "refused")
        for a, shown in zip(self.A, cutting.lit.tolist(), strict=True):
            ends, colour = self.plane.span((0, 0), perpendicular(a)), self.theme.of_class(a[1])
            assert ends is not None
            self.plane.lines(ends, colour, MEDIUM, DASH, opacity=shown, tag="edge")
            show_right_angle(self.plane, (0, 0), a, size=0.32, opacity=shown)

    def show_solutions(self, opacity: float) -> None:
        edges = self.cones.solutions
        with self.stage.faded(opacity):
            rays = np.stack([0 * edges, 2 * self.plane.window.width * edges], axis=1)
            self.plane.lines(rays, self.theme.best, MEDIUM, tag="solution edges")
            self.plane.callout(self._solutions, (2.25, -2.3), (0, 1), gap=0)

    def show_square(self, shares: list[float]) -> None:
        """From each outermost arrow, a quarter turn to the edge that it makes."""
        for a, edge, share, size in zip(*self.cones, shares, (0.62, 1.55), strict=True):
            if share:
                turn = angle_of((edge @ a, edge @ perpendicular(a)))
                colour, start = self.theme.of_class(a[1]), angle_of(a)
                arc = circle((0, 0), size, start, start + share * turn)
                self.plane.lines(arc, colour, MEDIUM, tag="quarter turn")
                ray = np.outer([0, 9], unit(arc[-1]))
                self.plane.lines(
                    ray, colour, THICK, opacity=ease(5 * share), layer=Layer.LINE + 1, tag="turned"
                )
                at, shown = size * direction(start + 0.2 * turn), ease(5 * share - 4)
                self.plane.callout(self._right, at, at, gap=0.1, colour=colour, opacity=shown)

    def swept(self, z: Array, progress: float) -> Array:
        """A solution swings to near each edge of the cone, and comes back."""
        swing = math.sin(math.tau * progress)
        edge = length(z) * self.cones.solutions[int(swing > 0)]
        return mix(z, edge, 0.9 * abs(swing)) if 0 < progress < 1 else z

    def _steps(self, progress: float) -> Array:
        """(updates, 3): how far each mistake's arrow is picked, has slid to z, and is added."""
        count = 3 * self.run.updates
        return ease_each(floats(count * progress - np.arange(count))).reshape(-1, 3)

    def walked(self, progress: float) -> Array:
        """The weights, after that share of the run."""
        z: Array = self._steps(progress)[:, 2] @ np.diff(self._path, axis=0)
        return z

    def show_walk(self, progress: float) -> None:
        plane, weights, steps = self.plane, self._path, self._steps(progress)
        for index, (picked, slid, added) in enumerate(steps):
            row = self.run.rows[index]
            a, shown = self.A[row], picked * (1 - ease(5 * added - 4))
            ends, colour = weights[index] * slid + np.outer([0, 1], a), self.theme.of_class(a[1])
            start, end = plane.to_stage(ends)
            show_arrow(
                self.stage,
                start,
                end,
                colour,
                MEDIUM,
                opacity=picked,
                layer=Layer.ARROW - 1,
                tag="move",
            )
            at = mix(start, end, 0.28) + 0.32 * _NUMBER_SIDES[index] * perpendicular(unit(a))
            show_number(
                self.stage, number(index + 1), at, colour=colour, size=LARGE, opacity=picked
            )
            markers = self._case.markers
            markers.ring(markers.points[row], self.theme.ink, opacity=shown, size=1.2)
