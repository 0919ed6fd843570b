"""`perceptron-viz data`, `script` and `course`: they copy files out, and write over nothing."""

from pathlib import Path

import click

from perceptron_viz.data.builtin import BUILTINS
from perceptron_viz.messages import InputError, suggest
from perceptron_viz.output.files import write_if_free

_OUTPUT = "Where to copy it, or - for standard output.  [default: NAME.{}]"


@click.command("data")
@click.argument("name", required=False)
@click.option("-o", "--output", metavar="FILE", help=_OUTPUT.format("csv"))
def data(name: str | None, output: str | None) -> None:
    """List the built-in data sets, or copy the set NAME out as a CSV file."""
    if name is None and output is None:
        click.echo("\n".join(f"{one.name:<10}{one.summary}" for one in BUILTINS.values()))
        return
    source = _find({one.name: one.path for one in BUILTINS.values()}, name, "built-in", "set")
    _copy_out(source, output, "The sets are CSV files", (".csv", ".txt"))


@click.command("script")
@click.argument("name", required=False)
@click.option("-o", "--output", metavar="FILE", help=_OUTPUT.format("md"))
def script(name: str | None, output: str | None) -> None:
    """List the shipped scripts, or copy the script NAME out to start your own from."""
    from perceptron_viz.scripts.script import title_of
    from perceptron_viz.scripts.source import shipped_scripts

    shipped = shipped_scripts()
    if name is None and output is None:
        click.echo("\n".join(f"{known:<12}{title_of(path)}" for known, path in shipped.items()))
        return
    source = _find(shipped, name, "shipped", "script")
    _copy_out(source, output, "The scripts are Markdown", (".md", ".markdown", ".txt"))


@click.command("course")
@click.argument("name", required=False)
@click.option("-o", "--output", metavar="FILE", help=_OUTPUT.format("toml"))
@click.option(
    "--words",
    metavar="TAG",
    help="Copy that language's catalogue instead, into the folder -o.  [default folder: words]",
)
def course(name: str | None, output: str | None, words: str | None) -> None:
    """List the example courses, or copy the course NAME out to start your own from."""
    from perceptron_viz.options.course import read_course, shipped_courses
    from perceptron_viz.words import sources

    shipped = shipped_courses()
    if words is not None:
        if name is not None:
            raise InputError("Give a course's name or --words, and not both.")
        languages = {tag: sources.FOLDER / tag for tag in sources.shipped_languages()}
        files = sorted(_find(languages, words, "shipped", "language").glob("*.ftl"))
        _copy_all(files, Path(output or "words").expanduser())
    elif name is None and output is None:
        for known, path in shipped.items():
            click.echo(f"{known:<10}{path.read_text('utf-8').splitlines()[0].lstrip('# ')}")
    else:
        source = _find(shipped, name, "example", "course")
        if target := _copy_out(source, output, "The courses are TOML", (".toml",)):
            # Its logo. One that is there already may be the user's own.
            for file in read_course(source).files[1:]:
                if write_if_free(target.with_name(file.name), file.read_bytes()):
                    click.echo(target.with_name(file.name))


def _copy_all(files: list[Path], folder: Path) -> None:
    if taken := [file.name for file in files if (folder / file.name).exists()]:
        raise InputError(f"{folder / taken[0]} already exists. Choose another folder with -o.")
    for file in files:
        write_if_free(folder / file.name, file.read_bytes())
    click.echo(folder)


def _find(files: dict[str, Path], name: str | None, origin: str, noun: str) -> Path:
    if name is None:
        raise InputError(f"Name the {noun} to copy. {suggest('', files)}")
    if name not in files:
        raise InputError(f"There is no {origin} {noun} '{name}'. {suggest(name, files)}")
    return files[name]


def _copy_out(source: Path, output: str | None, kind: str, endings: tuple[str, ...]) -> Path | None:
    """`kind` says what such files are, for when `output` has none of the `endings`."""
    if output == "-":
        click.echo(source.read_bytes(), nl=False)
        return None
    target = Path(output or source.name).expanduser()
    if target.is_dir():
        target /= source.name
    if target.suffix.lower() not in ("", *endings):
        raise InputError(f"{kind}. Give -o {target.with_suffix(source.suffix)}.")
    if not write_if_free(target, source.read_bytes()):
        raise InputError(f"{target} already exists. Choose another name with -o.")
    click.echo(target)
    return target
