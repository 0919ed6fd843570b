"""The theorem's bound and the true count as the classes move together, and a plot of both."""

import numpy as np
import scipy

from perceptron_core.geometry import unit
from perceptron_core.margins import widest_margin
from perceptron_core.perceptron import MAX_WORK, train_perceptron
from perceptron_core.proof import Promise, promise
from perceptron_core.types import Array, Indices, floats
from perceptron_viz.drawing.marks import HAIR, THIN, Dots, Lines, Rank
from perceptron_viz.drawing.stage import BODY, Stage
from perceptron_viz.options.learning import FromZeroParams
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import LogScale
from perceptron_viz.parts.theorem import whole
from perceptron_viz.words.numbers import number

_FEW_ROWS = 200
_SIZES = {"wide": (5.6, 3.6), "square": (4.2, 2.7), "tall": (7.0, 4.0)}


def outermost(X: Array, y: Array) -> Indices:
    """Rows that include the corners of each class's hull, on which alone R and γ depend."""
    corners = []
    for label in (-1, 1):
        rows = np.flatnonzero(y == label)
        if len(rows) > _FEW_ROWS:
            spread = (X[rows] - X[rows].mean(axis=0)) / np.where(np.ptp(X, 0), np.ptp(X, 0), 1)
            rows = rows[scipy.spatial.ConvexHull(spread, qhull_options="QJ").vertices]
        corners.append(rows)
    return np.concatenate(corners)


class Narrowing:
    """A run at each of several stops, down to the share `closest` of the geometric margin.

    Its arrays have one entry for each stop. The `margins` are evenly spaced in log.
    """

    def __init__(self, X: Array, y: Array, closest: float, params: FromZeroParams) -> None:
        self._X, self._y, self.params, self._outermost = X, y, params, outermost(X, y)
        self._at_rest = {1.0: promise(X, y, params.step, params.delta)}
        self.widest = widest_margin(X, y)
        self._at_rest[closest] = self.promise_at(closest)
        shares = np.geomspace(1, closest, 17 if len(y) <= 2_000 else 5)
        self.margins = self.widest.margin * shares
        training = params.model_dump(include=set(FromZeroParams.model_fields))
        stops = []
        for share in shares:
            moved = self.moved(share, np.arange(len(y)))
            # The runs share the work that one is allowed.
            run = train_perceptron(moved, y, max_work=MAX_WORK / len(shares), **training)
            radius, gamma, _, bound = promise(moved, y, run.step, run.delta)
            stops.append((radius, gamma, bound, run.updates, run.converged))
        columns = map(np.array, zip(*stops, strict=True))
        self.radii, self.gammas, self.bounds, self.updates, self.converged = columns

    def moved(self, share: float, rows: Indices) -> Array:
        """These rows, moved straight at the widest-margin line until `share` is left."""
        shift = (1 - share) * self.widest.margin * unit(self.widest.vector)
        return floats(self._X[rows] - np.outer(self._y[rows], shift))

    def promise_at(self, share: float) -> Promise:
        rows, step, delta = self._outermost, self.params.step, self.params.delta
        known = self._at_rest.get(share)
        return known or promise(self.moved(share, rows), self._y[rows], step, delta)


class NarrowingPlot(Plot):
    """The updates that are allowed and made, against the geometric margin."""

    def __init__(self, stage: Stage, found: Narrowing) -> None:
        self.found, margins, say = found, found.margins, stage.words.say
        x = LogScale(
            margins[0], margins[-1], marks=list(margins[:: len(margins) // 2]), write=number
        )
        y = LogScale(1, 3 * found.bounds.max() ** 1.1)
        names = say("geometric-margin-name"), say("updates-axis")
        super().__init__(stage, x, y, *names, size=_SIZES[stage.shape])
        allowed, made = [whole(bound) for bound in found.bounds], found.updates.tolist()
        self._allowed = Readout(stage, "allowed", size=BODY, tag="allowed", count=allowed)
        self._made = {
            stops: Readout(stage, message, stage.theme.vector, BODY, tag=message, count=made)
            for stops, message in ((True, "made"), (False, "made-cut-short"))
        }

    def show_runs(self, moved: float, share: float, counted: float) -> None:
        """As far as the progress `moved`, where `share` of the margin is left.

        A count can leap at the least move of the points, so it is written, with the opacity
        `counted`, only for the nearer end. A run that was cut short gets a hollow dot.
        """
        theme, found = self.stage.theme, self.found
        margins, bound = found.margins, found.promise_at(share).bound
        margin, stops = share * margins[0], np.linspace(0, 1, len(margins))
        self.show()
        self.curve(margins, found.bounds, theme.ink, upto=margin, tag="bound curve")
        self.dot(margin, bound, theme.ink)
        self.curve(margins, found.updates, theme.vector, THIN, upto=margin, tag="counts")
        dots = self.to_stage(np.column_stack([margins, found.updates]))
        for rows, hollow in ((found.converged, 0), (~found.converged, THIN)):
            passed = dots[rows & (stops <= moved)]
            self.stage.draw(Dots(passed, theme.vector, 0.06, hollow=hollow, tag="count dots"))
        side, end = 2 * moved - 1, -round(moved)
        at = np.add(self.to_stage((margin, bound)), (-0.15 * side, 0.12))
        self._allowed.show(at, (side, -1), rank=Rank.LABEL, count=whole(bound))
        made, count = self._made[bool(found.converged[end])], found.updates[end]
        with self.stage.faded(counted):
            if end:
                # It stands over the whole curve, which may rise and fall.
                top = np.array([dots[end, 0], dots[:, 1].max() + 0.4])
                self.stage.draw(Lines(np.array([dots[end], top]), theme.vector, HAIR))
                made.show(top - (0.1, 0.3), (1, -1), rank=Rank.NAME, count=count)
            else:
                made.show(np.add(dots[0], (0.15, 0)), (-1, 0), rank=Rank.NAME, count=count)
