"""The ways in which textbooks state the perceptron's update. Inside the core, labels are ±1."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, floats

RuleName = Literal["agreement", "error"]
Ties = Literal["positive", "negative"]
SIGNED, BINARY = (-1, 1), (0, 1)


@dataclass(frozen=True)
class Rule:
    """The agreement rule adds ηy(x, 1) where y·s ≤ δ. The error rule adds η(y − ŷ)(x, 1).

    `labels` are the course's names for the negative and the positive class. `ties` is the class
    that a score of 0 predicts. With `no_bias`, b stays at 0.
    """

    name: RuleName = "agreement"
    labels: tuple[int, int] = SIGNED
    ties: Ties = "positive"
    no_bias: bool = False

    def __post_init__(self) -> None:
        if self.name not in get_args(RuleName) or self.ties not in get_args(Ties):
            raise ValueError("the rule is agreement or error, and ties are positive or negative")
        if self.labels not in (SIGNED, BINARY):
            raise ValueError("the labels are -1,1 or 0,1")
        if self.name == "agreement" and self.labels == BINARY:
            raise ValueError("the agreement rule multiplies by the label, so a 0 would never learn")
        if self.name == "agreement" and self.ties == "negative":
            raise ValueError("the agreement rule counts every score of 0 as a mistake")

    @classmethod
    def of(
        cls,
        name: RuleName = "agreement",
        labels: ArrayLike | None = None,
        ties: Ties = "positive",
        no_bias: bool = False,
    ) -> "Rule":
        """Without `labels`, the rule's usual ones: 0 and 1 for "error", and else −1 and 1."""
        if labels is None:
            labels = BINARY if name == "error" else SIGNED
        return cls(name, tuple(np.ravel(labels).tolist()), ties, no_bias)

    @property
    def factor(self) -> int:
        """An update adds η times this times ±(x, 1). It is the size of y, or of y − ŷ."""
        return self.labels[1] - self.labels[0] if self.name == "error" else 1

    def label(self, sign: float) -> int:
        """The course's label for the class +1 or −1."""
        return self.labels[int(sign > 0)]

    def predict(self, scores: ArrayLike) -> Array:
        """The class, ±1, that each score predicts."""
        scores = floats(scores)
        return np.where(scores >= 0 if self.ties == "positive" else scores > 0, 1.0, -1.0)

    def wrong_up_to(self, y: Array) -> Array:
        """For labels ±1 (n,), the largest y·s at which each row is predicted wrongly."""
        return np.where(y == self.predict(0.0), np.nextafter(0.0, -1.0), 0.0)


USUAL_RULE = Rule()
