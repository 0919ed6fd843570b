"""The parts that play a run of the perceptron algorithm."""
