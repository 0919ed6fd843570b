"""A course file: a lecturer's rule, letters, language and look, in TOML."""

import hashlib
import os
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Any, get_args

from perceptron_core.rule import RuleName, Ties
from perceptron_viz.messages import InputError, suggest
from perceptron_viz.options import font
from perceptron_viz.options.colours import COLOUR_ROLES, read_colour, suited_theme
from perceptron_viz.options.rule import read_labels, rule_of
from perceptron_viz.wording import shorten
from perceptron_viz.words import sources
from perceptron_viz.words.language import read_tag
from perceptron_viz.words.notation import read_letter

VERSION = 1
MOST_BYTES = 1_000_000
MOST_ASSET_BYTES = 50_000_000
_SHIPPED = Path(str(files("perceptron_assets"))) / "courses"
_LETTER_ROLES = ("vector", "bias", "score", "step", "activation", "input", "label")
_LOGO_ENDINGS = (".png", ".jpg", ".jpeg", ".svg", ".webp")
_KEYS = {
    "": ("version", "language", "catalogue", "notation", "learning", "look", "messages"),
    "notation": (*_LETTER_ROLES, "pass"),
    "learning": ("rule", "labels", "ties", "bias"),
    "look": ("theme", "background", "font", "logo", "colours"),
    "look.colours": COLOUR_ROLES,
}


@dataclass(frozen=True)
class Course:
    flags: Mapping[str, Any] = field(default_factory=dict)
    """What it says that a flag can say too, by the flag's Python name."""
    letters: Mapping[str, str] = field(default_factory=dict)
    says_epoch: bool = False
    words: tuple[sources.Source, ...] = ()
    colours: dict[str, str] = field(default_factory=dict)
    font: "font.Font | None" = None
    logo: Path | None = None
    files: tuple[Path, ...] = ()
    """Its own file, and then those that it names."""

    def digest(self) -> str:
        """Stands for all that its files hold."""
        digests = [hashlib.sha256(file.read_bytes()).digest() for file in self.files]
        # A catalogue's name says whose messages it holds.
        digests += [source.catalogue.encode() for source in self.words]
        return hashlib.sha256(b"".join(digests)).hexdigest()


def shipped_courses() -> dict[str, Path]:
    return {file.stem: file for file in sorted(_SHIPPED.glob("*.toml"))}


def find_course(reference: str | os.PathLike[str]) -> Path:
    """A file, or else a shipped course of that name."""
    path, shipped = Path(reference).expanduser(), shipped_courses()
    if path.is_file():
        return path
    if str(reference) in shipped:
        return shipped[str(reference)]
    remedy = "Check the path." if path.suffix else suggest(path.name, shipped)
    raise InputError(f"There is no course file {path}. {remedy}", "course")


