"""Opening scenes, and reading what they draw."""

import itertools
import re

import cairo
import numpy as np

from perceptron_viz.drawing.marks import Dots, Lettering, Rank, Raster
from perceptron_viz.story.opening import open_scene
from perceptron_viz.story.settings import Settings

ASPECTS = {"wide": "640x360", "square": "360x360", "tall": "360x640"}


def opened(name, **options):
    return open_scene(Settings.parse(name, {"size": ASPECTS["wide"], **options}))


def pose(scene, beat, progress=1.0):
    """At that share of a beat's movement, or of a cue. At 1, a beat's hold is over too."""
    start, arrival = scene.timeline.span(beat)
    moving = start + (arrival - start) * progress
    scene.seek(scene.timeline.time_of(beat) if progress == 1 else moving)
    return scene


def moments(scene, shares=(0.0, 0.3, 0.6, 1.0)):
    """Pose the scene through every beat, mid-motion too, yielding where it is."""
    for beat, share in itertools.product(scene.timeline.beats, shares):
        pose(scene, beat.name, share)
        yield f"{beat.name} at {share}"


def drawn_points(scene, tag, plane=None):
    """The points of all marks with this tag, in the plane's coordinates. Negatives come first."""
    marks = sorted(scene.drawn(tag), key=lambda mark: getattr(mark, "shape", "") == "triangle")
    points = np.concatenate([mark.points for mark in marks])
    return (plane or scene.plane).from_stage(points)


def by_class(data):
    """The rows of `data.X` in the order in which their markers are drawn."""
    return data.X if data.y is None else data.X[np.argsort(data.y, kind="stable")]


def numbers_in(text):
    found = re.findall(r"(?<![\w.])(?:− ?)?\d+(?:,\d{3})*(?:\.\d+)?(?:e−?\d+)?", text)
    return [float(re.sub("[, ]", "", item).replace("−", "-")) for item in found]


def readout(scene, tag):
    """The numbers in the one text that has this tag."""
    (mark,) = scene.drawn(tag)
    return numbers_in(mark.text)


def equation(scene, tag):
    """The terms that have this tag, in the order in which they are read, as one text."""
    terms = sorted(scene.drawn(tag), key=lambda mark: (-round(mark.origin[1], 1), mark.origin[0]))
    return " ".join(term.text for term in terms)


def arrow_tip(scene, tag="arrow"):
    (mark,) = scene.drawn(tag)
    return scene.plane.from_stage(mark.points[0])


def faults(scene):
    """What the frame on the stage does against the rules for text and geometry."""
    frame, found = scene.stage.frame, []
    texts = [mark for mark in scene.stage.marks if isinstance(mark, Lettering)]
    for text in texts:
        if text.size < min(frame.width, frame.height) / 36 - 1e-9:
            found.append(f"too small: {text.text}")
        if not _inside(np.reshape(text.box, (2, 2)), frame):
            found.append(f"leaves the frame: {text.text}")
        if re.search(r"− ?0([.,]0+|\.)?(?![\d.]|,\d)|\bnan\b|\binf\b", text.text):
            found.append(f"a bad number: {text.text}")
    legible = [text for text in texts if text.opacity > 0.1 and text.rank != Rank.FLYING]
    for one, other in itertools.combinations(legible, 2):
        a, b = one.box, other.box
        if min(a.right - b.left, b.right - a.left, a.top - b.bottom, b.top - a.bottom) > 1e-6:
            found.append(f"overlap: {one.text} | {other.text}")
    for mark in scene.stage.marks:
        if not isinstance(mark, Lettering | Raster) and not np.isfinite(mark.points).all():
            found.append(f"not finite: {mark.tag}")
        is_data = isinstance(mark, Dots) and mark.tag == "points" and mark.opacity > 0.5
        # A camera may leave points behind, and a far outlier is only pointed to.
        plane = getattr(scene, "plane", None)
        is_close = getattr(plane, "is_close", False)
        left_out = len(getattr(plane, "outliers", ()))
        if is_data and not is_close and _outside(mark.points, mark.clip or frame) > left_out:
            found.append("points out of view")
    return found


def _outside(points, box):
    return sum(not _inside(point, box) for point in points) if not _inside(points, box) else 0


def _inside(points, box):
    return (points >= np.array(box[:2]) - 1e-6).all() and (points <= np.array(box[2:]) + 1e-6).all()


def painted_afresh(scene, painter=None):
    """The stage's marks, one after another on a clean background."""
    pixels = scene.stage_camera.background.copy()
    size = pixels.shape[1::-1]
    canvas = cairo.Context(cairo.ImageSurface.create_for_data(pixels, cairo.FORMAT_ARGB32, *size))
    for mark in scene.stage.marks:
        (painter or scene.stage_camera.painter).paint(canvas, mark)
    return pixels
