from perceptron_scenes.figures.learn.captions import update_caption, verdict_caption
from perceptron_scenes.figures.learn.panel import RunPanel
from perceptron_scenes.figures.learn.plane import RunFigure
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Moment, PlaneParams, Storyboard, option
from perceptron_viz.options.learning import LearningOptions
from perceptron_viz.story.run_player import RunPlayer, hurried_beats, in_seconds
from perceptron_viz.story.timeline import Cue

ENTER: dict[str, Cue] = {"clear": (0, 0.3), "rescale": (0, 0.6)}
"""Every step begins so. The cues of beats are in seconds here."""
QUICK: dict[str, Cue] = {"clear": (0, 0.15), "rescale": (0, 0.42), "scan": (0, 0.3)}
QUICK |= {"judge": (0.3, 0.45), "push": (0.42, 0.6), "release": (0.52, 0.6)}
QUICK |= {"swing": (0.6, 0.94), "settle": (0.94, 1)}
LEAP: dict[str, Cue] = {"clear": (0, 0.15), "rescale": (0, 1), "swing": (0, 1)}
"""These two are shares of one step of the beat `run`."""


class LearnParams(PlaneParams, LearningOptions):
    strict: bool = option(False, "Update only where y·s is below δ, so that a tie gets through.")
    slow: int = option(4, "How many updates to work through slowly.", "N", ge=0, le=30)


class Learn(Storyboard):
    """The perceptron algorithm: every mistake is added to the vector, until none is left.

    The beats are `start`; `test-K` and `update-K` for each slow update, with `keep` at the first
    point that passes among them; `run` for the other updates; `check` for a last, clean pass;
    `result`; and `best` if the run was cut short.
    """

    params: LearnParams
    default_data = "gap"

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.data
        run = self.run = parts.learn(data, self.params, strict=self.params.strict)
        steps = self.steps = parts.Steps(run, self.params.slow)
        self.know(noun="point", **parts.run_facts(run, data))
        self.panel = RunPanel(stage, steps, data)
        self.figure = RunFigure(stage, self.panel.figure, steps, data)
        self.plane = self.figure.plane
        if steps.slow:
            self.telling = f"update-{min(2, steps.slow)}"

        z = run.weights[0]
        start = ("start-given", {"vector": z[:-1], "bias": z[-1]}) if z.any() else ("start", {})
        beats = [
            self.timed_beat("start", 3.8, *start, settle=(0, 0.3), code=(0, 1.25), glow=(1.6, 2.4))
        ]
        for step in steps.of("keep", "slow"):
            if step.is_update:
                beats += [self._test(step), self._update(step)]
            else:
                cues = ENTER | {"scan": (0, 0.8), "score": (0.8, 1.1), "judge": (1.6, 1.9)}
                beats.append(self.timed_beat("keep", 3.6, *parts.keep_caption(run, step), **cues))
        beats += hurried_beats(self, steps)
        if steps.of("check"):
            cues = ENTER | {"settle": (0.3, 0.6), "scan": (0, 3.2), "judge": (3.2, 3.5)}
            beats.append(self.timed_beat("check", 4, "run-check", **cues))
        cues = ENTER | {"settle": (0.3, 0.6)}
        beats.append(self.timed_beat("result", 4.5, parts.result_message(run, data), **cues))
        if steps.of("best"):
            best = {"update": run.best.update, "right": run.best.correct}
            message = "best-seen" if run.best.exhaustive else "best-sampled"
            cues = ENTER | {"release": (0.3, 0.6), "swing": (0.6, 2), "settle": (2, 2.3)}
            beats.append(self.timed_beat("best", 4.5, message, best, **cues))
        beats = [in_seconds(beat) for beat in beats]
        self.player = RunPlayer(steps, beats, quick=QUICK, leap=LEAP)
        return beats

    def _test(self, step: parts.Step) -> Beat:
        found = 0.8 if len(step.rows) == 1 else 1.2
        judged, reading = (found + 0.8, 1.8) if step.after <= 2 else (found + 0.6, 1.1)
        cues = {"scan": (0, found), "score": (found, found + 0.3), "judge": (judged, judged + 0.3)}
        caption = verdict_caption(self.run, step)
        return self.timed_beat(f"test-{step.after}", judged + reading, *caption, **ENTER, **cues)

    def _update(self, step: parts.Step) -> Beat:
        pushed, swung, end = (2.0, 3.3, 4.4) if step.after <= 2 else (1.6, 2.7, 4.0)
        return self.timed_beat(
            f"update-{step.after}",
            end,
            *update_caption(self.run, step),
            dismiss=(0, 0.3),
            vector_sum=(0.3, 0.6),
            bias_sum=(0.6, 0.9),
            grow=(0.05 * pushed, 0.25 * pushed),
            flip=(0.3 * pushed, 0.5 * pushed),
            slide=(0.55 * pushed, 0.95 * pushed),
            release=(pushed - 0.15, pushed),
            swing=(pushed, swung),
            settle=(swung, swung + 0.3),
        )

    def pose(self, now: Moment) -> None:
        state = self.player.state(now)
        self.figure.show(state, glow=now("start.glow"))
        self.panel.show(state, written=now.linear("start.code"))
