"""Outputs as probabilities: for `sigmoid`, `contours` and `descent`."""
