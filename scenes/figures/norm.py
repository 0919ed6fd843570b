"""A score as the product of two lengths, each of which is braced on the ruler's right."""

import numpy as np

from perceptron_core.geometry import perpendicular
from perceptron_core.types import Array
from perceptron_viz import kit, parts

_PRODUCT = '@"score-name" | = | norm(@vector) | times | best(@"shadow-name")'
_WORKED = "= | norm: vector({n}) | times | shadow: best({shadow:()}) | = | product: {s}"
_NEARLY = 1 + 1e-6
_BRACE = 0.32
"""A brace's depth, in stage units."""


class Product:
    """`norms` are the first and last multiples of the unit vector along the ruler."""

    def __init__(self, figure: kit.Projection, readings: parts.Readings, norms: Array) -> None:
        self._figure, self._readings, self._norms = figure, readings, norms
        self._shadow = float(readings.point @ readings.along)
        stage, ends = figure.plane.stage, [self.terms(norm) for norm in norms]
        n, shadows, s = (np.array([end[name] for end in ends]) for name in ("n", "shadow", "s"))
        maths = _PRODUCT + (" | " if stage.shape == "wide" else " || ") + _WORKED
        size, width = 0.42 if stage.shape == "square" else parts.HUGE, stage.area.width - 0.4
        # Fields that never rest keep their digits, so that the terms stay put while they count.
        counting = maths.replace("{n}", "{m}").replace("{s}", "{t}")
        values = {"n": n, "shadow": shadows, "s": s, "m": _NEARLY * n, "t": _NEARLY * s}
        self.equation = kit.Equation(
            stage, maths, counting, maths, size=size, width=width, tag="product", **values
        )
        """Its steps are before, during and after the change of length."""
        self._score = readings.score_label(s)
        self._norm_name = kit.Formula(
            stage, "norm(@vector) = {n}", stage.theme.vector, parts.LARGE, tag="norm", n=n
        )
        maths = '@"shadow-name" \\ = {d}' if readings.is_upright else '@"shadow-name" = {d}'
        self._shadow_name = kit.Formula(
            stage, maths, stage.theme.best, parts.LARGE, tag="shadow", d=shadows
        )
        names = self._norm_name, self._shadow_name
        inner, outer = (name.width if readings.is_upright else name.height for name in names)
        self._near = 0.8 if readings.is_upright else 0.66
        self._far = self._near + _BRACE + inner + 0.12
        self.depth = self._far + _BRACE + outer - 0.2
        """How far from the ruler the braces and their names reach, in stage units."""

    def terms(self, norm: float) -> dict[str, float]:
        """The factors as they are written, and their product."""
        among = norm if norm in self._norms else self._norms
        n = parts.Format.fitting(among).rounded(abs(norm))
        shadow = parts.Format.fitting(self._shadow).rounded(self._shadow) * (-1 if norm < 0 else 1)
        return {"n": n, "shadow": shadow, "s": n * shadow, "m": n, "t": n * shadow}

    def read(self, view: parts.View, norm: float, *, opacity: float, pulse: float) -> None:
        place, score = view.places[self._readings.row], self.terms(norm)["s"]
        self._readings.read(self._score, place, opacity=opacity, pulse=pulse, s=score)

    def show_braces(self, norm: float, shadow: float, vector: float) -> dict[str, Array]:
        """Each brace is grown by its share. Returns where their names are on the stage."""
        theme, terms = self._figure.plane.stage.theme, self.terms(norm)
        along, band = self._readings.turned(self._readings.along), (0, shadow * self._shadow)
        self._figure.ruler.stretch(along, 0, band, theme.best, opacity=shadow, tag="shadow band")
        # An arrow that is not drawn to scale has no length to brace.
        vector *= self._figure.arrow.scale == 1
        gap = parts.mix(self._near, self._far, parts.clamp(1.5 * vector))
        return {
            "shadow": self._brace(self._shadow_name, self._shadow, gap, shadow, terms),
            "norm": self._brace(self._norm_name, norm, self._near, vector, terms),
        }

    def _brace(
        self, name: kit.Formula, reach: float, gap: float, grown: float, terms: dict[str, float]
    ) -> Array:
        plane, along = self._figure.plane, self._readings.turned(self._readings.along)
        right = -perpendicular(along)
        start, end = plane.to_stage(np.outer([max(reach, 0), min(reach, 0)], along))
        if reach:
            parts.show_brace(plane.stage, start, end, name.colour, grown=grown, gap=gap)
        place: Array = (start + end) / 2 + (gap + _BRACE) * right
        shown, n, d = parts.clamp(3 * grown - 2), terms["n"], terms["shadow"]
        plane.callout(name, plane.from_stage(place), right, gap=0, opacity=shown, n=n, d=d)
        return place
