"""A script to a folder with its page and media."""

import os
from collections.abc import Mapping
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from perceptron_viz.messages import InputError
from perceptron_viz.output.cache.store import Cache
from perceptron_viz.output.inputs import Inputs
from perceptron_viz.publish.article.figures import plan_figure
from perceptron_viz.publish.article.memo import Memo
from perceptron_viz.publish.article.page import Page
from perceptron_viz.publish.embed.bundles import cached_bundles, make_bundles
from perceptron_viz.publish.embed.folder import Folder
from perceptron_viz.publish.inputs import script_inputs
from perceptron_viz.scripts.script import load_prose, with_blocks

PAGE = "index.html"


def build_article(
    reference: str | os.PathLike[str],
    output: str | os.PathLike[str],
    options: Mapping[str, Any],
    executor: Executor | None,
    allow_code: bool,
) -> Path:
    prose = load_prose(reference, options)
    if prose.picture.format in ("gif", "mov"):
        raise InputError("An article's figures are mp4, webm, png or svg. Choose one.", "format")
    if (path := Path(output)).suffix.lower() == ".html" and not path.is_dir():
        raise InputError(f"An article is a folder. Give -o {path.with_suffix('')}.", "output")
    is_chosen = {"theme", "background"} & prose.picture.model_fields_set
    themes = [prose.picture.theme] if is_chosen else ["light", "dark"]
    inputs = Inputs(script_inputs(prose))
    folder = Folder(output, "article", inputs)
    folder.check([PAGE])
    with Cache.open() as cache:
        memo = Memo(prose, cache, themes, allow_code)
        script, figures = memo.recall() or (prose, None)
        keys = {key for figure in figures or () for key in figure.keys.values()}
        bundles = cached_bundles(keys, cache)
        if figures is None or bundles.keys() != keys:
            script = with_blocks(prose, allow_code)
            inputs.add(script_inputs(script))
            state = memo.state(script)
            planned = [plan_figure(block, themes) for block in script.blocks]
            figures = [figure for figure, _ in planned]
            recipes = [recipe for _, own in planned for recipe in own]
            memo.note(script, figures, state)
        else:
            recipes = []
            inputs.add([*script_inputs(script), *memo.files()])
        page = Page(script, themes)
        folder.check([*page.files, *(name for figure in figures for name in figure.names())])
        if recipes:
            bundles = make_bundles(recipes, cache, executor, prose.path.stem)
        files = dict(page.files)
        for figure in figures:
            files |= figure.contents(bundles)
        files[PAGE] = page.render(figures, bundles).encode
        folder.write(files, cache)
    return folder.path / PAGE
