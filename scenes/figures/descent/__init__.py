"""What only the scene `descent` draws."""

from perceptron_scenes.figures.descent.costs import Costs
from perceptron_scenes.figures.descent.field import Field
from perceptron_scenes.figures.descent.landscape import Landscape, loss_room
from perceptron_scenes.figures.descent.training import train, weights

__all__ = ["Costs", "Field", "Landscape", "loss_room", "train", "weights"]
