import math

import numpy as np
from pydantic import field_validator

from perceptron_core.geometry import angle_of, direction, feet, length, ruler_points, scores
from perceptron_core.turning import shortest_turn
from perceptron_core.types import Array
from perceptron_scenes.figures.duality.lattice import Lattice, unit_steps
from perceptron_scenes.figures.duality.matrix import TippingMatrix
from perceptron_viz.drawing.layout import Column, Swap
from perceptron_viz.options.model import option
from perceptron_viz.options.rows import Coordinates
from perceptron_viz.options.scene import PlaneParams
from perceptron_viz.parts.angle import show_angle
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.probe import Probe, far_side
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import brief
from perceptron_viz.words.symbols import V, X

BASIS = np.eye(2)
WORKING = "{x1} dot ihat({v1}) + {x2} dot jhat({v2}) = {s}"
SWINGS = {"same": math.radians(45), "across": math.radians(90), "opposite": math.radians(140)}
"""The angle from v at which x rests, in each of the last beats."""


class DualityParams(PlaneParams):
    vector: Coordinates = option((2.0, 1.0), "Where the two unit arrows land.", "X,Y")
    point: Coordinates = option((4.0, 3.0), "The point that is carried to the line.", "X,Y")

    @field_validator("vector", "point")
    @classmethod
    def _check_size(cls, pair: tuple[float, float]) -> tuple[float, float]:
        if not 0.1 <= max(map(abs, pair)) <= 10:
            raise ValueError("to fit the grid, its larger entry must be from 0.1 to 10 in size")
        return pair


