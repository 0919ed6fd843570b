"""Data that every scene must either draw well or refuse with a clear reason, as CSV text."""

import numpy as np

_POINTS = [
    (1.0, 2.0, 1),
    (-1.5, -0.5, 0),
    (2.5, 1.0, 1),
    (0.5, -2.0, 0),
    (1.5, 3.0, 1),
    (-2.0, 0.5, 0),
    (3.0, 2.5, 1),
    (-0.5, -1.5, 0),
]


def as_csv(rows, header="x,y,label"):
    return "".join(f"{line}\n" for line in [header, *(",".join(map(str, row)) for row in rows)])


def _cloud(count, features):
    rng = np.random.default_rng(0)
    labels = np.arange(count) % 2
    points = (rng.standard_normal((count, features)) + 2 * labels[:, None]).round(3)
    return [(*point, label) for point, label in zip(points, labels, strict=True)]


_LONG = "the_distance_from_the_tip_of_the_bill_to_the_base_of_the_skull_in_millimetres"

AWKWARD = {
    "one-class": as_csv((x, y, 1) for x, y, _ in _POINTS),
    "no-labels": as_csv(((x, y) for x, y, _ in _POINTS), "x,y"),
    "one-point": as_csv(_POINTS[:1]),
    "two-points": as_csv([(1, 0, 1), (-1, 0, -1)]),
    "all-the-same-point": as_csv([(1, 1, 0), (1, 1, 1)]),
    "opposite-duplicates": as_csv([*_POINTS, (1.0, 2.0, 0), (0.5, -2.0, 1)]),
    "constant-column": as_csv((x, 3, label) for x, _, label in _POINTS),
    "collinear": as_csv((x, 2 * x + 1, label) for x, _, label in _POINTS),
    "point-at-origin": as_csv([(0, 0, 0), *_POINTS]),
    "far-outlier": as_csv([*_POINTS, (1e6, 2e6, 1)]),
    "far-from-origin": as_csv((x + 1e9, y + 1e9, label) for x, y, label in _POINTS),
    "tiny": as_csv((x * 1e-9, y * 1e-9, label) for x, y, label in _POINTS),
    "huge": as_csv((x * 1e9, y * 1e9, label) for x, y, label in _POINTS),
    "tiny-and-huge": as_csv((x * 1e-9, y * 1e9, label) for x, y, label in _POINTS),
    "infinity": as_csv([*_POINTS, ("inf", 1, 1)]),
    "one-feature": as_csv(((x, label) for x, _, label in _POINTS), "x,label"),
    "five-features": as_csv(_cloud(30, 5), "a,b,c,d,e,label"),
    "long-names": as_csv(
        ((x, y, f"a class whose name goes on and on and on: number {k}") for x, y, k in _POINTS),
        f"{_LONG},{_LONG}_again,label",
    ),
    "non-latin-names": as_csv(
        ((x, y, ("нет", "はい")[label]) for x, y, label in _POINTS),
        '"价格_% & $x$ #read(""a"")",πλάτος,label',
    ),
    "many-points": as_csv(_cloud(6_000, 2)),
}
