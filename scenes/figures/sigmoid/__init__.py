"""What only the scene `sigmoid` draws."""

from perceptron_scenes.figures.sigmoid.points import RisingPoints
from perceptron_scenes.figures.sigmoid.ramp import Ramp, bending, spare_floor

__all__ = ["Ramp", "RisingPoints", "bending", "spare_floor"]
