"""The proof's four quantities against the count of updates, as far as the bound."""

import numpy as np

from perceptron_core.types import floats
from perceptron_scenes.figures.convergence.algebra import LENGTH, SHADOW, Terms
from perceptron_scenes.figures.convergence.side_proof import SideProof
from perceptron_viz.drawing.marks import DASH, THIN, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.run.counting import sampled
from perceptron_viz.parts.scale import LogScale, Scale
from perceptron_viz.parts.text import show_number
from perceptron_viz.parts.theorem import whole
from perceptron_viz.words.numbers import number

_SIZES = {"wide": (6.8, 4.0), "square": (7.0, 2.9), "tall": (7.0, 4.6)}


class ProofChart(Plot):
    """Its axes are logarithmic if the run would be lost on linear ones."""

    def __init__(self, stage: Stage, proof: SideProof, terms: Terms) -> None:
        self.proof, bound = proof, proof.promise.bound
        top, is_log = float(proof.floor(bound)), bound > 25 * proof.run.updates
        x: Scale = LogScale(1, 1.5 * bound) if is_log else Scale(0, 1.08 * bound, whole=True)
        y: Scale = LogScale(proof.advance, 2 * top) if is_log else Scale(0, 1.1 * top)
        name = stage.words.say("updates-log-axis" if is_log else "updates-axis")
        super().__init__(stage, x, y, name, size=_SIZES[stage.shape])
        even = np.linspace(0, 1, 61)
        self._counts = floats(bound**even if is_log else bound * even**2)
        self._run = sampled(proof.run.updates)[int(is_log) :]
        self._names = [
            Formula(stage, term, size=size, tag="curve name")
            for term, size in (
                (terms.floor, LARGE),
                (terms.ceiling, LARGE),
                (SHADOW, BODY),
                (LENGTH, BODY),
            )
        ]

    def show_race(self, traced: float, marked: float) -> None:
        """`traced` draws the run. `marked` is the opacity of its end, and of the bound."""
        stage, theme, proof, counts = self.stage, self.stage.theme, self.proof, self._counts
        floor, ceiling = proof.floor(counts), proof.ceiling(counts)
        self.show()
        self.curve(counts, floor, theme.best, tag="floor curve")
        self.curve(counts, ceiling, theme.radius, tag="ceiling curve")
        low, high = (self.to_stage(np.column_stack([counts, y])) for y in (floor, ceiling))
        room = np.vstack([low, high[::-1]])
        stage.draw(Polygons(room, theme.radius, opacity=0.14, layer=Layer.TINT))
        self._names[0].show(low[48] + (0.1, -0.1), (-1, 1), rank=Rank.LABEL)
        self._names[1].show(high[44] + (-0.1, 0.1), (1, -1), rank=Rank.LABEL)

        path, end = proof.path[self._run], proof.run.updates
        upto, lengths = max(self._run[0], traced * end), np.hypot(*path.T)
        self.curve(self._run, path[:, 1], theme.ruler, THIN, upto=upto, tag="shadow curve")
        self.curve(self._run, lengths, theme.vector, upto=upto, tag="length curve")
        with stage.faded(marked):
            tip = self.to_stage((end, lengths[-1]))
            self._names[2].show(np.add(tip, (0.3, -0.02)), (-1, 1), rank=Rank.NAME)
            self._names[3].show(np.add(tip, (0, 0.14)), (0, -1), rank=Rank.NAME)
            self._mark(counts[-1], floor[-1], "meeting")
            self._mark(end, lengths[-1], "end of run")

    def _mark(self, count: float, value: float, tag: str) -> None:
        stage, dot = self.stage, self.to_stage((count, value))
        foot, ink = np.array([dot[0], self.area.bottom]), self.stage.theme.ink
        stage.draw(Lines(np.array([dot, foot]), ink, THIN, DASH, layer=Layer.GUIDE))
        self.dot(count, value, ink, tag=tag)
        text, clip = number(whole(count)), stage.frame
        side = -1 if tag == "end of run" else 1
        at = np.add(foot, (-0.1 * side, 0.06))
        show_number(stage, text, at, (side, -1), size=BODY, rank=Rank.LABEL, clip=clip)
