"""Manim's configuration, the Typst compiler and the stamps are each one per process."""

import threading

DRAWING = threading.RLock()
"""Held while any of them is used, so that threads take turns to draw but encode side by side."""
