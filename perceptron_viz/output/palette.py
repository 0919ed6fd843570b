"""One palette for a whole GIF. A colour always gets the same entry, so nothing shimmers."""

from dataclasses import astuple
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy.spatial import KDTree

from perceptron_viz.story.storyboard import Storyboard

Bytes = NDArray[np.uint8]

COLOURS = 255
"""The 256th entry is transparent: it stands for a pixel that is as it was in the last frame."""
_SAMPLED_FRAMES = 24
_EXACT_COLOURS = 40


class Palette:
    def __init__(self, colours: Bytes) -> None:
        """`colours` is (at most 255, 3) RGB."""
        self.argb = np.zeros((256, 4), np.uint8)
        self.argb[:COLOURS, 0] = 255
        self.argb[: len(colours), 1:] = colours
        self._nearest = KDTree(colours)
        self._entry_of = np.full(1 << 24, COLOURS, np.uint8)

    @classmethod
    def of_scene(cls, scene: Storyboard) -> Self:
        """The theme's colours and the commonest ones exactly; the rest for edges and fades."""
        seen = []
        for time in np.linspace(scene.playback.start, scene.playback.end, _SAMPLED_FRAMES).tolist():
            scene.photograph(time)
            seen.append(np.unique(_packed(scene.pixels), return_counts=True))
        packed, which = np.unique(np.concatenate([found for found, _ in seen]), return_inverse=True)
        counts = np.bincount(which, np.concatenate([counted for _, counted in seen]))
        colours = _unpacked(packed)
        theme = np.rint(255 * np.array(astuple(scene.theme))).astype(np.uint8)
        commonest = colours[np.argsort(-counts, kind="stable")[:_EXACT_COLOURS]]
        exact = np.unique(np.concatenate([theme, commonest]), axis=0)
        # By the root of their counts, large flat areas weigh more than edges without swamping them.
        weighted = np.repeat(colours, np.sqrt(counts).astype(int), axis=0)
        others = Image.fromarray(weighted[None]).quantize(COLOURS - len(exact), kmeans=2)
        return cls(np.concatenate([exact, np.array(others.getpalette(), np.uint8).reshape(-1, 3)]))

    def entries(self, pixels: Bytes) -> Bytes:
        """The nearest entry for each of (height, width, 4) RGBA pixels."""
        packed = _packed(pixels)
        entries = self._entry_of.take(packed)
        unseen = entries == COLOURS
        if unseen.any():
            new = np.unique(packed[unseen])
            self._entry_of[new] = self._nearest.query(_unpacked(new))[1]
            entries[unseen] = self._entry_of[packed[unseen]]
        return entries


def _packed(pixels: Bytes) -> NDArray[np.uint32]:
    packed: NDArray[np.uint32] = pixels.view("<u4")[..., 0] & np.uint32(0xFFFFFF)
    return packed


def _unpacked(packed: NDArray[np.uint32]) -> Bytes:
    return packed.astype("<u4").view(np.uint8).reshape(-1, 4)[:, :3]