def read_course(path: Path, alone: bool = False) -> Course:
    """Raises `InputError`, with one line that names the file and the key.

    A course that must stand `alone` is refused if it names another file, which is not looked for.
    """
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"{path} is over 1 MB, which is too large for a course file.")
        return _Reader(path, alone).course(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.", "course") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        advice = 'Write key = "value" on each line, with straight quotes.'
        raise InputError(f"{path} is not valid TOML: {error}. {advice}", "course") from None
    except InputError as error:
        raise InputError(str(error), "course") from None


class _Reader:
    def __init__(self, path: Path, alone: bool) -> None:
        self.path, self.files, self.alone = path, [path], alone

    def course(self, whole: dict[str, Any]) -> Course:
        if whole.get("version", VERSION) not in (VERSION, str(VERSION)):
            raise InputError(
                f"{self.path}: version: only version {VERSION} can be read. Upgrade perceptron-viz."
            )
        top = self.table(whole, "")
        notation, learning, look = (
            self.table(top.get(name, {}), name) for name in ("notation", "learning", "look")
        )
        colours = self.table(look.get("colours", {}), "look.colours")
        background = self.value(look, "look.background", read_colour)
        theme = self.value(look, "look.theme", _one_of("dark", "light"))
        flags = {
            "language": self.value(top, "language", read_tag),
            "theme": theme or (background and suited_theme(background)),
            "background": background,
            **self.rule(learning),
        }
        return Course(
            flags={name: value for name, value in flags.items() if value is not None},
            letters=self.letters(notation),
            says_epoch=self.value(notation, "notation.pass", _one_of("pass", "epoch")) == "epoch",
            words=(*(self.value(top, "catalogue", self.catalogue) or ()), *self.messages(top)),
            colours={
                role: self.value(colours, f"look.colours.{role}", read_colour) for role in colours
            },
            font=self.value(look, "look.font", self.font),
            logo=self.value(look, "look.logo", lambda name: self.file(name, _LOGO_ENDINGS)),
            files=tuple(self.files),
        )

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except ValueError as reason:
            sentence = str(reason) + "." * (not str(reason).endswith((".", "?", "…")))
            raise InputError(f"{self.path}: {key}: {sentence}") from None

    def table(self, value: Any, name: str) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise InputError(f"{self.path}: {name}: write it as [{name}], with its keys below.")
        for key in value:
            if key not in _KEYS.get(name, value):
                homes = [home for home, keys in _KEYS.items() if key in keys]
                advice = suggest(key, _KEYS[name])
                if homes:
                    place = f"under [{homes[0]}]" if homes[0] else "above every [table]"
                    advice = f"Put it {place}."
                typed = shorten(f"{name}.{key}".lstrip("."))
                raise InputError(f"{self.path} has no key '{typed}'. {advice}")
        return value

    def value(self, table: Mapping[str, Any], key: str, read: Any) -> Any:
        """What `read` makes of the text under that key, or None if there is none."""
        if (text := table.get(key.rpartition(".")[2])) is None:
            return None
        with self.blaming(key):
            if not isinstance(text, str):
                raise ValueError("give text, in quotes")
            return read(text)

    def letters(self, notation: Mapping[str, Any]) -> dict[str, str]:
        roles: dict[str, str] = {}
        for role in (role for role in _LETTER_ROLES if role in notation):
            letter = self.value(notation, f"notation.{role}", read_letter)
            with self.blaming(f"notation.{role}"):
                if letter in roles:
                    raise ValueError(f"{letter} is the {roles[letter]} already. Choose another")
            roles[letter] = role
        return {role: letter for letter, role in roles.items()}

    def rule(self, learning: Mapping[str, Any]) -> dict[str, Any]:
        with self.blaming("learning.labels"):
            labels = read_labels(learning["labels"]) if "labels" in learning else None
        with self.blaming("learning.bias"):
            if not isinstance(has_bias := learning.get("bias", True), bool):
                raise ValueError("write true or false, without quotes")
        name = self.value(learning, "learning.rule", _one_of(*get_args(RuleName)))
        ties = self.value(learning, "learning.ties", _one_of(*get_args(Ties)))
        for key, alone in (("labels", (labels, None)), ("ties", (None, ties))):
            with self.blaming(f"learning.{key}"):
                rule_of(name, *alone, remedy='Add rule = "error"')
        return {"rule": name, "labels": labels, "ties": ties, "no_bias": not has_bias or None}

    def beside(self, name: str) -> Path:
        if self.alone:
            raise ValueError(
                "an uploaded course cannot name other files. Start the preview with --course FILE"
            )
        return self.path.parent / os.path.expanduser(name.replace("\\", "/"))  # noqa: PTH111  Path's own raises for an unknown user.

    def file(self, name: str, endings: tuple[str, ...]) -> Path:
        file = self.beside(name)
        if file.suffix.lower() not in endings:
            raise ValueError(f"give a file that ends in one of {', '.join(endings)}")
        if not file.is_file():
            raise ValueError(f"there is no file {file}")
        if file.stat().st_size > MOST_ASSET_BYTES:
            raise ValueError(f"{file} is over {MOST_ASSET_BYTES // 10**6} MB")
        self.files.append(file)
        return file

    def font(self, name: str) -> font.Font:
        if Path(name).suffix.lower() in (*font.ENDINGS, ".woff", ".woff2"):
            return font.font_in(self.file(name, font.ENDINGS))
        return font.installed_font(name)

    def catalogue(self, name: str) -> list[sources.Source]:
        folder = self.beside(name)
        # macOS leaves a hidden file beside each one on a disk that is not its own.
        found = sorted(file for file in folder.glob("*.ftl") if not file.name.startswith("."))
        if not found:
            raise ValueError(f"there is no folder {folder} with .ftl files in it")
        self.files += found
        return [sources.checked(sources.Source(one.stem, _text(one), str(one))) for one in found]

    def messages(self, top: Mapping[str, Any]) -> Iterator[sources.Source]:
        for name, table in self.table(top.get("messages", {}), "messages").items():
            key = f"messages.{shorten(name)}"
            sentences = dict(_flattened(self.table(table, key)))
            for message, sentence in sentences.items():
                with self.blaming(f"{key}.{shorten(message)}"):
                    if not isinstance(sentence, str):
                        raise ValueError("give text, in quotes")
            origin = f"{self.path}: {key}"
            text = sources.as_fluent(sentences, origin)
            yield sources.checked(sources.Source(name.replace("-", "_"), text, origin))


def _one_of(*words: str) -> Any:
    def read(text: str) -> str:
        if text.strip().lower() not in words:
            raise ValueError(f"write {' or '.join(words)}, not '{shorten(text)}'")
        return text.strip().lower()

    return read


def _flattened(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """TOML reads an unquoted `apart.action` as a table."""
    for name, value in table.items():
        inner = value.items() if isinstance(value, dict) else [("", value)]
        yield from ((f"{name}.{key}".rstrip("."), text) for key, text in inner)


def _text(file: Path) -> str:
    if file.stat().st_size > MOST_BYTES:
        raise ValueError(f"{file} is over 1 MB")
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise ValueError(f"{file} is not UTF-8 text. Save it as UTF-8") from None
