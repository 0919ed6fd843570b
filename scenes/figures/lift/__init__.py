"""What only the scene `lift` draws."""

from perceptron_scenes.figures.lift.entries import RULE, Entries
from perceptron_scenes.figures.lift.sheet import Sheet, tilted_bias

__all__ = ["RULE", "Entries", "Sheet", "tilted_bias"]
