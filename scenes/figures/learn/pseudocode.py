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
from perceptron_viz.parts.run.state import State
from perceptron_viz.words.catalogue import Words

_INDENTS = (0, 0, 1, 2, 2, 3)
_REPEAT, _TEST, _UPDATE = 1, 4, 5
_PADDING = 0.15
_SIZES = {"wide": 0.37, "square": 0.28, "tall": 0.34}
_HOLDER = "\ufffc"
"""Holds the place of the test's maths while its line is filled in."""


class Pseudocode(Block):
    def __init__(self, stage: Stage, steps: Lesson) -> None:
        self._stage, words, size = stage, stage.words, _SIZES[stage.shape]
        score, test, update = steps.rule.code()
        is_given = steps.run.weights[0].any()
        templates = (
            _as_maths(words, "code-choose") if is_given else "@vector <- 0, quad @bias <- 0",
            _as_maths(words, "code-repeat"),
            _as_maths(words, "code-each"),
            score,
            _as_maths(words, "code-if", test),
            update,
        )
        self._lines = [Formula(stage, line, None, size, width=6, tag="code") for line in templates]
        em = stage.text_size(size)
        self._row, self._indent = 1.35 * em, 0.9 * em
        self.height = self._row * len(self._lines)
        self.width = 2 * _PADDING + max(
            line.width + self._indent * depth
            for line, depth in zip(self._lines, _INDENTS, strict=True)
        )

    def show(self, state: State) -> None:
        """The lines are written in turn. After that, a light is on those that are at work."""
        box, count = Box.sized(self.width, self.height, self.box.at()), len(self._lines)
        written = state.linear("lines") if state.step.kind == "code" else 1
        lights = mix(self._lights(state.previous), self._lights(state), state("clear"))
        for row, (line, depth) in enumerate(zip(self._lines, _INDENTS, strict=True)):
            place = box.trimmed(top=row * self._row, bottom=(count - 1 - row) * self._row)
            light = Polygons(place.corners, self._stage.theme.quiet(0.25), tag="code light")
            light.layer = Layer.GUIDE
            self._stage.draw(light.faded(lights[row]))
            at = place.trimmed(left=_PADDING + depth * self._indent).at(LEFT)
            line.show(at, LEFT, opacity=ease(count * written - row))

    def _lights(self, state: State) -> Array:
        lines = np.eye(len(self._lines))
        match state.step.kind:
            case "quick":
                return floats(mix(lines[_TEST], lines[_UPDATE], ease(3 * state.linear("slide"))))
            case "leap":
                return floats(lines[_UPDATE])
            case "check":
                return floats(mix(lines[_TEST], lines[_REPEAT], ease(8 * state.linear("scan") - 7)))
        return np.zeros(len(lines))


def _as_maths(words: Words, message: str, test: str = "") -> str:
    """A line of the catalogue as a formula's template, with its *keywords* in bold."""
    maths = {letter: f"@{role}" for role, letter in words.notation.italics.items()} | {
        _HOLDER: test
    }
    template = ""
    for piece in re.split(rf"(\*.+?\*|[{''.join(maths)}])", words.say(message, test=_HOLDER)):
        if piece in maths:
            template += f" {maths[piece]}"
        elif piece.startswith("*"):
            template += f" bold({literal(piece.strip('*'))})"
        elif text := piece.strip():
            template += ("#" if template and piece[0] != " " else " ") + literal(text)
    return template.strip()
