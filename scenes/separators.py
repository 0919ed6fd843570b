from dataclasses import replace
from pathlib import Path

import numpy as np

from perceptron_core.holdout import held_out
from perceptron_core.margins import Margin, separable, widest_margin
from perceptron_core.run import Run
from perceptron_core.types import Inseparable
from perceptron_scenes.figures.separators.board import Board, Tray
from perceptron_scenes.figures.separators.lines import Separator, SeparatorLines, along
from perceptron_viz import InputError, kit, parts
from perceptron_viz.kit import PlaneParams, option
from perceptron_viz.wording import counted

USUAL_HOLDOUT, FEW = 0.6, 12
"""Many training points leave so little room that every order ends at nearly the same line."""


class SeparatorsParams(PlaneParams):
    orders: int = option(3, "How many shuffled orders to learn in.", "N", ge=3, le=8)
    test: Path | None = option(None, "Labelled points to test on, in place of --holdout.", "FILE")
    holdout: float | None = option(
        None,
        f"The share of each class to hold out: by default {USUAL_HOLDOUT}, "
        f"or more, to leave about {FEW} points.",
        "SHARE",
        gt=0,
        lt=1,
    )
    seed: int = option(889, "The seed of the held-out points and of the orders.", "N", ge=0)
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

        self.thinnest = int(np.argmin([one.margin for one in judged[:-1]]))
        self.board, self.panel = Board(self.stage, judged), kit.Panel(self.stage)
        box = self.panel.change("train.room", self.board)
        self.figure = figure = SeparatorLines(self.stage, box, training, held, judged)
        self.plane, self.tray = figure.plane, Tray(figure.plane, figure.held, self.board)
        self.names = kit.ClassNames(self.plane, training)
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("margin.clear", figure.training.points, share=0.85)
        self.view.frame("widest.show")

        later = {f"learn{k}": 1.8 for k in range(2, count)}
        steps = {"turn": 2.7 / count, "count": 3.3 / count}
        tests = {f"{step}{k}": steps[step] for k in range(count) for step in steps}
        second = "second-same" if judged[0].is_same(judged[1]) else "second"
        rank = "widest-more" if by_widest > most else "widest-fewer" if by_widest < most else ""
        ends = {"fewest_wrong": min(wrong[:-1]), "most_wrong": wrong[self.worst]}
        return [
            self.beat("train", room=1, aside=1.6, rock=2.6),
            self.beat("first", clear=0.4, number=1, learn0=2.2),
            self.beat("second", second, clear=0.4, number=0.8, learn1=2),
            self.beat("orders", **later),
            self.beat("held-out", clear=0.5, back=1.8, board=0.5),
            self.beat("judge", **tests),
            self.beat("worst", "worst" if least < most else "no-worst", ends, turn=1.2),
            self.beat("margin", clear=1.2, spread=1.8, name=0.5),
            self.beat("nearby", clear=0.6, grow=2),
            self.beat("widen", turn=3.4, name=0.4),
            self.beat("widest", rank, show=1.2, count=0.6),
        ]

    def _split(self) -> tuple[parts.Dataset, parts.Dataset]:
        data, params, y = self.data, self.params, self.data.labels()
        if params.test is not None:
            return data, parts.load_like(data, params.test)
        share = params.holdout or max(USUAL_HOLDOUT, 1 - FEW / len(y))
        held = held_out(y, share, params.seed)
        if not held.any():
            raise InputError(
                f"--holdout {share:g} holds out none of the {counted(len(y), 'row')}. "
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
        left = [now("second.clear"), *(parts.ease(5 * share) for share in learnt[2:])]
        left.append(now("held-out.clear"))
        new = now("held-out.back") - now("margin.clear") + now("widest.show")
        self.view.look(now)
        self.plane.show()
        self.names.show(opacity=1 - now("first.clear"))
        figure.training.show(opacity=parts.dim(0.8 * new))
        with self.stage.faded(1 - now("margin.clear") + now("widest.show")):
            self.tray.show(now.linear("train.aside"), now.linear("held-out.back"))
        figure.show_rocking(now.linear("train.rock"), 1 - now("first.clear"))

        figure.show_order(self.runs[0], now.linear("first.number"), 1 - left[0])
        figure.show_order(self.runs[1], now.linear("second.number"), now.until("orders"))
        for k, (run, share, gone) in enumerate(zip(self.runs, learnt, left, strict=True)):
            figure.show_run(run, share, 1 - gone)
            with self.stage.faded(1 - now("nearby.clear")):
                figure.show_found(k, parts.ease(12 * share - 11), now("margin.spread"))

        # One boundary turns to each order's place, the worst, the thinnest and the widest.
        turns = [*(now(f"judge.turn{k}") for k in range(count)), now("worst.turn")]
        turns += [float(now("margin.clear") == 1), now("widen.turn")]
        stops = [*range(count), self.worst, self.thinnest, count]
        line = along([self.lines[k] for k in stops], sum(turns[1:]))
        bright = turns[0] - now("margin.clear") + now("nearby.clear")
        with self.stage.faded(bright):
            figure.boundary.show(*line, tint=turns[0] - now("margin.clear"))
            figure.held.ring_mistakes(line, opacity=new)
        figure.show_band(line, 1, now("nearby.clear"))
        figure.show_nearby(line, now("nearby.grow"), 1 - now("widest.show"))
        figure.show_margins(now("margin.name") - now("nearby.clear"), now("widen.name") - new)

        lit = np.zeros(count + 1)
        np.add.at(lit, stops, -bright * np.diff([*turns, 0]))
        counts = [*(now(f"judge.count{k}") for k in range(count)), now("widest.count")]
        with self.stage.faded(now("held-out.board")):
            margins = now("margin.spread"), figure.margin(line), now.linear("widen.turn")
            self.board.show(lit, counts, *margins)
