"""The Markdown of scripts: CommonMark with tables, dollar maths, front matter and comments.

Any other HTML is text.
"""

import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from perceptron_viz.scripts.errors import LineError
from perceptron_viz.words.reading import WIDE

_OPEN, _CLOSE = "<!--", "-->"
QUOTES = "“”‘’"
_UNSPACED = re.compile(f"[{WIDE}“”]{{2}}")
_UNCLOSED = f"This comment never ends. Close it with {_CLOSE}."


@cache
def _parser(quotes: str) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True, "quotes": quotes})
    parser.enable(["table", "strikethrough", "smartquotes"]).use(front_matter_plugin)
    # With these two off, "$5 or $10" is money.
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "comment", _comment_block, {"alt": interrupts})
    parser.inline.ruler.before("html_inline", "comment", _comment_inline)
    return parser


def parse(text: str, quotes: str = QUOTES) -> list[Token]:
    """Comments are tokens of the type `comment`, and GitHub's `math` fences are `math_block`.

    Straight quotes become these four. A line's end within Chinese is `hidden`: it is no space.
    """
    tokens = _parser(quotes).parse(text)
    for token in tokens:
        shown = [one for one in token.children or () if one.content or one.type == "softbreak"]
        for before, child, after in zip(shown, shown[1:], shown[2:], strict=False):
            sides = before.content[-1:] + after.content[:1]
            if child.type == "softbreak" and sides.strip(QUOTES) and _UNSPACED.match(sides):
                child.hidden = True
        if token.type == "fence" and token.info.strip() == "math":
            token.type, token.tag, token.info = "math_block", "math", ""
        elif token.type == "math_block_label":
            token.type = "math_block"
    return tokens


def is_scene(token: Token) -> bool:
    return token.type == "fence" and token.info.split()[:1] == ["scene"]


def line_of(token: Token) -> int:
    """The first line of a block, counted from 1."""
    return token.map[0] + 1 if token.map else 1


def with_lines(inline: Token) -> Iterator[tuple[Token, int]]:
    """A block's inline tokens, each with its line."""
    line = line_of(inline)
    for child in inline.children or ():
        yield child, line
        line += child.type.endswith("break") + child.content.count("\n")


def plain_text(inline: Token) -> str:
    return "".join(
        " " if child.type.endswith("break") and not child.hidden else child.content
        for child in inline.children or ()
    ).strip()


def _comment_block(state: StateBlock, first: int, stop: int, silent: bool) -> bool:
    """A comment with nothing after it on its last line, or else with only another comment."""
    start = state.bMarks[first] + state.tShift[first]
    if state.is_code_block(first) or not state.src.startswith(_OPEN, start):
        return False
    contents, last = [], first
    while state.src.startswith(_OPEN, start):
        end = state.src.find(_CLOSE, start + len(_OPEN))
        if end < 0:
            raise LineError(last + 1, _UNCLOSED)
        contents.append(state.src[start + len(_OPEN) : end])
        last += contents[-1].count("\n")
        start = state.skipSpaces(end + len(_CLOSE))
    if last >= stop or start < state.eMarks[last]:
        return False
    if not silent:
        state.line = last + 1
        for content in contents:
            token = state.push("comment", "", 0)
            token.content, token.map = content, [first, last + 1]
    return True


def _comment_inline(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith(_OPEN, state.pos):
        return False
    end = state.src.find(_CLOSE, state.pos + len(_OPEN), state.posMax)
    if end < 0:
        return False
    if not silent:
        state.push("comment", "", 0).content = state.src[state.pos + len(_OPEN) : end]
    state.pos = end + len(_CLOSE)
    return True
