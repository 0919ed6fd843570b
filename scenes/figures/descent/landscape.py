"""The floor of all vectors, the loss as a column on it, and the ball on top of that column."""

import math

import numpy as np

from perceptron_core.geometry import angle_of, direction, length, unit
from perceptron_core.types import Array, Line
from perceptron_scenes.figures.descent.surface import SKIN, LossSurface
from perceptron_scenes.figures.descent.training import Training
from perceptron_viz.drawing.box import LEFT, RIGHT, Box
from perceptron_viz.drawing.layout import Room
from perceptron_viz.drawing.lens import Viewpoint, raised
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN, Dots, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.view3d import View3D
from perceptron_viz.words.numbers import adding_up, round_steps, short

COLUMN = 0.16
"""The column's width on the stage, while it is the subject."""
_VALLEY = math.radians(36)
"""How far from the right, towards the viewer, the last vector points."""
_TILT = math.radians(57)
_OVER = SKIN + 0.1
_ROUND = direction(np.linspace(0, math.tau, 13))
_STOPS = np.append(np.arange(0, 4, 0.125), np.geomspace(4, 10_000, 60).round())
"""The steps, and shares of the first steps, through which the track is drawn."""


def _below(path: Array, top: float) -> Array:
    """The end of an (m, 3) path, from where it last comes down through the height `top`."""
    over = np.flatnonzero(path[:-1, 2] > top)
    if not len(over) or path[-1, 2] > top:
        return path
    high, low = path[over[-1] : over[-1] + 2]
    return np.vstack([mix(high, low, (high[2] - top) / (high[2] - low[2])), path[over[-1] + 1 :]])


def loss_room(stage: Stage) -> Room:
    """The larger part of the frame. The data's plane keeps the rest."""
    across, up = (0.54, 1.0) if stage.shape == "wide" else (1.0, 0.52)
    return Room(across * stage.area.width, up * stage.area.height)


