"""Arrays and data frames, from Python or from numpy's files."""

import io
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron_viz.data.cells import SAMPLE_ROWS, ColumnBuilder
from perceptron_viz.data.numerals import notations
from perceptron_viz.data.table import NO_WORD, Column, Table, check_size, unique_names
from perceptron_viz.messages import InputError
from perceptron_viz.wording import listing

Titled = list[tuple[str, NDArray[Any]]]
_USUAL_PAIRS = (("x", "y"), ("data", "target"), ("features", "labels"), ("x_train", "y_train"))


def read_numpy(name: str, content: bytes) -> Table:
    try:
        loaded = np.load(io.BytesIO(content), allow_pickle=False)
        arrays = loaded if isinstance(loaded, np.ndarray) else dict(loaded)
    except (ValueError, EOFError, MemoryError):
        raise InputError(
            f"{name} is damaged, or holds Python objects, which are never unpickled. "
            "Save plain numbers with numpy.save(file, X) or numpy.savez(file, X=X, y=y).",
            "data",
        ) from None
    return read_object(name, arrays)


def read_object(name: str, data: Any) -> Table:
    """An array, a data frame, a mapping of columns, or an (X, y) pair of such."""
    if isinstance(data, Mapping):
        data = _unpacked(name, data)
    X, y = data if _is_pair(data) else (data, None)
    titled = _titled(name, X)
    has_header = any(title for title, _ in titled)
    if y is not None:
        labels = _titled(name, y, keep_booleans=True)
        if len(labels) != 1:
            raise InputError(f"y has {len(labels)} columns. Give one label for each row.", "data")
        titled.append((labels[0][0] or "label", labels[0][1]))
    lengths = sorted({len(values) for _, values in titled})
    if len(lengths) > 1:
        raise InputError(
            f"The columns and labels of {name} differ in length ({listing(map(str, lengths))}). "
            "Give each one entry for each point.",
            "data",
        )
    if not any(lengths):
        raise InputError(f"{name} is empty. Give a row for each point.", "data")
    names = unique_names(title for title, _ in titled)
    columns = tuple(_column(n, values) for n, (_, values) in zip(names, titled, strict=True))
    label = None if y is None else names[-1]
    return Table(name, columns, np.arange(1, lengths[0] + 1), "row", has_header, label)


def _is_pair(data: Any) -> bool:
    if not isinstance(data, tuple | list) or len(data) != 2:
        return False
    return isinstance(data, tuple) or len(getattr(data[0], "shape", ())) == 2


def _unpacked(name: str, arrays: Mapping[Any, Any]) -> Any:
    """The (X, y) or the one matrix in a mapping, or else the mapping, as named columns."""
    matrices = [key for key, value in arrays.items() if len(getattr(value, "shape", ())) > 1]
    keys = {str(key).lower(): key for key in arrays}
    for first, second in _USUAL_PAIRS:
        if keys.get(first) in matrices and second in keys:
            return arrays[keys[first]], arrays[keys[second]]
    if not matrices:
        return arrays
    others = [value for key, value in arrays.items() if key != matrices[0]]
    if len(others) > 1 or (len(matrices) > 1 and min(others[0].shape) > 1):
        raise InputError(
            f"{name} holds the arrays {listing(map(str, arrays))}. "
            "Call the points X and their labels y.",
            "data",
        )
    return arrays[matrices[0]], others[0] if others else None


def _titled(name: str, data: Any, keep_booleans: bool = False) -> Titled:
    if len(shape := getattr(data, "shape", ())) == 2:
        check_size(name, *shape)
    if hasattr(data, "iter_columns"):  # Polars
        return [(series.name, series.to_numpy()) for series in data.iter_columns()]
    if isinstance(data, Mapping) or (hasattr(data, "items") and len(shape) == 2):  # pandas
        return [(_title(title), _array(name, values, 1)) for title, values in data.items()]
    array = _array(name, data.toarray() if hasattr(data, "toarray") else data, 2)
    if array.dtype.names:
        return [(field, _array(name, array[field], 1)) for field in array.dtype.names]
    if array.dtype == bool and not keep_booleans:
        array = array.astype(float)
    if array.ndim == 1:
        return [(_title(getattr(data, "name", "")), array)]
    check_size(name, *array.shape)
    return [("", column) for column in array.T]


def _title(title: Any) -> str:
    return "" if title is None else str(title)


def _array(name: str, values: Any, most_dimensions: int) -> NDArray[Any]:
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError(f"The rows of {name} differ in length. Make them equal.", "data") from None
    if not 1 <= array.ndim <= most_dimensions or array.dtype.kind == "c":
        found = f"{array.dtype} of shape {array.shape}" if array.ndim else type(values).__name__
        raise InputError(
            f"Cannot read {name} ({found}). Give real numbers with a row for each point and a "
            "column for each feature: an array, a data frame or an (X, y) pair.",
            "data",
        )
    return array


def _column(name: str, values: NDArray[Any]) -> Column:
    if values.dtype.kind in "iuf":
        return Column(name, values.astype(float), np.full(len(values), NO_WORD, np.int32))
    if values.dtype.kind == "S":
        values = np.char.decode(values, errors="replace")
    cells = ["" if value is None else str(value) for value in values]
    builder = ColumnBuilder(notations([cells[:SAMPLE_ROWS]], ",")[0])
    builder.add(cells)
    return builder.finish(name)
