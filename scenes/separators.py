from dataclasses import replace
from pathlib import Path

import numpy as np

from perceptron_core.holdout import held_out
from perceptron_core.margins import Margin, separable, widest_margin
from perceptron_core.run import Run
from perceptron_core.types import Inseparable
from perceptron_scenes.figures.separators import Cards, Separator, SeparatorLines, along
from perceptron_viz import InputError, kit, parts
from perceptron_viz.kit import PlaneParams, option
from perceptron_viz.wording import counted


class SeparatorsParams(PlaneParams):
    orders: int = option(5, "How many shuffled orders to learn in.", "N", ge=3, le=8)
    test: Path | None = option(None, "Labelled points to test on, in place of --holdout.", "FILE")
    holdout: float = option(0.6, "The share of each class to hold out.", "SHARE", gt=0, lt=1)
    seed: int = option(8, "The seed of the held-out points and of the orders.", "N", ge=0)
    max_passes: int = option(10_000, "Give up after this many passes over the data.", "N", ge=1)


class Separators(kit.Storyboard):
    """Each order of the same points ends at its own line, and new points tell them apart."""

    params: SeparatorsParams
    default_data = "gap"
    telling = "widest"

    def build(self) -> list[kit.Beat]:
        (training, held), count = self._split(), self.params.orders
        if not separable(training.X, training.labels()):
            raise Inseparable(
                "No line separates the training points, so there are no separators to compare."
            )
        self.runs = [self._learn(index, training) for index in range(count)]
        found: list[Run | Margin] = [*self.runs, widest_margin(training.X, training.labels())]
        judged = [Separator.judged(one.vector, one.bias, training, held) for one in found]
        self.lines, wrong = [one.line for one in judged], [one.new for one in judged]
        *right, by_widest = (len(held.X) - number for number in wrong)
        least, most = min(right), max(right)
        self.worst = right.index(least)
        self.know(training_rows=len(training.X), held_out_rows=len(held.X), right=right)
        self.know(least_right=least, most_right=most, widest_right=by_widest)

        self.figure = figure = SeparatorLines(self.stage, training, held)
        self.plane, self.cards = figure.plane, Cards(figure, judged, training, held)
        self.names = kit.ClassNames(self.plane, training, held.X[held.shown][:300])
        self.panel = kit.Panel(self.stage)
        self.panel.change("first.room", self.cards)
        self.panel.change("margin.close")
        self.panel.change("widest.room", self.cards)
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("margin.close", figure.gap(self.lines[self.worst]), share=0.16)
        self.view.frame("widen.back", figure.training.points, share=0.85)
        self.view.frame("widest.room")

        steps = {"learn": 1.0, "file": 0.7}
        later = {f"{step}{k}": steps[step] for k in range(2, count) for step in steps}
        steps = {"turn": 0.6, "count": 0.6}
        tests = {f"{step}{k}": steps[step] for k in range(count) for step in steps}
        second = "second-same" if judged[0].is_same(judged[1]) else "second"
        rank = "widest-more" if by_widest > most else "widest-fewer" if by_widest < most else ""
        ends = {"fewest_wrong": min(wrong[:-1]), "most_wrong": wrong[self.worst]}
        return [
            self.beat("train", rock=3.2, hide=0.7),
            self.beat("first", number=1, learn0=1.8, room=1, file0=0.9),
            self.beat("second", second, clear=0.4, number=0.8, learn1=1.8, file1=0.8),
            self.beat("orders", **later),
            self.beat("held-out", clear=0.7, show=1.2),
            self.beat("judge", **tests),
            self.beat("worst", "worst" if least < most else "no-worst", ends, turn=1.2),
            self.beat("margin", clear=0.6, close=1.8, spread=1.4, name=0.4),
            self.beat("widen", back=1.6, turn=2.4, name=0.4),
            self.beat("widest", rank, room=1.2, show=1, file=1),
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

    def pose(self, now: kit.Moment) -> None:
        figure, count = self.figure, len(self.runs)
        beats = ["first", "second", *["orders"] * (count - 2)]
        learnt = [now.linear(f"{beat}.learn{k}") for k, beat in enumerate(beats)]
        filed = [now(f"{beat}.file{k}") for k, beat in enumerate(beats)]
        left = [now("second.clear"), *(parts.ease(5 * share) for share in learnt[2:])]
        left.append(now("held-out.clear"))
        new = now("held-out.show") - now("margin.clear") + now("widest.show")
        self.view.look(now)
        self.plane.show()
        self.names.show(opacity=now.until("first"))
        figure.training.show(opacity=parts.dim(new - 0.4 * now("widest.show")))
        if self.params.test is None:
            figure.held.show(opacity=1 - now("train.hide"), tag="kept back")
        figure.show_rocking(self.lines[-1], now("train.rock"), 1 - now("train.hide"))
        figure.held.show(hollow=True, opacity=new, tag="held out")

        figure.show_order(self.runs[0], now.linear("first.number"), 1 - left[0])
        figure.show_order(self.runs[1], now.linear("second.number"), now.until("orders"))
        for run, line, share, gone in zip(self.runs, self.lines, learnt, left, strict=False):
            figure.show_run(run, share, 1 - gone)
            figure.show_faint(line, gone * (1 - left[-1]))

        # One boundary turns from each order's place to the next, to the worst, and to the widest.
        turns = [*(now(f"judge.turn{k}") for k in range(count)), now("worst.turn")]
        stops = [*range(count), self.worst, count]
        line = along([self.lines[k] for k in stops], sum(turns[1:]) + now("widen.turn"))
        with self.stage.faded(turns[0]):
            figure.boundary.show(*line, tint=1 - now("margin.clear"))
            figure.held.ring_mistakes(line, opacity=new)
        figure.show_band(line, now("margin.spread"), now.until("widest"))
        named = now("margin.name") * now.until("widen") + now("widen.name") * now.until("widest")
        figure.show_margin(line, named)

        lit = np.append(np.multiply(filed, np.subtract(1, left)), now("widest.file"))
        np.add.at(lit, stops[:-1], -np.diff([*turns, now("margin.clear")]))
        counts = np.array([*(now(f"judge.count{k}") for k in range(count)), 1])
        flown = np.array([*filed, now("widest.file")])
        self.panel.show(self.cards, flown, now("held-out.show"), counts, lit)
