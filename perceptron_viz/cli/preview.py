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
from perceptron_viz.options.scene import YIELDING, not_own
from perceptron_viz.options.teaching import RULE_FLAGS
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


class _Command(GroupedCommand):
    """Leaves among the words those flags that a user's scene may have for its own."""

    def make_parser(self, ctx: click.Context) -> Any:
        certain = [flag for flag in self.params if flag.name not in YIELDING]
        return click.Command(self.name, params=certain).make_parser(ctx)


@click.command(
    "preview",
    cls=_Command,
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
    before, rest = _take_yielding(list(words), anywhere=False)
    target, *own_flags = rest or [FIRST_SCENE]
    params, after = _scene_options(target, own_flags)
    options |= before | after
    # The rule's flags are checked once a script's own course is known.
    later = {} if _is_scene(target) else dict.fromkeys(RULE_FLAGS)
    for model in (DataOptions, PictureOptions, TimeOptions):
        model.pick(options | later)
    options |= params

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


def _is_scene(target: str) -> bool:
    return target in SCENE_NAMES or scene_file(target) is not None


def _take_yielding(words: list[str], anywhere: bool) -> tuple[dict[str, Any], list[str]]:
    """The flags that `_Command` has left, and the other words."""
    known = [flag for flag in flags(DataOptions, PictureOptions) if flag.name in YIELDING]
    parsed = click.Command("preview", params=known).make_context(
        "preview",
        words,
        ignore_unknown_options=True,
        allow_extra_args=True,
        allow_interspersed_args=anywhere,
    )
    return {name: value for name, value in parsed.params.items() if value is not None}, parsed.args


def _scene_options(target: str, words: list[str]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The scene's own flags, checked, and the others. Without any own, its file may be broken."""
    if target.startswith("-"):
        raise InputError(f"There is no flag {target}. A scene's own flags follow its name.")
    if target.endswith(".py"):
        find_scene(target)
    if not _is_scene(target):
        shared, words = _take_yielding(words, anywhere=True)
        _require_script(target, words)
        return {}, shared
    if not words:
        return {}, {}
    try:
        model = find_scene(target).params_model()
    except Exception:  # A user's file may raise anything, which the page then shows.
        shared, words = _take_yielding(words, anywhere=True)
        if words:
            raise
        return {}, shared
    known = flags(model, DataOptions, PictureOptions)
    parsed = click.Command(target, params=known).make_context(target, words).params
    params = model.pick(parsed)
    shared = {name: value for name, value in not_own(model, parsed).items() if value is not None}
    return {name: getattr(params, name) for name in params.model_fields_set}, shared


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
