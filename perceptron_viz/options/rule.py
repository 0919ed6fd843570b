"""The learning rule, as users name it."""

import re
from typing import Any

from perceptron_core.rule import BINARY, SIGNED, Rule, RuleName, Ties


def read_labels(typed: Any) -> tuple[int, int]:
    """From `0,1`, `-1, +1`, `±1` or a pair of numbers. Raises `ValueError`."""
    text = re.sub(r"[\s()\[\]{}+]|\.0\b", "", str(typed)).replace("−", "-").replace("±1", "-1,1")
    for labels in (SIGNED, BINARY):
        if sorted(re.split("[,;/]", text)) == [str(label) for label in labels]:
            return labels
    raise ValueError("the labels are -1,1 or 0,1")


def rule_of(
    name: RuleName | None,
    labels: tuple[int, int] | None,
    ties: Ties | None,
    no_bias: bool = False,
    *,
    remedy: str,
) -> Rule:
    """None stands for the default. A combination with no meaning raises `ValueError`."""
    try:
        return Rule.of(name or "agreement", labels, ties or "positive", no_bias)
    except ValueError as reason:
        raise ValueError(f"{reason}. {remedy}") from None
