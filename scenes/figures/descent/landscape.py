"""The floor of all vectors, the loss as a column on it, and the ball on top of that column."""

import math

import numpy as np

from perceptron_core.geometry import angle_of, direction, length, perpendicular
from perceptron_core.types import Array, Line, floats
from perceptron_scenes.figures.descent.surface import SKIN, LossSurface
from perceptron_scenes.figures.descent.training import SHORT_STEPS, Training
from perceptron_viz.drawing.box import LEFT, RIGHT, Box
from perceptron_viz.drawing.layout import Room
from perceptron_viz.drawing.lens import Viewpoint, raised
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN, Dots, Lines, Mark, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.view3d import View3D
from perceptron_viz.words.numbers import round_steps, short

COLUMN = 0.55
"""The column's width on the stage, while it is the subject."""
_TILT, _DEPTH = math.radians(41), 0.42
_HEADER = 0.85
_OVER = SKIN + 0.1
_ROUND = direction(np.linspace(0, math.tau, 13))
_STOPS = np.append(np.arange(0, 8, 0.25), np.geomspace(8, 10_000, 60).round())
"""The steps, and shares of the first steps, through which the track is drawn."""
_TRIALS, _TRIAL_LENGTH = 12, 0.8


def loss_room(stage: Stage) -> Room:
    """The larger part of the frame. The data's plane keeps the rest."""
    across, up = (0.54, 1.0) if stage.shape == "wide" else (1.0, 0.5)
    return Room(across * stage.area.width, up * stage.area.height)


