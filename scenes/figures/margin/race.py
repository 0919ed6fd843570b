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
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.run.counting import between, count_up
from perceptron_viz.parts.theorem import whole
from perceptron_viz.words.numbers import Format

_MOST_TRIED = 40
_ROW = 0.62


class Lane:
    """One of the two pictures, between its γ and its counts. `index` is that of its run."""

    def __init__(self, stage: Stage, box: Box, data: Dataset, found: Narrowing, index: int) -> None:
        self._stage, self._data, self._found, self.run = stage, data, found, found.runs[index]
        is_narrow = stage.shape == "square"
        box = box.trimmed(top=_ROW, bottom=_ROW * (1 + is_narrow))
        closest = found.moved(found.closest, data.shown)
        self.plane = Plane(stage, box, data.X[data.shown], closest, numbered=False)
        self._slab = Slab(self.plane, Markers(stage, self.plane, data), found)
        self._boundary = Boundary(self.plane, width=THICK, tag="learned")
        size, width = BODY if is_narrow else LARGE, box.width / (1.05 if is_narrow else 2.1)
        gammas = [own.gamma for own in found.promises[: index + 1]]
        written = Format.fitting(gammas[-1])
        field = "{x}" if written.exponent else f"{{x:.{written.decimals}}}"
        self._gamma = Formula(stage, f"@margin = best({field})", size=LARGE, tag="gamma", x=gammas)
        bounds = [whole(own.bound) for own in found.promises]
        self._allowed = Readout(
            stage, "allowed", None, size, width=width, tag="allowed", count=bounds
        )
        made, counts = "made" if self.run.converged else "made-cut-short", [0, self.run.updates]
        self._made = Readout(
            stage, made, stage.theme.boundary, size, width=width, tag=made, count=counts
        )
        self._under = box.at(BOTTOM) - (0, 0.18)
        self._apart = np.array([0, -_ROW] if is_narrow else [box.width / 2, 0])

    def show(
        self, starts: Array, arrived: float, share: float, count: float, counted: float
    ) -> None:
        """The points arrive from stage points. `share` of the margin is left."""
        stage, plane, found = self._stage, self.plane, self._found
        points, (_, gamma, _, bound) = found.moved(share, self._data.shown), found.promise_at(share)
        on = FlatCanvas(stage, plane.box if arrived == 1 else stage.frame)
        self._slab.markers.show(mix(starts, plane.to_stage(points), arrived), on=on, tag="lane")
        with stage.faded(ease(4 * arrived - 3)):
            plane.show()
            stage.draw(Lines(plane.box.corners[[0, 1, 2, 3, 0]], stage.theme.quiet(0.35), HAIR))
            self._slab.show_band(share)
            self._gamma.show(plane.box.inset(-0.14).at(TOP), BOTTOM, x=gamma)
            first = self._under - counted * self._apart * (0.5, 0)
            self._allowed.show(first, TOP, count=whole(bound))
        count = min(count, self.run.updates)
        with stage.faded(ease(3 * counted - 2)):
            self._made.show(self._under + self._apart * (0.5, 1), TOP, count=whole(count))
        if count:
            self._show_boundaries(count)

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
