"""Why learning ends: for `cone`, `margin` and `convergence`."""
