"""LIBSVM and SVMlight: a label, and then index:value for each feature that is not 0."""

import re
from collections.abc import Iterable
from itertools import islice

import numpy as np

from perceptron_viz.data.cells import ColumnBuilder
from perceptron_viz.data.numerals import Notation
from perceptron_viz.data.table import NO_WORD, Column, Table, check_size
from perceptron_viz.messages import InputError

_BATCH_LINES = 2_000
_VALUE = r"[-+]?+(?:(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?+\d++)?+|(?i:nan|inf))"
_LINE = re.compile(
    rf"\s*+([-+.,\w]++)(?:\s++qid:\d++)?+((?:\s++\d{{1,15}}+:{_VALUE})*+)\s*+(?:#.*+\s*+)?+",
    re.ASCII,
)
_CLOCK = re.compile(r"\s*\d\d?:[0-5]\d")


def is_libsvm(sample: list[str]) -> bool:
    """`sample` has no empty lines or comments. A column of times, such as 12:30, is no sign."""
    found = [_LINE.fullmatch(line) for line in sample]
    pairs = [match[2] for match in found if match and match[2]]
    return 2 * sum(map(bool, found)) >= len(found) and not all(map(_CLOCK.fullmatch, pairs))


def read_libsvm(name: str, lines: Iterable[str]) -> Table:
    """The columns are x1, x2…, by their indices, and from x0 if the file counts from 0."""
    numbered = (pair for pair in enumerate(lines, 1) if pair[1].lstrip()[:1] not in ("", "#"))
    labels, blocks, places = ColumnBuilder(Notation()), [], []
    first, end, count = 1, 1, 0
    while batch := list(islice(numbered, _BATCH_LINES)):
        numbers, texts = zip(*batch, strict=True)
        found = [match.groups() for match in map(_LINE.fullmatch, texts) if match]
        if len(found) < len(batch):
            number = next(number for number, text in batch if not _LINE.fullmatch(text))
            raise InputError(
                f"{name}, line {number} is not in the LIBSVM form of the others. "
                "Write a label and then index:number pairs, as in +1 1:0.5 3:2.",
                "data",
            )
        classes, pairs = zip(*found, strict=True)
        entries = np.fromstring("".join(pairs).replace(":", " "), sep=" ")
        indices = entries[::2].astype(np.int64)
        first, end = int(indices.min(initial=first)), int(indices.max(initial=end - 1)) + 1
        check_size(name, count := count + len(batch), end - first + 1)
        rows = np.repeat(np.arange(len(batch)), [text.count(":") for text in pairs])
        blocks.append(np.zeros((end, len(batch))))
        blocks[-1][indices, rows] = entries[1::2]
        labels.add(classes)
        places.append(np.array(numbers, dtype=np.intp))
    values = np.hstack([np.pad(block, ((0, end - len(block)), (0, 0))) for block in blocks])
    no_words = np.full(count, NO_WORD, np.int32)
    features = [Column(f"x{index}", values[index], no_words) for index in range(first, end)]
    columns = (*features, labels.finish("label"))
    return Table(
        name,
        columns,
        np.concatenate(places),
        "line",
        has_header=False,
        label="label",
        is_sparse=True,
    )
