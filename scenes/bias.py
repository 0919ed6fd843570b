from perceptron_core.geometry import ruler_points
from perceptron_core.types import Line
from perceptron_scenes.figures.bias import Parallels, Slides
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option
from perceptron_viz.options.sliding import SlideParams, ViewName, view_option


class BiasParams(SlideParams):
    view: ViewName = view_option()
    classes: bool = classes_option()


class Bias(kit.Storyboard):
    """The bias adds one number to every score: the points slide, or the ruler does."""

    params: BiasParams
    telling = "swap"

    def build(self) -> list[kit.Beat]:
        stage, data, (v, b), view = self.stage, self.data, self.line, self.params.view
        self.first = first = self.params.first_bias(data.X, self.line)
        zeros = ruler_points(0, v, first), ruler_points(0, v, b)
        self.figure = kit.Projection(stage, stage.area, data, v, zeros, numbered=False)
        self.plane, self.tally = self.figure.plane, parts.Tally(self.figure.plane, data)
        self.slides = slides = Slides(self.figure, data, self.line, first, view)
        self.parallels = Parallels(self.figure, data, self.line, first)
        self.know(vector=v, first_bias=slides.rounded(first), bias=b)
        self.know(point=slides.readings.point, score=slides.score(b))
        self.panel = kit.Panel(stage)
        self.view = kit.Camera(self.plane, self.panel)
        room = self.panel.change("scores.turn", slides.sum, over=True)
        self.view.frame("scores.turn", slides.settle(room))
        room = self.panel.change("swap.copy")
        self.view.frame("swap.copy", slides.subject(room, both=True))
        self.view.frame("agree.align", slides.subject(room, both=True, aligned=True))
        self.view.frame("boundary.turn")
        counts = {} if data.y is None else {"wrong": self.tally.count(Line(v, first))}
        opening = "" if counts else "no-classes"
        return [
            self.beat("scores", opening, counts, drop=(2, 3.8), turn=1.8, count=0.8),
            self.beat("add", pick=0.8, write=1.2),
            self.beat("shift", f"{view}-{'rise' if b > first else 'fall'}", slide=4, tidy=0.3),
            self.beat("swap", copy=1.4, slide=3.5),
            self.beat("agree", align=2, join=0.8),
            self.beat("boundary", merge=1, turn=2, lift=1.3, grow=1.4),
            self.beat("sway", away=1.5, back=3),
        ]

    def pose(self, now: kit.Moment) -> None:
        slides, readings, v = self.slides, self.slides.readings, self.line.vector
        copied, merged, lifted = now("swap.copy"), now("boundary.merge"), now("boundary.lift")
        slid = now("shift.slide") - copied + now("swap.slide") - now("sway.away") + now("sway.back")
        b, fallen = parts.mix(self.first, self.line.bias, slid), now("scores.drop") - lifted
        level, turned = now("scores.turn") - now("boundary.turn"), now("scores.turn")
        self.view.look(now)
        readings.show_plane(level, data=parts.clamp(1 - 4 * fallen), low=0.9 * copied)
        step, steady = 1 + now.linear("add.write"), 1 - now.until("shift") - now("shift.tidy")
        self.panel.show(slides.sum, step, steady=steady, b=slides.rounded(b), s=slides.score(b))
        counted, grown = now("scores.count") * now.until("swap"), now("boundary.grow")
        corner = (1, 1) if lifted else (1, -1) if readings.is_upright else (-1, 1)
        self.tally.show(Line(v, b), opacity=counted + grown, corner=corner)

        zero = ruler_points(0, readings.turned(v), b)
        for share in slides.views.each(copied, now("agree.align") * zero, merged):
            view = slides.show_ruler(b, parts.mix(1, share, turned))
            slides.show_cut(view, now("scores.drop") - grown, level * (1 - merged), copied)
            ring = now("add.pick") - merged
            readings.show(fallen, fallen, drops=0, ring=ring, places=view.places)
            slides.ring_mistakes(view, b, opacity=counted, singled=ring)
            slides.read(view, b, opacity=now("add.pick") * now.until("shift"))
            slides.show_arrow(view, b, share, opacity=now.since("shift") * now.until("agree"))
        slides.join(b, now("agree.join") * now.until("boundary"))
        self.figure.arrow.show(readings.turned(v), opacity=1 - level, side=-1)
        self.parallels.show(b, 1 - now("scores.drop") + grown, now.since("sway"), now("sway.back"))
