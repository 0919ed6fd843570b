"""The beats of a run, with captions that are true of it."""

import numpy as np

from perceptron_core.margins import separable
from perceptron_core.replay import verdict
from perceptron_core.run import Run
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.parts.run.pace import Pace, Step
from perceptron_viz.story.timeline import Beat
from perceptron_viz.wording import shorten
from perceptron_viz.words.numbers import number, out_of, pair, plural, tick_label
from perceptron_viz.words.symbols import B, S, V, X, Y, class_words

AGREEMENT = f"{Y}·{S}"


class RunWords:
    """Captions for a run on points in the plane. `noun` is what a row of the data is called."""

    def __init__(self, run: Run, data: Dataset, noun: str = "point") -> None:
        self.run = run
        self.data = data
        self.noun = noun

    def beats(self, pace: Pace) -> list[Beat]:
        beats, hurried = [], pace.of("quick", "leap")
        for step in pace.steps:
            if step.kind == "slow":
                beats += [
                    Beat(f"test-{step.after}", step.pushed - step.start, self.test(step)),
                    Beat(f"update-{step.after}", step.end - step.pushed, self.update(step)),
                ]
            elif step not in hurried:
                caption = getattr(self, step.kind)(step)
                beats.append(Beat(step.kind, step.end - step.start, caption))
            elif step is hurried[0]:
                beats.append(Beat("run", hurried[-1].end - step.start, self.hurry(pace)))
        return beats

    def start(self, step: Step) -> str:
        z = self.run.weights[0]
        if z.any():
            return f"Start from {V} = {pair(z[:-1])} and {B} = {number(z[-1])}."
        return f"Start from {V} = 0 and {B} = 0: no line yet."

    def _agreement(self, update: int, row: int) -> str:
        return _brief(self.run.agreements(update)[row])

    def test(self, step: Step) -> str:
        found = f"{AGREEMENT} = {self._agreement(step.before, step.row)}"
        match verdict(self.run, step.before, step.row):
            case "tie":
                return f"This {self.noun} scores 0: a tie, so update."
            case "close":
                delta = tick_label(self.run.delta)
                return f"Right, but too close: {found} ≤ δ = {delta}."
        if len(step.rows) > 1:
            return f"The next mistake has {found}."
        return f"Score and label disagree: {found}."

    def keep(self, step: Step) -> str:
        found = f"{AGREEMENT} = {self._agreement(step.before, step.row)}"
        if self.run.failing(step.before)[step.row]:
            limit = tick_label(self.run.delta)
            return f"{found} is not below {limit}: the tie gets through."
        return f"This {self.noun} is right: {found}. No change."

    def update(self, step: Step) -> str:
        run = self.run
        before, after = run.failing(step.before), run.failing(step.after)
        if after[step.row]:
            value = self._agreement(step.after, step.row)
            return f"The fixed step does not cure it: {AGREEMENT} = {value}."
        if step.before > 1 and (broken := int((after & ~before).sum())):
            return f"The fixed step cures it, but breaks {plural(broken, 'other')}."
        x, size = X if run.step == 1 else f"η{X}", "1" if run.step == 1 else "η"
        if not self.data.X[step.row].any():
            return f"This point is the origin, so only {B} moves."
        if self.data.labels()[step.row] > 0:
            return f"Label +1: add {x} to {V}, and {size} to {B}."
        return f"Label −1: add −{x} to {V}, and −{size} to {B}."

    def hurry(self, pace: Pace) -> str:
        left = plural(self.run.updates - pace.slow, "more update" if pace.slow else "update")
        if pace.of("leap"):
            return f"The same rule makes {left}: ever faster, and then many at a time."
        return (
            f"The same rule, pass after pass, makes {left}."
            if self.run.passes > 2
            else f"The same rule makes {left}."
        )

    def check(self, step: Step) -> str:
        return f"Pass {number(self.run.passes)} makes no update, so the loop ends."

    def result(self, step: Step) -> str:
        run, rows = self.run, len(self.data.X)
        passes = plural(run.passes, "pass", "passes")
        if run.converged:
            made = plural(run.updates, "update")
            return f"Converged after {made} in {passes}: every {self.noun} is right."
        if run.stopped == "stuck":
            tied = out_of(int((run.agreements(run.updates) == 0).sum()), rows)
            return f"Stuck, not converged: {tied} {self.noun}s score 0, and < never updates a tie."
        if separable(self.data.X, self.data.labels()):
            limit = f"cap of {passes}" if run.stopped == "max_passes" else "limit on work"
            return f"The {limit} was reached, but the data is separable: a longer run would end."
        where = " in this plane" if self.data.X.shape[1] < len(self.data.columns) else ""
        return f"Stopped after {passes}: the data is not separable{where}, so it could never end."

    def best(self, step: Step) -> str:
        best = self.run.best
        right = out_of(best.correct, len(self.data.X))
        seen = "seen" if best.exhaustive else "sampled"
        when = f"after update {number(best.update)}" if best.update else "at the start"
        return f"The best weights {seen}, {when}, get {right} right."


class TableWords(RunWords):
    """Captions for a run on a table, whose examples are known by their numbers."""

    def _name(self, row: int) -> str:
        return f"{self.noun.capitalize()} {row + 1}"

    def _class(self, label: float) -> str:
        assert self.data.classes is not None
        return class_words(self.data.classes[int(label > 0)])

    def start(self, step: Step) -> str:
        first = "as given" if self.run.weights[0].any() else "at 0"
        return f"Each row’s weight starts {first}. A row of ones carries the bias."

    def test(self, step: Step) -> str:
        label = self.data.labels()[step.row]
        score = _brief(label * self.run.agreements(step.before)[step.row])
        found = f"{self._name(step.row)} is {self._class(label)}, but scores {score}"
        match verdict(self.run, step.before, step.row):
            case "tie":
                return f"{found}: a tie."
            case "close":
                return f"{found}: too close to clear δ = {tick_label(self.run.delta)}."
        return f"{found}: the wrong sign."

    def update(self, step: Step) -> str:
        column = (
            "its column" if self.run.step == 1 else f"{tick_label(self.run.step)} times its column"
        )
        if self.data.labels()[step.row] > 0:
            return f"Label +1: add {column} to the weights."
        return f"Label −1: take {column} from the weights."

    def weights(self) -> str:
        v, names = self.run.vector, self.data.features
        ends = [(int(np.argmax(sign * v)), sign) for sign in (1, -1) if (sign * v).max() > 0]
        claims = [f"‘{shorten(names[row], 14)}’ for {self._class(sign)}" for row, sign in ends]
        if not claims:
            return "Every weight but the bias has ended at 0, so no row counts for either class."
        return f"The strongest weights: {', and '.join(claims)}."

    def classify(self, row: int, score: float) -> str:
        sign = "above 0" if score > 0 else "below 0" if score < 0 else "a tie"
        guess = self._class(1 if score >= 0 else -1)
        return f"{self._name(row)} is new. It scores {_brief(score)}, {sign}, so call it {guess}."


def _brief(value: float) -> str:
    return number(int(value) if float(value).is_integer() and abs(value) < 1e6 else value)
