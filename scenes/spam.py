from functools import cached_property
from pathlib import Path

import numpy as np

from perceptron_core.geometry import predict, scores
from perceptron_core.types import Array
from perceptron_scenes.figures.spam.cards import Cards, are_word_counts
from perceptron_scenes.figures.spam.heading import Heading
from perceptron_scenes.figures.spam.table import Table
from perceptron_scenes.figures.spam.weights import Bench
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.fitting.learning import learn
from perceptron_viz.data.load import load, load_like
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.motion import clamp, ease
from perceptron_viz.messages import InputError
from perceptron_viz.options.learning import LearningOptions
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import Params
from perceptron_viz.parts.run.pace import Pace
from perceptron_viz.story.run_beats import TableWords
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment

MOST_ROWS, MOST_FEATURES, MOST_TESTS = 12, 10, 4
TEST_MAILS = np.array([[1.0, 1, 0, 0, 1], [2, 1, 1, 3, 0]])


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
    def full_data(self) -> Dataset:
        # A table has no axes to keep readable, so counts stay counts unless --scale says otherwise.
        options = self.settings.data
        scale = "standard" if options.scale == "standard" else "raw"
        return load(options.model_copy(update={"scale": scale}), default="spam")

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.full_data
        if len(data.X) > MOST_ROWS or len(data.features) > MOST_FEATURES:
            raise InputError(
                f"spam draws a table of up to {MOST_ROWS} rows and {MOST_FEATURES} features, and "
                f"{data.name} has {len(data.X):,} and {len(data.features):,}. Use a smaller one, "
                "or the scene learn.",
                "data",
            )
        self.new, noun = self._new_rows(), "mail" if self.on_default_data else "example"
        self.run, X = learn(data, self.params), np.vstack([data.X, self.new])
        self.guesses = predict(self.new, self.run.vector, self.run.bias)
        has_cards = are_word_counts(X)
        row = "word" if has_cards else "feature"
        beats = [
            Beat(
                "mails", 5.5, f"Each {noun} is a bag of words: only how often each occurs is kept."
            ),
            Beat(
                "table",
                5,
                f"Each {noun} becomes a column, with a row for each {row}.",
            ),
            Beat("labels", 4, f"Under each known {noun} goes its label, +1 or −1."),
        ][not has_cards :]
        opening = sum(beat.seconds for beat in beats)
        self.pace = Pace(self.run, self.params.slow, 5, start=opening, best=False, reading=4.5)

        self.heading = Heading(stage, self.pace, data)
        self.table = Table(stage, self.heading.rest, data, X, self.pace)
        self.bench = Bench(self.table, self.pace)
        self.cards = (
            Cards(stage, self.heading.rest, self.table, data.features) if has_cards else None
        )

        words = TableWords(self.run, data, noun)
        beats += [*words.beats(self.pace), Beat("weights", 4.5, words.weights())]
        for index, score in enumerate(scores(self.new, self.run.vector, self.run.bias)):
            beats.append(
                Beat(f"classify-{index + 1}", 5.5, words.classify(len(data.X) + index, score))
            )
        return beats

    def _new_rows(self) -> Array:
        data = self.full_data
        if self.params.test is None:
            return TEST_MAILS if self.on_default_data else data.X[:0]
        new = load_like(data, self.params.test)
        if len(new.X) > MOST_TESTS:
            raise InputError(
                f"{new.name} has {len(new.X):,} rows, but only {MOST_TESTS} can be classified in "
                "the picture. Keep the ones to show.",
                "test",
            )
        return new.X

    def pose(self, now: Moment) -> None:
        self._show_table(
            now.linear("table", 0.05, 0.85),
            now("table", 0.35, 0.5) if self.cards else 1.0,
            now("labels", 0.15, 0.45),
            now("start", 0.1, 0.35),
        )
        if started := now("start", 0.35, 0.6):
            with self.stage.faded(started):
                self.bench.show(min(now.time, self.pace.end))
        self.heading.show(now.time, started)
        z = self.run.weights[-1]
        if shown := now.during("weights"):
            with self.stage.faded(shown):
                self.bench.show_bars(z, now("weights", 0.15, 0.45))
        for index, guess in enumerate(self.guesses):
            beat, column = f"classify-{index + 1}", len(self.table.labels) + index
            summed = now(beat, 0.55, 0.63)
            if shown := now.during(beat):
                with self.stage.faded(shown):
                    self.bench.light(column, 1.0)
                    self.bench.show_product(
                        column, z, now(beat, 0.12, 0.32), now(beat, 0.32, 0.55), summed
                    )
            self.bench.show_score(column, z, summed)
            self.table.show_label(column, 0, now("labels", 0.5, 0.7) * (1 - now(beat, 0.65, 0.72)))
            self.table.show_label(column, guess, now(beat, 0.72, 0.8))

    @cached_marks
    def _show_table(self, filled: float, named: float, labelled: float, ones: float) -> None:
        table, count = self.table, len(self.table.columns)
        for row, opacity in enumerate([named] * (table.depth - 1) + [ones, labelled, ones]):
            table.show_name(row, table.places[0], opacity)
        table.show_rules(table.places[0], table.places[-1], (0, table.depth), labelled)
        for column in range(count):
            label = table.labels[column] if column < len(table.labels) else 0
            flown = clamp((filled - 0.5 * column / count) / 0.5)
            if self.cards:
                self.cards.show(column, label, flown)
            else:
                table.show_head(column, table.at(table.places[column], -1), label, 1.0)
            counted = ease((flown - 0.8) / 0.2) if self.cards else ease(2 * flown + 0.2)
            table.show_column(column, label, counted, ones)
            if label:
                table.show_label(column, label, labelled)
