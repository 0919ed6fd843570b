from perceptron_scenes.figures.learn.panel import RunPanel
from perceptron_scenes.figures.learn.plane import RunFigure
from perceptron_viz.data.fitting.learning import learn
from perceptron_viz.options.learning import LearningOptions
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import PlaneParams
from perceptron_viz.parts.run.pace import Pace
from perceptron_viz.story.run_beats import RunWords
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment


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
        self.run = learn(data, self.params, strict=self.params.strict)
        self.pace = Pace(self.run, self.params.slow, opening=3.8)
        self.panel = RunPanel(stage, self.pace, data)
        self.figure = RunFigure(stage, self.panel.figure, self.pace, data)
        self.plane = self.figure.plane
        if self.pace.slow:
            self.telling = f"update-{min(2, self.pace.slow)}"
        return RunWords(self.run, data).beats(self.pace)

    def pose(self, now: Moment) -> None:
        failing = self.pace.failing(now.time)
        self.figure.show(now.time, failing)
        self.panel.show(now.time, int(failing.sum()))
