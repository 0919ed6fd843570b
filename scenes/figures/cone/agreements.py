"""A run seen from the weights' side: z on its walk, and the entries of Aᵀz as bars."""

import numpy as np

from perceptron_core.lifting import lengths
from perceptron_core.run import Run
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import HAIR, Layer, Lines, Polygons
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import BODY, LARGE, SMALL, Stage
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.run.counting import between, sampled
from perceptron_viz.parts.text import Label
from perceptron_viz.words.numbers import round_steps, short

_MOST_BARS = 60
_SHORTEST_BAR = 0.03


class Walk:
    """z at a round `scale` that suits the rows, which its `name` states. A cone has no scale."""

    def __init__(self, stage: Stage, run: Run) -> None:
        self.run = run
        self._counts = sampled(run.updates)
        self.states = run.weights[self._counts]
        ratio = float(lengths(self.states).max() / lengths(run.lifted).max())
        if 0.5 <= ratio <= 1.6:
            self.scale, factor, name = 1.0, 1.0, "@weights"
        elif ratio > 1:
            factor = round_steps(ratio / 1.6)[0]
            self.scale, name = 1 / factor, "@weights slash {k}"
        else:
            self.scale = factor = round_steps(0.6 / ratio)[0]
            name = "{k} thin @weights"
        size = LARGE if factor == 1 else BODY
        self.name = Formula(stage, name, stage.theme.vector, size, tag="z name", k=short(factor))

    def trail(self, updates: float) -> Array:
        """(k, d + 1) as drawn, from zero. The last is z, which moves straight in each update."""
        z = between(self.run.weights, updates)
        return floats(self.scale * np.vstack([self.states[self._counts <= updates], z]))

    def agreements(self, updates: float) -> Array:
        before = min(int(updates), self.run.updates - 1)
        return mix(self.run.agreements(before), self.run.agreements(before + 1), updates - before)


class Bars(Block):
    """One bar for each a·z, in its class's colour if it is positive and as a mistake if not."""

    stretches = True

    def __init__(self, stage: Stage, walk: Walk) -> None:
        self.stage, lifted = stage, walk.run.lifted
        count = len(lifted)
        self.width, self.height = 3.6, 2.0
        self._rows = np.unique(np.linspace(0, count - 1, _MOST_BARS).astype(np.intp))
        self._labels = lifted[self._rows, -1]
        self._high = float(np.abs(walk.run.agreements(walk.run.updates)[self._rows]).max()) or 1.0
        name = '@stack^top @weights ":" quad '
        self._title = Readout(
            stage,
            "positive-entries",
            before=name,
            width=self.width,
            tag="positive",
            count=[0, count],
            total=count,
        )
        note = stage.words.say("some-bars" if count > _MOST_BARS else "all-bars", count=_MOST_BARS)
        self._note = Label(stage, note, stage.theme.muted, SMALL)

    def show(self, agreements: Array) -> None:
        """From all n entries."""
        stage, theme, values = self.stage, self.stage.theme, agreements[self._rows]
        self._title.show(self.box.at((-1, 1)), (-1, 1), count=np.count_nonzero(agreements > 0))
        self._note.show(self.box.at((-1, -1)), (-1, -1))
        area = self.box.trimmed(top=self._title.height + 0.15, bottom=self._note.height + 0.1)
        # The scale is that of the run's end, but gives way to any bar that would not fit.
        scale = 0.7 * area.height / max(self._high, values.max(), -values.min() * 7 / 3)
        zero = area.bottom + 0.3 * area.height
        heights = np.maximum(np.abs(values) * scale, _SHORTEST_BAR) * np.where(values > 0, 1, -1)
        pitch = area.width / len(values)
        half = min(0.38 * pitch, 0.22)
        bars = np.empty((len(values), 4, 2))
        middles = area.left + pitch * (np.arange(len(values)) + 0.5)
        bars[..., 0] = middles[:, None] + half * np.array([-1, 1, 1, -1])
        bars[..., 1] = zero + np.outer(heights, [0, 0, 1, 1])
        for label in (-1, 1):
            right = bars[(values > 0) & (self._labels == label)]
            stage.draw(Polygons(right, theme.of_class(label), layer=Layer.LINE, tag="right bars"))
        stage.draw(Polygons(bars[values <= 0], theme.mistake, tag="wrong bars"))
        stage.draw(Lines(np.array([(area.left, zero), (area.right, zero)]), theme.muted, HAIR))
