from perceptron_scenes.figures.reductions.board import SIZES, Board, uncut
from perceptron_scenes.figures.reductions.example import Example
from perceptron_scenes.figures.reductions.rules import NAMES, Swing
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option
from perceptron_viz.story.pacing import Movement

_CUTS = ("cut.cut", *(f"{name}.cut" for name in NAMES[1:]))


class ReductionsParams(kit.VectorParams):
    radius: float | None = kit.option(
        None, "How near a neighbour is.  [default: a round share of the data's extent]", "R", gt=0
    )
    classes: bool = classes_option()


class Reductions(kit.Storyboard):
    """Six ways to turn each point into one number, of which a perceptron uses the last."""

    params: ReductionsParams
    default_data = "lanes"
    telling = "turn"

    def build(self) -> list[kit.Beat]:
        stage, data, is_asked_for = self.stage, self.data, self.params.vector is not None
        self.swing = swing = Swing(data, self.line.vector, is_asked_for)
        self.panel, self.room = kit.Panel(stage), parts.Room(*SIZES[stage.shape])
        box, ends = self.panel.change("distance.clear", self.room), [swing.first, swing.at(1)]
        self.figure = figure = kit.Projection(stage, box, data, ends, numbered=False)
        self.plane, self.view = figure.plane, kit.Camera(figure.plane, self.panel)
        self.example = example = Example(figure, data, swing.first, self.params.radius)
        self.know(vector=swing.first, point=example.x, radius=parts.short(example.radius))
        self.board = board = Board(figure, self.room.box, data, example.counts, example.row, swing)

        cut = {"cut": 1.9} if data.classes else {}
        brisk: dict[str, Movement] = {"clear": 0.4, "measure": 1.1, "sort": (1.2, 2.1), **cut}
        gather: dict[str, Movement] = {"erase": 0.4, "shrink": 1, "others": (1.2, 3.4)}
        return [
            self.beat("cloud", *board.result("cloud"), example=0.6, legs=1.2),
            self.beat("distance", clear=1.3, measure=1.4, one=1.2, sort=2.2),
            *([self.beat("cut", *board.result("cut"), cut=5)] if cut else []),
            *(self.beat(name, *board.result(name), hold=None, **brisk) for name in NAMES[1:]),
            self.beat("turn", *board.result("turn"), clear=0.5, swing=5),
            *([self.beat("compare", *board.result("compare"), hold=None, **gather)] if cut else []),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, board, example, faded = self.figure, self.board, self.example, self.stage.faded
        swung, turning = now("turn.swing"), now("turn.clear")
        slid = [now(cue) if cue in now else 0 for cue in _CUTS]
        left = [now(f"{name}.clear") for name in (*NAMES[1:], "turn")]
        index = sum(now(f"{name}.sort") > 0 for name in NAMES[1:])
        name, cut = NAMES[index], (slid[index], 1 - left[index])
        v, grown = self.swing.at(swung), parts.clamp(2 * now("projection.measure"))
        self.view.look(now)
        if erased := now("compare.erase") if "compare" in now else 0:
            board.gallery.show(erased, now("compare.shrink"), now.linear("compare.others"))
        with faded(1 - erased):
            figure.show_data()
            example.show_point(now("cloud.example") * (1 - turning) * uncut(*cut))
            example.show_cloud(now("cloud.legs"), now.until("distance"))
            for own, gone in zip(NAMES, [max(left[0], 1 - uncut(slid[0])), *left[1:]], strict=True):
                example.show_measure(own, now(f"{own}.measure"), board.heading, 1 - gone)
            with self.panel.holding(self.room):
                board.show_name([now(f"{own}.clear") for own in NAMES])
                if turning:
                    board.show_turn(swung)
                elif index:
                    board.show_rule(name, now(f"{name}.sort"), cut)
                else:
                    board.show_first(now("distance.one"), now.linear("distance.sort"), cut)
            figure.arrow.show(v * grown, side=1, gap=0.28)
            figure.ruler.show(v, reach=grown, numbers=grown, side=-1)
            figure.show_feet(v, opacity=turning)
