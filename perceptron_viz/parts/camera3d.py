"""The camera of a 3-D figure: it frames each beat's subject, and glides from one to the next."""

import math
from collections.abc import Callable
from typing import NamedTuple

from numpy.typing import ArrayLike

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.grid import running_off
from perceptron_viz.drawing.lens import Framing, Viewpoint
from perceptron_viz.drawing.motion import ease
from perceptron_viz.parts.panel import Clock, Panel, change_at
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.view3d import View3D


class _Shot(NamedTuple):
    where: Viewpoint | Plane
    subject: tuple[ArrayLike, ...]
    share: float


class Camera3D:
    """It opens on `subject`, by default all the view's content, and makes way for the `panel`.

        view = View3D(stage, stage.area, outline, points)       # in build
        camera = Camera3D(view, panel, plane)                   # or a Viewpoint
        camera.frame("rise.tilt", Viewpoint(-0.4, 1.1, 0.2))
        camera.orbit("cut.reveal")
        camera.frame("gap.close", None, two_points, share=0.6)

        camera.look(now, *walls)                                # first in pose
        view.floor(outline)
        view.shadows(points)
        view.face(corners, colour)

    `where` is a viewpoint, or a `Plane` for the floor to lie exactly on. If that plane has a
    `Camera`, let it look first. Give moves in order of time.
    """

    def __init__(
        self,
        view: View3D,
        panel: Panel | None,
        where: Viewpoint | Plane,
        *subject: ArrayLike,
        share: float = 1.0,
    ) -> None:
        self._view, self._panel, self._room = view, panel, view.box
        self._cues: list[str] = []
        self._shots = [_Shot(where, subject, share)]
        self._move: tuple[object, Callable[[float], Framing]] | None = None

    def frame(
        self, cue: str, where: Viewpoint | Plane | None, *subject: ArrayLike, share: float = 1.0
    ) -> None:
        """During a cue, move until the subject spans that share of the view. None does not turn."""
        self._cues.append(cue)
        self._shots.append(_Shot(where or self._shots[-1].where, subject, share))

    def orbit(self, cue: str, degrees: float = 8.0) -> None:
        """During a cue, walk anticlockwise round the same subject, which shows its depth."""
        where, subject, share = self._shots[-1]
        start = where if isinstance(where, Viewpoint) else Viewpoint()
        end = start._replace(azimuth=start.azimuth + math.radians(degrees))
        self.frame(cue, end, *subject, share=share)

    def _framing(self, shot: _Shot, room: Box) -> Framing:
        if isinstance(shot.where, Plane):
            return self._view.over(shot.where)
        box = Box.sized(shot.share * room.width, shot.share * room.height, room.at())
        return self._view.fit(shot.where, *shot.subject, margin=0.3 * shot.share, box=box)

    def look(self, now: Clock, *walls: ArrayLike) -> None:
        """Lay out the panel and aim the view. `walls` are as for `View3D.look`."""
        view = self._view
        room = self._panel.arrange(now) if self._panel else self._room
        view.box = running_off(room, view.stage.frame)[0]
        index, progress = change_at(now, self._cues)
        framing = self._framing(self._shots[index], room)
        if progress < 1:
            start = self._framing(self._shots[index - 1], room)
            key = index, room, start.scale, framing.scale, *start.centre, *framing.centre
            if self._move is None or self._move[0] != key:
                self._move = key, view.move(start, framing, *self._shots[index].subject)
            framing = self._move[1](ease(progress))
        view.look(framing, *walls)