class Landscape:
    """Points are (v₁, v₂, loss). `kept` is the share of the penalty that is in the loss."""

    def __init__(self, stage: Stage, box: Box, run: Training) -> None:
        self.stage, self._run, theme = stage, run, stage.theme
        start, settled, end = (run.line_at(step) for step in (0, run.steps[0], sum(run.steps)))
        held = Box.around(np.vstack([run.path[:, :2], run.tried(1).vector, (0, 0)]))
        side = 1.4 * max(held.width, held.height) or 1.0
        self._ground = ground = Box.sized(side, side, held.at())
        top = 1.15 * run.loss(start)
        self.surface = LossSurface(run, ground, top)
        self.column = raised([start.vector] * 2, [0, top])
        """What the camera holds before there is a floor."""
        cells = [self.surface.cells(line.bias, 1.0)[0] for line in (start, settled)]
        corners = np.concatenate([cell[:, 0] for cell in cells])
        self.view = View3D(stage, box, ground.corners, corners, height=0.55 * side / top)
        self.outline = ground.corners
        self.level, self.square = Viewpoint(0, math.pi / 2), Viewpoint(0, _TILT, 0.12)
        """From the side; and with the floor's axes as the plane has them."""
        self.facing = self.square._replace(
            azimuth=math.remainder(angle_of(end.vector) + _VALLEY, math.tau)
        )
        """Into the surface's low side."""

        costs = run.loss(start, 0)
        (costs, penalty), total, _ = adding_up([costs, run.loss(start) - costs], 1)
        rests = [run.loss(line, kept) for line in (settled, end) for kept in (0, 1)]
        rests += [total, *(run.loss(line) for line in (start, run.tried(1), run.line_at(3)))]
        self._loss = Formula(stage, '@"loss-name" = {k:.1}', size=LARGE, tag="loss", k=rests)
        self._costs = Formula(
            stage, '@"costs-name" = {k:.1}', theme.mistake, LARGE, tag="costs", k=costs
        )
        self._penalty = Formula(
            stage,
            '@"penalty-name" \\ {half} norm(@vector)^2 = {k:.1}',
            theme.vector,
            0.9 * LARGE,
            width=box.width / 2 - 0.35,
            tag="penalty",
            half=short(run.penalty / 2),
            k=penalty,
        )
        self._gone = Label(stage, stage.words.say("penalty-name"), theme.vector, tag="gone")
        self._counter = Readout(stage, "step-count", tag="step", count=[0, sum(run.steps)])
        self._corner = box.at((1, -1))
        self._axes = [Formula(stage, f"@vector _{k}", size=BODY, tag="weight") for k in (1, 2)]

    def show_floor(self, vector: Array, opacity: float) -> None:
        """With the vector itself, which ends under the ball."""
        view, ground, theme = self.view, self._ground, self.stage.theme
        with self.stage.faded(opacity):
            view.floor(ground.corners, round_steps(ground.width / 8)[0])
            view.arrow((0, 0), vector, theme.vector, tag="floor arrow")
            # Drawn again over the surface, which would all but hide it.
            tail, tip = view.to_stage([np.zeros(2), vector])
            show_arrow(self.stage, tail, tip, theme.vector, opacity=0.6, layer=SKIN + 0.05, tag="")
            for name, axis, ends in zip(
                self._axes, np.eye(2), (ground[::2], ground[1::2]), strict=True
            ):
                places = view.to_stage(np.outer(ends, axis))
                inner, outer = places[np.argsort(np.abs(ends))]
                self.stage.draw(Lines(places, theme.muted, THIN, layer=view.layer((0, 0), 0.2)))
                at, anchor = name.placed_near(outer, outer - inner, 0.12, self.stage.area)
                name.show(at, anchor, rank=Rank.NAME)

    def show_column(self, line: Line, kept: float, *, thin: float) -> None:
        """The costs, which fade in as it gets `thin`, and the penalty on top of them."""
        run, theme, width = self._run, self.stage.theme, mix(COLUMN, 1.5 * MEDIUM, thin)
        ends = raised([line.vector] * 3, [0, run.loss(line, 0), run.loss(line, kept)])
        foot, joint, top = self.view.to_stage(ends)
        self.stage.draw(
            Lines(np.array([foot, joint]), theme.mistake, width, opacity=thin, layer=_OVER),
            Lines(np.array([joint, top]), theme.vector, width, layer=_OVER, tag="penalty bar"),
        )

    def show_terms(self, costs: float, penalty: float) -> None:
        """The names and sizes of the first column's two parts, at those opacities."""
        run, stage, line = self._run, self.stage, self._run.line_at(0)
        ends = raised([line.vector] * 3, [0, run.loss(line, 0), run.loss(line)])
        foot, joint, top = self.view.to_stage(ends)
        with stage.faded(costs):
            at = show_brace(stage, foot, joint, stage.theme.mistake, gap=0.2)
            self._costs.show(at, RIGHT, rank=Rank.LABEL)
        at = (joint + top) / 2 + (0.3, 0.1)
        self._penalty.show(at, (LEFT[0], 1), opacity=penalty, rank=Rank.LABEL)

    def show_ball(self, line: Line, kept: float, *, ball: float, name: float) -> None:
        """`ball` is its size, and `name` the opacity of the loss that is written by it."""
        stage, theme = self.stage, self.stage.theme
        place = raised(line.vector, self._run.loss(line, kept))
        at, radius = self.view.to_stage([place]), round(0.16 * ball, 3)
        if radius:
            gleam = blend(theme.vector, (1.0, 1.0, 1.0), 0.75)
            stage.draw(Dots(at, theme.vector, radius, layer=_OVER + 0.1, tag="ball"))
            spot = at + radius * (np.array([-0.3, 0.35]) + 0.25 * _ROUND)
            stage.draw(Polygons(spot, gleam, layer=_OVER + 0.1))
        loss = place[2]
        self.view.callout(self._loss, place, (0.9 * ball, 1), gap=0.3, opacity=name, k=loss)

    def show_track(self, step: float, kept: float, opacity: float) -> None:
        """The vectors so far, laid on the surface, with a dot for each of the first few."""
        run, stage, line = self._run, self.stage, self._run.line_at(step)
        if step > 0:
            stops = np.append(_STOPS[step > _STOPS], step)
            vectors = np.array([run.line_at(stop).vector for stop in stops])
            laid, top = self.surface.over(vectors, line.bias, kept), self.column[1, 2]
            dots = self.view.to_stage(laid[np.isin(stops, range(4)) & (laid[:, 2] <= top)])
            track = self.view.to_stage(_below(laid, top))
            stage.draw(Lines(track, stage.theme.ink, MEDIUM, layer=_OVER, tag="track"))
            stage.draw(Dots(dots, stage.theme.ink, 0.06, layer=_OVER))
        self._counter.show(self._corner, (1, -1), opacity=opacity, count=int(step))

    def show_removed(self, line: Line, kept: float, opacity: float) -> None:
        """Along the vector's direction: what has been taken off the surface."""
        reach = self._ground.chord((0, 0), unit(line.vector))
        if opacity <= 0 or not reach or not length(line.vector):
            return
        vectors = np.outer(np.linspace(length(line.vector) / 2, reach[1], 40), unit(line.vector))
        old, new = (self.surface.over(vectors, line.bias, share) for share in (1, kept))
        under = old[:, 2] <= self.column[1, 2]
        if under.any():
            stage, colour = self.stage, self.stage.theme.vector
            upper, lower = self.view.to_stage([old[under], new[under]])
            with stage.faded(opacity):
                between = np.vstack([upper, lower[::-1]])
                stage.draw(Polygons(between, colour, opacity=0.3, layer=_OVER, tag="removed"))
                stage.draw(Lines(upper, colour, THIN, DASH, layer=_OVER))
                self.view.callout(self._gone, new[under][-1], (-0.5, -1), opacity=1 - kept)
