"""One small table, and a way to load any text or bytes as a user's file."""

from pathlib import Path

import numpy as np

from perceptron_viz.data.load import load
from perceptron_viz.options.data import DataOptions

FILES = Path(__file__).parents[1] / "data" / "files"
HEADER = ("length", "mass", "kind")
ROWS = [
    (39.1, 3750, "Adélie"),
    (-0.5, 3800, "Adélie"),
    (46.125, 4500, "Gentoo"),
    (40.3, 950, "Adélie"),
    (50.0, 5700, "Gentoo"),
    (48.7, 4450, "Gentoo"),
]
POINTS = np.array([row[:2] for row in ROWS])
SIGNS = np.array([-1, -1, 1, -1, 1, 1])


def written(separator=",", header=HEADER, rows=ROWS):
    lines = [header, *rows] if header else rows
    return "".join(separator.join(map(str, line)) + "\n" for line in lines)


def load_data(data, **options):
    return load(DataOptions.pick({"data": data, **options}), default_scale="raw")


def load_file(folder, content, **options):
    path = folder / "data.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_data(path, **options)


def assert_is_the_table(dataset):
    np.testing.assert_array_equal(dataset.X, POINTS)
    np.testing.assert_array_equal(dataset.y, SIGNS)
