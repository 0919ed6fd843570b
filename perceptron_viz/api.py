"""The product from Python."""

import os
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any

from perceptron_viz.messages import forget_notices
from perceptron_viz.output.clip import Clip

if TYPE_CHECKING:
    from perceptron_viz.story.storyboard import Storyboard


def render(
    scene: "str | type[Storyboard]", *, output: str | os.PathLike[str] | None = None, **options: Any
) -> Clip:
    """Write a scene as a video or a still, by default to `renders/SCENE.mp4`.

    The options are the command's flags with underscores: `max_passes=50`, `from_="turn"`,
    `captions=False`. `data` also takes an array, an `(X, y)` pair or a data frame, and `vector` a
    fitted scikit-learn linear model. Bad input raises `InputError`.
    """
    from perceptron_viz.output.rendering import render_one
    from perceptron_viz.story.settings import Settings

    forget_notices()
    return render_one(Settings.parse(scene, options), output)


def render_all(
    *,
    output: str | os.PathLike[str] | None = None,
    executor: Executor | None = None,
    **picture: Any,
) -> list[Clip]:
    """Write every scene into the folder `output`, one job each on `executor` if there is one."""
    from perceptron_viz.output import rendering

    return rendering.render_all(picture, output, executor)
