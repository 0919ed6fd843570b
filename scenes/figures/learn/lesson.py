"""The order in which a run is taught, and which message is true of each of its beats."""

import numpy as np

from perceptron_core.geometry import length
from perceptron_core.replay import verdict
from perceptron_core.run import Run
from perceptron_core.types import Indices
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.parts.run.captions import Caption, keep_caption, result_message, step_values
from perceptron_viz.parts.run.rule import Rule
from perceptron_viz.parts.run.steps import Step, Steps

_MOST_TRIED = 40


class Lesson(Steps):
    """The run's steps, with an example before them and explanations among them.

    Labels come once both classes have made an update, and the code after the last slow one.
    """

    def __init__(self, run: Run, slow: int, data: Dataset) -> None:
        super().__init__(run, slow)
        self.data, self.rule = data, Rule(run)
        if worked := self.of("slow"):
            others = (s for s in worked if self.rule.sign(s) != self.rule.sign(worked[0]))
            self.explain(self.index(next(others, worked[-1])) + 1, "label", "agree")
            if example := self._clearest_update():
                self.open_with(example)
        self.explain(self.index(self.of("quick", "leap", "check", "result")[0]), "code")
        self.explain(0, "goal")
        self.labels_cue = "label.signs" if worked else "code.move"

    def _clearest_update(self) -> int:
        """An early one that adds a mistake and makes a fat triangle; 0 if none adds to a vector."""
        run, clarity = self.run, {0: 0.0}
        for update, row in enumerate(run.rows[:_MOST_TRIED].tolist(), 1):
            v, x = run.weights[update - 1, :-1] / run.step, self.data.X[row]
            is_added = run.lifted[row, -1] > 0 and verdict(run, update - 1, row) == "wrong"
            if is_added and v.any() and x.any():
                fatness = abs(v[0] * x[1] - v[1] * x[0]) / max(length(v), length(x)) ** 2
                clarity[update] = (0.01 + fatness) * (1 if run.failing(update)[row] else 3)
        return max(clarity, key=clarity.__getitem__)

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
            case "mistake":
                return "mistake", step_values(run, step)
            case "swing":
                is_cured = not run.failing(step.after)[step.row]
                return "swing" if is_cured else "swing-short", step_values(run, step)
            case "start" if z.any():
                return "start-given", {"vector": z[:-1], "bias": z[-1]}
            case "keep":
                return keep_caption(run, step)
            case "test":
                return self._test_caption(step)
            case "update":
                return self._update_caption(step)
            case "agree" if run.delta or run.strict:
                return "agree-band" if run.delta else "agree-strict", {}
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
        return f"test-{found}", step_values(self.run, step)

    def _update_caption(self, step: Step) -> Caption:
        values, fails = step_values(self.run, step), self.run.failing(step.after)[step.row]
        if not self.data.X[step.row].any():
            return "update-origin", values
        if not self.knows_labels(step):
            message = "update-positive" if self.rule.sign(step) > 0 else "update-negative"
            return f"{message}-short" if fails else message, values
        if broken := len(self.broken(step)):
            return "update-breaks", values | {"broken": broken}
        return "update-fails" if fails else "update-cures", values
