"""The algorithm as pseudocode, which is written line by line."""

import re

from perceptron_scenes.figures.learn.lesson import Lesson
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Layer, Polygons
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.typeset import literal
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.run.rule import SCORE
from perceptron_viz.words.catalogue import Words

_INDENTS = (0, 0, 1, 2, 2, 3, 3)
_TEST_LINE = 4
_PADDING = 0.15
_SIZES = {"wide": 0.42, "square": 0.29, "tall": 0.38}
_TEST = "\ufffc"
"""Holds the place of the test's maths while its line is filled in."""


class Pseudocode(Block):
    def __init__(self, stage: Stage, steps: Lesson) -> None:
        self._stage, words, size = stage, stage.words, _SIZES[stage.shape]
        is_given = steps.run.weights[0].any()
        templates = (
            _as_maths(words, "code-choose") if is_given else "@vector <- 0, quad @bias <- 0",
            _as_maths(words, "code-repeat"),
            _as_maths(words, "code-each"),
            f"@score <- {SCORE}",
            _as_maths(words, "code-if", _joined(steps.rule.tests()[1])),
            *map(_joined, steps.rule.update().split(" || ")),
        )
        self._lines = [Formula(stage, line, None, size, width=6, tag="code") for line in templates]
        em = stage.text_size(size)
        self._row, self._indent = (1.6 if stage.shape == "wide" else 1.3) * em, 0.9 * em
        self.height = self._row * len(self._lines)
        self.width = 2 * _PADDING + max(
            line.width + self._indent * depth
            for line, depth in zip(self._lines, _INDENTS, strict=True)
        )

    def show(self, written: float) -> None:
        """`written` is the linear progress of the lines. The test and its update are lit."""
        box, count = Box.sized(self.width, self.height, self.box.at()), len(self._lines)
        bar = box.trimmed(left=2 * self._indent, top=_TEST_LINE * self._row)
        light = Polygons(bar.corners, self._stage.theme.quiet(0.16), tag="code light")
        light.layer = Layer.GUIDE
        self._stage.draw(light.faded(ease(count * written - _TEST_LINE)))
        for row, (line, depth) in enumerate(zip(self._lines, _INDENTS, strict=True)):
            at = box.left + _PADDING + depth * self._indent, box.top - (row + 0.5) * self._row
            line.show(at, LEFT, opacity=ease(count * written - row))


def _joined(terms: str) -> str:
    """An equation's line as one formula."""
    return re.sub(r" \| (\w+: )?", " ", terms)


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
