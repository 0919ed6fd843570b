"""What only the scene `sigmoid` draws."""

from perceptron_scenes.figures.sigmoid.points import RisingPoints
from perceptron_scenes.figures.sigmoid.staging import Staging

__all__ = ["RisingPoints", "Staging"]
