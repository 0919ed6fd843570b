"""All the points on their way to the flat ruler, and the best cut there."""

import numpy as np

from perceptron_core.cuts import best_cut
from perceptron_core.geometry import feet, perpendicular, scores
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.motion import mix, mix_each, stagger
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.flat_ruler import FlatRuler
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.strip import SIZE, Strip


class Landing:
    """`cuts` are the best at right angles to `v`, and then along it. Without classes, none."""

    def __init__(self, figure: Projection, data: Dataset, v: Array) -> None:
        self._figure, self._points = figure, figure.markers.points
        self._strip = Strip(figure.plane, figure.markers)
        self.flat = FlatRuler(figure.plane, data)
        self.names = ClassNames(figure.plane, data, lines=[figure.plane.span((0, 0), v)])
        self.subject = np.vstack(
            [(0, 0), figure.arrow.scale * v, feet(self._points, v), self._strip.places(v)]
        )
        self.cuts = [
            best_cut(scores(data.X, own), data.y, either_way=True)
            for own in (perpendicular(v), v)
            if data.y is not None
        ]

    def show_drops(self, v: Array, fallen: float, opacity: float) -> None:
        """`fallen` is linear."""
        if fallen > 0:
            points = self._points
            ends = mix_each(points, feet(points, v), stagger(fallen, points @ v))
            self._figure.drops.show(ends, opacity=opacity)
            self._figure.markers.show(
                ends, size=0.5, opacity=opacity * min(1, 8 * fallen), tag="feet"
            )

    def show_points(self, v: Array, slid: float, laid: float) -> None:
        """They slide into stacks and leave ghosts, which fill again as the stacks are laid flat."""
        markers, stacked = self._figure.markers, self._strip.places(v)
        markers.ghosts(min(1, 8 * slid) * (1 - laid))
        if laid:
            markers.show(opacity=laid)
        else:
            places = mix_each(self._points, stacked, stagger(slid, self._points @ v))
            markers.show(places, size=mix(1, SIZE, slid))
        self.flat.show(v, laid, start=stacked)

    def show_cut(self, index: int, v: Array, grown: float, judged: float) -> None:
        """On the flat ruler, and as a line in the plane."""
        cut = self.cuts[index]
        self.flat.show_cut(cut, grown, judged)
        self._figure.boundary.show(
            cut.sign * v, -cut.sign * cut.threshold, reach=grown, tint=judged
        )
