"""A run at one moment: the step under way, and how far each of its movements has got."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from perceptron_core.run import Run
from perceptron_core.types import Array
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.parts.run.steps import Step


@dataclass(frozen=True)
class State:
    """Call it with the name of a cue for its eased progress, which is 0 if the step has none.

    In `clear` what the step before left fades, in `scan` the rows are tested in turn, and in
    `swing` the weights move, but for a bias that has a `shift` of its own. Any other cue is between
    a storyboard and its figures.
    """

    run: Run
    step: Step
    progress: Mapping[str, float]
    follows: "State | None" = None

    def linear(self, cue: str) -> float:
        return self.progress.get(cue, 0.0)

    def __call__(self, cue: str) -> float:
        return ease(self.linear(cue))

    @property
    def previous(self) -> "State":
        """The step before, as it ended."""
        return self.follows or self

    @property
    def scanned(self) -> float:
        """How many of the step's rows have been reached, with a fraction on the way to the next."""
        return len(self.step.rows) * self.linear("scan")

    @property
    def place(self) -> int:
        """The index in the step's rows of the one under test."""
        return max(0, round(self.scanned) - 1)

    @property
    def shifted(self) -> float:
        """How far the bias has moved. At 1 the update is complete."""
        return self("shift" if "shift" in self.progress else "swing")

    @cached_property
    def weights(self) -> Array:
        """z = (v, b) as drawn: weights of the run, or on the way from one to another."""
        old, new = self.run.weights[[self.step.before, self.step.after]]
        return np.append(mix(old, new, self("swing"))[:-1], mix(old[-1], new[-1], self.shifted))

    @property
    def held(self) -> int:
        """The count of updates whose weights may be written: never any between two of the run's."""
        step, swung = self.step, self.shifted
        if step.kind == "leap":
            return round(mix(step.before, step.after, swung))
        return step.after if swung == 1 else step.before

    @property
    def counters(self) -> tuple[int, int]:
        """The number of updates made, and of the pass under way."""
        step, run, made = self.step, self.run, self.held
        if step.kind in ("result", "best"):
            return run.updates, run.passes
        if len(step.rows):
            return made, (step.first_test + self.place) // len(run.lifted) + 1
        return made, int(run.update_passes[made - 1]) if made else 1

    @property
    def layers(self) -> list[tuple["State", float]]:
        """The step before while it fades, and this one, each with its opacity."""
        leaving = 1 - self("clear")
        return [(self.follows, leaving), (self, 1.0)] if self.follows and leaving else [(self, 1.0)]
