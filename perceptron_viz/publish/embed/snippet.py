"""The markup to paste into a page."""

import re
from functools import cache
from urllib.parse import quote

from babel import Locale
from jinja2 import Environment, PackageLoader, StrictUndefined

from perceptron_viz.publish.embed.manifest import Manifest
from perceptron_viz.words.catalogue import Words
from perceptron_viz.words.sources import ENGLISH


@cache
def templates(package: str) -> Environment:
    """The templates in a sub-package's folder. Whatever is put into them is escaped."""
    return Environment(
        loader=PackageLoader(f"perceptron_viz.publish.{package}"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def html_snippet(manifest: Manifest, base_url: str, words: Words) -> str:
    template = templates("embed").get_template("snippet.html")
    captions = manifest.captions and _url(base_url, manifest.captions)
    themes = _urls(manifest, base_url)
    return template.render(clip=manifest, themes=themes, captions=captions, track=track_of(words))


def track_of(words: Words) -> dict[str, str]:
    """The language of the captions, which a course may translate without translating `page`."""
    tag, name, language = words.say("language-tag"), words.say("language-name"), words.language
    if tag == ENGLISH != language.base:
        tag, name = language.tag, Locale.parse(language.base).display_name or language.tag
    return {"tag": tag, "name": name}


def markdown_snippet(manifest: Manifest, base_url: str) -> str:
    """An image that links to the video. Markdown has no themes, so two need GitHub's `picture`."""
    themes = _urls(manifest, base_url)
    if len(themes) > 1:
        template = templates("embed").get_template("picture.html")
        return template.render(clip=manifest, themes=themes).strip()
    (files,) = themes.values()
    alt = re.sub(r"[\\`*_\[\]<>&$|~{}@^]", r"\\\g<0>", manifest.alt)
    image = f"![{alt}]({files['image']})"
    video = files.get("mp4") or files.get("webm")
    return f"[{image}]({video})" if video else image


def _urls(manifest: Manifest, base_url: str) -> dict[str, dict[str, str]]:
    """By theme and ending. `image` is the best file for an `img`."""
    themes: dict[str, dict[str, str]] = {}
    for theme, files in manifest.themes.items():
        urls = {kind: _url(base_url, name) for kind, name in files.items()}
        themes[theme] = urls | {"image": urls.get("gif") or urls.get("svg") or urls["png"]}
    return themes


def _url(base_url: str, name: str) -> str:
    base = quote(base_url, safe="/:%@+,;=")
    return f"{base.removesuffix('/')}/{quote(name)}" if base else quote(name)
