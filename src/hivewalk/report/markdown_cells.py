"""Markdown as HTML, read as Jupyter and site generators read it."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape, unescape
from typing import Any
from urllib.parse import unquote

from bs4 import BeautifulSoup
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

_END = "\0"  # of a cell; no text can hold it, as the parser replaces it


@cache
def _reader() -> MarkdownIt:
    reader: Any = MarkdownIt().enable(["table", "strikethrough"]).use(gfm_autolink_plugin)
    reader.use(footnote_plugin).use(deflist_plugin).use(tasklists_plugin)
    reader.use(amsmath_plugin, renderer=lambda tex: _mathml(tex, {"display_mode": True}))
    return reader.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True, renderer=_mathml)


def _mathml(tex: str, options: dict[str, Any]) -> str:
    """A formula that a browser typesets with no script."""
    try:
        mathml = convert(tex, display="block" if options["display_mode"] else "inline")
    except Exception:  # latex2mathml's errors have no common class
        return f"<code>{escape(tex)}</code>"
    return mathml.replace("<math", f'<math alttext="{escape(tex)}"', 1)


def as_one_text(cells: Sequence[str]) -> list[str]:
    """Each cell's HTML, and then the footnotes'. A footnote or a link may be defined in another cell."""
    reader, tokens, shared = _reader(), list[Token](), dict[str, Any]()
    for cell in cells:
        reader.block.parse("\n".join(cell.replace(_END, "").splitlines()) + "\n", reader, shared, tokens)
        tokens.append(Token("html_block", "", 0, content=_END))
    state = StateCore("", reader, shared, tokens)
    reader.core.process(state)
    return list(map(_with_anchors, reader.renderer.render(state.tokens, reader.options, shared).split(_END)))


def as_html(markdown: str) -> str:
    return "".join(as_one_text([markdown]))


def _with_anchors(html: str) -> str:
    """Headings are named as Jupyter names them."""
    soup: Any = BeautifulSoup(html, "html.parser")
    for heading in soup(re.compile(r"^h[1-6]$"), id=False):
        heading["id"] = heading.text.strip().replace(" ", "-")
    return str(soup)


def without_title(markdown: str) -> str:
    """Less its first top-level heading."""
    lines = markdown.split("\n")
    if span := next((token.map for token in _reader().parse(markdown) if token.tag == "h1"), None):
        del lines[slice(*span)]
    return "\n".join(lines)


def headings(html: str, *levels: str) -> list[str]:
    """As plain text, in which a power is written 2^7."""
    soup: Any = BeautifulSoup(re.sub(r"<sup>", "^", html), "html.parser")
    for note in soup(class_="footnote-ref"):
        note.decompose()
    return [" ".join(tag.text.split()) for tag in soup(list(levels))]


def contents(html: str) -> list[tuple[str, str]]:
    """The name and the words of each main heading."""
    return [(str(tag["id"]), tag.text) for tag in BeautifulSoup(html, "html.parser")("h2", id=True)]


def sections(html: str) -> set[str]:
    """What a link into this can end with, after its #."""
    return {unquote(unescape(name)) for name in re.findall(r' (?:id|name)="([^"]*)"', html)}
