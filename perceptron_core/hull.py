"""The one problem behind separability and both margins: the shortest z with every a·z ≥ 1.

If p is the point of the rows' convex hull nearest the origin, then z = p/‖p‖². There is no such z
when the hull holds the origin.
"""

from collections.abc import Callable
from decimal import Decimal, localcontext
from typing import Any

import numpy as np
import scipy
from numpy.typing import NDArray

from perceptron_core.geometry import length
from perceptron_core.lifting import lengths
from perceptron_core.types import Array, Undefined, floats

Decimals = NDArray[Any]

_TOLERANCE = 1e-9
_DIGITS = 120
_WIDEST_IN_DECIMALS = 65  # Their cost grows with the fourth power of the width.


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
    system = np.vstack([A.T / R, np.ones(len(A))])
    shares, _ = scipy.optimize.nnls(system, np.eye(len(system))[-1], maxiter=30 * len(A) + 100)
    distance = length(shares @ A) / shares.sum()
    if distance < resolution * R:
        return None
    support = A[shares > 0]
    z = floats(np.linalg.lstsq(support, np.ones(len(support)))[0])
    z += np.linalg.lstsq(support, 1 - support @ z)[0]
    # The true distance lies between min(a·z)/‖z‖ and that of any point of the hull.
    if (A @ z).min() >= 1 - _TOLERANCE and abs(distance * length(z) - 1) <= 100 * _TOLERANCE:
        return z
    return _solve_in_decimals(A, shares, resolution * R)


def _solve_in_decimals(A: Array, guess: Array, touching: float) -> Array | None:
    """Wolfe's nearest-point algorithm, for a hull closer to the origin than floats can resolve."""
    if A.shape[1] > _WIDEST_IN_DECIMALS:
        raise Undefined("the margin is too thin to measure in so many features; standardise them")
    with localcontext(prec=_DIGITS):
        rows = np.array([[Decimal(entry) for entry in row] for row in A])
        floor = Decimal(max(touching, 1e-40 * lengths(A).max())) ** 2
        corners, shares = rows[[guess.argmax()]], np.array([Decimal(1)])
        while True:
            nearest = shares @ corners
            squared = nearest @ nearest
            if squared <= floor:
                return None
            shadows = rows @ nearest
            if shadows.min() >= squared * (1 - Decimal("1e-15")):
                return np.array(nearest / squared, dtype=np.float64)
            corners = np.vstack([corners, rows[shadows.argmin()]])
            corners, shares = _settle(corners, np.array([*shares, Decimal(0)]))


def _settle(corners: Decimals, shares: Decimals) -> tuple[Decimals, Decimals]:
    """Slide a mixture of corners towards the origin, dropping each whose share runs out."""
    while (target := _nearest_affine_mixture(corners)).min() < 0:
        falling = np.flatnonzero(target < 0)
        room = shares[falling] / (shares[falling] - target[falling])
        shares = shares + room.min() * (target - shares)
        spent = falling[room.argmin()]
        corners, shares = np.delete(corners, spent, axis=0), np.delete(shares, spent)
    return corners, target


def _nearest_affine_mixture(corners: Decimals) -> Decimals:
    """The shares, of any sign and with sum 1, whose mixture of corners is nearest the origin."""
    gram = corners @ corners.T
    # A constant added throughout makes the matrix positive definite and only rescales the answer.
    system = np.column_stack([gram + gram.max(), np.full(len(gram), Decimal(1))])
    for k in range(len(system)):
        pivot = system[k, k:] / system[k, k]
        system[:, k:] -= np.outer(system[:, k], pivot)
        system[k, k:] = pivot
    shares: Decimals = system[:, -1] / system[:, -1].sum()
    return shares
