import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from perceptron_core.geometry import direction
from perceptron_core.types import Line
from perceptron_scenes.figures.by_hand import turned_line
from perceptron_viz.parts.ruler_views import scaled_view, shifted_view

X = np.random.default_rng(0).normal(size=(6, 2))
angles, shares = st.floats(-4, 4), st.integers(0, 8).map(lambda eighths: eighths / 8)
sizes = st.integers(-20, 20).map(lambda quarters: quarters / 4)


@given(angles, sizes, shares)
def test_any_shifted_view_reads_the_score(angle, b, share):
    v = 1.7 * direction(angle)
    ruler, places = shifted_view(X, v, b, share)
    assert places @ ruler.vector + ruler.bias == pytest.approx(X @ v + b)


@given(angles, sizes, shares)
def test_any_scaled_view_with_a_ruler_reads_the_score(angle, norm, share):
    u = direction(angle)
    ruler, places = scaled_view(X, u, norm, 2.0, share)
    assume(ruler.vector.any())
    assert places @ ruler.vector == pytest.approx(norm * X @ u)


@given(angles, angles, sizes)
def test_a_swing_spares_its_pivot(angle, turn, b):
    first, pivot = Line(3 * direction(angle), b), X[0]
    last = turned_line(first, pivot, turn)
    assert last.vector == pytest.approx(3 * direction(angle + turn))
    assert pivot @ last.vector + last.bias == pytest.approx(pivot @ first.vector + b)
