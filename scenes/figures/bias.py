"""A bias drawn as a slide, of the landed points or of the ruler, and the sum that it is part of."""

import numpy as np

from perceptron_core.geometry import feet, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line
from perceptron_viz import kit, parts

_SUM = '@"score-name" | = | @vector | dot | @input | + | @bias'
_WORKED = "= | {p} | bias({b:+}) | = | sum: {s}"


class Slides:
    """The bias goes from `first` to that of the `line`. A `share` is the ruler's part of it."""

    def __init__(
        self, figure: kit.Projection, data: parts.Dataset, line: Line, first: float, view: str
    ) -> None:
        self._figure, self._line, self._first, self._view = figure, line, first, view
        plane, stage, (v, b) = figure.plane, figure.plane.stage, line
        self.readings = readings = parts.Readings(figure, v)
        self.views = parts.TwoViews(plane, readings, view)
        self._ruler = parts.Ruler(plane, v, room=1.7, size=parts.BODY)
        self._ruler.over_points = False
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
        aside = 0.75 + 0.15 * readings.is_upright
        value = r" = \ {b}" if readings.is_upright else " = {b}"
        self._arrows = [
            parts.Brace(plane, "@bias" + value, "points shift", aside=aside, b=biases),
            parts.Brace(plane, "-@bias" + value, "ruler shift", aside=aside, b=np.negative(biases)),
        ]
        self._cut = parts.Cut(plane, line, 0, figure.markers.points)
        self._halves = parts.Halves(plane, data)

    def score(self, bias: float) -> float:
        """The example's, as the sum of the terms that are written."""
        return self._product + self.rounded(bias)

    def settle(self, room: parts.Box) -> Array:
        """Stack the points for the slide in the chosen view, and return that subject."""
        self.readings.settle(whole := self.subject(room), room)
        return whole

    def subject(self, room: parts.Box, both: bool = False, aligned: bool = False) -> Array:
        """For the camera: the slide in the chosen view, or in `both`, which may be `aligned`."""
        readings, points, (v, b) = self.readings, self._figure.markers.points, self._line
        seen, biases = [feet(points, v)], (self._first, b)
        if not aligned and (both or self._view == "points"):
            seen += [parts.shifted_view(points, v, bias, 0).places for bias in biases]
        zeros = [ruler_points(0, v, bias) for bias in biases if both or self._view == "ruler"]
        left, right = 2.5, self._halves.depth
        if both:
            left, right = (0.9, 1.9) if readings.is_upright else (1.35, 0.7)
        return readings.level(room, readings.near(seen), zeros, left=left, right=right)

    def show_ruler(self, bias: float, share: float) -> parts.View:
        v = self._line.vector
        self._ruler.show(self.readings.turned(v), share * bias)
        return parts.shifted_view(self._figure.markers.points, v, bias, share)

    def show_cut(self, view: parts.View, bar: float, halves: float, low: float) -> None:
        """At the ruler's zero. `bar` and `halves` are opacities. For two views it is kept `low`."""
        line = Line(self.readings.turned(view.ruler.vector), view.ruler.bias)
        self._cut.bar(line, 1 - 0.4 * low, opacity=bar)
        self._halves.show(line, opacity=halves, names=parts.clamp(1 - 4 * low), narrow=low)

    def ring_mistakes(
        self, view: parts.View, bias: float, *, opacity: float, singled: float
    ) -> None:
        is_wrong = self._figure.markers.wrong(Line(self._line.vector, bias))
        self.readings.ring(view.places, is_wrong, opacity, singled)

    def read(self, view: parts.View, bias: float, *, opacity: float) -> None:
        place = view.places[self.readings.row]
        self.readings.read(self._score, place, opacity=opacity, s=self.score(bias))

    def show_arrow(self, view: parts.View, bias: float, share: int, *, opacity: float) -> None:
        """How far the example has slid from its foot, or the ruler's zero from the origin."""
        readings, v = self.readings, self._line.vector
        way = feet(readings.point, v), view.places[readings.row]
        if share:
            way = np.zeros(2), ruler_points(0, *view.ruler)
        b = self.rounded(-bias if share else bias)
        self._arrows[share].show(*map(readings.turned, (-v, *way)), opacity=opacity, b=b)

    def join(self, bias: float, grown: float) -> None:
        """Guides between the two views, once they are in line: at the cut, and at the example."""
        plane, readings, (v, _) = self._figure.plane, self.readings, self._line
        aside, theme = self.views.aside(1), plane.stage.theme
        places = readings.turned(np.array([ruler_points(0, v, bias), feet(readings.point, v)]))
        with plane.stage.faded(grown):
            for place, colour in zip(places, (theme.boundary, theme.ink), strict=True):
                guide = [place + aside, place - aside]
                plane.lines(guide, colour, parts.MEDIUM, parts.DASH, tag="guide")
            middle, side = places[1] + 0.28 * aside, readings.turned(readings.along)
            side = side * -np.sign(self._product + bias or 1)
            plane.callout(self._score, middle, side, gap=0.15, s=self.score(bias))


class Parallels:
    """The boundary in the plane, and copies that it leaves on its way from the `first` bias."""

    def __init__(
        self, figure: kit.Projection, data: parts.Dataset, line: Line, first: float
    ) -> None:
        self._figure, self._line, self._first = figure, line, first
        plane, stage, (v, b) = figure.plane, figure.plane.stage, line
        self._ghost = parts.Boundary(plane, width=parts.THIN, dash=parts.DASH, tag="parallel")
        self._cut = parts.Cut(plane, line, 0, figure.markers.points)
        name = kit.Formula(stage, "@bias = {b}", stage.theme.bias, 0.5, tag="bias", b=[first, b])
        ruler, tip = plane.span((0, 0), v), figure.arrow.scale * v
        reach = figure.markers.points @ v
        marks = ruler_points(np.linspace(reach.min() - abs(b), reach.max() + abs(b), 40), v)
        taken, ahead = np.vstack([figure.markers.points, marks, tip]), 1 if first > b else -1
        # Each name is on the side of its line that is away from the other line.
        self._labels = [
            parts.LineLabel(plane, name, Line(v, bias), taken, sides=(side,), attached=True)
            for bias, side in ((first, -ahead), (b, ahead))
        ]
        lines = [ruler, figure.boundary.ends(v, b)]
        numbers = marks - 0.6 * perpendicular(unit(v)) / plane.scale
        self._names = kit.ClassNames(plane, data, tip, numbers, self._cut.covered, lines=lines)

    def show(self, bias: float, grown: float, named: float, left: float) -> None:
        """It is `named` by its bias in place of its score. It has `left` that share of a trail."""
        (v, b), first = self._line, self._first
        self._figure.boundary.show(v, bias, reach=grown, tint=grown)
        self._figure.markers.ring_mistakes(Line(v, bias), opacity=parts.clamp(4 * grown - 3))
        self._cut.label(Line(v, bias), opacity=grown * parts.clamp(1 - 2 * named), bias=bias)
        self._labels[0].show(Line(v, first), opacity=parts.clamp(8 * left), b=first)
        self._labels[1].show(Line(v, bias), opacity=parts.clamp(2 * named - 1), b=bias)
        self._names.show(opacity=grown * (1 - named))
        for share, strength in ((0, 1), (1 / 3, 0.4), (2 / 3, 0.4)):
            opacity = strength * parts.clamp(20 * (left - share))
            self._ghost.show(v, parts.mix(first, b, share), opacity=opacity, tint=0)
