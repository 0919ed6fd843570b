"""The panel's lines for the vector and the bias. Show them with `v=` and `b=`."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_viz.drawing.stage import BODY, Stage
from perceptron_viz.parts.formula import Formula


def vector_readout(stage: Stage, vectors: ArrayLike) -> Formula:
    """For one vector (d,), or for all that will be shown (k, d)."""
    return Formula(stage, "@vector = vector(({v}))", tag="vector", v=np.atleast_2d(vectors))


def bias_readout(stage: Stage, biases: ArrayLike, size: float = BODY) -> Formula:
    """For one bias, or for all that will be shown (k,)."""
    return Formula(stage, "@bias = bias({b})", size=size, tag="bias", b=biases)
