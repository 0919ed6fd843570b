from dataclasses import replace
from pathlib import Path

from perceptron_core.holdout import held_out
from perceptron_core.margins import separable, widest_margin
from perceptron_core.run import Run
from perceptron_core.types import Inseparable, Line
from perceptron_scenes.figures.separators import Scoreboard, Separator, SeparatorLines, same_line
from perceptron_viz import InputError, parts
from perceptron_viz.kit import Beat, Legend, Moment, PlaneParams, Storyboard, option
from perceptron_viz.wording import counted

EACH_ORDER = {
    "name": (0.1, 0.2),
    "light": (0.125, 0.25),
    "swing": (0.25, 0.8),
    "held out": (0.4, 0.6),
    "training": (0.8, 0.9),
    "dim": (1, 1.125),
}
"""Cues within one order's share of the learning or the judging. It dims as the next begins."""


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
        self.runs = [self._learn(index, training) for index in range(self.params.orders)]
        self.learnt = [Separator.judged(Line(r.vector, r.bias), training, held) for r in self.runs]
        widest = widest_margin(training.X, training.labels())
        self.widest = Separator.judged(Line(widest.vector, widest.bias), training, held)
        right, count = [separator.held_out for separator in self.learnt], len(self.runs)
        least, most, by_widest = min(right), max(right), self.widest.held_out
        self.worst = right.index(least)
        self.know(training_rows=len(training.X), held_out_rows=len(held.X), right=right)
        self.know(least_right=least, most_right=most, widest_right=by_widest)

        self.legend = Legend(stage, training)
        self.board = Scoreboard(stage, [*self.learnt, self.widest], (len(training.X), len(held.X)))
        blocks = (self.legend, self.board)
        box = stage.lay_out(*[parts.Column(*blocks, gap=0.5)] if stage.shape == "wide" else blocks)
        self.figure = SeparatorLines(stage, box, training, held)
        self.plane = self.figure.plane

        second = "second-same" if same_line(self.learnt[0].line, self.learnt[1].line) else "second"
        rank = "widest-more" if by_widest > most else "widest-fewer" if by_widest < most else ""
        return [
            self.timed_beat("train", 4.5, hide=(0.35, 0.7)),
            self.timed_beat("first", 5),
            self.timed_beat("second", 5, second),
            self.timed_beat("orders", 2 * (count - 2)),
            self.timed_beat("held-out", 4.5, show=(0.2, 0.55)),
            self.timed_beat("judge", 1.4 * count),
            self.timed_beat("worst", 5, "worst" if least < most else "no-worst"),
            self.timed_beat(
                "widest", 6, rank, line=(0.12, 0.25), spread=(0.25, 0.55), count=(0.6, 0.7)
            ),
        ]

    def _split(self) -> tuple[parts.Dataset, parts.Dataset]:
        data, params, y = self.data, self.params, self.data.labels()
        if params.test is not None:
            return data, parts.load_like(data, params.test)
        held = held_out(y, params.holdout, params.seed)
        if not held.any():
            raise InputError(
                f"--holdout {params.holdout:g} holds out none of the {counted(len(y), 'row')}. "
                "Raise it, use more rows, or give other points with --test FILE.",
                "holdout",
            )
        return replace(data, X=data.X[~held], y=y[~held]), replace(data, X=data.X[held], y=y[held])

    def _learn(self, index: int, training: parts.Dataset) -> Run:
        seed, cap = self.params.seed + index, self.params.max_passes
        run = parts.learn(training, max_passes=cap, order="shuffle", seed=seed)
        if not run.converged:
            more = "Raise --max-passes, or try" if run.stopped == "max_passes" else "Try"
            raise InputError(
                f"The training points are separable, but order {index + 1} had not converged "
                f"after {counted(run.passes, 'pass')}. {more} another --scale.",
                "max_passes",
            )
        return run

    def pose(self, now: Moment) -> None:
        figure, count = self.figure, len(self.runs)
        self.plane.show()
        self.legend.show()
        figure.training.show()
        if self.params.test is None:
            figure.held.show(opacity=1 - now("train.hide"), tag="kept back")
        figure.held.show(hollow=True, opacity=now("held-out.show"), tag="held out")
        self.board.show_heads(now.since("first"), now("held-out.show"))

        # These count the orders that have been learnt and judged, and run on past the last.
        learnt = now.linear("first") + now.linear("second") + (count - 2) * now.linear("orders")
        learnt += now.linear("held-out")
        judged = count * now.linear("judge") + 3 * now.linear("worst")
        for index, run in enumerate(self.runs):
            learning, judging = _progress(learnt - index), _progress(judged - index)
            lit, tested = (
                parts.ease(own["light"]) * (1 - parts.ease(own["dim"]))
                for own in (learning, judging)
            )
            tested = max(tested, now.during("worst") * (index == self.worst))
            figure.show_order(run, lit * (index < 2))
            figure.show_run(index, run, learning["swing"], max(lit, tested), now.since("widest"))
            if tested:
                figure.held.ring_mistakes(self.learnt[index].line, opacity=tested)
            written = (
                parts.ease(learning["name"]),
                parts.ease(learning["training"]),
                parts.ease(judging["held out"]),
            )
            self.board.show_row(index, written, max(lit, tested))

        arrived, scored = now("widest.line"), now("widest.count")
        figure.show_widest(self.widest.line, arrived, now("widest.spread"))
        figure.held.ring_mistakes(self.widest.line, opacity=scored)
        self.board.show_row(count, (arrived, scored, scored), arrived)


def _progress(share: float) -> dict[str, float]:
    return {
        cue: parts.clamp((share - start) / (end - start))
        for cue, (start, end) in EACH_ORDER.items()
    }
