"""Where handles are in a picture, and how a drag keeps its view."""

import math
from typing import Any, NamedTuple

import numpy as np

from perceptron_core.types import Line
from perceptron_viz.drawing.box import Box
from perceptron_viz.preview.handles import UNSEEN, BoundHandle, handles, main_plane, takes
from perceptron_viz.story.storyboard import Storyboard


class View(NamedTuple):
    """The plane's (x, y) lies at these shares of a picture: (left + across·x, top − down·y)."""

    left: float
    top: float
    across: float
    down: float


def describe_handles(found: list[BoundHandle], view: View, window: Box) -> dict[str, Any]:
    listed = [
        one._asdict() | {"ends": one.ends.tolist(), "vector": one.vector.tolist()} for one in found
    ]
    return {"view": view._asdict(), "window": list(window), "knobs": listed}


def frame_handles(scene: Storyboard, line: Line | None) -> dict[str, Any] | None:
    """The handles of the frame that is on the stage."""
    plane, frame = main_plane(scene), scene.stage.frame
    if plane is None:
        return None
    view = View(
        (plane.origin[0] - frame.left) / frame.width,
        (frame.top - plane.origin[1]) / frame.height,
        plane.scale / frame.width,
        plane.scale / frame.height,
    )
    return describe_handles(handles(scene, line), view, plane.framed)


def window_that_holds(scene: Storyboard, view: View) -> str | None:
    """The `--window` that brings the plane back to `view`, or None if it is there.

    A pinned window is not enough by itself: a readout that gains a digit takes room from the plane.
    """
    plane, frame = main_plane(scene), scene.stage.frame
    if plane is None or not takes(scene, "window"):
        return None
    scale = view.across * frame.width
    origin = np.array([frame.left + view.left * frame.width, frame.top - view.top * frame.height])
    wanted = (plane.inner.corners[[0, 2]] - origin) / scale
    drift = np.abs(plane.to_stage(wanted) - plane.inner.corners[[0, 2]]).max()
    if scene.stage.window is not None and drift < UNSEEN:
        return None
    decimals = math.ceil(-math.log10(UNSEEN / 2 / scale))
    return ",".join(f"{round(edge, decimals):z.12g}" for edge in wanted.T.ravel().tolist())
