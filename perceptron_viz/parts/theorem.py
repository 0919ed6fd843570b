"""The convergence theorem's bound, as a viewer reads it."""

import math


def bound_maths(step: float, delta: float) -> str:
    """For a `Formula`. η and δ are written only when they matter."""
    ratio = "@tolerance" if step == 1 else "@tolerance slash @step"
    return f"(@radius^2 + 2 {ratio}) slash @margin^2" if delta else "(@radius slash @margin)^2"


def whole(count: float) -> float:
    """The most whole updates within `count`; an int, unless it is too large to write in full."""
    return math.floor(count * (1 + 1e-12)) if count < 1e9 else float(count)


def written_bound(bound: float) -> float:
    """The value to write for a bound, so that rounding never takes it up to the next count."""
    return float(bound) if bound < 1000 and bound - whole(bound) < 0.94 else whole(bound)
