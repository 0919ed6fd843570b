"""What a cut predicts, the rule that it makes, and the perceptron's three parts."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import mistakes, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line
from perceptron_viz import kit, parts
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.placing import crowding

PARTS = ("vector", "bias", "activation")
_RULE = (
    "@vector | dot | @input | >= | cut: boundary({cut})",
    "@vector | dot | @input | cut: bias({b:+}) | >= | 0",
    "g: @activation \\( | @vector | dot | @input | + | cut: @bias | \\)",
)
_SIDES = {-1: "negative", 1: "positive"}


class Rule:
    """The `equation`, and what its terms measure in the figure."""

    def __init__(self, figure: kit.Projection, line: Line, readings: parts.Readings) -> None:
        self._figure, self._line, self._readings = figure, line, readings
        stage, b, score = figure.plane.stage, line.bias, scores(readings.point, line.vector)
        self.equation = kit.Equation(stage, *_RULE, tag="rule", cut=-b, b=b)
        maths = "@vector dot @input = {s}"
        self._score = kit.Formula(stage, maths, size=parts.LARGE, tag="score", s=score)
        self._slide = parts.Brace(figure.plane, '@"slide-name" thick {cut}', cut=abs(b))
        left = perpendicular(unit(line.vector)) / figure.plane.scale
        way = np.linspace((0, 0), ruler_points(0, *line), 8)
        self.covered = np.vstack([way + 0.7 * left, way + 1.2 * left])
        """(k, 2) points under the slide's arrow and its name."""
        maths = 'bias(@"bias-name") thick @bias'
        self._bias = kit.Formula(stage, maths, size=parts.LARGE, tag="bias name")

    def show_score(self, opacity: float) -> None:
        self._readings.read(self._score, self._readings.point, opacity=opacity)

    def show_slide(self, bias: float, *, arrow: float, band: float) -> None:
        """How far the ruler's zero has come from the origin. The keywords are opacities."""
        v, colour = self._line.vector, self._figure.plane.stage.theme.bias
        named = parts.clamp(20 * bias / self._line.bias - 19) if bias else 0
        self._slide.show(v, np.zeros(2), ruler_points(0, v, bias), opacity=arrow, name=named)
        self._figure.ruler.stretch(v, bias, (bias, bias * (1 - band)), colour, opacity=band)

    def name_bias(self, grown: float, *, opacity: float) -> None:
        """Call it after the equation is shown."""
        stage, term = self._figure.plane.stage, self.equation.box_of("cut")
        if term and grown * opacity > 0:
            with stage.faded(opacity):
                ends = term.at((-1, 1)), term.at((1, 1))
                at = parts.show_brace(stage, *ends, stage.theme.bias, grown=grown, gap=0)
                self._bias.show(at + np.array([0, 0.2]), opacity=grown, rank=Rank.LABEL)


