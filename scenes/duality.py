import math

import numpy as np
from pydantic import field_validator

from perceptron_core.geometry import (
    angle_of,
    direction,
    feet,
    length,
    ruler_points,
    scores,
    shortest_turn,
)
from perceptron_core.types import Array
from perceptron_scenes.figures.duality import BASIS, Lattice, TippingMatrix
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Formula, Moment, PlaneParams, Storyboard, option
from perceptron_viz.options.rows import Coordinates

WORKING = "{x1} dot ihat({v1}) + {x2} dot jhat({v2}) = {s}"
PRODUCT = "@vector dot @input = {s}"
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
        self.start = shortest_turn(0, angle_of(x) - angle_of(v))
        self.angles = [self.start, *(math.copysign(a, self.start) for a in SWINGS.values())]
        swept = self._swung(np.linspace(min(self.angles), max(self.angles), 40))

        (v1, v2), (x1, x2) = (
            [parts.brief(entry, bracketed=True) for entry in pair] for pair in (v, x)
        )
        factors = {"point_1": x1, "point_2": x2, "vector_1": v1, "vector_2": v2}
        self.landing, place = parts.brief(float(scores(x, v))), parts.brief_pair(x)
        self.know(
            vector=v,
            point=place,
            score=self.landing,
            i_hat=parts.brief(v[0]),
            j_hat=parts.brief(v[1]),
        )

        self.matrix = TippingMatrix(stage, v)
        self.working = Formula(
            stage, WORKING, size=0.4, tag="working", x1=x1, x2=x2, v1=v1, v2=v2, s=self.landing
        )
        self.product = Formula(stage, PRODUCT, size=0.4, tag="product", s=scores(swept, v))
        self.spaces = Formula(stage, "RR^2 -> RR", size=0.44)
        box = stage.lay_out(
            parts.Swap(self.spaces, self.matrix), parts.Column(self.working, self.product)
        )
        self.lattice = Lattice(stage, box, v, x, np.vstack([swept, feet(swept, v), v]))
        self.plane = plane = self.lattice.plane
        self.probe, self.arrow = parts.Probe(plane), parts.Arrow(plane, handle="vector")
        self.point_arrow = parts.Arrow(plane, "", theme.ink, tag="point arrow", handle="point")
        self.coordinates = Formula(stage, "{place}", place=place)
        self.name = Formula(stage, "@input", size=0.44)

        squash = {"zoom": (0, 0.25), "squash": (0.35, 0.7)}
        entries = {"matrix": (0.5, 0.7), "first": (0.7, 0.88), "second": (0.76, 0.94)}
        return [
            self.timed_beat("map", 6.5, line=(0, 0.2), ticks=(0.1, 0.25), squash=(0.25, 0.8)),
            self.timed_beat("basis", 6.5, **squash, **entries),
            self.timed_beat("point", 7, "point", factors, **squash, working=(0.7, 0.8)),
            self.timed_beat("tip", 6, matrix=(0.15, 0.5), arrow=(0.45, 0.8)),
            self.timed_beat("project", 7, lay=(0.1, 0.55), drop=(0.6, 0.8), product=(0.8, 0.9)),
            self.timed_beat("same", 5, swing=(0.05, 0.6)),
            self.timed_beat("across", 4, swing=(0.05, 0.6)),
            self.timed_beat("opposite", 4, swing=(0.05, 0.6)),
        ]

    def _swung(self, angle: Array | float) -> Array:
        """x, turned to lie at that angle from v."""
        return length(self.x) * direction(angle_of(self.v) + angle)

    def pose(self, now: Moment) -> None:
        lattice, faded = self.lattice, self.stage.faded
        lattice.zoom(now("basis.zoom") + now("point.zoom") + now("project.lay"))
        lattice.show()
        shows = {"map": lattice.show_dots, "basis": lattice.show_basis, "point": lattice.show_walk}
        for beat, show_carried in shows.items():
            if shown := now.during(beat):
                with faded(shown):
                    lattice.show_sheet(now(f"{beat}.squash"))
                    show_carried(now(f"{beat}.squash"))
        laid = lattice.laid(now("project.lay"))
        lattice.ruler.show(laid, reach=now("map.line"), ticks=now("map.ticks"))

        spaces, matrix = now.swap("basis.matrix")
        filled = np.array([now.linear("basis.first"), now.linear("basis.second")])
        landed = self.plane.to_stage(lattice.carried(BASIS, 1))
        self.matrix.show(landed, filled, now("tip.matrix"), matrix)
        self.spaces.show(opacity=spaces)
        self.arrow.show(self.v * now("tip.arrow"), side=1 if self.start >= 0 else -1)
        with faded(now.since("point")):
            self._pose_point(now, laid)

    def _pose_point(self, now: Moment, laid: Array) -> None:
        v, theme, probe, squashed = self.v, self.theme, self.probe, now("point.squash")
        angle = self.start + float(np.diff(self.angles) @ [now(f"{beat}.swing") for beat in SWINGS])
        x = self._swung(angle)
        s = round(float(scores(x, v)), 10)
        landing = ruler_points(s, laid) if squashed == 1 else self.lattice.carried(x, squashed)
        probe.dot(x, theme.ink, now.until("project"), tag="point")
        probe.dot(landing, theme.ink, tag="landing")
        self.point_arrow.show(x, opacity=now.since("project"))
        self.plane.callout(self.coordinates, x, x, gap=0.14, opacity=now.until("project"))
        self.plane.callout(self.name, x, x, gap=0.1, opacity=now.since("project"))
        probe.drop(x, v, now("project.drop"))
        self.product.show(opacity=now("project.product"), s=s)
        with self.stage.faded(now.since("same")):
            self.lattice.ruler.stretch(v, 0, (0, s), theme.of_class(s))
            parts.show_angle(self.plane, 0 * x, v, angle)
        shown = now("point.working") * now.until("same")
        self.working.show(opacity=shown)
        side = parts.far_side(self.plane, x, laid)
        probe.number(self.landing, landing, side, theme.ink, shown, "reading")
