from perceptron_core.geometry import ruler_points
from perceptron_scenes.figures.bias import Slides
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option
from perceptron_viz.options.sliding import SlideParams, ViewName, view_option


class BiasParams(SlideParams):
    view: ViewName = view_option()
    classes: bool = classes_option()


class Bias(kit.Storyboard):
    """The bias adds one number to every score: the points slide, or the ruler does."""

    params: BiasParams
    telling = "agree"

    def build(self) -> list[kit.Beat]:
        stage, data, (v, b), view = self.stage, self.data, self.line, self.params.view
        self.first = first = self.params.first_bias(data.X, self.line)
        zeros = ruler_points(0, v, first), ruler_points(0, v, b)
        self.figure = kit.Projection(stage, stage.area, data, v, zeros, numbered=False)
        self.plane = self.figure.plane
        self.slides = slides = Slides(self.figure, data, self.line, first, view)
        self.know(vector=v, first_bias=slides.rounded(first), bias=b)
        self.know(point=slides.readings.point, score=slides.score(b))
        self.panel = kit.Panel(stage)
        room = self.panel.change("add.room", slides.sum, over=True)
        self.panel.change("boundary.turn")
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("scores.turn", slides.subject(room, first))
        self.view.frame("shift.back", slides.subject(room, first, b))
        self.view.frame("swap.copy", slides.subject(room, first, b, both=True))
        self.view.frame("boundary.turn")
        return [
            self.beat("ruler", grow=1, pick=0.5, drop=1.2, read=0.5),
            self.beat("scores", drop=1.8, erase=0.6, turn=2),
            self.beat("add", room=1, work=1.4),
            self.beat("shift", f"{view}-{'rise' if b > first else 'fall'}", back=1.2, slide=3),
            self.beat("swap", f"leave-{view}", copy=1.3, slide=3),
            self.beat("agree", read=0.6, pulse=1.4),
            self.beat("boundary", merge=1, turn=2, lift=1.3, grow=1.4),
            self.beat("sway", away=2, back=2),
        ]

    def pose(self, now: kit.Moment) -> None:
        slides, readings = self.slides, self.slides.readings
        slid = now("shift.slide") - (now("sway.away") - now("sway.back")) / 2
        b, lifted = parts.mix(self.first, self.line.bias, slid), now("boundary.lift")
        level, drops = now("scores.turn") - now("boundary.turn"), 1 - now("scores.erase")
        picked, copied, merged = now("ruler.pick"), now("swap.copy"), now("boundary.merge")
        self.view.look(now)
        readings.show_plane(level, data=parts.dim(picked) * drops + lifted, low=copied)
        readings.show_example(now("ruler.drop"), opacity=picked * now.until("scores"))
        slides.names.show(opacity=1 - picked + lifted)
        slides.show_boundary(b, now("boundary.grow"))
        step = 1 + now.linear("add.work")
        self.panel.show(slides.sum, step, b=slides.rounded(b), s=slides.score(b))

        first, rest = now("ruler.drop") - lifted, now.linear("scores.drop") - lifted
        for is_copy, share in slides.views.each(
            now("scores.turn"), copied, now("swap.slide"), merged
        ):
            view = slides.show_ruler(b, share, reach=now("ruler.grow"), numbers=1 - lifted)
            self.figure.arrow.show(readings.turned(self.line.vector), side=1, opacity=1 - level)
            readings.show(first, rest, drops, ring=1 - merged, places=view.places)
            with self.stage.faded(1 - merged):
                read = now("agree.read" if is_copy else "ruler.read")
                slides.read(view, b, opacity=read, pulse=now("agree.pulse"))
                slides.show_arrows(view, share, opacity=now("shift.back"))
