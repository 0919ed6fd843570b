"""Why an update helps: it moves the vector's shadow along the point's own line."""

import numpy as np

from perceptron_core.geometry import perpendicular, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import DASH, MEDIUM, THICK, THIN, Dots, Layer
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.text import Label


class Shadow:
    def __init__(self, plane: Plane, x: Array, label: int, tips: Array) -> None:
        """`tips` are those of the old vector and the new, as drawn."""
        self._plane, self._x, self._tips, stage = plane, x, tips, plane.stage
        self._along, self._colour = unit(x), stage.theme.of_class(label)
        self._feet = np.outer(tips @ self._along, self._along)
        left = perpendicular(self._along)
        self._away = -left if left @ tips[0] > 0 else left
        self._old, self._was, self._name = (
            Label(stage, stage.words.say(name), stage.theme.vector, LARGE, tag=name)
            for name in ("old-vector", "old-shadow", "new-shadow")
        )
        self._input = Formula(stage, "@input", self._colour, 1.2 * LARGE, tag="input name")
        self.subject = np.vstack([0 * x, x, tips, self._feet])

    def show(self, state: State) -> None:
        """The old tip is dropped onto the line, and then goes along the update with its shadow."""
        plane, stage, theme = self._plane, self._plane.stage, self._plane.stage.theme
        lined, dropped, moved = state("line"), state("drop"), state("again")
        (old, new), (first, last), x = self._tips, self._feet, self._x
        tip, foot = mix(old, new, moved), mix(first, last, moved)
        with stage.faded(lined):
            if (ends := plane.span(0 * x, self._along)) is not None:
                plane.lines(ends, theme.muted, THIN)
            origin, point = plane.to_stage([0 * x, x])
            show_arrow(stage, origin, point, self._colour, clip=plane.box, tag="input")
            plane.callout(self._input, x, -self._away, gap=0.2)
            plane.callout(self._old, old, old - new, gap=0.2)
        with stage.faded(1 - 0.35 * moved):
            self._show_cast(old, first, dropped, self._was, dropped)
        with stage.faded(clamp(8 * moved)):
            self._show_cast(tip, foot, 1, self._name, ease(5 * moved - 4))
        # Beside the line, the shadow's move is seen to be the update's own arrow again.
        tail, head = plane.to_stage([first, foot]) + 0.28 * self._away
        show_arrow(stage, tail, head, self._colour, MEDIUM, clip=plane.box, tag="shadow's move")

    def _show_cast(
        self, tip: Array, foot: Array, dropped: float, name: Label, named: float
    ) -> None:
        plane, theme, end = self._plane, self._plane.stage.theme, mix(tip, foot, dropped)
        landed = ease(4 * dropped - 3)
        plane.lines([tip, end], theme.ink, THIN, DASH, tag="drop")
        dot = Dots(plane.to_stage([end]), theme.ink, 0.08, layer=Layer.ARROW + 3, clip=plane.box)
        plane.stage.draw(dot.faded(clamp(8 * dropped)))
        with plane.stage.faded(landed):
            bar, over = [0 * foot, foot], Layer.ARROW + 2
            plane.lines(bar, theme.vector, 2.6 * THICK, opacity=0.6, layer=over, tag="shadow")
            gap = 0.42 + name.overhang(self._away)
            plane.callout(name, 0.7 * foot, self._away, gap=gap, opacity=named)
