from perceptron_scenes.figures.learn.board import Board
from perceptron_scenes.figures.learn.lesson import Lesson
from perceptron_scenes.figures.learn.plane import RunFigure
from perceptron_viz import kit, parts
from perceptron_viz.options.learning import LearningOptions
from perceptron_viz.story.run_player import RunPlayer, hurried_beat


class LearnParams(kit.PlaneParams, LearningOptions):
    strict: bool = kit.option(
        False, "Update only where y·s is below δ, so that a tie gets through."
    )
    slow: int = kit.option(4, "How many updates to work through slowly.", "N", ge=0, le=30)


class Learn(kit.Storyboard):
    """The perceptron algorithm: every mistake is added to the vector, until none is left.

    The beats are `goal`; `start`; `test-K` and `update-K` for each slow update, with `keep` and
    `gain` among them; `code`; `run` for the other updates; `check` for a last, clean pass;
    `result`; and `best` if the run was cut short.
    """

    params: LearnParams
    default_data = "gap"

    def build(self) -> list[kit.Beat]:
        data, params = self.data, self.params
        run = self.run = parts.learn(data, params, self.stage.rule, strict=params.strict)
        steps = self.steps = Lesson(run, params.slow, data)
        self.know(noun="point", **parts.run_facts(run, data))
        self.telling = steps.explained.beats[1] if steps.explained else "result"
        beats = [beat for step in steps for beat in self._beats(step)]
        self.board = Board(self.stage, steps)
        self.figure = RunFigure(self.stage, self.board, steps, beats)
        self.plane, self.player = self.figure.plane, RunPlayer(steps, beats)
        return beats

    def _beats(self, step: parts.Step) -> list[kit.Beat]:
        def beat(name: str, **cues: float | tuple[float, float]) -> kit.Beat:
            return self.beat(name, *self.steps.caption(name, step), hold=None, **cues)

        enter = {"clear": (0, 0.4), "move": (0, 1)}
        match step.kind:
            case "goal":
                return [beat("goal", names=0.8)]
            case "start":
                return [beat("start", **enter)]
            case "keep":
                return [beat("keep", **enter, scan=(0.3, 0.9), judge=0.3)]
            case "slow":
                (test, update), pace = step.beats, 0.5 if self.steps.is_brief(step) else 1
                moves = {"flip": pace} if self.run.y[step.row] < 0 else {}
                moves |= {"slide": 1.4 * pace} if self.run.weights[step.before, :-1].any() else {}
                moves |= {"swing": 1.8} | ({"shift": 1.6} if self.steps.shifts(step) else {})
                return [
                    beat(test, **enter, scan=(0.3, 1), judge=0.3),
                    beat(update, write=0.6, grow=(0, 0.6), **moves, settle=0.3),
                ]
            case "gain":
                return [beat("gain", **enter, line=0.6, drop=1.2, again=(3.6, 5.4))]
            case "code":
                return [beat("code", **enter, lines=2.6, rings=0.4)]
            case "check":
                return [beat("check", **enter, scan=(0.4, 2.4))]
            case "result":
                return [beat("result", **enter)]
            case "best":
                return [beat("best", **enter, swing=1.4, settle=0.4)]
        is_first = step is self.steps.of("quick", "leap")[0]
        return [hurried_beat(self, self.steps, 1, open=1.2)] if is_first else []

    def pose(self, now: kit.Moment) -> None:
        state = self.player.state(now)
        self.figure.view.look(now)
        self.figure.show(state, now("goal.names"), now("start.move"))
        self.board.show(now, state)
