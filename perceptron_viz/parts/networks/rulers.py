"""A layer's geometry: a vector and a ruler for each neuron, all reading the same point."""

from perceptron_core.geometry import feet
from perceptron_core.network import Layer
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.arrow import Arrow, arrow_scale
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.probe import Probe, far_side
from perceptron_viz.parts.ruler import Ruler


class Rulers:
    """The plane holds the data, the arrows, and the feet of the (m, 2) `stops` of the point."""

    def __init__(self, stage: Stage, box: Box, data: Dataset, layer: Layer, stops: Array) -> None:
        self.layer = layer
        scale = arrow_scale(data.X, layer.vectors)
        reached = [feet(stops, vector) for vector in layer.vectors]
        content = (data.X[data.shown], stops, scale * layer.vectors, reached)
        self.plane = plane = Plane(stage, box, *content, names=data.axis_names)
        self.markers = Markers(stage, plane, data)
        self.probe = Probe(plane)
        names = range(1, len(layer.vectors) + 1)
        self._arrows = [Arrow(plane, f"v_{k}", scale=scale, tag=f"arrow {k}") for k in names]
        self._rulers = [
            Ruler(plane, vector, colour=stage.theme.muted, tag=f"ruler {k}")
            for k, vector in zip(names, layer.vectors, strict=True)
        ]

    def show(
        self, row: int, x: Array, reading: str, built: float, flow: float, numbers: float
    ) -> None:
        """One neuron. As they run evenly, `built` grows its arrow and ruler, and `flow` drops x."""
        vector, bias = self.layer.vectors[row], float(self.layer.biases[row])
        theme, ruler = self.plane.stage.theme, self._rulers[row]
        self._arrows[row].show(vector * ease(2 * built))
        ticks = ease(3 * built - 2)
        ruler.show(vector, bias, reach=ease(1.5 * built - 0.3), ticks=ticks, numbers=numbers)
        self.probe.drop(x, vector, ease(flow / 0.8))
        ruler.mark(vector, bias, [0], ["0"], opacity=ticks * (1 - numbers), tag="zero")
        side = far_side(self.plane, x, vector)
        self.probe.number(reading, feet(x, vector), side, theme.ink, ease(5 * flow - 4), "reading")
