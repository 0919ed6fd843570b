"""The order in which a run is taught, and which message is true of each of its beats."""

import numpy as np

from perceptron_core.geometry import length, perpendicular, unit
from perceptron_core.replay import verdict
from perceptron_core.run import Run
from perceptron_core.types import Indices
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.parts.run.captions import Caption, keep_caption, result_message, step_values
from perceptron_viz.parts.run.rule import Rule
from perceptron_viz.parts.run.steps import Step, Steps


class Lesson(Steps):
    """The run's steps, with explanations among them.

    Labels come once both classes have made an update, and the code after the last slow one.
    """

    def __init__(self, run: Run, slow: int, data: Dataset) -> None:
        super().__init__(run, slow)
        self.data, self.rule, worked = data, Rule(run), self.of("slow")
        self.explained = max(filter(self._is_triangle, worked), key=self._clarity, default=None)
        """The update whose effect on the score `gain` explains."""
        if worked:
            others = (s for s in worked if self.rule.sign(s) != self.rule.sign(worked[0]))
            self.explain(self.index(next(others, worked[-1])) + 1, "label")
        if self.explained:
            self.explain(self.index(self.explained) + 1, "gain")
        self.explain(self.index(self.of("quick", "leap", "check", "result")[0]), "code")
        self.explain(0, "goal")

    def _is_triangle(self, step: Step) -> bool:
        """Whether an update has an arrow to add, and one to add it to."""
        return bool(self.run.weights[step.before, :-1].any() and self.data.X[step.row].any())

    def _clarity(self, step: Step) -> float:
        """The least of the lengths that `gain` shows: the old shadow, its drop, and its move."""
        v, x = self.run.weights[step.before, :-1] / self.run.step, self.data.X[step.row]
        return float(np.abs([v @ unit(x), v @ perpendicular(unit(x)), length(x) / 2]).min())

    def is_brief(self, step: Step) -> bool:
        """A slow update that has nothing new to show."""
        earlier = self[self.index(step) - 1]
        return self.knows_labels(step) and earlier.kind != "label"

    def knows_labels(self, step: Step) -> bool:
        """Whether y has been explained by this step."""
        return self.index(step) > self.index(self.of("label", "code")[0])

    def broken(self, step: Step) -> Indices:
        """The rows that a slow update is said to make fail. None is, until labels are known."""
        before, after = self.run.failing(step.before), self.run.failing(step.after)
        is_said = step.kind == "slow" and self.knows_labels(step) and not after[step.row]
        return np.flatnonzero(after & ~before & is_said)

    def caption(self, beat: str, step: Step) -> Caption:
        run, z = self.run, self.run.weights[0]
        match beat.partition("-")[0]:
            case "gain" if self.explained:
                return (
                    f"gain-{'positive' if self.rule.sign(self.explained) > 0 else 'negative'}",
                    {},
                )
            case "start" if z.any():
                return "start-given", {"vector": z[:-1], "bias": z[-1]}
            case "start" if run.delta:
                return "start-band", {}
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

    def _test_caption(self, step: Step) -> Caption:
        found: str = verdict(self.run, step.before, step.row)
        if found == "wrong" and not self.knows_labels(step):
            found = "low" if self.rule.sign(step) > 0 else "high"
        elif found == "wrong" and self.is_brief(step):
            found = "again"
        return f"test-{found}", step_values(self.run, step)

    def _update_caption(self, step: Step) -> Caption:
        values, fails = step_values(self.run, step), self.run.failing(step.after)[step.row]
        if not self.data.X[step.row].any():
            return "update-origin", values
        if not self.knows_labels(step):
            message = "update-positive" if self.rule.sign(step) > 0 else "update-negative"
            if not fails and not self.run.weights[step.before].any():
                return f"{message}-first", values
            return f"{message}-short" if fails else message, values
        if broken := len(self.broken(step)):
            return "update-breaks", values | {"broken": broken}
        return "update-fails" if fails else "update-cures", values