class Landscape:
    """Points are (v₁, v₂, loss). `kept` is the share of the penalty that is in the loss."""

    def __init__(self, stage: Stage, box: Box, run: Training) -> None:
        self.stage, self._run, theme = stage, run, stage.theme
        start, freed = run.line_at(0), run.line_at(sum(run.steps[:2]))
        visited = np.vstack([run.path[:, :2], run.tried(1).vector, (0, 0)])
        reach = 1.45 * float(np.hypot(*(visited - run.best.vector).T).max()) or 1.0
        top = max(1.3 * run.loss(start), 1.1 * run.loss(freed))
        self.surface = LossSurface(run, top, reach)
        bowl = self.surface.mesh(start.bias, 1.0).reshape(-1, 3)
        held = Box.around(np.vstack([bowl[:, :2], visited]))
        side = max(held.width, held.height)
        self._ground = ground = held.inset(-0.08 * side)
        self.whole = np.vstack([bowl, (0, -0.1 * side, 0), (0, 0, 0)])
        """The surface, and the floor round the origin."""
        self.column = raised([start.vector] * 2, [0, run.loss(start, 0)])
        """What the camera holds before there is a floor."""
        self.view = View3D(
            stage, box.trimmed(top=_HEADER), ground.corners, bowl, height=_DEPTH * side / top
        )
        stops = run.path[: SHORT_STEPS + 1, :2]
        near = np.vstack([stops, (0, 0), run.best.vector])
        self.near = Box.around(near).inset(-0.24 * (length(np.ptp(near, axis=0)) or side)).corners
        """The part of the floor in which the first steps are taken."""
        self.level, self.above = Viewpoint(0, math.pi / 2), Viewpoint(0, 0)
        self.tilted = Viewpoint(0, _TILT, 0.12)
        """All keep the floor's axes as the plane has them."""

        lines = (start, run.tried(1), run.line_at(SHORT_STEPS), run.line_at(run.steps[0]), freed)
        rests = [
            run.loss(line, kept)
            for line in (*lines, run.line_at(sum(run.steps)))
            for kept in (0, 1)
        ]
        self._loss = Formula(
            stage, '@"loss-name" = {k:.1}', theme.mistake, 1.15 * LARGE, tag="loss", k=rests
        )
        law = '@"penalty-name" = {half} norm(@vector)^2'
        self._penalty = Formula(
            stage, law, theme.vector, tag="penalty", half=short(run.penalty / 2)
        )
        say = stage.words.say
        self._bottom = Label(stage, say("bottom-name"), tag="bottom")
        self._steepest = Label(
            stage, say("steepest-name"), theme.best, 1.1 * BODY, tag="steepest name"
        )
        self._counter = Readout(stage, "step-count", tag="step", count=[0, sum(run.steps)])
        self._header = box.trimmed(0.15, box.height - _HEADER, 0.15)
        self._axes = [Formula(stage, f"@vector _{k}", size=LARGE, tag="weight") for k in (1, 2)]

    def _over(self, *marks: Mark) -> None:
        """Draw marks on top of the surface."""
        for mark in marks:
            mark.layer, mark.clip = _OVER, self.view.box
        self.stage.draw(*marks)

    def show_floor(self, opacity: float, named: float) -> None:
        """Its axes are `named` where they leave the view, on the right and at the front."""
        view, ground, grey = self.view, self._ground, self.stage.theme.muted
        with self.stage.faded(opacity):
            view.floor(ground.corners, round_steps(ground.width / 8)[0])
            axes = np.outer(ground[::2], (1, 0)), np.outer(ground[1::2], (0, 1))[::-1]
            for name, ends, side in zip(self._axes, axes, ((1, -1), (1, 0)), strict=True):
                view.lines(ends, grey, THIN)
                view.callout(name, ends[1], side, gap=0.12, opacity=named, rank=Rank.NAME)

    def show_vector(self, vector: Array, opacity: float) -> None:
        """On the floor, where it ends under the ball."""
        tail, tip = self.view.to_stage([np.zeros(2), vector])
        colour, clip = self.stage.theme.vector, self.view.box
        show_arrow(
            self.stage,
            tail,
            tip,
            colour,
            opacity=opacity,
            layer=_OVER,
            clip=clip,
            tag="floor arrow",
        )

    def show_column(self, line: Line, *, thin: float, braced: float, opacity: float) -> None:
        """The sum of the costs, which fades in as it gets `thin`."""
        stage, red = self.stage, self.stage.theme.mistake
        ends = self.view.to_stage(raised([line.vector] * 2, [0, self._run.loss(line, 0)]))
        self._over(
            Lines(ends, red, mix(COLUMN, 2 * MEDIUM, thin), opacity=clamp(3 * thin) * opacity)
        )
        with stage.faded(braced):
            show_brace(stage, ends[0], ends[1], red, gap=COLUMN / 2 + 0.1)

    def show_loss(self, line: Line, kept: float, shown: float, moved: float) -> None:
        """It is `moved` from the column's brace to the corner, where it covers nothing."""
        beside = self.view.to_stage(self.column).mean(axis=0) - (
            COLUMN / 2 + 0.5 + self._loss.width,
            0.3,
        )
        at = mix(beside, self._header.at(LEFT), moved)
        self._loss.show(
            at, (-1, 0), opacity=shown, rank=Rank.LABEL - 1, k=self._run.loss(line, kept)
        )

    def show_ball(self, line: Line, kept: float, size: float) -> None:
        theme, radius = self.stage.theme, round(0.15 * size, 3)
        at = self.view.to_stage([raised(line.vector, self._run.loss(line, kept))])
        if radius:
            gleam = blend(theme.vector, (1.0, 1.0, 1.0), 0.75)
            spot = at + radius * (np.array([-0.3, 0.35]) + 0.25 * _ROUND)
            self._over(Dots(at, theme.vector, radius, tag="ball"), Polygons(spot, gleam))

    def show_penalty(self, bias: float, kept: float, opacity: float) -> None:
        """Struts from the surface's rim up to where the whole penalty holds it."""
        if opacity > 0:
            colour = self.stage.theme.vector
            rims = self.view.to_stage([self.surface.mesh(bias, share)[-1] for share in (kept, 1.0)])
            with self.stage.faded(opacity):
                self._over(
                    Lines(rims.swapaxes(0, 1)[::2], colour, THIN, opacity=0.7, tag="struts"),
                    Lines(rims[1], colour, THIN, DASH if kept < 1 else ()),
                )
                self._penalty.show(self._header.at(RIGHT), RIGHT, rank=Rank.LABEL)

    def show_bottom(self, bias: float, opacity: float) -> None:
        """The lowest place of the penalised surface."""
        if opacity > 0:
            mesh = self.surface.mesh(bias, 1.0).reshape(-1, 3)
            place, ink = mesh[mesh[:, 2].argmin()], self.stage.theme.ink
            self._over(
                Dots(
                    self.view.to_stage([place]), ink, 0.09, "diamond", opacity=opacity, tag="lowest"
                )
            )
            self.view.callout(self._bottom, place, (1, 0.2), gap=0.26, opacity=opacity)

    def show_trials(self, line: Line, fanned: float, chosen: float, rest: float) -> None:
        """Arrows all round the ball, seen from above. That which falls fastest is `chosen`.

        `rest` is the opacity of the others, and of its name.
        """
        downhill = -self.surface.slope(line.vector, line.bias)
        if fanned <= 0 or not length(downhill):
            return
        stage, theme = self.stage, self.stage.theme
        ball = self.view.to_stage(raised(line.vector, self._run.loss(line)))
        for index in range(_TRIALS):
            turn, grown = (
                math.tau * index / _TRIALS,
                clamp(_TRIALS * fanned - (index - 1) % _TRIALS),
            )
            way, picked = direction(angle_of(downhill) + turn), chosen * (not index)
            tip = ball + way * grown * _TRIAL_LENGTH * (1 + 0.7 * picked)
            colour, width = blend(theme.ink, theme.best, picked), mix(0.7, 2.0, picked) * MEDIUM
            opacity, tag = ((1 - 0.45 * chosen) * rest, "trial") if index else (1.0, "steepest")
            show_arrow(
                stage,
                ball + 0.2 * way * grown,
                tip,
                colour,
                width,
                opacity=opacity,
                layer=_OVER,
                casing=0.01,
                tag=tag,
            )
        way = direction(angle_of(downhill))
        side = perpendicular(way) * (1 if way[0] >= 0 else -1)
        at, anchor = self._steepest.placed_near(
            ball + 1.7 * _TRIAL_LENGTH * way, floats(side + 0.5 * way), 0.22, self.view.box
        )
        self._steepest.show(at, anchor, opacity=chosen * rest, rank=Rank.LABEL)

    def show_onward(self, line: Line, opacity: float) -> None:
        """An arrow from the ball, on along the unpenalised surface the way that v grows."""
        ends = self.surface.over(np.outer([1.08, 1.4], line.vector), line.bias, 0)
        (tail, tip), colour = self.view.to_stage(ends), self.stage.theme.best
        show_arrow(
            self.stage,
            tail,
            tip,
            colour,
            opacity=opacity,
            layer=_OVER,
            clip=self.view.box,
            tag="onward",
        )

    def show_track(self, step: float, kept: float, opacity: float, detour: float) -> None:
        """The vectors so far, on the surface. Those after it settles have the opacity `detour`."""
        run, ink, bias = self._run, self.stage.theme.ink, self._run.line_at(step).bias
        for first, last, shown in (
            (0, run.steps[0], 1.0),
            (run.steps[0], sum(run.steps[:2]), detour),
        ):
            if (end := min(step, last)) > first:
                stops = np.append(first + _STOPS[end > first + _STOPS], end)
                vectors = np.array([run.line_at(stop).vector for stop in stops])
                track = self.view.to_stage(self.surface.over(vectors, bias, kept))
                dots = track[np.isin(stops, range(SHORT_STEPS + 1))]
                self._over(
                    Lines(track, ink, MEDIUM, opacity=shown, tag="track"), Dots(dots, ink, 0.07)
                )
        at = self._header.at(RIGHT)
        self._counter.show(at, RIGHT, opacity=opacity, rank=Rank.LABEL, count=int(step))
