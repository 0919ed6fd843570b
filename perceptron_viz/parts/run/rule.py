"""A run's rule, as maths to be set. Scenes know how it is written only from here."""

from perceptron_core.run import Run

PREDICTION = "hat(@label)"


class WrittenRule:
    """The templates of formulas. `score` is v·x + b, and `test` is true of a row that updates."""

    def __init__(self, run: Run) -> None:
        self._run, self.is_error = run, run.rule.name == "error"
        self.score = "@vector dot @input" + " + @bias" * (not run.rule.no_bias)
        fails, limit = "<" if run.strict else "<=", "@tolerance" if run.delta else "0"
        agreement = f"@label times @score {fails} {limit}"
        self.test = f"{PREDICTION} != @label" if self.is_error else agreement
        self.has_step = self.is_error or run.step != 1
        """Whether η is written. Books that use the error rule always write it."""

    def updates(self, sign: int = 0) -> list[str]:
        """That of the vector, and that of any bias.

        With a `sign`, the agreement rule is written for that class alone, as adding or subtracting.
        """
        eta = "@step thin " * self.has_step
        factor = f"+ {eta}(@label - {PREDICTION})" if self.is_error else f"+ {eta}@label"
        x, one = f"{factor} thin @input", factor
        if sign and not self.is_error:
            operator, colour = ("+", "positive") if sign > 0 else ("-", "negative")
            x, one = f"{operator} {eta}{colour}(@input)", f"{operator} {eta or 1}"
        both = [f"@vector <- @vector {x}", f"@bias <- @bias {one}"]
        return both[:1] if self._run.rule.no_bias else both

    @property
    def positive(self) -> str:
        """True of a score that predicts the positive class."""
        return "@score >= 0" if self._run.rule.ties == "positive" else "@score > 0"
