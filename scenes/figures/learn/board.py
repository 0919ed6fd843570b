"""What `learn` writes beside the plane: one formula at a time over the weights, then the code."""

from perceptron_scenes.figures.learn.lesson import Lesson
from perceptron_scenes.figures.learn.pseudocode import Pseudocode
from perceptron_scenes.figures.learn.tally import Tally
from perceptron_viz.drawing.box import LEFT
from perceptron_viz.drawing.layout import Block, Room
from perceptron_viz.drawing.stage import BODY, HUGE, LARGE, SMALL, Stage
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.panel import Panel
from perceptron_viz.parts.run.rule import SCORE
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.text import Label
from perceptron_viz.story.timeline import Moment
from perceptron_viz.words.numbers import short

_SQUARE_FORMULA = 4.3
"""Its width, which leaves room for the weights beside it."""


class Board:
    def __init__(self, stage: Stage, steps: Lesson) -> None:
        self.stage, self._steps, self.panel = stage, steps, Panel(stage)
        self._weights, self._code = Weights(stage, steps), Pseudocode(stage, steps)
        self._tally = Tally(stage, steps)
        self._formulas: dict[Equation, tuple[str, ...]] = {}
        """Each with the cues that take it through its steps."""
        turns = self._turns()
        # Formulas of one size take turns without moving the figure.
        width, height = (max(getattr(f, side) for _, f in turns) for side in ("width", "height"))
        if steps.of("example"):
            self.panel.change("guess.move", Room(width, 0.01), self._weights)
        for cue, formula in turns:
            formula.width, formula.height = width, height
            self.narrowest = self.panel.change(cue, formula, self._weights)
        self.panel.change("code.move", self._code)
        after_code = steps[steps.index(steps.of("code")[0]) + 1]
        cue = "run.room" if after_code.is_hurried else f"{after_code.kind}.move"
        self.panel.change(cue, self._tally, self._weights)

    def _formula(self, tag: str, *steps: str, cues: tuple[str, ...] = ()) -> Equation:
        widest = min(self.stage.panel_width, self.stage.area.width - 0.6)
        is_square = self.stage.shape == "square"
        size, width = (LARGE, _SQUARE_FORMULA) if is_square else (HUGE, widest)
        formula = Equation(self.stage, *steps, size=size, width=width, tag=tag)
        self._formulas[formula] = cues
        return formula

    def _turns(self) -> list[tuple[str, Equation]]:
        """The cue at which each formula takes its turn."""
        steps, rule = self._steps, self._steps.rule
        passes, fails = rule.tests()
        score = self._formula("score rule", f"@score | = | {SCORE}")
        test = self._formula(
            "test rule", f'{passes} | => | @"if-passes" || {fails} | => | mistake(@"if-fails")'
        )
        turns, labelling = [], next(iter(steps.of("label")), None)
        for step in steps.of("example", "start", "keep", "slow", "agree"):
            if step.kind == "example":
                gain = self._formula("gain", *rule.gain(), cues=("gain.expand", "gain.shorten"))
                added = self._formula("rule", rule.update(rule.sign(step)))
                turns += [("mistake.close", score), ("add.write", added), ("gain.ask", gain)]
                continue
            is_labelled = steps.knows_labels(step) and step.kind != "keep"
            turns.append((f"{step.beats[0]}.move", test if is_labelled else score))
            if step.kind == "slow":
                forms = [rule.update(0 if is_labelled else rule.sign(step))]
                # The rule that is on the board as labels arrive goes on to serve both classes.
                merges = steps[steps.index(step) + 1] is labelling
                forms += [rule.update()] * merges
                formula = self._formula("rule", *forms, cues=("label.merge",) * merges)
                turns.append((f"{step.beats[1]}.write", formula))
        return turns

    def show(self, now: Moment, state: State, is_line_in_view: bool) -> None:
        for formula, cues in self._formulas.items():
            self.panel.show(formula, 1 + sum(map(now.linear, cues)))
        self.panel.show(self._weights, state, is_line_in_view)
        self.panel.show(self._code, now.linear("code.lines"))
        self.panel.show(self._tally, state)


class Weights(Block):
    """The weights that the run holds, the settings that it uses, and why it has no line to show."""

    def __init__(self, stage: Stage, steps: Lesson) -> None:
        run = self._run = steps.run
        states = run.weights[[step.after for step in steps]]
        lines = {
            "vector": 'muted(@"vector-name") space @vector = vector(({v}))',
            "bias": 'muted(@"bias-name") space @bias = bias({b})',
        }
        if run.step != 1:
            lines["step"] = 'muted(@"step-name") space @step = {eta}'
        if run.delta:
            lines["band"] = 'muted(@"band-name") space @tolerance = boundary({delta})'
        size = SMALL if stage.shape == "square" else 1.1 * BODY
        v, b = states[:, :-1], states[:, -1]
        eta, delta = short(run.step), short(run.delta)
        self._lines = [
            Formula(stage, line, None, size, tag=tag, eta=eta, delta=delta, v=v, b=b)
            for tag, line in lines.items()
        ]
        self._no_line, self._out_of_view = (
            Label(stage, stage.words.say(message), stage.theme.boundary, SMALL, tag="note")
            for message in ("no-line", "line-out-of-view")
        )
        self._row = 1.4 * stage.text_size(size)
        self.width = max(line.width for line in (*self._lines, self._no_line, self._out_of_view))
        self.height = self._row * (len(self._lines) + 1)

    def show(self, state: State, is_line_in_view: bool) -> None:
        z, left = self._run.weights[state.held], self.box.at()[0] - self.width / 2
        for row, line in enumerate(self._lines):
            line.show((left, self.box.top - (row + 0.5) * self._row), LEFT, v=z[:-1], b=z[-1])
        if not (is_line_in_view or state.step.is_hurried):
            note = self._out_of_view if state.weights[:-1].any() else self._no_line
            note.show((left, self.box.bottom + self._row / 2), LEFT)
