from perceptron_core.geometry import length, rotate
from perceptron_scenes.figures.project.captions import ruler_message, vector_message
from perceptron_scenes.figures.project.chain import Chain
from perceptron_scenes.figures.project.example import Example
from perceptron_scenes.figures.project.landing import Landing
from perceptron_scenes.figures.project.walk import Walk
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option


class ProjectParams(kit.VectorParams):
    classes: bool = classes_option()


class Project(kit.Storyboard):
    """A vector turns every point into one number: its place on a ruler."""

    params: ProjectParams
    default_line = (0.6, 0.8), -2.4
    telling = "multiply"

    def build(self) -> list[kit.Beat]:
        stage, data, v = self.stage, self.data, self.line.vector
        self.figure = figure = kit.Projection(stage, stage.area, data, v, numbered=False)
        self.example = example = Example(figure, v)
        self.walk, self.landing = Walk(figure, example, v), Landing(figure, data, v, example.row)
        self.know(vector=v, unit=1 / length(v), point=example.x, score=example.score)
        self.plane, self.panel = figure.plane, kit.Panel(stage)
        self.ruler = parts.Ruler(self.plane, v, room=1.2, size=parts.BODY)
        self.setting_off = "step" if self.walk.pauses else "across"
        self.panel.change(f"{self.setting_off}.room", self.walk.working)
        self.panel.change("drops.back")
        self.panel.change("score.level", self.landing.rule, over=True)
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("vector.close", example.subject, share=0.8)
        self.view.frame("drops.back")
        self.view.frame("slide.close", self.landing.landed, share=0.95, far=True)
        self.view.frame("score.level", self.landing.level, far=True)
        vector = vector_message(stage.words, self.params.vector, v)
        across = [self.beat("across", "first-across", room=1.2, walk=2, write=0.8)]
        if self.walk.pauses:
            step = self.beat("step", room=1, walk=1.6, first=(3, 4.6))
            across = [step, self.beat("across", walk=1.6, write=0.8)]
        beats = [
            self.beat("vector", vector, grow=1.6, close=1.6, name=0.6),
            self.beat("ruler", ruler_message(v), grow=1.2, ticks=0.6),
            self.beat("land", name=0.5, fall=1.6, read=0.6),
            *across,
            self.beat("up", walk=2.2, write=0.8),
            self.beat("multiply", write=1.2),
            self.beat("drops", back=1.4, fall=2.2),
            self.beat("slide", close=(0, 2), move=(0.2, 2.8)),
            self.beat("score", erase=0.5, level=2, pile=1.2, names=0.5),
        ]
        if self.params.vector == "mean":
            self.chain = Chain(self.plane, data, figure.arrow.scale)
            beats.insert(0, self.beat("sum", arrows=0.8, links=3))
        return beats

    def pose(self, now: kit.Moment) -> None:
        example, landing, faded = self.example, self.landing, self.stage.faded
        turn, erased = landing.angle * now("score.level"), now("score.erase")
        v, close = rotate(self.line.vector, turn), now("vector.close") - now("drops.back")
        walking, slid = now(f"{self.setting_off}.room"), now.linear("slide.move")
        self.view.look(now)
        self.plane.show(opacity=1 - now("score.level"), labels=1 - now("ruler.grow"), turn=turn)
        if "sum" in now:
            with faded(1 - now("vector.close")):
                self.chain.show(now.linear("sum.arrows"), now.linear("sum.links"))
        example.show_vector(v * now("vector.grow"), now("vector.name") - walking)
        numbers, reach = 1 - walking + now("drops.back"), now("ruler.grow")
        side = 1 if walking == 1 else -example.side
        self.ruler.show(v, reach=reach, ticks=now("ruler.ticks"), numbers=numbers, side=side)
        example.show_point(close)
        landing.names.show(opacity=(1 - close) * now.until("slide"))
        with faded(now.until("drops")):
            example.show_drop(now("land.name"), now("land.fall"), now("land.read"))
            step, first = (now("step.walk"), now("step.first")) if "step" in now else (0, 0)
            self.walk.show(step, now("across.walk"), now("up.walk"))
            self.walk.show_first_entry(first, now.until("across"))
        lines = sum(now.linear(f"{beat}.write") for beat in ("across", "up", "multiply"))
        self.panel.show(self.walk.working, 1 + lines)
        landing.show_drops(now.linear("drops.fall"), slid, 1 - erased)
        with faded(1 - close):
            landing.show_points(slid, 1 - erased, turn, now("score.pile"))
        self.panel.show(landing.rule)
        landing.show_names(now("score.names"))
