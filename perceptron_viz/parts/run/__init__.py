"""A run of the perceptron algorithm, played step by step."""
