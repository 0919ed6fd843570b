"""How the perceptron algorithm is run."""

from typing import Any, ClassVar

from perceptron_core.perceptron import train_perceptron
from perceptron_core.run import Order, Run
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.messages import InputError, notice
from perceptron_viz.options.model import Options, option
from perceptron_viz.options.rows import Numbers
from perceptron_viz.progress import progress_bar
from perceptron_viz.wording import counted


class LearningOptions(Options):
    heading: ClassVar[str] = "Learning"

    max_passes: int = option(1000, "Stop after this many passes over the data.", "N", ge=1)
    step: float = option(1.0, "The step size η.", "ETA", ge=1e-12, le=1e12)
    delta: float = option(0.0, "Update wherever y·s is at most this δ.", "DELTA", ge=0, le=1e12)
    order: Order = option("file", "The order in which points are tested.")
    seed: int = option(0, "The seed of whatever is shuffled.", "N", ge=0)
    start: Numbers | None = option(
        None, "The first vector, and then its bias if that is not 0.  [default: zero]", "X,Y[,B]"
    )

    def run(self, dataset: Dataset, **extra: Any) -> Run:
        """Train on `dataset`. `extra` adds to, or overrides, the arguments of the training."""
        settings = {name: getattr(self, name) for name in LearningOptions.model_fields}
        settings |= {"start": self._first_weights(dataset), **extra}
        with progress_bar("Learning", 100, "%") as advance:
            shown = 0

            def show(share: float) -> None:
                nonlocal shown
                advance(round(100 * share) - shown)
                shown = round(100 * share)

            run = train_perceptron(dataset.X, dataset.labels(), **{"progress": show, **settings})
        if run.stopped == "max_work":
            notice(
                f"Learning was stopped at the limit on work, in pass {run.passes:,} and after "
                f"{counted(run.updates, 'update')}, without converging."
            )
        return run

    def _first_weights(self, dataset: Dataset) -> tuple[float, ...] | None:
        count = dataset.X.shape[1]
        if self.start is None or len(self.start) == count + 1:
            return self.start
        if len(self.start) != count:
            raise InputError(
                f"--start has {counted(len(self.start), 'number')}. Give {count}, one for each "
                f"axis, or {count + 1} with the bias last.",
                "start",
            )
        return (*self.start, 0.0)
