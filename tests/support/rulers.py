"""Reading a drawn ruler as a viewer would: by its ticks and the numbers beside them."""

import numpy as np

from support.scenes import numbers_in


def read_ruler(scene, places, tick_tag="ruler ticks", number_tag="ruler number"):
    """What the ruler on the stage reads at (n, 2) stage places."""
    ticks = np.concatenate([mark.points for mark in scene.drawn(tick_tag)])
    across = ticks[0, 1] - ticks[0, 0]
    along = np.array([-across[1], across[0]]) / np.hypot(*across)
    positions = ticks.mean(axis=1) @ along
    marked, values = [], []
    for label in scene.drawn(number_tag):
        marked.append(positions[np.abs(positions - label.box.at() @ along).argmin()])
        values.append(numbers_in(label.text)[0])
    assert len(set(values)) == len(values) >= 2
    scale = np.polyfit(marked, values, 1)
    assert np.allclose(np.polyval(scale, marked), values)
    return np.polyval(scale, np.asarray(places) @ along)


def on_stage(scene, tag):
    return np.concatenate([mark.points for mark in scene.drawn(tag)])
