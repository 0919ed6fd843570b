"""A user's scene that calls all that docs/your-own-scene.md describes, one thing to a beat."""

from typing import Literal

import manim
import numpy as np

from perceptron_viz import InputError
from perceptron_viz.kit import (
    Beat,
    Formula,
    Label,
    Legend,
    LineParams,
    Moment,
    Params,
    PlaneParams,
    Plot,
    Projection,
    Storyboard,
    VectorParams,
    option,
)

ROLES = (
    *("ink", "muted", "negative", "positive", "vector", "ruler"),
    *("bias", "boundary", "output", "mistake", "best"),
)


class TourParams(LineParams):
    gain: float = option(1.0, "A number.", ge=0, le=4)
    count: int = option(default=3, help="A count.", gt=0, lt=10)
    side: Literal["left", "right"] = option("left", "A choice.")
    rings: bool = option(True, "Leave the rings out.")
    refuse: bool = option(False, "Refuse the data.")


class Tour(Storyboard):
    """Every part, each alone on the stage."""

    params: TourParams
    default_data = "gap"
    loops = False
    telling = "figure"

    def build(self):
        if self.params.refuse:
            raise InputError("This data will not do.")
        stage, data, theme = self.stage, self.data, self.theme
        v, b = self.line
        assert data.X.shape == (len(data.y), 2)
        assert set(data.labels()) == {-1, 1}
        assert all(len(getattr(theme, role)) == 3 for role in ROLES)
        negative, positive = data.classes

        legend = Legend(stage, data)
        label = Label(stage, "v and b, {x} $y$ #z *w*", theme.ink)
        named = Label(stage=stage, text=negative + " or " + positive, colour=theme.muted)
        letters = Formula(stage, "v dot x + b")
        roles = Formula(stage, " ".join(f"{role}(1)" for role in ROLES))
        numbers = Formula(
            stage=stage, template='"row" {k} = ruler({s:.2f})', k=[0, 20], s=[-9.0, 9.0]
        )
        plot = Plot(stage, (0, 1), (-1, 1), "time", "v and b")
        box = stage.lay_out(legend, label, numbers, plot)
        main = Plot(stage=stage, x_range=(0, 1), y_range=(0, 1), x_name="x", y_name="y")
        main.place(box)
        Projection(stage=stage, box=box, data=data, vectors=v)
        figure = Projection(stage, box, data, [v, -v], data.X + 0.5, [(0, 0)])
        self.plane = plane = figure.plane
        points, x = figure.markers.points, np.linspace(0, 1, 9)
        middle = plane.to_stage(points).mean(axis=0)
        self.square = manim.Square(color=manim.ManimColor(theme.vector))
        self.add(self.square)

        def whole_figure():
            figure.show_data()
            figure.arrow.show(v)
            figure.boundary.show(v, b)

        self.steps = {
            "legend": lambda: legend.show(opacity=1),
            "label": lambda: label.show(),
            "label-at": lambda: named.show(middle, opacity=0.9),
            "label-at-keyword": lambda: named.show(at=(0, 1)),
            "letters": lambda: letters.show(middle),
            "roles": lambda: roles.show(at=middle, opacity=0.9),
            "numbers": lambda: numbers.show(k=self.params.count, s=-self.params.gain),
            "plot": lambda: plot.show(opacity=1),
            "main-plot": lambda: main.show(),
            "curve": lambda: plot.curve(x, x**2, theme.output, upto=0.8),
            "curve-keywords": lambda: main.curve(x=x, y=x, colour=theme.best),
            "dot": lambda: plot.dot(0.5, 0.5, theme.mistake),
            "dot-keywords": lambda: main.dot(x=0.5, y=0.5, colour=theme.bias),
            "data": lambda: figure.show_data(),
            "feet": lambda: figure.show_feet(v),
            "arrow": lambda: figure.arrow.show(v, opacity=1),
            "ruler": lambda: figure.ruler.show(v, b, opacity=1),
            "boundary": lambda: figure.boundary.show(v, b, reach=0.8, tint=0.5, opacity=1),
            "markers": lambda: figure.markers.show(points + 0.5, opacity=1),
            "ring": lambda: figure.markers.ring(points[:2], theme.mistake),
            "lines": lambda: plane.lines(points[:3], theme.boundary),
            "mobject": lambda: self.square.set_stroke(opacity=1),
            "faded": self.show_nothing,
            "figure": whole_figure,
        }
        self.legend = legend
        first, *others = self.steps
        return [
            Beat(first, 1, "Plain words: v, b, {x}, {0}, $y$, *z*, 50% & <i>."),
            *(Beat(name=name, seconds=1, caption=f"The {name}.") for name in others),
        ]

    def show_nothing(self):
        with self.stage.faded(0):
            self.legend.show()

    def pose(self, now: Moment):
        self.square.set_stroke(opacity=0)
        started = [name for name in self.steps if now.linear(name) > 0]
        self.steps[started[-1] if started else "legend"]()


class Clock(Storyboard):
    """It takes no data, and checks what it is told of the time."""

    params: Params
    default_data = None
    loops = True

    def build(self):
        self.label = Label(self.stage, "tick", self.theme.ink)
        return [Beat("before", 2, "One."), Beat("beat", 2, "Two."), Beat("after", 2, "Three.")]

    def pose(self, now):
        share, eased, part = now.linear("beat"), now("beat"), now("beat", 0.1, 0.7)
        opacities = (now.since("beat"), now.until("beat"), now.during("beat"))
        if share == 0:
            assert (eased, *opacities) == (0, 0, 1, 0)
        if 0.15 < share < 0.35:
            assert 0 < eased < share
            assert 0 < part < 1
        if 0.6 < share < 0.9:
            assert opacities == (1, 0, 1)
        if now.linear("after") > 0.5:
            assert (eased, *opacities) == (1, 1, 0, 0)
        assert share > 0.1 or part == 0
        assert share < 0.7 or part == 1
        self.label.show((0, 0), opacity=now.during("beat"))


class OnPlane(Clock):
    """It has --window."""

    params: PlaneParams


class WithVector(Clock):
    """It has --window and --vector."""

    params: VectorParams
