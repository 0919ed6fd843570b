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


def arc(start: Array, end: Array, shares: Array) -> Array:
    """(k, d) unit vectors, at these k shares of the short way round between two unit vectors."""
    angle = 2 * np.arctan2(np.linalg.norm(end - start), np.linalg.norm(end + start))
    weights = np.stack([1 - shares, shares], axis=-1)
    return _units((weights * np.sinc(weights * angle / np.pi)) @ np.stack([start, end]))


def tour(edges: Array, start: Array, progress: float) -> Array:
    """A unit vector that leaves the unit `start`, circles close inside the cone, and comes back.

    It mixes `start` and the edges with no negative share, so it is strictly inside if `start` is.
    """
    sides = np.linalg.norm(np.roll(edges, -1, axis=0) - edges, axis=1)
    place = np.interp(progress * sides.sum(), np.cumsum([0, *sides]), np.arange(len(edges) + 1))
    side = min(int(place), len(edges) - 1)
    rim = arc(edges[side], edges[(side + 1) % len(edges)], np.array([place - side]))[0]
    share = 0.85 * np.sin(np.pi / 2 * min(1, 6 * progress, 6 * (1 - progress))) ** 2
    return _units((1 - share) * start + share * rim)


def _units(rows: Array) -> Array:
    return floats(rows / np.linalg.norm(rows, axis=-1, keepdims=True))
