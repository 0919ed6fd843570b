"""What can be dragged in a frame, and how a drag keeps its view and its moment.

Points are in the plane's coordinates. A `view` places that plane in a picture: the plane's
point (x, y) lies at the shares (left + across·x, top − down·y) of the picture's width and height.
"""

import math
from typing import Any, Literal, NamedTuple

import numpy as np

from perceptron_core.geometry import length, signed_distances, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import Lines, Polygons
from perceptron_viz.parts.plane import Plane
from perceptron_viz.story.storyboard import Storyboard

Handle = Literal["tip", "boundary"]

_FAINT = 0.3
_UNSEEN = 0.004
"""In stage units: a quarter of a pixel at 540 lines."""


class View(NamedTuple):
    left: float
    top: float
    across: float
    down: float


def takes(scene: Storyboard, option: str) -> bool:
    return option in type(scene.params).model_fields


def has_line(scene: Storyboard) -> bool:
    """Whether `--vector` sets `scene.line`, on data of the scene's own."""
    return takes(scene, "vector") and "line" in vars(scene)


def handles(scene: Storyboard) -> dict[str, Any] | None:
    """The arrow and the boundary of the frame on the stage, as far as options can move them."""
    plane = _plane(scene)
    if plane is None or not has_line(scene):
        return None
    arrow, boundary = _arrow(scene, plane), _boundary(scene, plane)
    return {
        "view": _view(scene, plane)._asdict(),
        "window": list(plane.window),
        "arrow": None if arrow is None else arrow.tolist(),
        "boundary": None if boundary is None else boundary.tolist(),
    }


def _plane(scene: Storyboard) -> Plane | None:
    plane = getattr(scene, "plane", None)
    return plane if isinstance(plane, Plane) else None


def _view(scene: Storyboard, plane: Plane) -> View:
    frame = scene.stage.frame
    return View(
        (plane.origin[0] - frame.left) / frame.width,
        (frame.top - plane.origin[1]) / frame.height,
        plane.scale / frame.width,
        plane.scale / frame.height,
    )


def _arrow(scene: Storyboard, plane: Plane) -> Array | None:
    """(2, 2): its tail and its tip."""
    for mark in scene.drawn("arrow"):
        if isinstance(mark, Polygons) and mark.opacity > _FAINT and mark.clip == plane.box:
            return plane.from_stage([mark.points[3:5].mean(axis=0), mark.points[0]])
    return None


def _boundary(scene: Storyboard, plane: Plane) -> Array | None:
    """(2, 2): its ends."""
    for mark in scene.drawn("boundary") if takes(scene, "bias") else ():
        if isinstance(mark, Lines) and mark.opacity > _FAINT and mark.clip == plane.box:
            return plane.from_stage(mark.points.reshape(-1, 2)[[0, -1]])
    return None


def window_that_holds(scene: Storyboard, view: View) -> str | None:
    """The `--window` that brings the plane back to `view`, or None if it is there.

    A pinned window is not enough by itself: a readout that gains a digit takes room from the plane.
    """
    plane, frame = _plane(scene), scene.stage.frame
    if plane is None or not takes(scene, "window"):
        return None
    scale = view.across * frame.width
    origin = np.array([frame.left + view.left * frame.width, frame.top - view.top * frame.height])
    wanted = (plane.box.corners[[0, 2]] - origin) / scale
    drift = np.abs(plane.to_stage(wanted) - plane.box.corners[[0, 2]]).max()
    if scene.stage.window is not None and drift < _UNSEEN:
        return None
    decimals = math.ceil(-math.log10(_UNSEEN / 2 / scale))
    return ",".join(f"{round(edge, decimals):.12g}" for edge in wanted.T.ravel().tolist())


def time_that_shows(scene: Storyboard, handle: Handle, time: float) -> float:
    """`time`, unless the scene has moved that handle away from where its options put it.

    Then it is the nearest end of a beat at which the picture does follow the drag, if there is one.
    """
    playback = scene.playback
    stops = [playback.start, *(scene.timeline.ends[index] for index in playback.indices)]
    for moment in (time, *sorted(stops, key=lambda stop: abs(stop - time))):
        scene.seek(moment)
        if _is_as_set(scene, handle):
            return moment
    return time


def _is_as_set(scene: Storyboard, handle: Handle) -> bool:
    plane = _plane(scene)
    if plane is None or not has_line(scene):
        return True
    vector, bias = scene.line
    if handle == "tip":
        arrow = _arrow(scene, plane)
        return arrow is not None and length(unit(arrow[1] - arrow[0]) - unit(vector)) < 1e-3
    ends = _boundary(scene, plane)
    if ends is None:
        # A boundary that has been dragged out of view is still where it was put.
        sides = np.sign(plane.window.corners @ vector + bias)
        return bool(abs(sides.sum()) == len(sides))
    return bool(np.abs(signed_distances(ends, vector, bias)).max() * plane.scale < _UNSEEN)
