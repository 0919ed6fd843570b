"""The algorithm as pseudocode, with a light on the lines that are running."""

from bisect import bisect_right

import numpy as np

from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Layer, Polygons
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.run.pace import Pace, between
from perceptron_viz.words.numbers import tick_label

BEGIN, REPEAT, EACH, SCORE, TEST, UPDATE = range(6)
_INDENTS = (0, 0, 1, 2, 2, 3)
_PADDING, _GLIDE = 0.12, 0.2
_SHORTEST_LINE_BY_LINE = 1.1
"""Seconds. For a quicker update the whole loop is lit, since the light would only flicker."""


class Pseudocode(Block):
    def __init__(self, stage: Stage, pace: Pace, size: float) -> None:
        self._stage, run = stage, pace.run
        eta = "" if run.step == 1 else "eta thin"
        first = '"choose" v "and" b' if run.weights[0].any() else "v <- 0, quad b <- 0"
        limit = "delta = {delta}" if run.delta else "0"
        templates = (
            first + ("" if run.step == 1 else ", quad eta = {eta}"),
            'bold("repeat") "until nothing changes:"',
            'bold("for") "each point" x "with label" y#":"',
            "s <- v dot x + b",
            f'bold("if") y dot s {"<" if run.strict else "<="} {limit}#":"',
            f"v <- v + {eta} y thin x, quad b <- b + {eta} y",
        )
        step, delta = tick_label(run.step), tick_label(run.delta)
        self._lines = [
            Formula(stage, line, None, size, tag="code", eta=step, delta=delta)
            for line in templates
        ]
        em = stage.text_size(size)
        self._row, self._indent = 1.3 * em, 0.9 * em
        self.height = self._row * len(self._lines)
        self.width = 2 * _PADDING + max(
            line.width + self._indent * depth
            for line, depth in zip(self._lines, _INDENTS, strict=True)
        )
        self._cues = _cues(pace)

    def line(self, row: float) -> Box:
        top = self.box.top - row * self._row
        return self.box._replace(top=top, bottom=top - self._row)

    def show(self, time: float) -> None:
        index = max(0, bisect_right(self._cues, time, key=lambda cue: cue[0]) - 1)
        before, cue = np.array(self._cues[max(0, index - 1)]), np.array(self._cues[index])
        _, first, last, lit = mix(before, cue, between(time, cue[0], cue[0] + _GLIDE)).tolist()
        bar = self.line(first)._replace(bottom=self.line(last).bottom)
        self._stage.draw(
            Polygons(
                *(bar.corners, self._stage.theme.quiet(0.2)),
                opacity=lit,
                layer=Layer.GUIDE,
                tag="code light",
            )
        )
        for row, (line, depth) in enumerate(zip(self._lines, _INDENTS, strict=True)):
            at = self.line(row).trimmed(left=_PADDING + depth * self._indent).at(LEFT)
            light = lit * clamp(1 + min(row - first, last - row))
            written = between(time, 0.25 * (row - 2), 0.25 * row)
            line.show(at, LEFT, opacity=written * mix(0.66, 1.0, light))


def _cues(pace: Pace) -> list[tuple[float, int, int, int]]:
    """From each time on: the first and the last line under the light, and whether it is on."""
    cues: list[tuple[float, int, int, int]] = []
    for step in pace.steps:
        if step.kind == "start":
            lights = [(step.start, BEGIN, BEGIN)]
        elif step.kind in ("slow", "keep"):
            lights = [(step.start, EACH, EACH), (step.found, SCORE, SCORE)]
            lights += [(step.judged, TEST, TEST)] + [(step.pushed, UPDATE, UPDATE)] * step.is_update
        elif step.kind == "check":
            lights = [(step.start, EACH, TEST), (step.found, REPEAT, REPEAT)]
        elif step.kind in ("result", "best"):
            cues.append((step.start, cues[-1][1], cues[-1][2], 0))
            continue
        elif step.end - step.start >= _SHORTEST_LINE_BY_LINE:
            lights = [(step.start, EACH, TEST), (step.pushed, UPDATE, UPDATE)]
        else:
            lights = [(step.start, REPEAT, UPDATE)]
        cues += [(*light, 1) for light in lights]
    return cues
