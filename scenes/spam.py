from functools import cached_property
from pathlib import Path

import numpy as np

from perceptron_core.geometry import predict, scores
from perceptron_core.types import Array
from perceptron_scenes.figures.spam.captions import guess_caption, verdict_caption, weights_caption
from perceptron_scenes.figures.spam.cards import Cards, are_word_counts
from perceptron_scenes.figures.spam.table import Table
from perceptron_scenes.figures.spam.weights import Weights
from perceptron_viz import InputError, parts
from perceptron_viz.kit import Beat, Formula, Legend, Moment, Params, Storyboard, option
from perceptron_viz.options.learning import LearningOptions
from perceptron_viz.story.run_player import RunPlayer, hurried_beats, in_seconds
from perceptron_viz.story.timeline import Cue

MOST_ROWS, MOST_FEATURES, MOST_TESTS = 12, 10, 4
TEST_MAILS = np.array([[1.0, 1, 0, 0, 1], [2, 1, 1, 3, 0]])
COUNTERS = '@"pass-name" space {passes} quad @"updates-name" space {updates}'

CLEAR = (0.0, 0.3)
"""Every step begins so. The cues of beats are in seconds here."""
QUICK: dict[str, Cue] = {"clear": (0, 0.15), "scan": (0, 0.3), "aside": (0.15, 0.375)}
QUICK |= {"fly": (0.24, 0.51), "signs": (0.51, 0.6), "swing": (0.6, 0.94)}
LEAP: dict[str, Cue] = {"clear": (0, 0.15), "swing": (0, 1)}
"""These two are shares of one step of the beat `run`."""


class SpamParams(Params, LearningOptions):
    test: Path | None = option(
        None, "Up to 4 new rows to classify.  [default: two mails, for the built-in ones]", "FILE"
    )
    slow: int = option(4, "How many updates to work through slowly.", "N", ge=0, le=30)


