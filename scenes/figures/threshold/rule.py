"""The rule that a cut makes, and the perceptron's three parts on a ruler that lies level."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import perpendicular, ruler_points, scores
from perceptron_core.types import Array, Line
from perceptron_viz import kit, parts

PARTS = ("vector", "bias", "activation")
_SUM = "vector: @vector | dot | @input | + | bias: @bias"
_WHOLE = f"activation: @activation | \\( | {_SUM} | \\)"
_STEPS = (
    "vector: @vector | dot | @input | >= | cut: boundary({cut})",
    "vector: @vector | dot | @input | bias: bias({b:+}) | >= | cut: boundary({cut})",
    _WHOLE,
    _WHOLE + " | = | worked: @activation \\( {s} \\) | = | answer: output({answer})",
    f'@"output-name" | is: = | {_WHOLE}',
)
_STEP = 1.4
"""The height of the activation's step, in stage units."""


class Rule:
    """The `equation`, and what its terms measure in the figure. The step answers `low` or 1."""

    def __init__(
        self, figure: kit.Projection, line: Line, readings: parts.Readings, low: int
    ) -> None:
        self._figure, self._line, self._readings = figure, line, readings
        plane, stage, b = figure.plane, figure.plane.stage, line.bias
        theme, product = stage.theme, float(scores(readings.point, line.vector))
        formats = map(parts.Format.fitting, (product, b or product))
        self._rounded = max(formats, key=lambda own: own.decimals - own.exponent).rounded
        self._product, b = self._rounded(product), self._rounded(b)
        is_positive = stage.rule.predict(scores(figure.markers.points, *line)) > 0
        self.heights: Array = np.where(is_positive, _STEP, 0.0)
        """How far the activation raises each marker."""
        self.equation = kit.Equation(
            stage,
            *(
                step if stage.rule.ties == "positive" else step.replace(">=", ">")
                for step in _STEPS
            ),
            width=stage.area.width - 0.4,
            tag="rule",
            cut=[-b, 0],
            b=[b, 0],
            s=self._product + b,
            answer=1 if self.heights[readings.row] else low,
        )
        self._score = readings.score_label([self._product, self._product + b])
        aside = 0.75 + 0.3 * readings.is_upright
        self._bias = parts.Brace(plane, "@bias = {b}", aside=aside, b=[line.bias, 0])
        self._outputs = [
            kit.Formula(stage, "@activation = {n}", theme.output, 0.44, tag=f"side {side}", n=n)
            for side, n in enumerate((low, 1))
        ]
        width = 3.2 if readings.is_upright else 4.5
        self._names = [
            kit.Label(stage, stage.words.say(f"{part}-does"), colour, 0.4, width=width, wrap=True)
            for part, colour in zip(PARTS, (theme.vector, theme.bias, theme.output), strict=True)
        ]

    def at(self, bias: float) -> dict[str, float]:
        """The equation's numbers, with that `bias` added to both of its sides."""
        b = self._rounded(bias)
        return {"b": b, "cut": b - self._rounded(self._line.bias)}

    def show_score(self, bias: float, *, opacity: float) -> None:
        score = self._product + self._rounded(bias)
        self._readings.read(self._score, self._readings.point, opacity=opacity, s=score)

    def show_step(self, grown: float, *, named: float) -> None:
        """The activation's graph, which stands on the ruler and rises at the cut."""
        plane, along = self._figure.plane, self._readings.turned(self._readings.along)
        cut, far, top = self._beside(0, 0), plane.box.width + plane.box.height, grown * _STEP
        corners = [self._beside(-far, 0), cut, self._beside(0, top), self._beside(far, top)]
        colour, layer, shown = (
            plane.stage.theme.output,
            parts.Layer.LINE + 2,
            parts.clamp(3 * grown),
        )
        plane.lines(corners, colour, 1.6 * parts.MEDIUM, opacity=shown, layer=layer, tag="step")
        low, high = plane.inner.chord(plane.to_stage(cut), along) or (0, 0)
        spots = self._beside(low + 0.7, 0), self._beside(high - 0.7, _STEP)
        for text, place, side in zip(self._outputs, spots, (1, -1), strict=True):
            plane.callout(text, place, side * perpendicular(along), gap=0.15, opacity=named)

    def show_names(self, bias: float, named: Sequence[float]) -> None:
        """The bias is the origin's score. As each part is `named`, its work is written by it."""
        plane, readings, (v, _) = self._figure.plane, self._readings, self._line
        along, zero = readings.turned(readings.along), readings.turned(ruler_points(0, v, bias))
        self._bias.show(-along, zero, np.zeros(2), b=bias)
        tip, left = readings.turned(self._figure.arrow.scale * v), perpendicular(along)
        spots = [
            (tip / 2, left, 1.3),
            (zero / 2, -left, 1.5),
            (self._beside(0, _STEP), left - along, 0.5),
        ]
        if readings.is_upright:
            # The stacks fill the left, so all three stand on the right, one over the other.
            low, high = sorted((0.0, float(zero @ along) * plane.scale))
            heights = high + 0.7, low - 0.7, high + 2.6
            spots = [(own * along / plane.scale, -left, 1.05) for own in heights]
        pulses = tip, zero, self._beside(0, _STEP)
        for text, spot, pulse, own in zip(self._names, spots, pulses, named, strict=True):
            plane.callout(text, *spot[:2], gap=spot[2], opacity=parts.clamp(3 * own))
            parts.show_pulse(plane, pulse, own, text.colour)

    def _beside(self, along: float, left: float) -> Array:
        """The point that is so many stage units along from the cut, and to its left."""
        u, scale = self._readings.along, self._figure.plane.scale
        offset = (along * u + left * perpendicular(u)) / scale
        return self._readings.turned(ruler_points(0, *self._line) + offset)
