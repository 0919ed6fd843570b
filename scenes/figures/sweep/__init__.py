"""What only the scene `sweep` draws."""

from perceptron_scenes.figures.sweep.dial import Dial
from perceptron_scenes.figures.sweep.gap import Gap
from perceptron_scenes.figures.sweep.turn import Turn

__all__ = ["Dial", "Gap", "Turn"]