class Spam(Storyboard):
    """Mails become columns of word counts, and the weights learn which words mean spam.

    It takes any table of up to 12 rows and 10 features. The beats are `mails`, if the numbers
    could be word counts; `table`; `labels`; those of `learn`, up to `result`; `weights`; and
    `classify-K` for each new row.
    """

    params: SpamParams
    default_data = "spam"
    telling = "test-2"

    @cached_property
    def full_data(self) -> parts.Dataset:
        # A table has no axes to keep readable, so counts stay counts unless --scale says otherwise.
        options = self.settings.data
        scale = "standard" if options.scale == "standard" else "raw"
        return parts.load(options.model_copy(update={"scale": scale}), default="spam")

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.full_data
        if len(data.X) > MOST_ROWS or len(data.features) > MOST_FEATURES:
            raise InputError(
                f"spam draws a table of up to {MOST_ROWS} rows and {MOST_FEATURES} features, and "
                f"{data.name} has {len(data.X):,} and {len(data.features):,}. Use a smaller one, "
                "or the scene learn.",
                "data",
            )
        run, new = parts.learn(data, self.params), self._new_rows()
        self.run, self.guesses = run, predict(new, run.vector, run.bias)
        steps, X = parts.Steps(run, self.params.slow, best=False), np.vstack([data.X, new])
        self.know(noun="mail" if self.on_default_data else "example", **parts.run_facts(run, data))
        box = self._lay_out()
        self.table = Table(stage, box, data, X, steps)
        self.weights = Weights(self.table, run)
        self.cards = Cards(stage, box, self.table, data.features) if are_word_counts(X) else None

        table = "table-of-words" if self.cards else "table"
        start = "start-given" if run.weights[0].any() else "start"
        beats = [self.timed_beat("mails", 5.5)] if self.cards else []
        beats += [
            self.timed_beat("table", 5, table, fill=(0.25, 4.25), names=(1.75, 2.5)),
            self.timed_beat("labels", 4, known=(0.6, 1.8), unknown=(2, 2.8)),
            self.timed_beat("start", 5, start, ones=(0.5, 1.75), weights=(1.75, 3)),
        ]
        for step in steps.of("keep", "slow"):
            beats.append(self._test(step))
            if step.is_update:
                beats.append(self._update(step))
        beats += hurried_beats(self, steps)
        if steps.of("check"):
            cues = {"clear": CLEAR, "settle": (0.3, 0.6), "scan": (0, 3.2)}
            beats.append(self.timed_beat("check", 4, "run-check", **cues))
        strongest = weights_caption(run.vector, data.features)
        beats += [
            self.timed_beat("result", 4.5, parts.result_message(run, data), clear=CLEAR),
            self.timed_beat("weights", 4.5, *strongest, bars=(0.675, 2.025)),
        ]
        cues = {"fetch": (0.66, 1.76), "multiply": (1.76, 3), "sum": (3, 3.45), "guess": (3.6, 4.4)}
        for index, score in enumerate(scores(new, run.vector, run.bias)):
            caption = guess_caption(len(data.X) + index, score)
            beats.append(self.timed_beat(f"classify-{index + 1}", 5.5, *caption, **cues))
        beats = [in_seconds(beat) for beat in beats]
        self.player = RunPlayer(steps, beats, quick=QUICK, leap=LEAP)
        return beats

    def _lay_out(self) -> parts.Box:
        """Put the classes and the run's counters on one line, and return the room below."""
        stage, area, run = self.stage, self.stage.area, self.run
        self.counters = Formula(
            stage, COUNTERS, size=0.3, tag="counters", passes=run.passes, updates=run.updates
        )
        self.legend = Legend(stage, self.full_data, width=area.width - self.counters.width - 0.4)
        line = area._replace(bottom=area.top - self.legend.height)
        self.legend.place(line)
        self.counters.place(line._replace(left=area.right - self.counters.width))
        return area._replace(top=line.bottom - 0.2)

    def _test(self, step: parts.Step) -> Beat:
        found = 0.8 if len(step.rows) == 1 else 1.2
        judged = found + (0.6 if step.is_update and step.after > 2 else 0.8)
        cues = {"clear": CLEAR, "scan": (0, found), "fetch": (0.3, found)}
        cues |= {"multiply": (found, judged), "sum": (judged, judged + 0.3)}
        if step.kind == "keep":
            return self.timed_beat("keep", 3.6, *parts.keep_caption(self.run, step), **cues)
        caption = verdict_caption(self.run, step, self.full_data.class_names(self.stage.words))
        return self.timed_beat(f"test-{step.after}", 4.5, *caption, **cues)

    def _update(self, step: parts.Step) -> Beat:
        laid, swung, end = (2.0, 3.3, 4.4) if step.after <= 2 else (1.6, 2.7, 4.0)
        return self.timed_beat(
            f"update-{step.after}",
            end,
            "update-positive" if self.table.labels[step.row] > 0 else "update-negative",
            dismiss=(0, 0.3),
            aside=(0.3, parts.mix(0.3, laid, 0.5)),
            fly=(parts.mix(0.3, laid, 0.2), parts.mix(0.3, laid, 0.8)),
            signs=(parts.mix(0.3, laid, 0.8), laid),
            swing=(laid, swung),
        )

    def _new_rows(self) -> Array:
        data = self.full_data
        if self.params.test is None:
            return TEST_MAILS if self.on_default_data else data.X[:0]
        new = parts.load_like(data, self.params.test)
        if len(new.X) > MOST_TESTS:
            raise InputError(
                f"{new.name} has {len(new.X):,} rows, but only {MOST_TESTS} can be classified in "
                "the picture. Keep the ones to show.",
                "test",
            )
        return new.X

    def pose(self, now: Moment) -> None:
        table, weights, z = self.table, self.weights, self.run.weights[-1]
        state, named = self.player.state(now), now("table.names") if self.cards else 1.0
        self._show_table(now.linear("table.fill"), named, now("labels.known"), now("start.ones"))
        if started := now("start.weights"):
            with self.stage.faded(started):
                weights.show(state)
        updates, passes = state.counters
        self.legend.show()
        self.counters.show(opacity=started, passes=passes, updates=updates)
        if shown := now.during("weights"):
            with self.stage.faded(shown):
                weights.show_bars(z, now("weights.bars"))
        for index, guess in enumerate(self.guesses):
            beat, column = f"classify-{index + 1}", len(table.labels) + index
            worked = [now(f"{beat}.{cue}") for cue in ("fetch", "multiply", "sum")]
            if shown := now.during(beat):
                with self.stage.faded(shown):
                    weights.light(column, 1.0)
                    weights.show_product(column, tuple(z), *worked)
            weights.show_score(column, z, worked[-1])
            unknown, guessed = now.swap(f"{beat}.guess")
            table.show_label(column, 0, now("labels.unknown") * unknown)
            table.show_label(column, guess, guessed)

    @parts.cached_marks
    def _show_table(self, filled: float, named: float, labelled: float, ones: float) -> None:
        table, count = self.table, len(self.table.columns)
        for row, opacity in enumerate([named] * (table.depth - 1) + [ones, labelled, ones]):
            table.show_name(row, table.places[0], opacity)
        table.show_rules(table.places[0], table.places[-1], (0, table.depth), labelled)
        for column in range(count):
            label = table.labels[column] if column < len(table.labels) else 0
            flown = parts.clamp((filled - 0.5 * column / count) / 0.5)
            if self.cards:
                self.cards.show(column, label, flown)
            else:
                table.show_head(column, table.at(table.places[column], -1), label)
            counted = parts.ease((flown - 0.8) / 0.2) if self.cards else parts.ease(2 * flown + 0.2)
            table.show_column(column, label, counted, ones)
            if label:
                table.show_label(column, label, labelled)
