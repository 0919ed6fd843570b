"""What `learn` writes: a heading over the plane, which gives way to the code for a while."""

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.learn.lesson import Lesson
from perceptron_scenes.figures.learn.pseudocode import Pseudocode
from perceptron_scenes.figures.learn.tally import Tally
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.panel import Panel, change_at
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.text import Label
from perceptron_viz.story.timeline import Moment
from perceptron_viz.words.numbers import fewest_decimals, short

_SHADOW = '@vector dot @input = ruler(@"shadow-name") times norm(@input)'
_SHARE = 0.57
"""Of a wide heading, that its left part takes."""


class Board(Block):
    """The heading has two parts: a rule and the weights, or during the run a plot and counters."""

    def __init__(self, stage: Stage, steps: Lesson) -> None:
        self._stage, self._steps, run = stage, steps, steps.run
        self._is_row, self.width = stage.shape == "wide", stage.area.width
        self.height = stage.text_size(LARGE) * (1.3 if self._is_row else 2.9)
        left, right = self.width * (np.array([_SHARE, 1 - _SHARE]) if self._is_row else np.ones(2))
        self._weights = Weights(stage, steps, right - 0.3)
        self._code, self._tally = Pseudocode(stage, steps), Tally(stage, steps, left - 0.3)
        self._counters = Readout(
            stage,
            "run-counters",
            None,
            0.9 * LARGE,
            width=right - 0.3,
            tag="counters",
            passed=run.passes,
            made=run.updates,
        )
        if steps.of("best"):
            best = stage.words.say("best-count", update=run.best.update, right=run.best.correct)
            self._best = Label(stage, best, None, 0.9 * LARGE, width=left - 0.3, tag="best")

        def formula(maths: str, tag: str) -> Formula:
            return Formula(stage, maths, None, 1.2 * LARGE, width=left - 0.3, tag=tag)

        rule = formula(", quad ".join(steps.rule.updates()), "rule")
        self._turns = {"start.move": formula(f"@score = {steps.rule.score}", "score rule")}
        for step in steps.of("slow", "gain"):
            if step.kind == "gain":
                self._turns["gain.move"] = formula(_SHADOW, "gain")
            else:
                self._turns[f"test-{step.after}.move" if step.before else "update-1.write"] = rule
        after_code = steps[steps.index(steps.of("code")[0]) + 1]
        self.reopening = "run.open" if after_code.is_hurried else f"{after_code.kind}.move"
        """The cue at which the code leaves."""
        self.panel = Panel(stage)
        self.panel.change("start.move", self, over=True)
        self.narrowest = self.panel.change("code.move", self._code)
        self.panel.change(self.reopening, self, over=True)

    def show(self, now: Moment, state: State) -> None:
        self.panel.show(self._code, state)
        if not self.panel.presence(self):
            return
        box, faded = self.box, self._stage.faded
        first, second = box.at((0, 0.5)), box.at((0, -0.65))
        if self._is_row:
            first, second = box.at((_SHARE - 1, 0)), box.at((_SHARE, 0))
        with self.panel.holding(self):
            if not now(self.reopening):
                begun, progress = change_at(now, list(self._turns))
                old, new = (list(self._turns.values())[max(0, begun - back)] for back in (2, 1))
                shown = 1 if old is new else ease(abs(4 * progress - 2))
                (old if progress < 0.5 else new).show(first, opacity=shown)
                self._weights.show(state, second)
                return
            # At the end the counters take the plot's place, and leave theirs to the weights.
            ended, (made, passed) = now.linear("result.move"), state.counters
            best = state.linear("move") * (state.step.kind == "best")
            with faded(1 - ease(4 * ended)):
                self._tally.show(state, first)
            at, kept = mix(second, first, ease(2 * ended - 0.5)), 1 - ease(2 * best)
            self._counters.show(at, opacity=kept, passed=passed, made=made)
            if best:
                self._best.show(first, opacity=state("settle"))
            with faded(ease(4 * ended - 3)):
                self._weights.show(state, second)


class Weights:
    """The weights that the run holds, and the settings that it uses."""

    def __init__(self, stage: Stage, steps: Lesson, width: float) -> None:
        run = self._run = steps.run
        states = run.weights[[step.after for step in steps]]
        decimals = fewest_decimals(states)
        spec = "" if decimals is None or np.abs(states).max() > 1e5 else f":.{decimals}"
        terms = [f"@vector = vector(({{v{spec}}}))"]
        terms += [f"@bias = bias({{b{spec}}})"] * (not run.rule.no_bias)
        terms += ["muted(@step = {eta})"] * steps.rule.has_step
        terms += ["@tolerance = boundary({delta})"] * bool(run.delta)
        v, b, eta, delta = states[:, :-1], states[:, -1], short(run.step), short(run.delta)
        line, size = ", space ".join(terms), 0.95 * LARGE
        self._line = Formula(
            stage, line, None, size, width=width, tag="weights", eta=eta, delta=delta, v=v, b=b
        )

    def show(self, state: State, at: Array) -> None:
        """Weights on their way from one update to the next are not written."""
        step, moved = state.step, (state("swing") + state.shifted) / 2
        z = self._run.weights[step.after if moved > 0.5 else step.before]
        shown = ease(abs(16 * moved - 8) - 7) if step.before != step.after else 1
        self._line.show(at, opacity=shown, v=z[:-1], b=z[-1])
