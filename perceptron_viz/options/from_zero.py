"""The learning flags under which the convergence theorem holds: all but --start."""

from typing import Any

from perceptron_core.run import Order, Run
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.options.learning import LearningOptions
from perceptron_viz.options.scene import Params

_FIELDS: dict[str, Any] = LearningOptions.model_fields


class FromZeroParams(Params):
    max_passes: int = _FIELDS["max_passes"]
    step: float = _FIELDS["step"]
    delta: float = _FIELDS["delta"]
    order: Order = _FIELDS["order"]
    seed: int = _FIELDS["seed"]

    def run(self, dataset: Dataset) -> Run:
        return LearningOptions.pick(self.model_dump()).run(dataset)
