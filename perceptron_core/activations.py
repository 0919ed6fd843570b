"""The functions g that turn a score into an output. Each keeps the shape of its input."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

import numpy as np
import scipy  # Loads each of its slow parts only on first use.
from numpy.typing import ArrayLike

from perceptron_core.types import Array, floats


def identity(s: ArrayLike) -> Array:
    return floats(s)


def step(s: ArrayLike) -> Array:
    """1 where s ≥ 0, and 0 elsewhere."""
    return np.where(floats(s) >= 0, 1.0, 0.0)


def sigmoid(s: ArrayLike) -> Array:
    """1/(1 + e⁻ˢ), the probability of the positive class."""
    return scipy.special.expit(floats(s))


def logit(p: ArrayLike) -> Array:
    """The score at which the sigmoid is p."""
    return scipy.special.logit(floats(p))


ACTIVATIONS: Mapping[str, Callable[[ArrayLike], Array]] = MappingProxyType(
    {"identity": identity, "step": step, "sigmoid": sigmoid}
)
