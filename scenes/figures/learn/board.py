"""What `learn` writes: one rule at a time on a card over the plane, then the code beside it."""

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.learn.lesson import Lesson
from perceptron_scenes.figures.learn.pseudocode import Pseudocode
from perceptron_scenes.figures.learn.tally import Tally
from perceptron_viz.drawing.box import TOP, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import THIN, Layer, Lines, Polygons
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.panel import Panel, change_at
from perceptron_viz.parts.run.rule import SCORE
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.text import Label
from perceptron_viz.story.timeline import Moment
from perceptron_viz.words.numbers import fewest_decimals, short

_WIDTH, _PADDING = {"wide": 4.3, "square": 3.9, "tall": 5.6}, 0.18
"""Of the card."""
_OVER_ALL = Layer.ARROW + 5
_SHADOW = f'@score | = | {SCORE} || = | vector(@"shadow-name") times norm(@input) + @bias'


class Board:
    def __init__(self, stage: Stage, steps: Lesson) -> None:
        self.stage, self._steps, self.panel = stage, steps, Panel(stage)
        self._width = _WIDTH[stage.shape] - 2 * _PADDING
        self._weights = Weights(stage, steps, self._width)
        self._code, self._tally = Pseudocode(stage, steps), Tally(stage, steps)
        self._cues, self._rules = zip(*self._turns(), strict=True)
        height = max(rule.height for rule in self._rules) + self._weights.height + 3 * _PADDING
        area, width, is_tall = stage.area, _WIDTH[stage.shape], stage.shape == "tall"
        # In a tall frame it stands under the name of the upright axis.
        at, anchor = (area.at(TOP) - (0, 0.55), TOP) if is_tall else (area.at((1, 1)), (1.0, 1.0))
        self.card = Box.sized(width, height, at, anchor)
        is_beside = stage.shape == "wide"
        self.clear = area.trimmed(right=width) if is_beside else area._replace(top=self.card.bottom)
        """The room that the card leaves for the data."""
        self.narrowest = self.panel.change("code.move", self._code, self._tally)
        self.ends_clean = steps.run.stopped == "converged"
        """Then the plane gets the whole frame back at the end."""
        self.panel.change("result.move", *(() if self.ends_clean else (self._tally, self._weights)))
        total = stage.words.say("run-totals", passed=steps.run.passes, made=steps.run.updates)
        self._totals = Label(stage, total, size=LARGE, width=self._width, tag="counters")

    def _turns(self) -> list[tuple[str, Equation]]:
        """The cue at which each rule takes its turn."""

        def formula(tag: str, *steps: str) -> Equation:
            size = LARGE if self.stage.shape == "square" else 1.25 * LARGE
            return Equation(self.stage, *steps, size=size, width=self._width, tag=tag)

        steps, rule = self._steps, self._steps.rule
        passes, fails = rule.tests()
        score = formula("score rule", f"@score | = | {SCORE}")
        test = formula(
            "test rule", f'{passes} | => | @"if-passes" || {fails} | => | mistake(@"if-fails")'
        )
        turns, last = [("start.move", score)], steps[0]
        for step in steps.of("keep", "slow", "gain", "label"):
            is_labelled = steps.knows_labels(step) and step.is_update
            if step.kind == "label":
                turns.append(
                    ("label.move", formula("rule", rule.update(rule.sign(last)), rule.update()))
                )
            elif step.kind == "gain":
                turns.append(("gain.move", formula("gain", _SHADOW)))
            else:
                turns.append((f"{step.beats[0]}.move", test if is_labelled else score))
            if step.is_update:
                last, sign = step, 0 if is_labelled else rule.sign(step)
                turns.append((f"{step.beats[1]}.write", formula("rule", rule.update(sign))))
        return turns

    def show(self, now: Moment, state: State) -> None:
        self.panel.show(self._weights, state)
        self.panel.show(self._code, state)
        with self.stage.faded(now("code.rings")):
            self.panel.show(self._tally, state)
        at = self.card.inset(_PADDING).trimmed(bottom=self._weights.height + _PADDING).at()
        with self.stage.faded(ease(2 * now.linear("start.move") - 1) * now.until("code")):
            self._show_card(state)
            self._show_rule(now, at)
        with self.stage.faded(self.ends_clean * ease(3 * now.linear("result.move") - 2)):
            self._show_card(state)
            self._totals.show(at)

    def _show_card(self, state: State) -> None:
        theme, inner, corners = self.stage.theme, self.card.inset(_PADDING), self.card.corners
        edge = Lines(np.vstack([corners, corners[:2]]), theme.quiet(0.3), THIN, layer=_OVER_ALL)
        self.stage.draw(Polygons(corners, theme.background, layer=_OVER_ALL, tag="card"), edge)
        self._weights.show(state, inner._replace(top=inner.bottom + self._weights.height))

    def _show_rule(self, now: Moment, at: Array) -> None:
        """One rule has gone before the next comes."""
        begun, progress = change_at(now, self._cues)
        old, new = (self._rules[max(0, begun - back)] for back in (2, 1))
        turn = max(0, begun - 1 - (progress < 0.5))
        merged = now.linear("label.merge") if self._cues[turn] == "label.move" else 0
        with self.stage.faded(1 if old is new else ease(abs(4 * progress - 2))):
            self._rules[turn].show(1 + merged, at=at)


class Weights(Block):
    """The weights that the run holds, and the settings that it uses."""

    def __init__(self, stage: Stage, steps: Lesson, width: float) -> None:
        run = self._run = steps.run
        states = run.weights[[step.after for step in steps]]
        decimals = fewest_decimals(states)
        spec = "" if decimals is None or np.abs(states).max() > 1e5 else f":.{decimals}"
        lines = {"weights": f"@vector = vector(({{v{spec}}})), quad @bias = bias({{b{spec}}})"}
        settings = ['muted(@"step-name") space @step = {eta}'] * (run.step != 1)
        settings += ['muted(@"band-name") space @tolerance = boundary({delta})'] * bool(run.delta)
        if settings:
            lines["settings"] = ", quad ".join(settings)
        v, b, eta, delta = states[:, :-1], states[:, -1], short(run.step), short(run.delta)
        self._lines = [
            Formula(
                stage, line, None, 1.1 * BODY, width=width, tag=tag, eta=eta, delta=delta, v=v, b=b
            )
            for tag, line in lines.items()
        ]
        self._row = 1.25 * stage.text_size(BODY)
        self.width, self.height = width, self._row * len(self._lines)

    def show(self, state: State, box: Box | None = None) -> None:
        """Weights on their way from one update to the next are not written."""
        step, swung, top = state.step, state("swing"), (box or self.box).at(TOP)
        z = self._run.weights[step.after if swung > 0.5 else step.before]
        shown = ease(abs(16 * swung - 8) - 7) if step.before != step.after else 1
        for row, line in enumerate(self._lines):
            at = top - (0, (row + 0.5) * self._row)
            line.show(at, opacity=1 if row else shown, v=z[:-1], b=z[-1])
