from perceptron_core import scores
from perceptron_viz import kit


class Closer(kit.Storyboard):
    """The point that comes nearest to the boundary, and its score."""

    params: kit.LineParams

    def build(self):
        stage, (v, b) = self.stage, self.line
        s = scores(self.data.X, v, b)
        self.point = self.data.X[abs(s).argmin()]
        steps = "s | = | sum: v dot x + b", "s | = | sum: {s}"
        self.equation = kit.Equation(stage, *steps, s=s[abs(s).argmin()])
        self.panel = kit.Panel(stage)
        self.panel.change("score.room", self.equation)
        self.figure = kit.Projection(stage, stage.area, self.data, v)
        self.plane = self.figure.plane
        self.names = kit.ClassNames(self.plane, self.data)
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("close", self.point - 0.5, self.point + 0.5, share=0.6)
        cues = {"room": (0, 0.5), "work": (0.6, 1)}
        return [
            kit.Beat("close", 5, "This point is nearest.", action="Which is nearest?", hold=2.5),
            kit.Beat("score", 6, "Its score is nearest 0.", action="Score it.", hold=3, cues=cues),
        ]

    def pose(self, now):
        self.view.look(now)
        self.figure.show_data()
        self.names.show()
        self.figure.boundary.show(*self.line)
        self.figure.markers.ring(self.point, self.theme.ink)
        self.panel.show(self.equation, 1 + now.linear("score.work"))
