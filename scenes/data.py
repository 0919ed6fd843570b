from perceptron_scenes.figures.data.plotting import Plotting
from perceptron_scenes.figures.data.regions import Regions
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option


class DataParams(kit.PlaneParams):
    classes: bool = classes_option()


class Data(kit.Storyboard):
    """The points on their axes, and then their classes."""

    params: DataParams

    def build(self) -> list[kit.Beat]:
        data, self.figure = self.data, (figure := Plotting(self.stage, self.data))
        self.plane, self.regions = figure.plane, Regions(figure.plane, figure.markers)
        self.names = kit.ClassNames(self.plane, data, self.regions.covered)
        self.know(point=figure.example, thing=data.name, scale=data.scale)
        self.panel = kit.Panel(self.stage, figure.table)
        self.panel.change("picture.room")
        self.view = kit.Camera(self.plane, self.panel, (0, 0), figure.first, share=0.75)
        self.view.frame("points.back")
        beats = [
            self.beat("table", light=0.6),
            self.beat("row", room=1, axes=0.6, across=1.4, up=1.2, point=0.4),
            self.beat("points", back=1, walks=4, fly=3),
            self.beat("example", ring=0.6, guides=1.2, name=0.5),
        ]
        if data.y is None:
            return [*beats, self.beat("picture", room=1.8)]
        self.panel.change("question.room", self.regions.question)
        return [
            *beats,
            self.beat("classes", column=1, colour=1.4),
            self.beat("picture", "class-picture", room=1.4, regions=(0.8, 2)),
            self.beat("question", room=1, arrive=(0.5, 2)),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, faded, first = self.figure, self.stage.faded, self.figure.walked[0]
        column, colour, regions, arrived = (
            now(cue) if cue in now else 0
            for cue in ("classes.column", "classes.colour", "picture.regions", "question.arrive")
        )
        self.view.look(now)
        figure.axes.show(now("row.axes"), 1 - now("picture.room"))
        self.panel.show(figure.table, now("row.room"), column)
        with faded(now.until("row")):
            figure.table.show_names(first, now("table.light"))
        with faded(now.until("points")):
            figure.table.light(first, now("table.light"))
            figure.show_walk(first, now("row.across"), now("row.up"))
        walks = now.linear("points.walks")
        figure.show_next_walks(walks)
        with faded(parts.dim(0.7 * now.during("example"))):
            figure.show_points(now("row.point"), walks, now.linear("points.fly"), colour)
        with faded(now.during("example")):
            figure.show_example(now("example.ring"), now("example.guides"), now("example.name"))
        self.names.show(opacity=regions)
        self.regions.show(regions)
        self.regions.show_newcomer(arrived)
        with self.panel.holding(self.regions.question):
            self.regions.show_question()
