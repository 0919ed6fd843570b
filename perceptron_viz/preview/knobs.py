"""What can be dragged in a frame, and the option that each such knob sets.

Knobs are found by their marks' tags: "arrow" for `--vector`, "arrow K" for the Kth of `--vectors`,
"boundary" for `--bias`, and "probe" or "point arrow" for `--point`. In a scene that learns, the
arrow and the boundary set `--start`. Points are in the main plane's coordinates.
"""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length, signed_distances, unit
from perceptron_core.types import Array, Line, floats
from perceptron_viz.drawing.marks import Dots, Lines, Polygons
from perceptron_viz.options.model import as_typed
from perceptron_viz.parts.plane import Plane
from perceptron_viz.story.storyboard import Storyboard

UNSEEN = 0.004
"""In stage units: a quarter of a pixel at 540 lines."""
_FAINT = 0.3


class Knob(NamedTuple):
    name: str
    kind: Literal["tip", "point", "boundary"]
    ends: Array
    """(2, 2) as drawn: a tail and a tip, the origin and a point, or the boundary's ends."""
    vector: Array
    """What the options make the arrow, the point, or the boundary's normal."""
    sets: dict[str, str]
    """The options that a drag sets, with {} for its numbers."""


def takes(scene: Storyboard, option: str) -> bool:
    return option in type(scene.params).model_fields


def main_plane(scene: Storyboard) -> Plane | None:
    plane = getattr(scene, "plane", None)
    return plane if isinstance(plane, Plane) else None


def sets_start(scene: Storyboard) -> bool:
    """Whether the scene learns in its plane, from weights that are typed as `--start X,Y,B`."""
    return takes(scene, "start") and not takes(scene, "vector") and main_plane(scene) is not None


def has_bias(scene: Storyboard) -> bool:
    return takes(scene, "bias") or sets_start(scene)


def line_of(scene: Storyboard) -> Line | None:
    """The line that the options set. This may pose the scene."""
    if sets_start(scene):
        start = getattr(scene.params, "start", None)
        if isinstance(start, tuple):
            return Line(floats(start[:2]), sum(start[2:], 0.0))
        return _drawn_line(scene, scene.timeline.ends[0])
    if not takes(scene, "vector"):
        return None
    if "line" in vars(scene):
        return scene.line
    vector = getattr(scene.params, "vector", None)
    if isinstance(vector, tuple):
        return Line(floats(vector), getattr(scene.params, "bias", None) or 0.0)
    return _drawn_line(scene, 0)


def _drawn_line(scene: Storyboard, time: float) -> Line | None:
    """The line that a scene has chosen for itself, read from the frame at which it starts."""
    plane = main_plane(scene)
    if plane is None:
        return None
    scene.seek(time)
    arrow, boundary = _ends(scene, plane, "arrow"), _ends(scene, plane, "boundary")
    scale = getattr(getattr(scene, "arrow", None), "scale", 1)
    vector = np.zeros(2) if arrow is None else (arrow[1] - arrow[0]) / scale
    return Line(vector, 0.0 if boundary is None else -float(vector @ boundary[0]))


def line_knobs(
    scene: Storyboard, line: Line, arrow: ArrayLike | None, boundary: ArrayLike | None
) -> list[Knob]:
    x, y, bias = (f"{number:z.6g}" for number in (*line.vector, line.bias))
    # A vector that is typed has no bias of its own, so the one on screen is written down.
    by_tip, by_boundary = (
        {"vector": "{}"} | ({"bias": bias} if has_bias(scene) else {}),
        {"bias": "{}"},
    )
    if sets_start(scene):
        by_tip, by_boundary = {"start": f"{{}},{bias}"}, {"start": f"{x},{y},{{}}"}
    found = []
    if arrow is not None:
        found.append(Knob("vector", "tip", floats(arrow), line.vector, by_tip))
    if boundary is not None and has_bias(scene):
        found.append(Knob("boundary", "boundary", floats(boundary), line.vector, by_boundary))
    return found


def knobs(scene: Storyboard, line: Line | None) -> list[Knob]:
    """Those of the frame that is on the stage."""
    plane = main_plane(scene)
    if plane is None or _is_turned(scene):
        return []
    found = _layer_knobs(scene, plane)
    if line is not None:
        arrow = _ends(scene, plane, "arrow")
        if arrow is None and not line.vector.any():
            arrow = np.zeros((2, 2))
        found += line_knobs(scene, line, arrow, _ends(scene, plane, "boundary"))
        if sets_start(scene):
            # Weights that have been learned are not the user's to move.
            return [knob for knob in found if _is_in_place(knob, line, plane)]
    ends = _ends(scene, plane, "probe", "point arrow")
    if takes(scene, "point") and ends is not None:
        point = floats(getattr(scene.params, "point", None) or ends[1])
        found.append(Knob("point", "point", ends, point, {"point": "{}"}))
    return found


def _layer_knobs(scene: Storyboard, plane: Plane) -> list[Knob]:
    if not hasattr(scene.params, "layer"):
        return []
    vectors, biases = scene.params.layer()
    rows, found = [as_typed(tuple(vector)) for vector in vectors.tolist()], []
    for row, vector in enumerate(vectors):
        if (ends := _ends(scene, plane, f"arrow {row + 1}")) is not None:
            typed = ";".join([*rows[:row], "{}", *rows[row + 1 :]])
            sets = {"vectors": typed, "biases": as_typed(tuple(biases.tolist()))}
            found.append(Knob(f"vector {row + 1}", "tip", ends, vector, sets))
    return found


def _is_turned(scene: Storyboard) -> bool:
    """Whether the plane is drawn at an angle to its own mapping."""
    upright = [mark.points[0] for mark in scene.drawn("axes") if isinstance(mark, Lines)]
    return any(abs(ends[0, 0] - ends[1, 0]) > UNSEEN for ends in upright)


def _ends(scene: Storyboard, plane: Plane, *tags: str) -> Array | None:
    for mark in scene.stage.marks:
        if mark.tag in tags and mark.opacity > _FAINT:
            if isinstance(mark, Polygons):
                return plane.from_stage([mark.points[3:5].mean(axis=0), mark.points[0]])
            if isinstance(mark, Lines):
                return plane.from_stage(mark.points.reshape(-1, 2)[[0, -1]])
            if isinstance(mark, Dots):
                return plane.from_stage([plane.origin, mark.points[0]])
    return None


def is_as_set(scene: Storyboard, line: Line | None, name: str) -> bool:
    """Whether the frame on the stage has that knob where the options put it."""
    plane = main_plane(scene)
    if plane is None:
        return False
    knob = next((knob for knob in knobs(scene, line) if knob.name == name), None)
    if knob is None and name == "boundary" and line is not None:
        # One that has been dragged out of view is still where it was put.
        return bool(np.ptp(np.sign(signed_distances(plane.window.corners, *line))) == 0)
    return knob is not None and _is_in_place(knob, line, plane)


def _is_in_place(knob: Knob, line: Line | None, plane: Plane) -> bool:
    if knob.kind == "boundary" and line is not None:
        return bool(np.abs(signed_distances(knob.ends, *line)).max() * plane.scale < UNSEEN)
    if knob.kind == "point":
        return length(knob.ends[1] - knob.vector) * plane.scale < UNSEEN
    return length(unit(knob.ends[1] - knob.ends[0]) - unit(knob.vector)) < 1e-3
