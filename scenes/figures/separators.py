"""Several lines that all separate the training points, and a table of how each one does."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from perceptron_core.geometry import mistakes
from perceptron_core.run import Run
from perceptron_core.types import Line
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import LEFT, RIGHT, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import MEDIUM, THIN, Layer, Polygons, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.parts.boundary import Boundary, show_band
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.words.numbers import number

_MOST_SWINGS, _MOST_NUMBERED = 6, 30
_SIZE, _COLUMN_GAP = 0.31, 0.4


class Separator(NamedTuple):
    """A line, and how many rows of the training and of the held-out data it gets right."""

    line: Line
    training: int
    held_out: int

    @classmethod
    def judged(cls, line: Line, training: Dataset, held: Dataset) -> "Separator":
        right = (int((~mistakes(data.X, data.labels(), *line)).sum()) for data in (training, held))
        return cls(line, *right)


def same_line(first: Line, second: Line) -> bool:
    one, other = (np.append(*line) / np.linalg.norm(line.vector) for line in (first, second))
    return bool(np.allclose(one, other, rtol=1e-9, atol=0))


class SeparatorLines:
    """The training points, solid; the held-out ones, hollow; and a numbered line for each run."""

    def __init__(self, stage: Stage, box: Box, training: Dataset, held: Dataset) -> None:
        self._stage, self._training = stage, training
        points = (data.X[data.shown] for data in (training, held))
        self.plane = Plane(stage, box, *points, names=training.axis_names(stage.words))
        self.training, self.held = (Markers(stage, self.plane, data) for data in (training, held))
        self.training.radius = self.held.radius = 1.15 * min(self.training.radius, self.held.radius)

    def show_order(self, run: Run, opacity: float) -> None:
        """Each point's place in the first pass."""
        if len(self._training.X) <= _MOST_NUMBERED and opacity > 0:
            places = self.plane.to_stage(self._training.X[run.order_in(1)]) + np.array([0.14, 0.1])
            for turn, at in enumerate(places, 1):
                show_number(self._stage, number(turn), at, (-1, -1), opacity=opacity, tag="turn")

    def show_run(self, index: int, run: Run, progress: float, focus: float, faded: float) -> None:
        """The line swings through states of the run, and comes to rest at `progress` 1."""
        states = np.unique(np.linspace(1, run.updates, _MOST_SWINGS).round().astype(int))
        place = progress * len(states)
        hop = min(int(place), len(states) - 1)
        old, new = run.weights[states[[max(0, hop - 1), hop]]]
        z = mix(old, new, ease(place - hop))
        shown = ease(place) * mix(0.55 - 0.3 * faded, 1.0, focus)
        boundary = Boundary(self.plane, width=mix(THIN, MEDIUM, focus), tag=f"line {index + 1}")
        boundary.show(z[:-1], z[-1], opacity=shown, tint=focus * ease(place))
        ends = boundary.ends(run.vector, run.bias)
        if ends is not None:
            top, bottom = self.plane.to_stage(ends[np.argsort(-ends[:, 1], kind="stable")])
            near, far = (top, bottom) if index % 2 else (bottom, top)
            inwards = min(0.5, (0.45 + 0.35 * (index // 2)) / np.hypot(*(far - near)))
            show_number(
                self._stage,
                number(index + 1),
                mix(near, far, float(inwards)),
                colour=self._stage.theme.boundary,
                size=_SIZE,
                opacity=ease(8 * progress - 7) * mix(0.9 - 0.4 * faded, 1.0, focus),
                rank=Rank.LABEL + index,
                tag="line number",
            )

    def show_widest(self, line: Line, opacity: float, spread: float) -> None:
        """The line, and its empty slab grown by `spread` until it touches the nearest points."""
        Boundary(self.plane, tag="widest").show(*line, opacity=opacity, tint=0)
        show_band(self.plane, *line, spread, opacity * min(1, 4 * spread))


class Scoreboard(Block):
    """What each order's line, and last the widest, gets right of `totals` rows of either set."""

    def __init__(self, stage: Stage, lines: Sequence[Separator], totals: tuple[int, int]) -> None:
        self._stage, theme, say = stage, stage.theme, stage.words.say
        heads = say("training-head"), say("held-out-head")
        self._heads = [Label(stage, head, theme.muted, SMALL) for head in heads]
        self._rows = []
        for order, line in enumerate(lines, 1):
            name = say("order-name", order=order) if order < len(lines) else say("widest-name")
            row = [Label(stage, name, theme.boundary, _SIZE)]
            for right, total, tag in zip(line[1:], totals, ("training", "held out"), strict=True):
                colour = theme.ink if right == total else theme.mistake
                text = say("right-of-total", right=right, total=total)
                row.append(Label(stage, text, colour, _SIZE, tag=f"{tag} of order {order}"))
            self._rows.append(row)
        columns = zip([self._rows[0][0], *self._heads], *self._rows, strict=True)
        widths = [max(label.width for label in column) + _COLUMN_GAP for column in columns]
        self._rights = np.cumsum(widths) - _COLUMN_GAP / 2
        self._row = stage.text_size(_SIZE) * (1.6 if stage.shape == "wide" else 1.25)
        self.width, self.height = sum(widths), self._row * (len(lines) + 1)

    def _level(self, row: int) -> float:
        return self.box.top - (row + 0.5) * self._row

    def show_heads(self, training: float, held_out: float) -> None:
        for column, opacity in enumerate((training, held_out)):
            at = self.box.left + self._rights[column + 1], self._level(0)
            self._heads[column].show(at, RIGHT, opacity=opacity)

    def show_row(self, index: int, opacities: tuple[float, float, float], focus: float) -> None:
        """`opacities` are those of its name and its two scores."""
        left, level = self.box.left, self._level(index + 1)
        name, *scores = self._rows[index]
        name.show((left + _COLUMN_GAP / 2, level), LEFT, opacity=opacities[0])
        for label, right, opacity in zip(scores, self._rights[1:], opacities[1:], strict=True):
            label.show((left + right, level), RIGHT, opacity=opacity)
        light = Box.sized(self.width, self._row, (left, level), LEFT).corners
        colour = self._stage.theme.quiet(0.2)
        self._stage.draw(Polygons(light, colour, opacity=focus, layer=Layer.GUIDE))
