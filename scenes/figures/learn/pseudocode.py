"""The algorithm as pseudocode, with a light on the lines that are running."""

import re

import numpy as np

from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Layer, Polygons
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.typeset import literal
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.words.catalogue import Words
from perceptron_viz.words.numbers import short

BEGIN, REPEAT, EACH, SCORE, TEST, UPDATE = range(6)
_INDENTS = (0, 0, 1, 2, 2, 3)
_PADDING = 0.12
_TEST = "\ufffc"
"""Holds the place of the test's maths while its line is filled in."""


class Pseudocode(Block):
    def __init__(self, stage: Stage, steps: Steps, size: float) -> None:
        self._stage, run, words = stage, steps.run, stage.words
        eta = "" if run.step == 1 else "@step thin"
        limit = "@tolerance = {delta}" if run.delta else "0"
        zero = "@vector <- 0, quad @bias <- 0"
        first = _as_maths(words, "code-choose") if run.weights[0].any() else zero
        templates = (
            first + ("" if run.step == 1 else ", quad @step = {eta}"),
            _as_maths(words, "code-repeat"),
            _as_maths(words, "code-each"),
            "@score <- @vector dot @input + @bias",
            _as_maths(words, "code-if", f"@label dot @score {'<' if run.strict else '<='} {limit}"),
            f"@vector <- @vector + {eta} @label thin @input, quad @bias <- @bias + {eta} @label",
        )
        step, delta = short(run.step), short(run.delta)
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
        self._last = steps[steps.index(steps.of("result")[0]) - 1]

    def line(self, row: float) -> Box:
        top = self.box.top - row * self._row
        return self.box._replace(top=top, bottom=top - self._row)

    def show(self, state: State, written: float) -> None:
        """`written` is the linear progress of the lines, which come one after the other."""
        if state.step.kind in ("result", "best"):
            first, last = _lights(self._last)[-1][1:]
            lit = (1 - state("clear")) * (state.step.kind == "result")
        else:
            lines = np.array(_lights(state.previous.step)[-1][1:])
            for cue, *target in _lights(state.step):
                lines = mix(lines, np.array(target), state(cue))
            (first, last), lit = lines.tolist(), 1.0
        bar = self.line(first)._replace(bottom=self.line(last).bottom).corners
        colour = self._stage.theme.quiet(0.2)
        self._stage.draw(Polygons(bar, colour, opacity=lit, layer=Layer.GUIDE, tag="code light"))
        for row, (line, depth) in enumerate(zip(self._lines, _INDENTS, strict=True)):
            at = self.line(row).trimmed(left=_PADDING + depth * self._indent).at(LEFT)
            light = lit * clamp(1 + min(row - first, last - row))
            shown = ease(1 + (UPDATE * written - row) / 2)
            line.show(at, LEFT, opacity=shown * mix(0.66, 1.0, light))


def _lights(step: Step) -> list[tuple[str, int, int]]:
    """The cues at which the light moves, each with the first and the last line under it."""
    if step.kind == "start":
        return [("clear", BEGIN, BEGIN)]
    if step.kind == "check":
        return [("clear", EACH, TEST), ("judge", REPEAT, REPEAT)]
    if not step.is_worked:
        return [("clear", REPEAT, UPDATE)]
    if step.kind == "quick":
        return [("clear", EACH, TEST), ("push", UPDATE, UPDATE)]
    tested = [("clear", EACH, EACH), ("score", SCORE, SCORE), ("judge", TEST, TEST)]
    return tested + [("dismiss", UPDATE, UPDATE)] * step.is_update


def _as_maths(words: Words, message: str, test: str = "") -> str:
    """A line of the catalogue as a formula's template, with its *keywords* in bold."""
    maths = {letter: f"@{role}" for role, letter in words.notation.italics.items()} | {_TEST: test}
    template = ""
    for piece in re.split(rf"(\*.+?\*|[{''.join(maths)}])", words.say(message, test=_TEST)):
        if piece in maths:
            template += f" {maths[piece]}"
        elif piece.startswith("*"):
            template += f" bold({literal(piece.strip('*'))})"
        elif text := piece.strip():
            template += ("#" if template and piece[0] != " " else " ") + literal(text)
    return template.strip()
