"""The camera: it frames each beat's subject in a plane, and glides from one to the next."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.parts.panel import Clock, Panel, change_at
from perceptron_viz.parts.plane import Plane


class Camera:
    """It opens on `subject`, by default the plane's own content, and makes way for the `panel`.

    A subject is any number of (..., 2) points of the plane. `--window` holds the camera still.
    """

    def __init__(
        self, plane: Plane, panel: Panel | None = None, *subject: ArrayLike, share: float = 1.0
    ) -> None:
        self._plane, self._panel = plane, panel
        self._cues: list[str] = []
        self._subjects = [self._around(subject, share)]

    def frame(self, cue: str, *subject: ArrayLike, share: float = 1.0, far: bool = False) -> None:
        """During a cue, move until the subject spans that share of the view.

        With no subject, go back to the plane's own content. Give moves in order of time.
        Far outliers are left out of a subject, unless `far` is on.
        """
        self._cues.append(cue)
        self._subjects.append(self._around(subject, share, far))

    def _around(self, subject: tuple[ArrayLike, ...], share: float, far: bool = False) -> Box:
        home = self._plane.content
        box = self._plane.around(*subject) if subject else home
        if far:
            box = Box.around(np.vstack([np.reshape(item, (-1, 2)) for item in subject]))
        # Past this, rounding errors would show. A single point keeps the usual scale.
        least = 1e-7 * max(np.abs(home).max(), np.abs(box).max())
        size = box if max(box.width, box.height) > least else home
        return Box.sized(size.width / share, size.height / share, box.at())

    def look(self, now: Clock) -> None:
        """Lay out the panel and aim the plane. Call it first in `pose`."""
        plane = self._plane
        rooms, opened = (plane.room, plane.room), 1.0
        plane.place(self._panel.arrange(now) if self._panel else plane.room)
        if self._panel:
            rooms, opened = self._panel.moving[:2], self._panel.moving[2]
        index, progress = change_at(now, self._cues)
        before, after = self._subjects[max(0, index - 1)], self._subjects[index]
        (near, start), (far, end) = plane.fit(before), plane.fit(after)
        moved, middle = ease(progress), plane.inner.at()
        scale = far if moved == 1 else near * (far / near) ** moved
        # The zoom is even, and about the one point that both views have in the same place.
        zooms = abs(far / near - 1) > 1e-3
        panned = (1 / scale - 1 / near) / (1 / far - 1 / near) if zooms else moved
        centre = mix((middle - start) / near, (middle - end) / far, panned)
        left = plane.fit(before if moved < 1 else after, rooms[opened == 1])[0]
        plane.glide(scale, middle - scale * centre, (left, plane.fit(after, rooms[1])[0]))
        plane.is_close = not (moved == 1 and after == plane.content)
