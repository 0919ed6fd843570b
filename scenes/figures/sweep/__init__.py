"""What only the scene `sweep` draws."""

from perceptron_scenes.figures.sweep.landings import Landings
from perceptron_scenes.figures.sweep.turn import Turn

__all__ = ["Landings", "Turn"]
