"""One point, on which each rule is measured in the plane and then worked out."""

import numpy as np

from perceptron_core.geometry import feet, length, perpendicular, unit
from perceptron_core.types import Array
from perceptron_scenes.figures.reductions.rules import neighbour_counts, telling_row
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import BOTTOM, Box
from perceptron_viz.drawing.marks import (
    DASH,
    HAIR,
    MEDIUM,
    THICK,
    THIN,
    Dots,
    Layer,
    Polygons,
)
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import HUGE, LARGE
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.projection import Projection
from perceptron_viz.words.numbers import Format, round_steps, short

_MOST_LINKS = 200
_WORKINGS = {
    "distance": "sqrt({a:()}^2 + {b:()}^2)",
    "mean": "({a} {b:+}) slash 2",
    "largest": "max({a}, {b})",
    "smallest": "min({a}, {b})",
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
        extent = float(np.ptp(points[figure.plane.is_near(points)], axis=0).max())
        self.radius = radius or round_steps(extent / 10 or 1)[0]
        self.counts = neighbour_counts(data.X, points, self.radius)
        self.row = telling_row(points, self.counts)
        self.x = x = points[self.row]
        near = np.hypot(*(points - x).T) <= self.radius
        near[self.row] = False
        self._near, self._foot = points[near][:_MOST_LINKS], feet(x, vector)

        # Sums are worked from the coordinates as they are written.
        write = Format.fitting(x)
        a, b = x.round(write.decimals - write.exponent).tolist()
        results = length((a, b)), (a + b) / 2, max(a, b), min(a, b), float(x @ vector)
        size = LARGE if stage.shape == "square" else 0.85 * HUGE
        self._workings: dict[str, Formula] = {
            name: Formula(
                stage,
                maths + " = best({n})",
                None,
                size,
                width=6.2,
                tag=f"{name} working",
                a=a,
                b=b,
                n=n,
            )
            for (name, maths), n in zip(_WORKINGS.items(), results, strict=True)
        }
        count, within = int(self.counts[self.row]), short(self.radius)
        self._workings["neighbours"] = Readout(
            stage, "within", None, size, width=6.2, tag="neighbours working", n=count, radius=within
        )
        measures = {
            "first": (x * (0, 1), x, a),
            "second": (x * (1, 0), x, b),
            "distance": (np.zeros(2), x, results[0]),
            "projection": (np.zeros(2), self._foot, results[-1]),
        }
        self._lengths = {name: self._length(*own) for name, own in measures.items()}
        legs = [np.array([x * axis, x]) for axis in np.eye(2)]
        beside = [leg + side * 0.5 / figure.plane.scale for leg in legs for side in (-1, 0, 1)]
        self._names = ClassNames(figure.plane, data, lines=beside)

    def extent(self, name: str) -> Array:
        """(k, 2): what a rule's measure needs in view."""
        if name == "neighbours":
            return circle(
                self.x, min(self.radius, self._plane.content.width + self._plane.content.height)
            )
        return np.array([(0, 0), self.x, self._foot if name == "projection" else self.x])

    def _length(
        self, start: Array, end: Array, value: float
    ) -> tuple[Array, Formula, Array, Array]:
        """Its ends, its number, and the place and side at which that hides least."""
        plane, left = self._plane, perpendicular(unit(end - start))
        text = Formula(plane.stage, "{n}", plane.stage.theme.best, LARGE, tag="length", n=value)
        at = np.tile(start + np.outer(_SHARES, end - start), (2, 1))
        sides = np.repeat([left, -left], len(_SHARES), axis=0)
        best = clearest(plane, text, at, sides, 0.2, self._figure.markers.points[:500])
        return np.array([start, end]), text, at[best], sides[best]

    def _show_length(self, name: str, grown: float, is_kept: bool = True) -> None:
        plane, theme = self._plane, self._plane.stage.theme
        (start, end), text, at, side = self._lengths[name]
        colour, width = (theme.best, THICK) if is_kept else (theme.muted, THIN)
        with plane.stage.faded(clamp(8 * grown)):
            tag = "length line" if is_kept else "other length"
            plane.lines([start, mix(start, end, grown)], colour, width, layer=self._layer, tag=tag)
        shown = clamp(3 * grown - 2)
        with plane.stage.faded(shown):
            plane.write(lambda: plane.callout(text, at, side, gap=0.16, colour=colour))

    def show_point(self) -> None:
        markers = self._figure.markers
        markers.show(only=np.arange(len(markers.points)) == self.row, tag="example point")
        markers.ring(self.x, self._plane.stage.theme.ink, size=1.15, tag="example")

    def show_cloud(self, grown: float) -> None:
        """The classes' names, and the point's two coordinates."""
        self._names.show()
        self._show_coordinates(grown)

    def _show_coordinates(self, grown: float, kept: int | None = None) -> None:
        """Both, or with only the one that is `kept` lit."""
        for index, name in enumerate(("first", "second")):
            self._show_length(name, grown, kept in (None, index))

    def show_measure(self, name: str, grown: float) -> None:
        plane, x, theme = self._plane, self.x, self._plane.stage.theme
        if grown <= 0:
            return
        if name == "neighbours":
            # Beyond the view's own size, a larger circle would look no different.
            radius = grown * min(self.radius, 2 * (plane.window.width + plane.window.height))
            rim = circle(x, radius)
            disc = Polygons(plane.to_stage(rim), theme.best, opacity=0.14, layer=Layer.TINT)
            disc.clip = plane.box
            plane.stage.draw(disc)
            plane.lines(rim, theme.best, MEDIUM, layer=self._layer, tag="circle")
            links = np.stack(np.broadcast_arrays(x, self._near), axis=1)
            width = MEDIUM if len(links) < 20 else HAIR
            plane.lines(links, theme.best, width, opacity=clamp(4 * grown - 3), tag="links")
        elif name == "projection":
            drop = [x, mix(x, self._foot, grown)]
            plane.lines(drop, theme.ink, MEDIUM, DASH, layer=self._layer, tag="example drop")
            plane.stage.draw(Dots(plane.to_stage(drop[1:]), theme.best, 0.1 * grown, tag="foot"))
            side = unit(self._foot - x) if length(self._foot - x) else (0, 1)
            plane.callout(self._lengths[name][1], self._foot, side, opacity=clamp(3 * grown - 2))
        elif name == "distance":
            self._show_length(name, grown)
        else:
            kept = {"largest": int(x.argmax()), "smallest": int(x.argmin())}
            self._show_coordinates(grown, kept.get(name))

    def show_working(self, name: str, box: Box, opacity: float) -> None:
        self._workings[name].show(box.at(BOTTOM), BOTTOM, opacity=opacity)
