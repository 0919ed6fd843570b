"""Directions worth projecting on: the one of most spread, and the one that parts two classes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import unit
from perceptron_core.types import EPSILON, Array, Undefined, floats, frozen, points, two_classes

_NEAR_TIE = 1e-9


class PrincipalAxes(NamedTuple):
    """Unit components (d, d) as rows, by falling variance (d,), about the mean (d,).

    Variances divide by n. `unique` is false when another direction spreads as much as the first.
    """

    components: Array
    variances: Array
    mean: Array
    unique: bool


def pca(X: ArrayLike) -> PrincipalAxes:
    """Principal components, each with its largest entry positive (the first, on a near tie)."""
    X = points(X)
    spreads, components = _axes(_centred(X))
    sizes = np.abs(components)
    largest = np.argmax(sizes >= sizes.max(axis=1, keepdims=True) - _NEAR_TIE, axis=1)
    signs = np.sign(components[np.arange(len(components)), largest])
    runner_up = spreads[1] if len(spreads) > 1 else 0.0
    return PrincipalAxes(
        components=frozen(components * signs[:, None] + 0.0),
        variances=frozen(spreads**2),
        mean=frozen(X.mean(axis=0)),
        unique=bool(runner_up < spreads[0] * (1 - _NEAR_TIE)),
    )


def spread_along(X: ArrayLike, directions: ArrayLike) -> Array:
    """The standard deviation √(uᵀCu) of X·u, dividing by n, for each row u of (k, d) directions."""
    centred, directions = _centred(floats(X)), floats(directions)
    covariance = centred.T @ centred / len(centred)
    variances = np.sum(directions @ covariance * directions, axis=-1)
    return floats(np.sqrt(np.maximum(variances, 0.0)))


def lda(X: ArrayLike, y: ArrayLike) -> Array:
    """Fisher's direction S⁻¹(μ₊ − μ₋), as a unit vector that points at the positive class.

    S is the scatter within the classes. Where it is singular this is the limit of (S + εI)⁻¹.
    """
    X, y = two_classes(X, y, "LDA")
    # Rank is judged in units of each column's range, so that the columns' own units play no part.
    ranges = np.ptp(X, axis=0)
    # Narrowest first: QR below keeps its tiny entries only if they come after the large ones.
    varying = np.argsort(ranges)[np.count_nonzero(ranges == 0) :]
    ranges = ranges[varying]
    scaled = (X - X[0])[:, varying] / ranges
    rounding = 16 * EPSILON * np.linalg.norm(np.abs(X).max(axis=0)[varying] / ranges)
    positive, negative = scaled[y > 0], scaled[y < 0]
    apart = positive.mean(axis=0) - negative.mean(axis=0)
    if np.linalg.norm(apart) <= rounding:
        raise Undefined("LDA has no direction here, because both classes have the same mean")

    spreads, axes = _axes(np.vstack([_centred(positive), _centred(negative)]))
    is_flat = spreads <= rounding
    flat, wide = axes[is_flat], axes[~is_flat]
    flat[np.abs(flat) < _NEAR_TIE] = 0.0  # Dividing by a tiny range would magnify this noise.
    flat_basis = np.linalg.qr((flat / ranges).T).Q
    v = np.zeros(X.shape[1])
    if np.linalg.norm(flat @ apart) > max(rounding, _NEAR_TIE * np.linalg.norm(apart)):
        # The means differ along a direction in which neither class spreads: nothing beats that.
        v[varying] = flat_basis @ (flat_basis.T @ (apart * ranges))
    else:
        solution = wide.T @ (wide @ apart / spreads[~is_flat] ** 2) / ranges
        v[varying] = solution - flat_basis @ (flat_basis.T @ solution)
    return frozen(unit(v) + 0.0)


def _centred(X: Array) -> Array:
    # Subtracting a row first makes a constant column exactly zero, which its rounded mean may not.
    shifted: Array = X - X[0]
    shifted -= shifted.mean(axis=0)
    return shifted


def _axes(centred: Array) -> tuple[Array, Array]:
    """Falling standard deviations (d,) and their unit directions (d, d), as rows."""
    n, d = centred.shape
    # Factoring the rows keeps the small spreads that squaring into a covariance would round away.
    _, singular_values, axes = np.linalg.svd(np.linalg.qr(centred, mode="r"))
    return np.pad(singular_values, (0, d - len(singular_values))) / np.sqrt(n), floats(axes)
