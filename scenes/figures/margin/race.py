"""The same points twice, with a wide gap and a narrow one, and learning on both at one pace."""

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.margin.gauges import Slab
from perceptron_scenes.figures.margin.narrowing import Narrowing
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import BOTTOM, TOP, Box
from perceptron_viz.drawing.marks import HAIR, THICK, Lines
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.run.counting import between, count_up
from perceptron_viz.parts.theorem import whole

_MOST_TRIED = 40
_ROW = 0.62


class Lane:
    """One of the two pictures, between its two counts. `index` is that of its run."""

    def __init__(self, stage: Stage, box: Box, data: Dataset, found: Narrowing, index: int) -> None:
        self._stage, self._data, self._found, self.run = stage, data, found, found.runs[index]
        box = box.trimmed(top=_ROW, bottom=_ROW)
        closest = found.moved(found.closest, data.shown)
        self.plane = Plane(stage, box, data.X[data.shown], closest, numbered=False)
        self._slab = Slab(self.plane, Markers(stage, self.plane, data), found)
        self._boundary = Boundary(self.plane, width=THICK, tag="learned")
        size, width = BODY if stage.shape == "square" else LARGE, box.width
        bounds = [whole(own.bound) for own in found.promises]
        self._allowed = Readout(
            stage, "allowed", None, size, width=width, tag="allowed", count=bounds
        )
        made, counts = "made" if self.run.converged else "made-cut-short", [0, self.run.updates]
        self._made = Readout(
            stage, made, stage.theme.boundary, size, width=width, tag=made, count=counts
        )

    def show(
        self, starts: Array, arrived: float, share: float, count: float, counted: float
    ) -> None:
        """The points arrive from stage points. `share` of the margin is left."""
        stage, plane, found = self._stage, self.plane, self._found
        points, beside = found.moved(share, self._data.shown), plane.box.inset(-0.16)
        on = FlatCanvas(stage, plane.box if arrived == 1 else stage.frame)
        self._slab.markers.show(mix(starts, plane.to_stage(points), arrived), on=on, tag="lane")
        with stage.faded(ease(4 * arrived - 3)):
            plane.show()
            stage.draw(Lines(plane.box.corners[[0, 1, 2, 3, 0]], stage.theme.quiet(0.35), HAIR))
            self._slab.show_band(share)
            self._allowed.show(beside.at(TOP), BOTTOM, count=whole(found.promise_at(share).bound))
        count = min(count, self.run.updates)
        self._made.show(beside.at(BOTTOM), TOP, opacity=counted, count=whole(count))
        if count:
            self._show_boundaries(count)
        if 0 < count < self.run.updates:
            self._slab.markers.ring(found.moved(share, self.run.rows[[int(count)]]))

    def _show_boundaries(self, count: float) -> None:
        """The one that learning holds now, over those that it has tried."""
        weights, boundary = self.run.weights, self._boundary
        tried = weights[1 : int(count) + 1 : 1 + self.run.updates // _MOST_TRIED]
        if lines := [ends for z in tried if (ends := boundary.ends(z[:2], z[2])) is not None]:
            self.plane.lines(np.array(lines), boundary.colour, HAIR, opacity=0.45, tag="tried")
        z = between(weights, count)
        boundary.show(z[:2], z[2], opacity=ease(count), tint=0)


class Race:
    def __init__(self, stage: Stage, data: Dataset, found: Narrowing) -> None:
        boxes = stage.area.inset(0.1).split(1, 1, gap=0.35, across=stage.shape != "tall")
        self.lanes = [Lane(stage, box, data, found, index) for index, box in enumerate(boxes)]
        self._found = found

    def show(
        self, starts: Array, arrived: float, pushed: float, counted: float, run: float
    ) -> None:
        count = count_up(run, max(lane.run.updates for lane in self.lanes))
        for lane, share in zip(self.lanes, (1, self._found.closest**pushed), strict=True):
            lane.show(starts, arrived, share, count, counted)
