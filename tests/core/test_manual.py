import doctest
from pathlib import Path

import perceptron_core

PAGE = Path(__file__).parents[2] / "docs" / "mathematics.md"


def test_the_example_prints_what_the_page_says():
    outcome = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


def test_the_page_lists_every_public_name():
    text = PAGE.read_text(encoding="utf-8")
    assert [name for name in perceptron_core.__all__ if f"| `{name}" not in text] == []
