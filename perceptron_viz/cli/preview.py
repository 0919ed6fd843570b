"""`perceptron-viz preview`."""

import threading
import webbrowser
from typing import Any

import click

from perceptron_viz.messages import InputError, notice, suggest
from perceptron_viz.options.data import DataOptions
from perceptron_viz.options.flags import GroupedCommand, flags
from perceptron_viz.options.model import Options, option
from perceptron_viz.options.picture import PictureOptions
from perceptron_viz.options.timing import TimeOptions
from perceptron_viz.story.catalogue import SCENE_NAMES, find_scene, scene_file

FIRST_SCENE = "threshold"
FIRST_PORT = 8450


class PreviewOptions(Options):
    port: int | None = option(
        None, f"The port.  [default: the first free one from {FIRST_PORT}]", "N", ge=0, le=65535
    )
    open: bool = option(True, "Print the address, and open no browser.")
    allow_code: bool = option(False, "Let a script run the scenes in your own Python files.")


@click.command(
    "preview",
    cls=GroupedCommand,
    params=flags(PreviewOptions, DataOptions, PictureOptions, TimeOptions),
    context_settings={"ignore_unknown_options": True},
)
@click.argument("words", nargs=-1, type=click.UNPROCESSED, metavar="[SCENE|SCRIPT]")
def command(words: tuple[str, ...], **typed: Any) -> None:
    """Find a shot in your browser: scrub, drag the vector, then copy the command or export it.

    SCENE is a name from 'list' or file.py:Class, and takes the flags that it does in 'render'.
    SCRIPT is a Markdown file or a shipped script's name. Saving a file reloads the picture.
    """
    own = PreviewOptions.take(typed)
    options = {name: value for name, value in typed.items() if value is not None}
    for model in (DataOptions, PictureOptions, TimeOptions):
        model.pick(options)
    target, *own_flags = words or [FIRST_SCENE]
    options |= _scene_options(target, own_flags)

    from perceptron_viz.preview.library import Library
    from perceptron_viz.preview.server import listen, serve

    def announce(address: str) -> None:
        click.echo(address)
        notice("The preview is running. Press Ctrl-C to stop it.")
        if own.open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with listen(FIRST_PORT if own.port is None else own.port, own.port is None) as listener:
        serve(Library(target, options, own.allow_code), listener, announce)


def _scene_options(target: str, words: list[str]) -> dict[str, Any]:
    """The scene's own flags, checked. Without any, a user's file is not run, and may be broken."""
    if target.startswith("-"):
        raise InputError(f"There is no flag {target}. A scene's own flags follow its name.")
    if target.endswith(".py"):
        find_scene(target)
    if target not in SCENE_NAMES and not scene_file(target):
        _require_script(target, words)
    if not words:
        return {}
    model = find_scene(target).params_model()
    parsed = click.Command(target, params=flags(model)).make_context(target, words).params
    params = model.pick(parsed)
    return {name: getattr(params, name) for name in params.model_fields_set}


def _require_script(target: str, words: list[str]) -> None:
    from perceptron_viz.scripts import find_script, shipped_scripts

    try:
        find_script(target)
    except InputError:
        if "." in target:
            raise
        known = suggest(target, [*SCENE_NAMES, *shipped_scripts()])
        raise InputError(f"There is no scene or script '{target}'. {known}") from None
    if words:
        raise InputError(f"A script does not take {words[0]}. Put it in a scene block.")
