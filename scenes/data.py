import numpy as np

from perceptron_viz import parts
from perceptron_viz.kit import Beat, Formula, Legend, Moment, PlaneParams, Storyboard
from perceptron_viz.options.scene import classes_option


class DataParams(PlaneParams):
    classes: bool = classes_option()


class Data(Storyboard):
    """The points on their axes, and then their classes."""

    params: DataParams

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.data
        points = data.X[data.shown]
        self.example = points[parts.clear_example(points, np.array([1e-12, 0]))]
        self.legend = Legend(stage, data)
        self.coordinates = Formula(stage, "@input = ({x})", tag="coordinates", x=[self.example])
        box = stage.lay_out(self.legend)
        self.plane = parts.Plane(stage, box, points, names=data.axis_names(stage.words))
        self.markers = parts.Markers(stage, self.plane, data)

        self.know(point=self.example)
        beats = [
            self.timed_beat("points", 4.5, arrive=(0, 0.7)),
            self.timed_beat("example", 5, guides=(0.2, 0.55)),
        ]
        if data.y is not None and data.classes:
            self.know(negatives=(data.y < 0).sum(), positives=(data.y > 0).sum())
            beats.append(self.timed_beat("classes", 5.5, colour=(0.1, 0.45)))
        return beats

    def pose(self, now: Moment) -> None:
        classes = now("classes.colour") if "classes" in now else 0.0
        self.plane.show()
        self.legend.show(opacity=classes)
        arrived = parts.stagger(now.linear("points.arrive"), self.markers.points[:, 0], lag=0.75)
        self.markers.show_each(0.4 + 0.6 * arrived, classes=classes)

        with self.stage.faded(now.during("example")):
            shadows = self.example * np.eye(2)
            reached = self.example + (shadows - self.example) * now("example.guides")
            guides = np.stack([[self.example] * 2, reached], axis=1)
            self.plane.lines(
                guides,
                self.theme.ink,
                parts.THIN,
                parts.DASH,
                layer=parts.Layer.GUIDE,
                tag="guides",
            )
            self.markers.ring(self.example, self.theme.ink)
            self.plane.callout(self.coordinates, self.example, self.example)
