"""A run on the data's plane: the points, the boundary with its band, the arrows and the cursor."""

import numpy as np

from perceptron_core.geometry import mistakes
from perceptron_core.types import Array, Mask
from perceptron_scenes.figures.learn.arrows import RunArrows, arrow_scales
from perceptron_scenes.figures.learn.cursor import Cursor
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import BOTTOM, TOP, Box
from perceptron_viz.drawing.marks import Dots, Layer, Rank
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.parts.boundary import Boundary, show_band
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.placing import crowding
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Steps
from perceptron_viz.parts.text import Label

_FEW, _MOST_GLOWING = 8, 1000
_NEAR_REST = 0.1
_LEAST_NOTED = 0.55
"""Before a step of less detail, the weights rest too briefly for a note to be read."""


class RunFigure:
    def __init__(self, stage: Stage, box: Box, steps: Steps, data: Dataset) -> None:
        self._stage, self._run, self._data = stage, steps.run, data
        tested = [step.row for step in steps.of("slow", "keep", "quick")]
        points = data.X[np.union1d(data.shown, np.array(tested, dtype=np.intp))]
        scales = arrow_scales(steps, points, stage.window)
        tips = [scale * steps.run.weights[step.after, :-1] for step, scale in scales.items()]
        # A handful of points would otherwise sit on the very edge of the view.
        spread = Box.around(points)
        margin = 0.2 * max(spread.width, spread.height) * (len(points) <= _FEW)
        self.plane = Plane(
            stage, box, spread.inset(-margin).corners, tips, names=data.axis_names(stage.words)
        )
        self._markers = Markers(stage, self.plane, data)
        self._boundary = Boundary(self.plane, handle="boundary")
        self._arrows = RunArrows(self.plane, steps, scales, self._markers.points)
        self._cursor = Cursor(self.plane, self._markers, steps, data, scales)
        rests = [step.before for step in steps if step.detail > _LEAST_NOTED] + [steps[-1].after]
        self._notes = {
            update: Label(stage, stage.words.say(message), stage.theme.boundary, SMALL, tag="note")
            for update in set(rests)
            if (message := self._why_no_line(steps.run.weights[update]))
        }
        self._note_anchor = self._emptiest_edge()

    def _emptiest_edge(self) -> tuple[float, float]:
        """The place along the top or the bottom where the notes would hide the fewest points."""
        box, anchors = self.plane.box, [TOP, BOTTOM, (1, 1), (-1, 1), (1, -1), (-1, -1)]
        size = np.max([(0, 0), *((n.width, n.height) for n in self._notes.values())], axis=0)
        room = box.inset(0.1)
        centres = [Box.sized(size[0], size[1], room.at(anchor), anchor).at() for anchor in anchors]
        hidden = crowding(np.array(centres), size, self.plane.to_stage(self._markers.points), box)
        return anchors[int(hidden.argmin())]

    def _why_no_line(self, z: Array) -> str:
        if not z[:-1].any():
            return "no-line"
        return "line-out-of-view" if self._boundary.ends(z[:-1], z[-1]) is None else ""

    def show(self, state: State, glow: float) -> None:
        self.plane.show()
        self._show_boundary(state)
        self._markers.show()
        self._show_counted(state, glow)
        if state.step.kind == "best":
            self._show_left_wrong(state("settle"))
        self._cursor.show(state)
        self._arrows.show(state)
        self._show_note(state)

    def _show_note(self, state: State) -> None:
        step = state.step
        moves = step.before != step.after
        if step.kind == "start" or (moves and state("swing")):
            update, shown = step.after, state("settle")
        else:
            update, shown = step.before, 1 - moves * state("release")
        if note := self._notes.get(update):
            at = self.plane.box.inset(0.1).at(self._note_anchor)
            note.show(at, self._note_anchor, opacity=shown, rank=Rank.LABEL + 1)

    def _show_boundary(self, state: State) -> None:
        step, run, z = state.step, self._run, state.weights
        # With all weights at zero every point is a tie, so neither side is claimed.
        old, new = (float(run.weights[update].any()) for update in (step.before, step.after))
        shown = mix(old, new, state("swing"))
        self._boundary.show(z[:-1], z[-1], opacity=shown, tint=shown)
        if run.delta:
            show_band(self.plane, z[:-1], z[-1], run.delta)

    def _show_left_wrong(self, opacity: float) -> None:
        best, points = self._run.best, self._markers.points
        wrong = mistakes(points, self._data.labels()[self._data.shown], best.vector, best.bias)
        self._markers.ring(points[wrong], opacity=opacity, tag="left wrong")
        if not self._run.weights[best.update].any():
            self._boundary.tint(best.vector, best.bias, opacity)

    def _show_counted(self, state: State, arrived: float) -> None:
        """A glow on the points that the plot counts."""
        step, moved, failing = state.step, state("swing"), state.failing
        # A tie is made or broken in an instant, so blend with the nearer state of rest.
        away = min(moved, 1 - moved) / _NEAR_REST
        if 0 < away < 1:
            at_rest = self._run.failing(step.before if moved < 0.5 else step.after)
            self._show_glow(at_rest & ~failing, 1 - away)
            self._show_glow(failing & ~at_rest, away)
            failing = failing & at_rest
        self._show_glow(failing, arrived)

    def _show_glow(self, rows: Mask, opacity: float) -> None:
        markers = self._markers
        if len(markers.points) <= _MOST_GLOWING:
            places = self.plane.to_stage(markers.points[rows[self._data.shown]])
            colour, radius = self._stage.theme.mistake, round(2.1 * markers.radius, 3)
            box = self.plane.box
            glow = Dots(places, colour, radius, layer=Layer.GUIDE, clip=box, tag="counted")
            self._stage.draw(glow.faded(0.28 * opacity))
