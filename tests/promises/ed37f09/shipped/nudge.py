from perceptron_core import accuracy
from perceptron_viz.kit import Beat, Formula, Legend, LineParams, Projection, Storyboard, option


class NudgeParams(LineParams):
    by: float = option(1.5, "How much to add to the bias.", ge=-10, le=10)


class Nudge(Storyboard):
    """What a change of bias does to the accuracy."""

    params: NudgeParams

    def build(self):
        v, b = self.line
        self.legend = Legend(self.stage, self.data)
        self.readout = Formula(self.stage, '"accuracy" = {share:.3f}', share=[0.0, 1.0])
        box = self.stage.lay_out(self.legend, self.readout)
        self.figure = Projection(self.stage, box, self.data, v)
        self.plane = self.figure.plane
        after = accuracy(self.data.X, self.data.labels(), v, b + self.params.by)
        return [
            Beat("line", 3, "A line sorts the points."),
            Beat("nudge", 4, f"With another bias, it gets {after:.0%} right."),
        ]

    def pose(self, now):
        v, b = self.line
        b += self.params.by * now("nudge", 0.1, 0.7)
        self.figure.show_data()
        self.figure.arrow.show(v)
        self.figure.boundary.show(v, b, reach=now("line", 0, 0.4), tint=now("line", 0.4, 0.7))
        self.legend.show()
        self.readout.show(share=accuracy(self.data.X, self.data.labels(), v, b))
