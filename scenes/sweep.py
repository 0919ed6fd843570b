import math
from typing import Any

import numpy as np

from perceptron_core.cuts import best_cut
from perceptron_core.directions import spread_along
from perceptron_core.geometry import direction, rotate, scores
from perceptron_scenes.figures.sweep import Turn
from perceptron_viz import parts
from perceptron_viz.kit import (
    Beat,
    Formula,
    Legend,
    Moment,
    Projection,
    Storyboard,
    VectorParams,
    option,
)
from perceptron_viz.options.scene import classes_option

CIRCLE = np.linspace(0, math.tau, 72, endpoint=False)
ACROSS = np.array([1.0, 0.0])


class SweepParams(VectorParams):
    follow: bool = option(False, "Hold the ruler still, and turn the data instead.")
    classes: bool = classes_option()


class Sweep(Storyboard):
    """A unit vector turns once round, and every point's projection follows."""

    params: SweepParams
    loops = True
    telling = "apart"

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.data
        points = data.X[data.shown]
        self.legend = Legend(stage, data)
        self.vector_readout = parts.vector_readout(stage, direction(CIRCLE))
        self.angle_readout = Formula(stage, '@"angle-name" = {a} degree', tag="angle", a=[0, 359])
        box = stage.lay_out(self.legend, parts.Column(self.vector_readout, self.angle_readout))
        if self.params.follow:
            turned = [parts.Box.around(rotate(points, angle)).corners for angle in CIRCLE]
            self.figure = Projection(stage, box, data, ACROSS, turned, axes=False)
        else:
            self.figure = Projection(stage, box, data, direction(CIRCLE))
        self.plane = self.figure.plane
        self.turn = Turn(data, None if self.params.vector is None else self.line.vector)

        turning = "data-turns" if self.params.follow else "turn"
        apart = self._finding(self.turn.apart, "apart", "widest")
        mixed = self._finding(self.turn.mixed, "mixed", "narrowest")
        return [
            self.timed_beat("turn", 3, turning),
            self.timed_beat("apart", 3.5, *apart, move=(0, 0.65)),
            self.timed_beat("mixed", 3.5, *mixed, move=(0, 0.7)),
            self.timed_beat("round", 4, turning),
        ]

    def _finding(self, angle: float, cut: str, spread: str) -> tuple[str, dict[str, Any]]:
        """The message about the `cut`, or without classes the `spread`, and its values."""
        X, y, v = self.data.X, self.data.y, direction(angle)
        if y is None:
            return spread, {"angle": parts.degrees(angle), "spread": spread_along(X, v)}
        right = best_cut(scores(X, v), y, either_way=True).correct
        return "all-sorted" if right == len(y) else cut, {
            "angle": parts.degrees(angle),
            "right": right,
        }

    def _angle(self, now: Moment) -> float:
        # The first move runs on from one beat into the next.
        spans = self.timeline.spans
        out, home = spans["apart.move"][1], spans["round"][1] - spans["round"][0]
        moved = parts.mix(now.linear("apart.move"), now.linear("turn"), spans["turn"][1] / out)
        return self.turn.angle(moved, now.linear("mixed.move"), now.linear("round"), (out, home))

    def pose(self, now: Moment) -> None:
        figure, angle = self.figure, self._angle(now)
        self.legend.show()
        if self.params.follow:
            v, points = ACROSS, rotate(figure.markers.points, -angle)
            self.plane.show(turn=-angle)
            figure.markers.show(points, classes=0, opacity=0.7)
        else:
            v, points = direction(angle), figure.markers.points
            figure.show_data()
        figure.ruler.show(v)
        figure.show_feet(v, points)
        figure.arrow.show(v)
        self.vector_readout.show(v=direction(angle))
        self.angle_readout.show(a=round(math.degrees(angle)) % 360)
