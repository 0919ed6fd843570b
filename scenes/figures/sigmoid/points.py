"""The data's way from the floor up to the sigmoid, with one example that goes first."""

import numpy as np

from perceptron_core.activations import logit, sigmoid
from perceptron_core.geometry import feet, perpendicular, scores, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, THIN, Dots, Rank
from perceptron_viz.drawing.motion import mix_each, stagger
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.view3d import ARROWS, GUIDES, View3D


class RisingPoints:
    """The example is far from the ruler, and lands on the curve's upper bend if any point does."""

    def __init__(self, floor: Floor, view: View3D, bias: float) -> None:
        self._floor, self._view, self._markers = floor, view, floor.flat.markers
        stage, points = floor.stage, self._markers.points
        self._scores = scores(points, floor.vector)
        across = np.abs(scores(points, perpendicular(unit(floor.vector))))
        off_bend = np.abs(self._scores + bias - logit(0.8))
        self._example = int(np.argmax(across / (across.max() or 1) - off_bend / 2))
        self.score = s = float(self._scores[self._example] + bias)
        """The example's."""
        self._score = Formula(stage, "@score = {s}", stage.theme.ruler, tag="score", s=s)
        self._output = Formula(
            stage, "@activation (@score) = {p:.3}", stage.theme.output, tag="output", p=sigmoid(s)
        )

    def in_turn(self, others: float, example: float) -> Array:
        """Each point's (n,) progress: the example has its own, and the rest go by their scores."""
        progress = stagger(others, self._scores)
        progress[self._example] = example
        return progress

    def places(self, bias: float, carried: Array, risen: Array) -> Array:
        """(n, 3): those shares of the way to their feet, and up to their outputs."""
        points = self._markers.points
        under = mix_each(points, feet(points, self._floor.vector), carried)
        return raised(under, risen * sigmoid(self._scores + bias))

    def show(self, places: Array, *, trails: float, focus: float) -> None:
        """`trails` is the opacity of their paths on the floor. `focus` dims all but the example."""
        floor, view = self._floor, self._view
        low, dimmed = view.layer((0, 0), GUIDES), 0.6 * focus * floor.rows[self._example]
        floor.flat.drops.show(places[:, :2], opacity=trails, only=floor.rows, on=view, layer=low)
        floor.show_stems(view, places)
        view.markers(self._markers, places, only=floor.rows, opacity=1 - dimmed)

    def show_example(self, places: Array, focus: float, *, score: float, output: float) -> None:
        """Its ring, its path, and its two numbers at those opacities."""
        view, markers, stage, row = self._view, self._markers, self._floor.stage, self._example
        if not focus or not self._floor.rows[row]:
            return
        place, ink = places[row], stage.theme.ink
        path = [raised(markers.points[row], 0), raised(place[:2], 0), place]
        at, layer = view.to_stage([place]), view.layer(place, ARROWS)
        radius = round(1.65 * markers.radius + 0.025, 3)
        with stage.faded(focus):
            view.markers(markers, places, only=np.arange(len(places)) == row, tag="example")
            view.lines(np.stack([path[:2], path[1:]]), ink, THIN, DASH, tag="example path")
            stage.draw(Dots(at, ink, radius, hollow=1.25 * THIN, layer=layer, tag="ring"))
            view.callout(self._score, path[1], (0, -1), gap=0.5, opacity=score)
            view.callout(
                self._output, place, (-1, 0.6), gap=0.25, opacity=output, rank=Rank.LABEL - 1
            )
