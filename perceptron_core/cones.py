"""The cone that the lifted rows span, and the cone of weights that get every row right.

The second is the interior of the dual of the first. Both hold u, the best direction.
"""

from typing import NamedTuple

import numpy as np
import scipy

from perceptron_core.geometry import perpendicular
from perceptron_core.types import Array, Undefined, floats

_PEGS = 1e-4 * np.array([(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)])
"""Stand-ins beside u, which give a flat cone some width and its dual some corners."""


class Cones(NamedTuple):
    """Each cone as its edges, in order round it: unit vectors, one a row."""

    spanned: Array
    solutions: Array


def cones(A: Array, u: Array) -> Cones:
    """For rows A of two or three columns, and a unit u with every a·u > 0."""
    across = scipy.linalg.null_space(u[None]).T
    # Where each row's ray meets the plane u·z = 1: there a cone is a convex polygon.
    section = A @ across.T / (A @ u)[:, None]
    if len(u) == 2:
        spanned = _units(A[[section.argmin(), section.argmax()]])
        # Each normal turns towards the other edge. u cannot tell the way: it may be an edge itself.
        inward = np.sign(across[0] @ perpendicular(u)) * np.array([[1], [-1]])
        return Cones(spanned, inward * perpendicular(spanned))
    try:
        corners = scipy.spatial.ConvexHull(np.vstack([section, _PEGS])).vertices
    except scipy.spatial.QhullError:
        raise Undefined(
            "The cone of solutions is too thin to draw. Try --scale standard."
        ) from None
    rays = _units(np.vstack([A, u + _PEGS @ across])[corners])
    spanned, edges = rays[corners < len(A)], np.cross(rays, np.roll(rays, -1, axis=0))
    return Cones(spanned, _units(edges * np.where(edges @ u < 0, -1, 1)[:, None]))


def _units(rows: Array) -> Array:
    return floats(rows / np.linalg.norm(rows, axis=-1, keepdims=True))
