from perceptron_core.geometry import feet, length, scores
from perceptron_scenes.figures.project import Chain, WorkedExample
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Legend, Moment, Projection, Storyboard, VectorParams
from perceptron_viz.options.scene import classes_option


class ProjectParams(VectorParams):
    classes: bool = classes_option()


class Project(Storyboard):
    """A vector turns every point into one number: its place on a ruler."""

    params: ProjectParams
    telling = "drops"

    def build(self) -> list[Beat]:
        stage, data, v = self.stage, self.data, self.line.vector
        points = data.X[data.shown]
        x = points[parts.clear_example(points, v)]
        self.know(vector=v, unit=1 / length(v), point=x, score=scores(x, v))

        self.legend = Legend(stage, data)
        self.vector_readout = parts.vector_readout(stage, v)
        self.example = WorkedExample(stage, x, v)
        readouts = parts.Column(self.vector_readout, self.example.point_readout)
        box = stage.lay_out(parts.Column(self.legend, readouts, gap=0.25), self.example.working)
        self.figure = Projection(stage, box, data, v)
        self.plane = self.figure.plane

        opening, arrival = [], {"grow": (0.1, 0.5), "readout": (0.3, 0.5)}
        if self.params.vector == "mean":
            self.chain = Chain(self.plane, data, self.figure.arrow.scale)
            opening = [self.timed_beat("sum", 5, arrows=(0.1, 0.21), links=(0.25, 0.85))]
            arrival["clear"] = (0.5, 0.9)
        ruler = "unit-ruler" if parts.number(length(v)) == parts.number(1.0) else "ruler"
        return [
            *opening,
            self.timed_beat("vector", 3.5, self._vector_message(), **arrival),
            self.timed_beat("ruler", 4, ruler, grow=(0.1, 0.5), ticks=(0.45, 0.7)),
            self.timed_beat("drops", 4.5, fall=(0.1, 0.75)),
            self.timed_beat("slide", 5.5, ghosts=(0, 0.1), move=(0.1, 0.75)),
            self.timed_beat("score", 5.5, working=(0.25, 0.4), reading=(0.45, 0.6)),
        ]

    def _vector_message(self) -> str:
        asked = self.params.vector
        if asked in ("mean", "pca"):
            return f"{asked}-vector"
        if isinstance(asked, str) and asked.startswith("point:"):
            self.know(row=int(asked.removeprefix("point:")))
            return "point-vector"
        return "vector" if self.line.vector.all() else "axis-vector"

    def pose(self, now: Moment) -> None:
        figure, markers, v = self.figure, self.figure.markers, self.line.vector
        self.plane.show()
        self.legend.show()
        if "sum" in now:
            with self.stage.faded(1 - now("vector.clear")):
                self.chain.show(now.linear("sum.arrows"), now.linear("sum.links"))
        figure.arrow.show(v * now("vector.grow"))
        self.vector_readout.show(opacity=now("vector.readout"))
        figure.ruler.show(v, reach=now("ruler.grow"), ticks=now("ruler.ticks"))

        ends, order = feet(markers.points, v), scores(markers.points, v)
        dropped = parts.mix_each(
            markers.points, ends, parts.stagger(now.linear("drops.fall"), order)
        )
        slid = parts.mix_each(markers.points, ends, parts.stagger(now.linear("slide.move"), order))
        focus = now.since("score")
        figure.drops.show(dropped, opacity=1 - 0.65 * focus)
        markers.ghosts(now("slide.ghosts"))
        markers.show(slid, size=1 - 0.15 * now("slide.move"))
        with self.stage.faded(focus):
            self.example.show(figure, working=now("score.working"), reading=now("score.reading"))
