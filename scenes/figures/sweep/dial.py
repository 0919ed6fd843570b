"""The record of the turn: a dial whose spokes are as long as their directions are good."""

import math

import numpy as np

from perceptron_core.geometry import direction
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.sweep.turn import Turn
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Dots, Layer, Lines, Rank
from perceptron_viz.drawing.stage import BODY, HUGE, LARGE, Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.text import Label, beside, show_number

_SIZES = {"wide": (6.4, 3.7), "square": (2.3, 3.0), "tall": (7.2, 3.2)}
_SPOKES, _SHADES, _HUB = 90, 8, 0.22


class Dial(Block):
    """Its hub stands for half of the rows, and its rim for all. A spread counts from the centre.

    A square frame has no room for it in the panel, so there it stands in a corner.
    """

    def __init__(self, stage: Stage, data: Dataset, turn: Turn) -> None:
        self._stage, self._turn, theme = stage, turn, stage.theme
        self.width, self.height = _SIZES[stage.shape]
        self._is_small = stage.shape == "square"
        if self._is_small:
            self.place(Box.sized(self.width, self.height, stage.area.at((1, 1)), (1, 1)))
        self._radius = 0.95 if self._is_small else self.height / 2 - 0.25
        rests, rows = [rest.merit for rest in turn.rests.values()], len(data.X)
        self._counts = data.y is not None
        self._is_sampled = self._counts and len(data.shown) < rows
        self._range = (rows / 2, rows) if self._counts else (0, max(rests) or 1.0)
        self._hub = _HUB * self._counts
        best = turn.rests["apart"].angle
        self._angles = turn.start + np.sort(
            (best - turn.start + np.linspace(0, math.tau, _SPOKES, endpoint=False)) % math.tau
        )
        self._merits = floats([turn.merit(angle) for angle in self._angles])
        width = self.width - (0 if self._is_small else 2 * self._radius + 0.45)
        say = stage.words.say
        title = say("dial-count" if self._counts else "dial-spread")
        self._title = Label(stage, title, theme.muted, width=width, tag="dial title")
        self._rim = Label(stage, say("dial-rim"), theme.muted, 0.9 * BODY, width=width, tag="rim")
        self._readout = (
            Readout(
                stage, "dial-right", theme.best, HUGE, width=width, tag="count", right=[0, rows]
            )
            if self._counts
            else Readout(
                stage, "dial-value", theme.best, HUGE, width=width, tag="spread", spread=rests
            )
        )

    @property
    def centre(self) -> Array:
        if self._is_small:
            return self.box.at((0, 1)) - np.array([0, self._radius + 0.1])
        return self.box.at() + np.array([self._radius + 0.1 - self.width / 2, 0])

    def beside(self, subject: Array) -> Array:
        """For a camera: the (n, 2) subject, with room on its right for a dial in the corner."""
        box = Box.around(subject)
        return box.trimmed(right=-0.55 * box.width * self._is_small).corners

    def _shares(self, merits: Array) -> Array:
        return floats(np.clip((merits - self._range[0]) / np.ptp(self._range), 0, 1))

    def _spokes(self, angles: Array, merits: Array) -> Array:
        """(k, 2, 2) on the stage, from the hub outwards."""
        tips = self._hub + (1 - self._hub) * self._shares(merits)
        radii = self._radius * np.column_stack([np.full(len(tips), 0.9 * self._hub), tips])
        return floats(self.centre + radii[..., None] * direction(angles)[:, None])

    def show(self, angle: float, mirrored: float) -> None:
        """The spokes so far, and a needle. `mirrored` runs on round the rest of the dial."""
        stage, turn, theme, centre = self._stage, self._turn, self._stage.theme, self.centre
        stage.draw(Lines(circle(centre, self._radius), theme.quiet(0.6), 1.5 * HAIR, DASH))
        spokes = self._spokes(self._angles, self._merits)
        is_passed = self._angles <= angle + mirrored * math.tau / 2 + 1e-9
        shades = np.rint(_SHADES * self._shares(self._merits))
        for shade in np.unique(shades[is_passed]).tolist():
            colour = blend(theme.background, theme.best, 0.45 + 0.55 * shade / _SHADES)
            own = spokes[is_passed & (shades == shade)]
            stage.draw(Lines(own, colour, self._radius * THIN, tag="spokes"))
        merit = turn.merit(angle)
        tip = self._spokes(floats([angle]), floats([merit]))[0, 1]
        stage.draw(
            Lines(np.array([centre, tip]), theme.vector, MEDIUM, layer=Layer.ARROW, tag="needle"),
            Dots(np.array([centre, tip]), theme.vector, 0.07, layer=Layer.ARROW),
        )
        under, aside = (-self.width / 2, -self._radius - 0.75), (self._radius + 0.3, 0.0)
        at = centre + np.array(under if self._is_small else aside)
        self._title.show(at + np.array([0, 0.3]), (-1, -1), rank=Rank.NAME)
        if not self._counts:
            self._readout.show(at + np.array([0, 0.15]), (-1, 1), spread=merit)
        elif turn.rest_at(angle) or not self._is_sampled:
            self._readout.show(at + np.array([0, 0.15]), (-1, 1), right=round(merit))
        if self._counts and not self._is_small:
            # The rim is named in a quarter that has no peak.
            side = direction(-0.75 if turn.rests["apart"].angle % math.pi < math.pi / 2 else 0.85)
            ends = centre + np.outer([self._radius, self._radius + 0.3], side)
            stage.draw(Lines(ends, theme.quiet(0.6), 1.5 * HAIR))
            self._rim.show(ends[1] + (0.08, 0), (-1, -0.4 * side[1]), rank=Rank.TICK)

    def show_peak(self, beat: str, opacity: float) -> None:
        """A dot on the spoke of that beat's rest, and its angle."""
        stage, rest = self._stage, self._turn.rests[beat]
        tip, way = (
            self._spokes(floats([rest.angle]), floats([rest.merit]))[:, 1],
            direction(rest.angle),
        )
        with stage.faded(opacity):
            stage.draw(Dots(tip, stage.theme.best, 0.11, tag="peak"))
            if not self._is_small:
                # Beside a level spoke there is no room, so the angle stands over it.
                side = way if abs(way[1]) > 0.55 else floats([-0.3 * way[0], 1])
                at, anchor = tip[0] + 0.16 * side, beside(side.tolist())
                colour, size = stage.theme.best, 0.9 * LARGE
                show_number(
                    stage,
                    rest.written,
                    at,
                    anchor,
                    colour,
                    size=size,
                    rank=Rank.LABEL,
                    tag="peak angle",
                )
