import numpy as np
import pytest

from perceptron_core.best_direction import best_direction


def right_at(X, y, angle):
    """By trying a cut in every gap, with the positive class above it."""
    values = (X @ (np.cos(angle), np.sin(angle))).round(11)
    return max(np.sum((values >= cut) == (y > 0)) for cut in [*values, np.inf])


def brute_force(X, y):
    """The order of the scores changes only where two points tie: try an angle between each two."""
    across, up = (X[:, None] - X).reshape(-1, 2).T
    ties = np.unique((np.arctan2(across, -up) % (2 * np.pi)).round(10))
    return max(right_at(X, y, angle) for angle in ties + np.diff(ties, append=ties[0] + 6.283) / 2)


def seeded(seed, count):
    rng = np.random.default_rng(seed)
    # On a grid, points coincide and fall in line.
    X = rng.integers(-2, 3, (count, 2)) * 1.0 if seed % 3 == 0 else rng.normal(size=(count, 2))
    y = np.where(X @ rng.normal(size=2) + seed % 4 * rng.normal(size=count) > 0, 1, -1)
    return X * (1, 1 + 30 * (seed % 2)), y


@pytest.mark.parametrize("seed", range(40))
def test_it_matches_brute_force_and_prefers_whole_degrees(seed):
    X, y = seeded(seed, 18)
    best = best_direction(X, y)
    assert best.proven
    assert best.correct == brute_force(X, y) == right_at(X, y, np.radians(best.degrees))
    whole = max(right_at(X, y, angle) for angle in np.radians(np.arange(360)))
    assert (best.decimals == 0) == (whole == best.correct)
    assert best.degrees == round(best.degrees, best.decimals)


def test_a_narrow_gap_takes_the_decimals_that_it_needs():
    along = np.radians(30.1234)
    turn = np.array([[np.cos(along), np.sin(along)], [-np.sin(along), np.cos(along)]])
    X = np.array([[1e-5, -1], [1e-5, 1], [-1e-5, -1], [-1e-5, 1]]) @ turn
    assert best_direction(X, [1, 1, -1, -1]) == (30.123, 3, 4, True)


def test_a_search_that_is_cut_short_says_so_and_still_counts_truly():
    X, y = seeded(2, 600)
    short, full = best_direction(X, y, work=20_000), best_direction(X, y)
    assert (short.proven, full.proven) == (False, True)
    assert right_at(X, y, np.radians(short.degrees)) == short.correct <= full.correct


def test_rows_too_many_to_search_are_scanned_whole():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(20_000, 2))
    y = np.where(X @ (np.cos(4), np.sin(4)) > 0.3, 1, -1)
    y[:20] *= -1
    best = best_direction(X, y, work=100_000)
    assert best.degrees == pytest.approx(np.degrees(4), abs=0.05)
    assert best.correct >= 19_975 and not best.proven
