"""Setting rows aside to test on."""

import numpy as np

from perceptron_core.types import Array, Mask


def held_out(y: Array, share: float, seed: int) -> Mask:
    """A seeded choice (n,) of that share of each class, which leaves every class a row."""
    rng = np.random.default_rng(seed)
    held = np.zeros(len(y), dtype=bool)
    for label in (-1, 1):
        rows = rng.permutation(np.flatnonzero(y == label))
        held[rows[: min(len(rows) - 1, round(share * len(rows)))]] = True
    return held
