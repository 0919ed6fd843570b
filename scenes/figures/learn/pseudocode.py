"""The algorithm as pseudocode, which is written line by line and then lit as it runs."""

import re

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_scenes.figures.learn.lesson import Lesson
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Layer, Polygons
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.typeset import literal
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import written_label
from perceptron_viz.parts.run.rule import PREDICTION
from perceptron_viz.parts.run.state import State
from perceptron_viz.words.catalogue import Words

_PADDING = 0.15
_SIZES = {"wide": 0.42, "square": 0.28, "tall": 0.38}
_HOLDER = "\ufffc"
"""Holds the place of the test's maths while its line is filled in."""


class Pseudocode(Block):
    def __init__(self, stage: Stage, steps: Lesson) -> None:
        self._stage, words, size = stage, stage.words, _SIZES[stage.shape]
        rule, course = steps.rule, steps.run.rule
        zero = "@vector <- 0" + ", quad @bias <- 0" * (not course.no_bias)
        labels = {"high": written_label(course, 1), "low": written_label(course, -1)}
        prediction = f"{PREDICTION} <- " + _as_maths(words, "code-predict", rule.positive, **labels)
        lines = [
            (0, _as_maths(words, "code-choose") if steps.run.weights[0].any() else zero),
            (0, _as_maths(words, "code-repeat")),
            (1, _as_maths(words, "code-each")),
            (2, f"@score <- {rule.score}"),
            *[(2, prediction)] * rule.is_error,
            (2, _as_maths(words, "code-if", rule.test)),
            *[(3, update) for update in rule.updates()],
        ]
        self._depths = np.array([depth for depth, _ in lines])
        self._lines = [Formula(stage, line, None, size, width=6, tag="code") for _, line in lines]
        em = stage.text_size(size)
        self._row, self._indent = 1.45 * em, 0.9 * em
        self.height = self._row * len(self._lines)
        self.width = 2 * _PADDING + max(
            line.width + self._indent * depth
            for line, depth in zip(self._lines, self._depths.tolist(), strict=True)
        )

    def show(self, state: State) -> None:
        """A light is on each line as it is written, and after that on those that are at work."""
        box, count = Box.sized(self.width, self.height, self.box.at()), len(self._lines)
        written = state.linear("lines") if state.step.kind == "code" else 1
        lights = self._lights(state)
        for row, (line, depth) in enumerate(zip(self._lines, self._depths.tolist(), strict=True)):
            place = box.trimmed(top=row * self._row, bottom=(count - 1 - row) * self._row)
            light = Polygons(place.corners, self._stage.theme.quiet(0.25), tag="code light")
            light.layer = Layer.GUIDE
            self._stage.draw(light.faded(lights[row]))
            at = place.trimmed(left=_PADDING + depth * self._indent).at(LEFT)
            line.show(at, LEFT, opacity=ease((count + 1) * written - row))

    def _lights(self, state: State) -> Array:
        if not state.step.is_hurried:
            written = (len(self._lines) + 1) * state.linear("lines")
            return floats(np.clip(1 - np.abs(written - 1 - np.arange(len(self._lines))), 0, 1))
        tests, updates = (floats(self._depths == depth) for depth in (2, 3))
        return floats(state("clear") * mix(tests, updates, ease(3 * state.linear("grow") - 2)))


def _as_maths(words: Words, message: str, test: str = "", **values: str) -> str:
    """A line of the catalogue as a formula's template, with its *keywords* in bold."""
    maths = {letter: f"@{role}" for role, letter in words.notation.italics.items()} | {
        _HOLDER: test
    }
    template = ""
    text = words.say(message, test=_HOLDER, **values)
    for piece in re.split(rf"(\*.+?\*|{words.notation.pattern}|{_HOLDER})", text):
        if piece in maths:
            template += f" {maths[piece]}"
        elif piece.startswith("*"):
            template += f" bold({literal(piece.strip('*'))})"
        elif plain := piece.strip():
            template += ("#" if template and piece[0] != " " else " ") + literal(plain)
    return template.strip()
