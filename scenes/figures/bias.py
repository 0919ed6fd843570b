"""A bias drawn as a slide, of the landed points or of the ruler, and the sum that it is part of."""

import numpy as np

from perceptron_core.geometry import feet, ruler_points, scores
from perceptron_core.types import Array, Line
from perceptron_viz import kit, parts

_SUM = '@"score-name" | = | @vector | dot | @input | + | @bias'
_WORKED = "= | {p} | bias({b:+}) | = | sum: {s}"


class Slides:
    """The bias goes from `first` to that of the `line`. A `share` is the ruler's part of it."""

    def __init__(
        self, figure: kit.Projection, data: parts.Dataset, line: Line, first: float, view: str
    ) -> None:
        self._figure, self._line, self._view = figure, line, view
        plane, stage, (v, b) = figure.plane, figure.plane.stage, line
        self.readings = readings = parts.Readings(figure, v)
        self.views = parts.TwoViews(plane, readings, view)
        self._ruler = parts.Ruler(plane, v, size=parts.BODY)
        product = float(scores(readings.point, v))
        terms = [product, first, b, product + first, product + b]
        self.rounded = parts.Format.fitting(terms).rounded
        self._product = self.rounded(product)
        biases, sums = [self.rounded(first), self.rounded(b)], [self.score(first), self.score(b)]
        worked = _SUM + (" | " if stage.shape == "wide" else " || ") + _WORKED
        size, width = 0.42 if stage.shape == "square" else parts.HUGE, stage.area.width - 0.4
        self.sum = kit.Equation(
            stage,
            _SUM,
            worked,
            size=size,
            width=width,
            tag="sum",
            p=self._product,
            b=biases,
            s=sums,
        )
        self._score = readings.score_label(sums)
        self._arrows = [
            parts.Brace(plane, "@bias", "points shift"),
            parts.Brace(plane, "-@bias", "ruler shift", aside=0.75 + 0.3 * readings.is_upright),
        ]
        self._cut = parts.Cut(plane, line, [0, b - first], figure.markers.points)
        lines = [plane.span((0, 0), v), figure.boundary.ends(v, b)]
        name = kit.Formula(stage, "@bias = bias({b})", size=0.5, tag="bias", b=[first, b])
        ruler = ruler_points(np.linspace(-b, -first, 20), v)
        taken = np.vstack([figure.markers.points, self._cut.covered, ruler, figure.arrow.scale * v])
        # It stays put, on the side that the boundary moves away from.
        self._bias = parts.LineLabel(plane, name, line, taken, sides=(1 if first > b else -1,))
        self.names = kit.ClassNames(plane, data, self._cut.covered, self._bias.covered, lines=lines)

    def score(self, bias: float) -> float:
        """The example's, as the sum of the terms that are written."""
        return self._product + self.rounded(bias)

    def subject(self, room: parts.Box, *biases: float, both: bool = False) -> Array:
        """For the camera: the view that was asked for, or `both`, at these biases."""
        readings, points, v = self.readings, self._figure.markers.points, self._line.vector
        seen = [feet(points, v)]
        if both or self._view == "points":
            seen += [parts.shifted_view(points, v, bias, 0).places for bias in biases]
        zeros = [ruler_points(0, v, bias) for bias in biases if both or self._view == "ruler"]
        left, right = (1.0 if readings.is_upright else 1.35, 0.9) if both else (2.6, 1.2)
        return readings.level(room, readings.near(seen), zeros, left=left, right=right)

    def show_ruler(self, bias: float, share: float, *, reach: float, numbers: float) -> parts.View:
        v = self._line.vector
        self._ruler.show(self.readings.turned(v), share * bias, reach=reach, numbers=numbers)
        return parts.shifted_view(self._figure.markers.points, v, bias, share)

    def read(self, view: parts.View, bias: float, *, opacity: float, pulse: float) -> None:
        place = view.places[self.readings.row]
        self.readings.read(self._score, place, opacity=opacity, pulse=pulse, s=self.score(bias))

    def show_arrows(self, view: parts.View, share: float, *, opacity: float) -> None:
        """Between the two views neither arrow is the whole bias, so neither is named."""
        turned, v = self.readings.turned, self._line.vector
        of_points = v, feet(self.readings.point, v), view.places[self.readings.row]
        of_ruler = -v, np.zeros(2), ruler_points(0, *view.ruler)
        self._arrows[0].aside = self.readings.height + 0.15
        ways, shares = (of_points, of_ruler), (1 - share, share)
        for arrow, way, own in zip(self._arrows, ways, shares, strict=True):
            arrow.show(*map(turned, way), opacity=opacity, name=parts.clamp(8 * own - 7))

    def show_boundary(self, bias: float, grown: float) -> None:
        """With a band along the ruler from the origin, which is how far its zero has slid."""
        line, figure = Line(self._line.vector, bias), self._figure
        figure.boundary.show(*line, reach=grown, tint=grown)
        figure.ruler.stretch(*line, (bias, 0), figure.plane.stage.theme.bias, opacity=grown)
        self._cut.label(line, opacity=grown, bias=bias)
        self._bias.show(self._line, opacity=grown, b=bias)
