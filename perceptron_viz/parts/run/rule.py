"""The update rule, as arithmetic and as maths to be set. Scenes know it only from here."""

import re

from perceptron_core.run import Run
from perceptron_core.types import Array, floats
from perceptron_viz.parts.run.steps import Step

SCORE = "@vector dot @input + @bias"
AGREEMENT = "@label times @score"


class Rule:
    """Its maths is in the terms of an `Equation`."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._eta = "" if run.step == 1 else "@step thin "
        self._limit = "@tolerance" if run.delta else "0"

    def factor(self, step: Step) -> float:
        """The multiple of the tested row, with its last entry of 1, that an update adds."""
        return self._run.step * float(self._run.lifted[step.row, -1])

    def sign(self, step: Step) -> int:
        """1 if an update adds its row, and −1 if it subtracts it."""
        return 1 if self.factor(step) > 0 else -1

    def change(self, step: Step) -> Array:
        """What an update adds to z = (v, b)."""
        row = self._run.lifted[step.row]
        return floats(self.factor(step) * row[-1] * row)

    def tests(self) -> tuple[str, str]:
        """When a row is left alone, and when it makes an update."""
        passes, fails = (">=", "<") if self._run.strict else (">", "<=")
        return f"{AGREEMENT} | {passes} | {self._limit}", f"{AGREEMENT} | {fails} | {self._limit}"

    def update(self, sign: int = 0) -> str:
        """Two lines, for the vector and the bias: with a `sign` for one class, or else for both."""
        eta, operator = self._eta, "-" if sign < 0 else "+"
        x = {1: "positive(@input)", -1: "negative(@input)", 0: "@label thin @input"}[sign]
        one = (eta or "1") if sign else f"{eta}@label"
        return (
            f"@vector | <- | @vector | sign: {operator} | x: {eta}{x}"
            f" || @bias | <- | @bias | sign: {operator} | one: {one}"
        )

    def update_in_line(self, sign: int = 0) -> str:
        """As one formula."""
        return _joined(self.update(sign)).replace(" || ", ", quad ")

    def code(self) -> tuple[str, ...]:
        """The formulas of the algorithm's inner loop: the score, the test, and the update."""
        return f"@score <- {SCORE}", _joined(self.tests()[1]), self.update_in_line()


def _joined(terms: str) -> str:
    return re.sub(r" \| (\w+: )?", " ", terms)
