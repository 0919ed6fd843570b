"""The band about a boundary in which scores are small."""

from perceptron_core.types import Array
from perceptron_viz.drawing.box import where_positive
from perceptron_viz.drawing.marks import DASH, THIN, Layer, Polygons
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.plane import Plane


def show_band(
    plane: Plane, vector: Array, bias: float, limit: float, opacity: float = 1.0, tag: str = "band"
) -> None:
    """Tint the plane where |v·x + b| ≤ `limit`, between dashed edges."""
    band, colour = plane.window.corners, plane.stage.theme.boundary
    edge = Boundary(plane, colour, 0.8 * THIN, DASH, tag=f"{tag} edge")
    for sign in (-1, 1):
        band = where_positive(band, limit - sign * (band @ vector + bias))
        edge.show(vector, bias - sign * limit, opacity=opacity, tint=0)
    plane.stage.draw(
        Polygons(plane.to_stage(band), colour, opacity=0.13 * opacity, layer=Layer.TINT, tag=tag)
    )