class Duality(Storyboard):
    """A linear map from the plane to a line is a dot product with one vector."""

    params: DualityParams
    default_data = None
    telling = "project"

    def build(self) -> list[Beat]:
        stage, theme = self.stage, self.theme
        self.v, self.x = v, x = np.array(self.params.vector), np.array(self.params.point)
        self.colours = (theme.ihat, theme.jhat)
        # A row of dots in the quadrant of x, along which the map is not constant.
        step = max(((1, 0.5), (1, -0.5)), key=lambda step: abs(np.sign(x + 1e-9) * step @ v))
        self.row = np.sign(x + 1e-9) * ((0.5, 2.5) + np.outer(np.arange(-2, 3), step) * 0.7)
        self.walk = unit_steps(x)
        self.start = shortest_turn(0, angle_of(x) - angle_of(v))
        self.angles = [self.start, *(math.copysign(a, self.start) for a in SWINGS.values())]
        swept = self._swung(np.linspace(min(self.angles), max(self.angles), 40))

        (v1, v2), (x1, x2) = ([brief(entry, bracketed=True) for entry in pair] for pair in (v, x))
        self.landing, place = brief(float(scores(x, v))), f"({brief(x[0])}, {brief(x[1])})"
        self.matrix = TippingMatrix(stage, v, self.colours)
        self.working = Formula(
            stage, WORKING, size=0.4, tag="working", x1=x1, x2=x2, v1=v1, v2=v2, s=self.landing
        )
        self.product = Formula(stage, "v dot x = {s}", size=0.4, tag="product", s=scores(swept, v))
        self.spaces = Formula(stage, "RR^2 -> RR", size=0.44)
        box = stage.lay_out(Swap(self.spaces, self.matrix), Column(self.working, self.product))
        mapped = [self.row, 1.4 * BASIS, np.vstack([*self.walk, v])]
        self.lattice = Lattice(stage, box, v, mapped, np.vstack([swept, feet(swept, v), v]))
        self.plane = plane = self.lattice.plane
        self.probe, self.arrow = Probe(plane), Arrow(plane, handle="vector")
        self.point_arrow = Arrow(plane, "", theme.ink, tag="point arrow", handle="point")
        self.coordinates = Formula(stage, "{place}", place=place)
        self.name = Formula(stage, "x", size=0.44)
        self.hats = [
            Formula(stage, f"hat(dotless.{letter})", colour, 0.44, tag="hat")
            for letter, colour in zip("ij", self.colours, strict=True)
        ]
        lands = f"î lands on {brief(v[0])}, and ĵ on {brief(v[1])}"
        projects = f"the map projects, then multiplies by ‖{V}‖. That is {V} · {X}"
        return [
            Beat("map", 6.5, "A linear map from plane to line keeps evenly spaced dots even."),
            Beat("basis", 6.5, f"Two numbers say all about it: {lands}."),
            Beat("point", 7, f"So {place} lands on {x1} · {v1} + {x2} · {v2} = {self.landing}."),
            Beat("tip", 6, f"Tip that 1 × 2 matrix up, and it is a vector in the plane, {V}."),
            Beat("project", 7, f"Lay the line along {V}: {projects}."),
            Beat("same", 5, "It is positive while the two vectors point roughly the same way."),
            Beat("across", 4, "It is zero when they are at right angles."),
            Beat("opposite", 4, "It is negative when they point roughly opposite ways."),
        ]

    def _swung(self, angle: Array | float) -> Array:
        """x, turned to lie at that angle from v."""
        return length(self.x) * direction(angle_of(self.v) + angle)

    def pose(self, now: Moment) -> None:
        lattice, faded = self.lattice, self.stage.faded
        lattice.zoom(now("basis", 0, 0.25) + now("point", 0, 0.25) + now("project", 0.1, 0.55))
        squashed = {beat: now(beat, 0.35, 0.7) for beat in ("basis", "point")}
        squashed["map"] = now("map", 0.25, 0.8)
        lattice.show()
        for beat, flat in squashed.items():
            if shown := now.during(beat):
                lattice.show_sheet(flat, shown)
        laid = lattice.laid(now("project", 0.1, 0.55))
        lattice.ruler.show(laid, reach=now("map", 0, 0.2), ticks=now("map", 0.1, 0.25))
        with faded(now.during("map")):
            lattice.dots(self.row, squashed["map"], self.theme.ink, "dots")
        for axis, colour in enumerate(self.colours):
            with faded(now.during("basis")):
                corners, lift = np.array([(0, 0), BASIS[axis]]), 0.2 + 0.3 * axis
                lattice.arrows(corners, squashed["basis"], colour, lift, f"basis {axis}")
                tip = lattice.carried(BASIS[axis], squashed["basis"])
                tip[1] += lift * squashed["basis"] / self.plane.scale
                self.plane.callout(self.hats[axis], tip, (0.5, 1), gap=0.1)
            with faded(now.during("point")):
                lattice.arrows(self.walk[axis], squashed["point"], colour, 0.16, f"steps {axis}")
        filled = np.array([now.linear("basis", start, start + 0.18) for start in (0.7, 0.76)])
        landed = self.plane.to_stage(lattice.carried(BASIS, 1))
        self.matrix.show(landed, filled, now("tip", 0.15, 0.5), now("basis", 0.6, 0.7))
        self.spaces.show(opacity=1 - now("basis", 0.5, 0.6))
        self.working.show(opacity=now("point", 0.7, 0.8) * now.until("same"))
        self.arrow.show(self.v * now("tip", 0.45, 0.8), side=1 if self.start >= 0 else -1)
        with faded(now.since("point")):
            self._pose_point(now, laid, squashed["point"])

    def _pose_point(self, now: Moment, laid: Array, squashed: float) -> None:
        v, theme, probe = self.v, self.theme, self.probe
        angle = self.start + float(np.diff(self.angles) @ [now(beat, 0.05, 0.6) for beat in SWINGS])
        x = self._swung(angle)
        s = round(float(scores(x, v)), 10)
        landing = ruler_points(s, laid) if squashed == 1 else self.lattice.carried(x, squashed)
        probe.dot(x, theme.ink, now.until("project"), tag="point")
        probe.dot(landing, theme.ink, tag="landing")
        self.point_arrow.show(x, opacity=now.since("project"))
        self.plane.callout(self.coordinates, x, x, gap=0.14, opacity=now.until("project"))
        self.plane.callout(self.name, x, x, gap=0.1, opacity=now.since("project"))
        probe.drop(x, v, now("project", 0.6, 0.8))
        self.product.show(opacity=now("project", 0.8, 0.9), s=s)
        with self.stage.faded(now.since("same")):
            self.lattice.ruler.stretch(v, 0, (0, s), theme.of_class(s))
            show_angle(self.plane, 0 * x, v, angle)
        shown = now("point", 0.68, 0.78) * now.until("same")
        side = far_side(self.plane, x, laid)
        probe.number(self.landing, landing, side, theme.ink, shown, "reading")
