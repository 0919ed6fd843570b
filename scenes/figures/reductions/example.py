"""One point, on which each rule is measured in the plane and then worked out."""

import numpy as np

from perceptron_core.geometry import angle_of, direction, feet, length, perpendicular, unit
from perceptron_core.types import Array
from perceptron_scenes.figures.reductions.rules import neighbour_counts, telling_row
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import (
    DASH,
    MEDIUM,
    THICK,
    THIN,
    Dots,
    Layer,
    Polygons,
)
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.words.numbers import Format, Written, round_steps, short

_MOST_LINKS, _WIDEST = 10, 4.2
_WORKINGS = {
    "distance": "sqrt({first}^2 + {second}^2)",
    "mean": "({a} {b:+}) slash 2",
    "largest": "max({a}{,} {b})",
    "smallest": "min({a}{,} {b})",
    "projection": "@vector dot @input",
}
_SHARES = np.array([0.5, 0.35, 0.65, 0.2, 0.8, 0.1])


class Example:
    """The marker `row`, at `x`. `counts` are every marker's neighbours within `radius`."""

    def __init__(
        self, figure: Projection, data: Dataset, vector: Array, radius: float | None
    ) -> None:
        self._figure, self._plane = figure, figure.plane
        self._layer = Layer.POINT + 1 if figure.plane.crowded else Layer.LINE
        stage, points = figure.plane.stage, figure.markers.points
        self._taken = points[:500]
        extent = float(np.ptp(points[figure.plane.is_near(points)], axis=0).max())
        self.radius = radius or round_steps(extent / 10 or 1)[0]
        self.counts = neighbour_counts(data.X, points, self.radius)
        self.row = telling_row(points, self.counts, vector)
        self.x = x = points[self.row]
        near = np.hypot(*(points - x).T) <= self.radius
        near[self.row] = False
        self._near, self._foot = points[near], feet(x, vector)

        # Sums are worked from the coordinates as they are written.
        write = Format.fitting(x)
        a, b = x.round(write.decimals - write.exponent).tolist()
        # As words, the squares' bases take no spare room under the root's bar.
        texts = (f"({write.at_rest(n)})" if n < 0 else write.at_rest(n) for n in (a, b))
        first, second = map(Written.of, (a, b), texts)
        results = length((a, b)), (a + b) / 2, max(a, b), min(a, b), float(x @ vector)
        self._workings: dict[str, Formula] = {
            name: Formula(
                stage,
                maths + " = best({n})",
                None,
                LARGE,
                width=_WIDEST,
                tag=f"{name} working",
                a=a,
                b=b,
                first=first,
                second=second,
                n=n,
            )
            for (name, maths), n in zip(_WORKINGS.items(), results, strict=True)
        }
        count, r, tag = int(self.counts[self.row]), short(self.radius), "neighbours working"
        self._workings["neighbours"] = Readout(
            stage, "within", None, LARGE, width=_WIDEST, tag=tag, n=count, radius=r
        )
        measures = {
            "first": (np.zeros(2), x * (1, 0), a),
            "second": (x * (1, 0), x, b),
            "distance": (np.zeros(2), x, results[0]),
        }
        self._landings = {
            name: (foot, Formula(stage, "{n}", stage.theme.best, LARGE, tag="length", n=n))
            for name, foot, n in (
                ("mean", np.full(2, x.mean()), results[1]),
                ("projection", self._foot, results[-1]),
            )
        }
        self._diagonal = Ruler(figure.plane, (0.5, 0.5), tag="diagonal")
        self._sides = {name: self._clear_side(*own) for name, own in self._landings.items()}
        self._lengths = {name: self._length(*own) for name, own in measures.items()}
        legs = [self._lengths[name][0] for name in ("first", "second")]
        beside = [leg + side * 0.5 / figure.plane.scale for leg in legs for side in (-1, 0, 1)]
        self._names = ClassNames(figure.plane, data, lines=beside)

    def _clear_side(self, foot: Array, text: Formula) -> Array:
        """Off the ruler, and away from the drop unless points are in the way."""
        sides = direction(angle_of(foot - self.x) + np.array([0, 0.6, -0.6, 1, -1, 2.4, -2.4]))
        # Any point may come to wear a ring.
        rims = self._taken[:, None] + circle((0, 0), 0.2 / self._plane.scale)[::12]
        side: Array = sides[clearest(self._plane, text, foot, sides, 0.3, rims.reshape(-1, 2))]
        return side

    def _length(
        self, start: Array, end: Array, value: float
    ) -> tuple[Array, Formula, Array, Array]:
        """Its ends, its number, and the place and side at which that hides least."""
        plane, left = self._plane, perpendicular(unit(end - start))
        text = Formula(plane.stage, "{n}", plane.stage.theme.best, LARGE, tag="length", n=value)
        at = np.tile(start + np.outer(_SHARES, end - start), (2, 1))
        sides = np.repeat([-left, left], len(_SHARES), axis=0)
        best = clearest(plane, text, at, sides, 0.2, self._taken)
        return np.array([start, end]), text, at[best], sides[best]

    def _show_length(self, name: str, grown: float, is_kept: bool = True) -> None:
        plane, theme = self._plane, self._plane.stage.theme
        (start, end), text, at, side = self._lengths[name]
        colour, width = (theme.best, THICK) if is_kept else (theme.muted, THIN)
        with plane.stage.faded(clamp(8 * grown)):
            tag = "length line" if is_kept else "other length"
            plane.lines([start, mix(start, end, grown)], colour, width, layer=self._layer, tag=tag)
        shown = clamp(3 * grown - 2) * is_kept
        with plane.stage.faded(shown):
            plane.write(lambda: plane.callout(text, at, side, gap=0.16, colour=colour))

    def show_point(self, opacity: float) -> None:
        ink = self._plane.stage.theme.ink
        self._figure.markers.ring(self.x, ink, size=1.3, opacity=opacity, tag="example")

    def show_cloud(self, grown: float, opacity: float) -> None:
        """The classes' names, and the point's two coordinates."""
        with self._plane.stage.faded(opacity):
            self._names.show()
            self._show_coordinates(grown)

    def _show_coordinates(self, grown: float, kept: int | None = None) -> None:
        """Both, or with only the one that is `kept` lit."""
        for index, name in enumerate(("first", "second")):
            own = clamp(2 * grown - index) if kept is None else grown
            self._show_length(name, own, kept in (None, index))

    def show_measure(self, name: str, grown: float, heading: Box, opacity: float) -> None:
        """In the plane, and then worked out in the heading."""
        if grown > 0 and opacity > 0:
            with self._plane.stage.faded(opacity):
                self._show_measure(name, grown)
                self._workings[name].show(heading.at(), opacity=clamp(3 * grown - 2))

    def _show_measure(self, name: str, grown: float) -> None:
        plane, x, theme = self._plane, self.x, self._plane.stage.theme
        if name == "neighbours":
            # Beyond the view's own size, a larger circle would look no different.
            radius = grown * min(self.radius, 2 * (plane.window.width + plane.window.height))
            rim = circle(x, radius)
            disc = Polygons(plane.to_stage(rim), theme.best, opacity=0.14, layer=Layer.TINT)
            disc.clip = plane.box
            plane.stage.draw(disc)
            plane.lines(rim, theme.best, MEDIUM, layer=self._layer, tag="circle")
            if len(self._near) <= _MOST_LINKS:
                links = np.stack(np.broadcast_arrays(x, self._near), axis=1)
                plane.lines(links, theme.best, MEDIUM, opacity=clamp(4 * grown - 3), tag="links")
        elif name in self._landings:
            self._show_landing(name, grown)
        elif name == "distance":
            self._show_length(name, grown)
        else:
            kept = {"largest": int(x.argmax()), "smallest": int(x.argmin())}
            self._show_coordinates(grown, kept.get(name))

    def _show_landing(self, name: str, grown: float) -> None:
        plane, x, colour = self._plane, self.x, self._plane.stage.theme.best
        foot, text = self._landings[name]
        if name == "mean":
            self._diagonal.show(np.full(2, 0.5), reach=clamp(2 * grown), numbers=0)
        drop = [x, mix(x, foot, clamp(2 * grown - 1))]
        with plane.stage.faded(clamp(8 * grown - 4)):
            plane.lines(drop, colour, MEDIUM, DASH, layer=self._layer, tag="example drop")
            plane.stage.draw(
                Dots(plane.to_stage(drop[1:]), colour, 0.09, clip=plane.box, tag="foot")
            )
        with plane.stage.faded(clamp(6 * grown - 5)):
            plane.write(lambda: plane.callout(text, foot, self._sides[name], gap=0.3))
