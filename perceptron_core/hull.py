"""The one problem behind separability and both margins: the shortest z with every a·z ≥ 1.

If p is the point of the rows' convex hull nearest the origin, then z = p/‖p‖². There is no such z
when the hull holds the origin.
"""

from collections.abc import Callable, Iterator

import numpy as np
import scipy

from perceptron_core.geometry import length
from perceptron_core.lifting import lengths
from perceptron_core.types import EPSILON, Array, floats
from perceptron_core.wolfe import solve_in_decimals

_TOLERANCE = 1e-9


def shortest_solution(
    worst_rows: Callable[[Array], Array], width: int, resolution: float = 0.0
) -> Array | None:
    """The shortest z (width,), or None if the hull comes within resolution·R of the origin.

    `worst_rows(z)` gives a few of the rows with the least a·z. Only rows that have been among the
    worst are ever solved for, so the cost is a few scans of the data, however much there is.
    """
    z: Array | None = np.zeros(width)
    rows = np.empty((0, width))
    while z is not None:
        worst = worst_rows(z)
        more = np.unique(np.vstack([rows, worst[worst @ z < 1 - _TOLERANCE]]), axis=0)
        if len(more) == len(rows):
            break
        rows = more
        z = _solve(rows, resolution)
    return z


def _solve(A: Array, resolution: float) -> Array | None:
    R = float(lengths(A).max())
    for shares in _nearest_mixtures(A / R):
        distance = length(shares @ A)
        if distance < resolution * R:
            return None
        support = A[shares > 0]
        z = floats(np.linalg.lstsq(support, np.ones(len(support)))[0])
        z += np.linalg.lstsq(support, 1 - support @ z)[0]
        # The true distance lies between min(a·z)/‖z‖ and that of any point of the hull.
        if (A @ z).min() >= 1 - _TOLERANCE and abs(distance * length(z) - 1) <= 100 * _TOLERANCE:
            return z
    return solve_in_decimals(A, shares > 0, max(resolution, 1e-40) * R)


def _nearest_mixtures(A: Array) -> Iterator[Array]:
    """Attempts at the shares (n,), with sum 1, that mix rows of length ≤ 1 nearest the origin."""
    system = np.vstack([A.T, np.ones(len(A))])
    target = np.eye(len(system))[-1]
    shares = scipy.optimize.nnls(system, target, maxiter=30 * len(A) + 100)[0]
    yield shares / shares.sum()
    # nnls can stop at a wrong answer when many rows tie, as word counts do. BVLS is slower.
    shares = scipy.optimize.lsq_linear(system, target, (0, np.inf), method="bvls", tol=EPSILON).x
    yield shares / shares.sum()
