import math

from perceptron_core.geometry import length, rotate
from perceptron_scenes.figures.project.captions import ruler_message, vector_message
from perceptron_scenes.figures.project.chain import Chain
from perceptron_scenes.figures.project.example import WorkedExample
from perceptron_scenes.figures.project.landing import Landing
from perceptron_viz import kit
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
        self.example, self.landing = WorkedExample(figure, v), Landing(figure, data, v)
        self.know(vector=v, unit=1 / length(v), point=self.example.x, score=self.example.score)
        self.plane, self.panel = figure.plane, kit.Panel(stage)
        self.panel.change("multiply.room", self.example.working)
        self.panel.change("drops.back")
        self.panel.change("score.flat", self.landing.flat)
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("vector.close", self.example.subject, share=0.75)
        self.view.frame("drops.back")
        self.view.frame("slide.close", self.landing.subject, share=0.9)
        self.view.frame("score.flat")
        vector = vector_message(stage.words, self.params.vector, v)
        beats = [
            self.beat("vector", vector, grow=1, close=1.8, name=0.5),
            self.beat("ruler", ruler_message(v), grow=1.2, ticks=0.6),
            self.beat("point", across=1, up=1),
            self.beat("land", fall=1.6, read=0.6),
            self.beat("multiply", room=1, write=0.5, vector=1.2, point=1.2, times=1.4, add=1.4),
            self.beat("drops", back=1.8, fall=2),
            self.beat("slide", close=(0, 2.2), move=(0.3, 2.8), erase=0.6),
            self.beat("score", flat=2.2),
        ]
        if self.params.vector == "mean":
            self.chain = Chain(self.plane, data, figure.arrow.scale)
            beats.insert(0, self.beat("sum", arrows=0.8, links=3))
        if data.y is not None:
            other, ours = ({"right": cut.correct} for cut in self.landing.cuts)
            why = "better" if ours["right"] > other["right"] else "no-better"
            beats.append(self.beat("other", "other", other, turn=2.2, cut=0.7, count=0.5))
            beats.append(self.beat("why", why, ours, turn=2.6, cut=0.7, count=0.5))
        return beats

    def pose(self, now: kit.Moment) -> None:
        figure, example, landing, faded = self.figure, self.example, self.landing, self.stage.faded
        turned = now("other.turn") - now("why.turn") if "why" in now else 0.0
        v, close = (
            rotate(self.line.vector, turned * math.pi / 2),
            now("vector.close") - now("drops.back"),
        )
        self.view.look(now)
        self.plane.show()
        if "sum" in now:
            with faded(1 - now("vector.close")):
                self.chain.show(now.linear("sum.arrows"), now.linear("sum.links"))
        example.show_vector(v * now("vector.grow"), now("vector.name") * now.until("drops"))
        figure.ruler.show(v, reach=now("ruler.grow"), ticks=now("ruler.ticks") - now("score.flat"))
        example.show_point(close)
        landing.names.show(opacity=1 - now("vector.close"))
        with faded(now.until("drops")):
            example.show_entries(now("point.across"), now("point.up"))
            example.show_drop(now("land.fall"), now("land.read"))
        step = now("multiply.write") + now.linear("multiply.times") + now.linear("multiply.add")
        flown = example.flights(now("multiply.vector"), now("multiply.point"))
        self.panel.show(example.working, step, flown=flown)
        landing.show_drops(v, now.linear("drops.fall"), 1 - now("slide.erase"))
        with faded(1 - close):
            landing.show_points(v, now.linear("slide.move"), now("score.flat"))
        if "why" in now:
            with faded(now.until("why")):
                landing.show_cut(0, v, now("other.cut"), now("other.count"))
            landing.show_cut(1, v, now("why.cut"), now("why.count"))
