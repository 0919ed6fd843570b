"""The proof's four quantities against the count of updates."""

import numpy as np

from perceptron_core.types import floats
from perceptron_scenes.figures.convergence.algebra import LENGTH, SHADOW, Terms
from perceptron_scenes.figures.convergence.side_proof import SideProof
from perceptron_viz.drawing.box import LEFT
from perceptron_viz.drawing.marks import DASH, THIN, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.run.counting import sampled
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import show_number
from perceptron_viz.parts.theorem import whole
from perceptron_viz.words.numbers import number

_ROW, _FAR = 0.6, 30
_SIZES = {"wide": (7.6, 4.3), "square": (7.0, 2.9), "tall": (7.0, 4.6)}


class ProofChart(Plot):
    """It draws back from the run to the bound. If that is `_FAR` times as many, it closes in."""

    def __init__(self, stage: Stage, proof: SideProof, terms: Terms) -> None:
        self.proof, self._run = proof, sampled(proof.run.updates)
        name = stage.words.say("updates-axis")
        super().__init__(stage, *self._scales(proof.promise.bound), name, size=_SIZES[stage.shape])
        terms_up = terms.floor, SHADOW, LENGTH, terms.ceiling
        self._names = [Formula(stage, term, size=LARGE, tag="curve name") for term in terms_up]

    def _scales(self, last: float) -> tuple[Scale, Scale]:
        return Scale(0, 1.3 * last, whole=True), Scale(0, 1.15 * float(self.proof.ceiling(last)))

    def show_race(self, moved: float, traced: float) -> None:
        """`traced` draws the run."""
        stage, theme, proof = self.stage, self.stage.theme, self.proof
        bound, end = proof.promise.bound, proof.run.updates
        closer = moved if bound > _FAR * end else 1 - moved
        last = bound * (end / bound) ** closer
        self.x, self.y = self._scales(last)
        counts = floats(last * np.linspace(0, 1, 61) ** 2)
        floor, ceiling = proof.floor(counts), proof.ceiling(counts)
        xs, ys = self.x.fading_ticks(max(0.8, last / 5.5)), self.y.fading_ticks(self.y.high / 5)
        self.show_axes(xs, ys, stage.frame)
        self.curve(counts, floor, theme.best, tag="floor curve")
        self.curve(counts, ceiling, theme.radius, tag="ceiling curve")
        low, high = (self.to_stage(np.column_stack([counts, y])) for y in (floor, ceiling))
        room = np.vstack([low, high[::-1]])
        stage.draw(Polygons(room, theme.radius, opacity=0.14, layer=Layer.TINT, clip=self.area))
        with stage.faded(1 - ease(8 * closer)):
            self._mark(bound, float(proof.floor(bound)), "meeting")

        path = proof.path[self._run]
        upto, lengths = traced * end, np.hypot(*path.T)
        self.curve(self._run, path[:, 1], theme.ruler, THIN, upto=upto, tag="shadow curve")
        self.curve(self._run, lengths, theme.vector, upto=upto, tag="length curve")
        with stage.faded(marked := ease(8 * traced - 7)):
            self._mark(end, lengths[-1], "end of run")

        # The names stand at the curves' ends, and are pushed apart where those are close.
        ends = floor[-1], *np.maximum(floor[-1], (path[-1, 1], lengths[-1])), ceiling[-1]
        heights, rows = (
            self.to_stage([(last, y) for y in ends])[:, 1],
            _ROW * np.cumsum([0, closer, closer, 1]),
        )
        lowered = np.minimum.accumulate((heights - rows)[::-1])[::-1]
        evenly = (lowered + np.maximum.accumulate(heights - rows)) / 2
        heights = np.clip(evenly, self.area.bottom + 0.3, self.area.top - rows[-1]) + rows
        named = marked * ease(8 * closer - 7)
        for name, y, shown in zip(self._names, heights, (1, named, named, 1), strict=True):
            name.show((high[-1, 0] + 0.45 - 0.3 * closer, y), LEFT, opacity=shown, rank=Rank.LABEL)

    def _mark(self, count: float, value: float, tag: str) -> None:
        stage, dot = self.stage, self.to_stage((count, value))
        foot, ink = np.array([dot[0], self.area.bottom]), self.stage.theme.ink
        stage.draw(Lines(np.array([dot, foot]), ink, THIN, DASH, layer=Layer.GUIDE))
        self.dot(count, value, ink, tag=tag)
        text, clip = number(whole(count)), stage.frame
        show_number(
            stage, text, np.add(dot, (0, 0.15)), (0, -1), size=LARGE, rank=Rank.LABEL, clip=clip
        )
