"""Node diagrams and layers: for `neuron`, `layer` and `network`."""
