from dataclasses import replace
from pathlib import Path

from perceptron_core.holdout import held_out
from perceptron_core.margins import separable, widest_margin
from perceptron_core.types import Inseparable, Line
from perceptron_scenes.figures.separators import Rival, RivalLines, Scoreboard, same_line
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.fitting.learning import learn
from perceptron_viz.data.load import load_like
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.motion import ease
from perceptron_viz.messages import InputError
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import PlaneParams
from perceptron_viz.parts.legend import Legend
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number, out_of, plural


class SeparatorsParams(PlaneParams):
    orders: int = option(5, "How many shuffled orders to learn in.", "N", ge=3, le=8)
    test: Path | None = option(None, "Labelled points to test on, in place of --holdout.", "FILE")
    holdout: float = option(0.6, "The share of each class to hold out.", "SHARE", gt=0, lt=1)
    seed: int = option(8, "The seed of the held-out points and of the orders.", "N", ge=0)
    max_passes: int = option(10_000, "Give up after this many passes over the data.", "N", ge=1)


class Separators(Storyboard):
    """Each order of the same points ends at its own line, and new points tell them apart."""

    params: SeparatorsParams
    default_data = "gap"
    telling = "worst"

    def build(self) -> list[Beat]:
        stage, (training, held) = self.stage, self._split()
        if not separable(training.X, training.labels()):
            raise Inseparable(
                "No line separates the training points, so there are no separators to compare."
            )
        self.rivals = [self._learn(index, training, held) for index in range(self.params.orders)]
        self.worst = min(range(len(self.rivals)), key=lambda index: self.rivals[index].held_out)
        widest = widest_margin(training.X, training.labels())
        self.widest = Rival.judged(Line(widest.vector, widest.bias), None, training, held)

        self.legend = Legend(stage, training)
        self.board = Scoreboard(stage, [*self.rivals, self.widest], (len(training.X), len(held.X)))
        blocks = (self.legend, self.board)
        box = stage.lay_out(*[Column(*blocks, gap=0.5)] if stage.shape == "wide" else blocks)
        self.figure = RivalLines(stage, box, training, held)
        self.plane = self.figure.plane
        return self._beats(len(training.X), len(held.X))

    def _split(self) -> tuple[Dataset, Dataset]:
        data, params, y = self.data, self.params, self.data.labels()
        if params.test is not None:
            return data, load_like(data, params.test)
        held = held_out(y, params.holdout, params.seed)
        if not held.any():
            raise InputError(
                f"--holdout {params.holdout:g} holds out none of the {plural(len(y), 'row')}. "
                "Raise it, use more rows, or give other points with --test FILE.",
                "holdout",
            )
        return replace(data, X=data.X[~held], y=y[~held]), replace(data, X=data.X[held], y=y[held])

    def _learn(self, index: int, training: Dataset, held: Dataset) -> Rival:
        seed, cap = self.params.seed + index, self.params.max_passes
        run = learn(training, max_passes=cap, order="shuffle", seed=seed)
        if not run.converged:
            more = "Raise --max-passes, or try" if run.stopped == "max_passes" else "Try"
            raise InputError(
                f"The training points are separable, but order {index + 1} had not converged "
                f"after {plural(run.passes, 'pass', 'passes')}. {more} another --scale.",
                "max_passes",
            )
        return Rival.judged(Line(run.vector, run.bias), run, training, held)

    def _beats(self, trained: int, tested: int) -> list[Beat]:
        rivals, count = self.rivals, len(self.rivals)
        scores = [rival.held_out for rival in rivals]
        least, most, widest = min(scores), max(scores), self.widest.held_out
        train = f"Train on {plural(trained, 'point')}, and keep {number(tested)} back for later."
        second = "the same" if same_line(rivals[0].line, rivals[1].line) else "a different"
        verdict = (
            f"They are not equally good: from {number(least)} to {out_of(most, tested)} right."
            if least < most
            else f"These points do not tell them apart: each gets {out_of(most, tested)} right."
        )
        beside = "as many as the best" if widest == most else "more than any"
        beside = "fewer than the best" if widest < most else beside
        return [
            Beat("train", 4.5, train),
            Beat("first", 5, "Visit them in one order, and the perceptron stops at this line."),
            Beat("second", 5, f"Shuffle the same points, and it stops at {second} line."),
            Beat("orders", 2 * (count - 2), "Every order ends with all the training points right."),
            Beat("held-out", 4.5, "Now bring in the hollow points, which no line has seen."),
            Beat("judge", 1.4 * count, "Count how many of them each line gets right."),
            Beat("worst", 5, verdict),
            Beat("widest", 6, f"The widest-margin line gets {out_of(widest, tested)}: {beside}."),
        ]

    def pose(self, now: Moment) -> None:
        figure = self.figure
        self.plane.show()
        self.legend.show()
        figure.training.show()
        if self.params.test is None:
            figure.held.show(opacity=1 - now("train", 0.35, 0.7), tag="kept back")
        figure.held.show(hollow=True, opacity=now("held-out", 0.2, 0.55), tag="held out")
        self.board.show_heads(now.since("first"), now("held-out", 0.2, 0.55))
        for index, rival in enumerate(self.rivals):
            self._show_rival(now, index, rival)

        arrived, scored = now("widest", 0.12, 0.25), now("widest", 0.6, 0.7)
        figure.show_widest(self.widest.line, arrived, now("widest", 0.25, 0.55))
        figure.ring_mistakes(self.widest.line, scored)
        self.board.show_row(len(self.rivals), (arrived, scored, scored), arrived)

    def _show_rival(self, now: Moment, index: int, rival: Rival) -> None:
        # Each clock runs from 0 to 1 during this rival's turn, and on through the next one's.
        count = len(self.rivals)
        turn = now.linear("first") + now.linear("second") + (count - 2) * now.linear("orders")
        turn += now.linear("held-out") - index
        judged = count * now.linear("judge") + 3 * now.linear("worst") - index
        learning, testing = _spotlight(turn), _spotlight(judged)
        testing = max(testing, now.during("worst") * (index == self.worst))
        assert rival.run is not None
        self.figure.show_order(rival.run, learning * (index < 2))
        progress = min(1.0, max(0.0, (turn - 0.25) / 0.55))
        focus = max(learning, testing)
        self.figure.show_run(index, rival.run, progress, focus, now.since("widest"))
        self.figure.ring_mistakes(rival.line, testing)
        written = (ease(10 * turn - 1), ease(10 * turn - 8), ease(5 * judged - 2))
        self.board.show_row(index, written, focus)


def _spotlight(clock: float) -> float:
    """On from early in a turn until just into the next, and never together with the next one's."""
    return ease(8 * clock - 1) * (1 - ease(8 * clock - 8))
