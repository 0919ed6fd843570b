import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PROGRAM = [sys.executable, "-m", "perceptron_viz"]


class Result(NamedTuple):
    status: int
    out: str
    err: str

    def refusal(self):
        """The message of a command that refused its input, as a user should get it."""
        assert self.status == 2, self
        assert self.out == ""
        assert "Traceback" not in self.err
        return self.err.splitlines()[-1]
