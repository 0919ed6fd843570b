"""Data for the tests of the maths, read without the product's own reader."""

from pathlib import Path

import numpy as np
from hypothesis import strategies as st

DATA = Path(__file__).parents[2] / "assets" / "data"

seeds = st.integers(0, 2**32 - 1)


def built_in(name):
    table = np.loadtxt(DATA / f"{name}.csv", dtype=str, delimiter=",", skiprows=1)
    positive = {"iris": "setosa", "spam": "spam"}.get(name, "1")
    return table[:, :-1].astype(float), np.where(table[:, -1] == positive, 1.0, -1.0)


@st.composite
def labelled_sets(draw, rows=(2, 40), features=(1, 4)):
    """Both classes at random, on a small grid (full of ties and duplicates) or off it."""
    rng = np.random.default_rng(draw(seeds))
    n, d = draw(st.integers(*rows)), draw(st.integers(*features))
    X = rng.integers(-3, 4, (n, d)) * 1.0 if draw(st.booleans()) else rng.normal(size=(n, d))
    return X, rng.permutation(np.append([-1.0, 1.0], rng.choice([-1.0, 1.0], n - 2)))


@st.composite
def separable_sets(draw):
    """Both classes, pushed apart along a random direction."""
    X, y = draw(labelled_sets())
    rng = np.random.default_rng(draw(seeds))
    u = rng.normal(size=X.shape[1])
    u /= np.linalg.norm(u)
    along = X @ u
    return X + np.outer(y * (np.abs(along) + 0.2) - along + rng.normal(), u), y
