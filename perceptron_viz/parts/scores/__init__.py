"""Scores on a ruler: for the scenes from `reductions` to `activation`."""
