"""The square brackets round a matrix."""

import numpy as np

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import THIN, Lines
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import Colour

_SERIF = 0.08


def show_brackets(stage: Stage, box: Box, colour: Colour, opacity: float = 1.0) -> None:
    sides = [
        [(x + serif, box.top), (x, box.top), (x, box.bottom), (x + serif, box.bottom)]
        for x, serif in ((box.left, _SERIF), (box.right, -_SERIF))
    ]
    stage.draw(Lines(np.array(sides), colour, THIN, opacity=opacity, tag="brackets"))
