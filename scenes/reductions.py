from itertools import pairwise

from perceptron_scenes.figures.reductions.board import NAMES, SIZES, Board
from perceptron_scenes.figures.reductions.example import Example
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option


class ReductionsParams(kit.VectorParams):
    radius: float | None = kit.option(
        None, "How near a neighbour is.  [default: a round share of the data's extent]", "R", gt=0
    )
    classes: bool = classes_option()


class Reductions(kit.Storyboard):
    """Six ways to turn each point into one number, of which a perceptron uses the last."""

    params: ReductionsParams
    telling = "compare"

    def build(self) -> list[kit.Beat]:
        stage, data, v = self.stage, self.data, self.line.vector
        panel, room = kit.Panel(stage), parts.Room(*SIZES[stage.shape])
        box = panel.change("distance.clear", room)
        self.figure = figure = kit.Projection(stage, box, data, v, numbered=False)
        self.plane = figure.plane
        self.example = example = Example(figure, data, v, self.params.radius)
        self.know(vector=v, point=example.x, radius=parts.short(example.radius))
        self.board = board = Board(figure, room.box, data, example.counts, example.row, v)
        self.view = kit.Camera(self.plane, panel)
        for name in NAMES:
            self.view.frame(f"{name}.measure", example.extent(name), share=0.7)
            self.view.frame(f"{name}.one")

        brisk = {"clear": 0.4, "measure": 1.3, "write": 0.6, "one": 1.1, "sort": 1.5, "cut": 0.4}
        return [
            self.beat("cloud", example=0.8, legs=1.4),
            self.beat("distance", clear=1.3, measure=1.4, write=0.9, one=1.4, sort=3),
            *([self.beat("cut", *board.result("cut"), cut=1.4)] if data.classes else []),
            *(self.beat(name, *board.result(name), hold=None, **brisk) for name in NAMES[1:]),
            self.beat("turn", *board.result("turn"), clear=0.5, swing=5, cut=0.5),
            self.beat("compare", *board.result("compare"), shrink=1.4, rows=1.5),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, board, example, faded = self.figure, self.board, self.example, self.stage.faded
        v, compared = board.vector(now("turn.swing")), now("compare.shrink")
        self.view.look(now)
        self.plane.show()
        aside = sum(now(f"{name}.measure") - now(f"{name}.one") for name in NAMES)
        figure.markers.show(opacity=parts.dim(max(0.8 * aside, 0.5 * self.plane.crowded)))
        with faded(now("cloud.example") - now("turn.clear")):
            example.show_point()
        with faded(now.until("distance")):
            example.show_cloud(now("cloud.legs"))

        for name, after in pairwise((*NAMES, "turn")):
            measured, cleared = now(f"{name}.measure"), now(f"{after}.clear")
            with faded(parts.clamp(1 - 2 * cleared)):
                example.show_measure(name, measured)
                example.show_working(name, board.heading, now(f"{name}.write"))
            cut = "cut.cut" if name == "distance" else f"{name}.cut"
            cut_shown = now(cut) if cut in now else 0
            if name == "projection" and cleared:
                board.show_turned(v, cleared, cut_shown - cleared + now("turn.cut"), compared)
            elif measured > cleared:
                with faded(measured - cleared):
                    rest = now.linear(f"{name}.sort")
                    board.show_sorting(name, now(f"{name}.one"), rest, cut_shown)

        figure.arrow.show(v * now("projection.measure"), side=1)
        figure.ruler.show(v, reach=now("projection.measure"), ticks=0)
        figure.show_feet(v, opacity=now("turn.clear") - compared, drops=0.7)
        board.show_rows(now("compare.rows"))