class Predictions:
    """The classes: of the points, of the ruler's halves and of the plane's sides."""

    def __init__(
        self, figure: kit.Projection, data: parts.Dataset, line: Line, cut: parts.Cut
    ) -> None:
        self._figure, self._plane, self._data, self._cut = figure, figure.plane, data, cut
        plane, stage, theme = figure.plane, figure.plane.stage, figure.plane.stage.theme
        lines = [plane.span((0, 0), line.vector), figure.boundary.ends(*line)]
        tip = figure.arrow.scale * line.vector
        name = tip - 0.4 * perpendicular(unit(line.vector)) / plane.scale
        self._names = kit.ClassNames(plane, data, name, cut.covered, lines=lines)
        width = 2.0 if stage.shape == "tall" else 3.4
        self._halves = {}
        for label, side in _SIDES.items():
            words, colour = stage.words.say(f"predict-{side}"), theme.of_class(label)
            self._halves[label] = kit.Label(stage, words, colour, 0.44, width=width, wrap=True)
        self._count = parts.Readout(
            stage, "count", theme.mistake, parts.LARGE, tag="count", wrong=[0, len(data.X)]
        )
        self._outputs = {
            label: kit.Formula(
                stage, f"@activation = {output}", theme.output, 0.54, tag=f"side {output}"
            )
            for label, output in ((-1, 0), (1, 1))
        }
        drawn = [np.linspace(ends[0], ends[1], 60) for ends in lines if ends is not None]
        taken = np.vstack([figure.markers.points[:1500], name, *drawn])
        wrong = data.X[mistakes(data.X, data.labels(), *line)]
        crossing = ruler_points(0, *line)
        near = np.median(wrong, axis=0) if len(wrong) else crossing
        avoided = np.vstack([taken, cut.covered, self._names.covered])
        self._count_place = _open_place(plane, self._count, near, avoided, line, 0)
        self._output_places = {
            label: _open_place(plane, text, crossing, taken, line, label)
            for label, text in self._outputs.items()
        }

    def show_names(self, opacity: float) -> None:
        self._names.show(opacity=opacity)

    def show_halves(self, line: Line, reach: float, *, opacity: float) -> None:
        plane, along, cut = self._plane, unit(line.vector), ruler_points(0, *line)
        right = -perpendicular(along)
        self._cut.halves(line, reach, right=1.9 + 2 * abs(right[0]), opacity=opacity)
        for label, text in self._halves.items():
            aside = 0.5 + np.abs(along) @ (text.width, text.height) / 2
            place = cut + label * aside * along / plane.scale
            plane.callout(text, place, right, gap=1.1, opacity=reach * opacity, rank=Rank.LABEL - 1)

    def show_mistakes(self, line: Line, rings: float, count: float) -> None:
        plane, data = self._plane, self._data
        wrong = data.X[mistakes(data.X, data.labels(), *line)]
        self._figure.markers.ring_mistakes(line, opacity=rings)
        parts.show_pulse(plane, wrong, rings, plane.stage.theme.mistake)
        self._write(self._count, self._count_place, count, wrong=len(wrong))

    def show_outputs(self, opacity: float) -> None:
        for label, text in self._outputs.items():
            self._write(text, self._output_places[label], opacity)

    def _write(self, text: kit.Formula, place: Array | None, opacity: float, **values: int) -> None:
        plane = self._plane
        if place is not None:
            foot = place - np.array([0, text.height / 2 / plane.scale])
            plane.write(lambda: plane.callout(text, foot, (0, 1), gap=0, opacity=opacity, **values))


def _open_place(
    plane: parts.Plane, text: kit.Formula, near: Array, taken: Array, line: Line, side: int
) -> Array | None:
    """A clear place for the text's middle, as `near` as may be; None if the `side` is not in view.

    `side` is the sign of the scores there, or 0 for either.
    """
    shares = np.linspace(-1, 1, 25)
    centres = np.array([plane.box.at((x, y)) for x in shares for y in shares])
    places, size = plane.from_stage(centres), np.add((text.width, text.height), 0.5)
    depths = side * scores(places, *line) / np.hypot(*line.vector) * plane.scale
    cost = crowding(centres, size, plane.to_stage(taken), plane.box)
    cost += 0.1 * np.linalg.norm(centres - plane.to_stage(near), axis=1)
    if side:
        cost += np.where(depths > 0, np.maximum(1.6 - depths, 0), np.inf)
    return places[cost.argmin()] if np.isfinite(cost.min()) else None


class Anatomy(parts.Column):
    """What each part does, a line for each."""

    def __init__(self, stage: Stage) -> None:
        colours = stage.theme.vector, stage.theme.bias, stage.theme.output
        self._rows = [
            kit.Label(stage, stage.words.say(f"{part}-does"), colour, 0.36, tag=part)
            for part, colour in zip(PARTS, colours, strict=True)
        ]
        super().__init__(*self._rows, gap=0.1 if stage.shape == "square" else 0.25)

    def show(self, opacities: Sequence[float]) -> None:
        for row, opacity in zip(self._rows, opacities, strict=True):
            row.show(opacity=opacity)
