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


def landed_scores(scene):
    """What the flat ruler reads under each marker that stands on it. Negatives come first."""
    marks = sorted(scene.drawn("landings"), key=lambda mark: mark.shape == "triangle")
    places = np.concatenate([mark.points for mark in marks])
    return read_ruler(scene, places, "flat ticks", "flat number")


def pointing(scene):
    """The unit vector along which the arrow is drawn."""
    tail, tip = np.array(scene.drawn("arrow")[0].handle.ends)
    assert np.allclose(scene.drawn("arrow")[0].points[0], tip)
    return (tip - tail) / np.hypot(*(tip - tail))


def assert_drops_are_perpendicular(scene):
    start, end = on_stage(scene, "ruler")
    drops = on_stage(scene, "drops")
    assert np.abs((drops[:, 1] - drops[:, 0]) @ (end - start)).max() < 1e-6
