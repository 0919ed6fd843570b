"""The perceptron's formula, with its three parts named one after another."""

from perceptron_core.types import Line
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane

_PARTS = (
    ("vector", 'vector("vector") space v = vector(({v}))'),
    ("bias", 'bias("bias") space b = bias({b})'),
    ("activation", 'output("activation") space output(g) = output("step")'),
)
_STARTS = (0.05, 0.22, 0.42, 0.62)
_FADE = 0.08


class Anatomy(Column):
    """`progress` is the linear progress of the naming."""

    def __init__(self, stage: Stage, line: Line) -> None:
        self._line = line
        self._rows = [
            Formula(stage, "output(g) thin (v dot x + b)", size=LARGE, tag="perceptron"),
            *(Formula(stage, text, tag=tag, v=[line.vector], b=line.bias) for tag, text in _PARTS),
        ]
        self._outputs = {
            label: Formula(stage, f"g = {output}", stage.theme.output, LARGE, tag=f"side {output}")
            for label, output in ((-1, 0), (1, 1))
        }
        super().__init__(*self._rows, gap=0.1 if stage.shape == "square" else 0.2)

    def show(self, progress: float) -> None:
        for row, start in zip(self._rows, _STARTS, strict=True):
            row.show(opacity=ease((progress - start) / _FADE))

    def show_outputs(self, plane: Plane, progress: float) -> None:
        """What the step gives on each side, in the corner that lies deepest in it."""
        (vector, bias), opacity = self._line, ease((progress - _STARTS[-1]) / _FADE)
        for label, text in self._outputs.items():
            room = plane.box.inset(0.5)
            corners = room.trimmed(*[text.width / 2, text.height / 2] * 2).corners
            at = corners[(label * plane.from_stage(corners) @ vector).argmax()]
            covered = plane.from_stage(Box.sized(text.width, text.height, at).corners)
            if (label * (covered @ vector + bias) > 0).all():
                text.show(at, opacity=opacity, rank=Rank.LABEL)
