"""The order in which a run is taught, and which message is true of each of its beats."""

import numpy as np

from perceptron_core.geometry import perpendicular, unit
from perceptron_core.replay import verdict
from perceptron_core.run import Run
from perceptron_core.types import Indices
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.parts.run.captions import Caption, keep_caption, result_message, step_values
from perceptron_viz.parts.run.rule import WrittenRule
from perceptron_viz.parts.run.steps import Step, Steps

_THINNEST = 0.05
"""The sine of the least angle between two arrows that are seen to make a triangle."""


class Lesson(Steps):
    """The run's steps, with explanations among them. The code comes after the last slow update."""

    def __init__(self, run: Run, slow: int, data: Dataset) -> None:
        super().__init__(run, slow)
        self.data, self.rule = data, WrittenRule(run)
        self.explained = next(filter(self._is_triangle, self.of("slow")), None)
        """The update whose effect on the score `gain` explains."""
        if self.explained:
            self.explain(self.index(self.explained) + 1, "gain")
        self.explain(self.index(self.of("quick", "leap", "check", "result")[0]), "code")
        self.explain(0, "goal")

    def sign(self, step: Step) -> int:
        """1 if an update adds its point, and −1 if it subtracts it."""
        return int(self.run.y[step.row])

    def _is_triangle(self, step: Step) -> bool:
        v, x = self.run.weights[step.before, :-1], self.data.X[step.row]
        return bool(v.any() and x.any() and abs(unit(v) @ perpendicular(unit(x))) > _THINNEST)

    def is_brief(self, step: Step) -> bool:
        """Whether an update of this sign has been worked through, with an arrow to add."""
        earlier = (s for s in self.of("slow")[: step.before] if self.data.X[s.row].any())
        return step is not self.explained and self.sign(step) in map(self.sign, earlier)

    def shifts(self, step: Step) -> bool:
        """Whether the bias moves after the vector, so that each is seen to do its own part."""
        has_line = self.run.weights[step.after, :-1].any()
        return bool(has_line and not self.run.rule.no_bias and not self.is_brief(step))

    def broken(self, step: Step) -> Indices:
        """The rows that a brief update is said to make fail, as it cures its own."""
        before, after = self.run.failing(step.before), self.run.failing(step.after)
        is_said = step.kind == "slow" and self.is_brief(step) and not after[step.row]
        return np.flatnonzero(after & ~before & is_said)

    def caption(self, beat: str, step: Step) -> Caption:
        run, z = self.run, self.run.weights[0]
        match beat.partition("-")[0]:
            case "gain" if self.explained:
                return f"gain-{self._side(self.explained)}", {}
            case "start" if z.any():
                return "start-given", {"vector": z[:-1], "bias": z[-1]}
            case "start" if run.delta:
                return "start-band", {}
            case "start" if self.rule.is_error:
                return "start-error", {}
            case "code" if self.of("quick"):
                return "code-unfinished", {}
            case "keep":
                return keep_caption(run, step)
            case "test":
                return self._test_caption(step)
            case "update":
                return self._update_caption(step)
            case "check":
                return "run-check", {}
            case "result":
                return result_message(run, self.data), {}
            case "best":
                message = "best-seen" if run.best.exhaustive else "best-sampled"
                return message, {"update": run.best.update, "right": run.best.correct}
        return beat, {}

    def _side(self, step: Step) -> str:
        return "positive" if self.sign(step) > 0 else "negative"

    def _test_caption(self, step: Step) -> Caption:
        found: str = "error" if self.rule.is_error else verdict(self.run, step.before, step.row)
        if found == "wrong" and not self.is_brief(step):
            found = self._side(step)
        return f"test-{found}", step_values(self.run, step)

    def _update_caption(self, step: Step) -> Caption:
        values = step_values(self.run, step)
        if not self.data.X[step.row].any():
            return "update-origin", values
        if broken := len(self.broken(step)):
            return "update-breaks", values | {"broken": broken}
        if self.run.failing(step.after)[step.row]:
            return "update-fails", values
        if not self.shifts(step):
            return "update-cures", values
        return "update-turns" if self.run.weights[
            step.before, :-1
        ].any() else "update-first", values
