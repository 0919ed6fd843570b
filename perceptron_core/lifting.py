"""The bias as one more weight: with z = (v, b) and a = y(x, 1), y·s is simply a·z."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, Line, floats, frozen, labelled


def lift(X: ArrayLike, y: ArrayLike, no_bias: bool = False) -> Array:
    """The rows aᵢ = yᵢ(xᵢ, 1), as (n, d + 1). With `no_bias` the last entry is 0."""
    X, y = labelled(X, y)
    A = np.full((len(X), X.shape[1] + 1), 0.0 if no_bias else 1.0)
    A[:, :-1] = X
    A *= y[:, None]
    A += 0.0  # No −0.0.
    return frozen(A)


def joined(weights: Line | ArrayLike | None, width: int) -> Array:
    """A new array z = (v, b) of `width` entries, from a Line, from such a row, or zero for None."""
    if weights is None:
        return np.zeros(width)
    z = np.array(np.append(*weights) if isinstance(weights, Line) else weights, dtype=np.float64)
    if z.shape != (width,) or not np.isfinite(z).all():
        raise ValueError(f"the start must be {width} finite numbers: the vector, then the bias")
    return z


def lengths(A: Array) -> Array:
    """‖aᵢ‖ for each row. The greatest is R."""
    return floats(np.sqrt(np.einsum("ij,ij->i", A, A)))


def unit_threshold(step: float, delta: float) -> float:
    """δ/η: steps of η against δ make the same updates as unit steps against this."""
    if not (0 < step < np.inf and 0 <= delta < np.inf):
        raise ValueError("the step must be above zero, delta at least zero, and both finite")
    return delta / step
