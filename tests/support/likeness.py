"""Where two pictures differ by more than two builds of Cairo would."""

import numpy as np
from scipy import ndimage

# In levels of 255. Rounding may move a flat colour by one; a grid line, blurred, is 2 or 3.
ROUNDING = 1.05
# Anti-aliasing errs only at edges, and in proportion to their contrast.
SHARE_OF_CONTRAST = 0.03
HIGHLIGHT = (255, 0, 255)


def excess(reference, now):
    """Each pixel's difference as a multiple of what is allowed there."""
    # Blurred with its sign, ink that went to the next pixel cancels, but lost ink does not.
    difference = ndimage.gaussian_filter(now.astype(np.float32) - reference, 1, axes=(0, 1))
    contrast = ndimage.morphological_gradient(reference, size=(5, 5, 1))
    return (np.abs(difference) / (ROUNDING + SHARE_OF_CONTRAST * contrast)).max(axis=2)


def changed(reference, now):
    """A mask of the pixels that differ."""
    if np.array_equal(reference, now):
        return np.zeros(now.shape[:2], bool)
    return excess(reference, now) > 1


def highlighted(reference, mask):
    """The reference in dim grey, with the mask in a colour, and grown so that a speck shows."""
    grey = (reference.mean(axis=2, keepdims=True) / 3).astype(np.uint8)
    return np.where(ndimage.binary_dilation(mask)[..., None], np.uint8(HIGHLIGHT), grey)
