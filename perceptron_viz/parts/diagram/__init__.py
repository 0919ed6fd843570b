"""The node diagram of a neuron, a layer or a network."""
