from perceptron_scenes.figures.data.plotting import Plotting
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option


class DataParams(kit.PlaneParams):
    classes: bool = classes_option()


class Data(kit.Storyboard):
    """The points on their axes, and then their classes."""

    params: DataParams

    def build(self) -> list[kit.Beat]:
        data, self.figure = self.data, Plotting(self.stage, self.data)
        self.plane, self.names = self.figure.plane, kit.ClassNames(self.figure.plane, data)
        self.know(point=self.figure.example)
        self.panel = kit.Panel(self.stage, self.figure.table)
        self.panel.change("picture.room")
        self.view = kit.Camera(self.plane, self.panel)
        beats = [
            self.beat("table", light=0.6),
            self.beat("row", room=1.2, axes=0.6, across=1.3, up=1.3, meet=1, point=0.4),
            self.beat("points", fly=4),
            self.beat("example", ring=0.8, guides=1, name=0.5),
        ]
        if data.y is not None:
            self.know(negatives=(data.y < 0).sum(), positives=(data.y > 0).sum())
            beats.append(self.beat("classes", column=1.2, colour=1.4))
        picture = "picture" if data.y is None else "class-picture"
        return [*beats, self.beat("picture", picture, room=1.8, names=0.6)]

    def pose(self, now: kit.Moment) -> None:
        figure, has_classes = self.figure, "classes" in now
        self.view.look(now)
        self.plane.show(opacity=now("row.axes"))
        self.panel.show(figure.table, now("row.room"), now("classes.column") if has_classes else 0)
        with self.stage.faded(now.until("row")):
            figure.table.show_names(now("table.light"))
        with self.stage.faded(now.until("points")):
            figure.table.light(0, now("table.light"))
            figure.show_entries((now("row.across"), now("row.up")), now("row.meet"))
        colour = now("classes.colour") if has_classes else 0
        with self.stage.faded(parts.dim(0.7 * now.during("example"))):
            figure.show_points(now("row.point"), now.linear("points.fly"), colour)
        with self.stage.faded(now.during("example")):
            figure.show_example(now("example.ring"), now("example.guides"), now("example.name"))
        self.names.show(opacity=now("picture.names"))
