from functools import cached_property
from pathlib import Path

import numpy as np

from perceptron_core.geometry import scores
from perceptron_core.types import Array
from perceptron_scenes.figures.spam.captions import guess_caption, step_captions, weights_caption
from perceptron_scenes.figures.spam.sheet import Sheet
from perceptron_viz import InputError, parts
from perceptron_viz.kit import Beat, Moment, Params, Storyboard, option
from perceptron_viz.options.learning import LearningOptions
from perceptron_viz.story.run_player import RunPlayer, hurried_beat

MOST_ROWS, MOST_FEATURES, MOST_TESTS = 12, 10, 4
TEST_MAILS = np.array([[1.0, 1, 0, 0, 1], [2, 1, 1, 3, 0]])


class SpamParams(Params, LearningOptions):
    test: Path | None = option(
        None, "Up to 4 new rows to classify.  [default: two mails, for the built-in ones]", "FILE"
    )
    slow: int = option(4, "How many updates to work through slowly.", "N", ge=0, le=30)


class Spam(Storyboard):
    """Mails become columns of word counts, and the weights learn which words mean spam.

    It takes any table of up to 12 rows and 10 features. The beats are `mails` and `count`, if the
    numbers could be word counts; `table`; `labels`; `start`; `ones`; `test-K` and `update-K` for
    each slow update, with `keep` among them; `run`; `check`; `result`; `weights`; and `classify-K`
    for each new row.
    """

    params: SpamParams
    default_data = "spam"
    telling = "update-2"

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
        self.run, self.steps = run, parts.Steps(run, self.params.slow, best=False)
        self.know(noun="mail" if self.on_default_data else "example", **parts.run_facts(run, data))
        self.sheet, self.tests = Sheet(stage, data, new, self.steps), len(new)
        of_words = "-of-words" if self.sheet.cards else ""
        start = "start-given" if run.weights[0].any() else f"start{of_words}"

        beats = []
        if self.sheet.cards:
            beats += [self.beat("mails"), self.beat("count", pick=1.5, fly=3)]
        beats += [
            self.beat("table", f"table{of_words}", file=1.3, fill=1.8),
            self.beat("labels", write=1),
            self.beat("start", start, room=1.2, weights=0.8),
            self.beat("ones", row=1.5, weight=0.6, name=0.6),
        ]
        for step in self.steps.of("keep", "slow"):
            beats += self._worked(step)
        if self.steps.of("quick", "leap"):
            room = {} if self.steps.slow else {"room": 0.7}
            beats.append(hurried_beat(self, self.steps, **room))
        if self.steps.of("check"):
            beats.append(self.beat("check", "run-check", clear=0.8, scan=4.5))
        strongest = weights_caption(run.vector, data.features)
        beats += [
            self.beat("result", parts.result_message(run, data), clear=0.8),
            self.beat("weights", *strongest, leave=0.5, centre=1, bars=1.2),
        ]
        for index, score in enumerate(scores(new, run.vector, run.bias)):
            caption = guess_caption(self.sheet.table, len(data.X) + index, score)
            cues = {"room": 0.6 if index else 1.3, "card": 0.4, "fly": 2.2, "multiply": 1.6}
            beats.append(self.beat(f"classify-{index + 1}", *caption, **cues, sum=0.4, guess=0.4))
        self.player = RunPlayer(self.steps, beats)
        return beats

    def _worked(self, step: parts.Step) -> list[Beat]:
        classes = self.full_data.class_names(self.stage.words)
        test, update = step_captions(self.steps, step, self.sheet.table, classes)
        rows = 2.2 if step.after <= 2 else 1.4
        beats = [self.beat(step.beats[0], *test, clear=0.7, fetch=0.8, multiply=rows, sum=0.4)]
        if step.is_update:
            name = step.beats[1]
            beats.append(self.beat(name, *update, dismiss=0.3, signs=0.4, swing=rows, settle=0.4))
        return beats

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
        sheet, faded, state = self.sheet, self.stage.faded, self.player.state(now)
        picked, flown = (now("count.pick"), now.linear("count.fly")) if sheet.cards else (1, 1)
        tested = now("classify-1.room") if self.tests else 0
        begun = now("run.room" if self.steps[1].is_hurried else f"{self.steps[1].beats[0]}.clear")
        shifts = sheet.shifts(
            now("table.file"), now("start.room"), begun, now("weights.centre"), tested
        )
        ones, started, kept = now("ones.row"), now("start.weights"), 1 - now("weights.leave")
        with faded(kept):
            if sheet.cards:
                sheet.cards.show_known(
                    shifts.matrix, sheet.lights(state), picked, flown, now("table.file")
                )
            filled, labelled = now.linear("table.fill"), now("labels.write")
            sheet.show_matrix(state, shifts, flown, filled, labelled, ones)
            sheet.weights.show_counters(state)
        sheet.show_names(shifts, parts.ease(4 * picked - 3), ones, started, kept)
        if started:
            with faded(started):
                sheet.weights.show(state, shifts.working, now("ones.weight"))
        sheet.weights.name_bias(shifts, now("ones.name") * now.during("ones"))
        with faded(now.during("weights")):
            sheet.weights.show_bars(shifts.working, now("weights.bars"))
        for index in range(self.tests):
            beat = f"classify-{index + 1}"
            if shown := now(f"{beat}.card") * now.during(beat):
                cues = ("fly", "multiply", "sum", "guess")
                with faded(shown):
                    sheet.show_new(index, *(now.linear(f"{beat}.{cue}") for cue in cues))
