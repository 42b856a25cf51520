"""Markdown cells on the site, with their pictures inside them and their links leading to its pages."""

import mimetypes
import re
from base64 import b64encode
from collections.abc import Collection, Mapping
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup
from latex2mathml.converter import convert
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath


class _WithMathML(IPythonRenderer):
    """Formulas that a browser typesets with no script."""

    def inline_math(self, body: str, display: str = "inline") -> str:
        try:
            return convert(body, display=display).replace("<math", f'<math alttext="{escape(body)}"', 1)
        except Exception:  # latex2mathml's errors have no common class
            return f"<code>{escape(body)}</code>"

    def block_math(self, body: str) -> str:
        return self.inline_math(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")


def as_html(markdown: str, attachments: Mapping[str, Mapping[str, str]], folder: Path) -> str:
    """A picture is an attachment, or a file from `folder`. One that is neither gives way to its alt text."""
    # nbconvert would look attachments up itself, and stop at one that is missing or has a space in its name.
    html = MarkdownWithMath(_WithMathML(escape=False)).render(markdown.replace("](attachment:", "](attached:"))
    soup: Any = BeautifulSoup(html, "html.parser")
    for anchor in soup("a", class_="anchor-link"):
        anchor.decompose()
    for image in soup("img", src=True):
        scheme, _, name = unquote(image["src"]).partition(":")
        is_attached = scheme in ("attached", "attachment")
        if is_attached and attachments.get(name):
            kind, encoded = next(iter(attachments[name].items()))
            image["src"] = f"data:{kind};base64,{encoded}"
        elif is_attached or not name:
            file = folder / unquote(image["src"])
            kind = mimetypes.guess_type(file)[0] or ""
            if kind.startswith("image/") and file.is_file():
                image["src"] = f"data:{kind};base64,{b64encode(file.read_bytes()).decode()}"
            else:
                image.replace_with(image.get("alt", ""))
    return str(soup)


def manual_page(path: Path) -> str:
    """With its headings named as GitHub names them, which is how links to the manual are written."""
    soup: Any = BeautifulSoup(as_html(path.read_text(encoding="utf-8"), {}, path.parent), "html.parser")
    for heading in soup(["h2", "h3"]):
        heading["id"] = re.sub(r"[^\w-]", "", heading.text.lower().replace(" ", "-"))
    return str(soup)


def headings(html: str, *levels: str) -> list[str]:
    return [" ".join(tag.text.split()) for tag in BeautifulSoup(html, "html.parser")(list(levels))]


def sections(html: str) -> set[str]:
    """What a link into this can end with, after its #."""
    return {"", *(unquote(unescape(name)) for name in re.findall(r' (?:id|name)="([^"]*)"', html))}


def linked(html: str, here: str, site: Mapping[str, Collection[str]]) -> str:
    """Links to notebooks and to the manual lead to their pages. `site` has each page's sections, and `here` is one.

    A link to a section that the site lacks leads to the top of its page. One to a page that it lacks becomes text.
    """
    soup: Any = BeautifulSoup(html, "html.parser")
    for link in soup("a", href=lambda address: address and ":" not in address.partition("#")[0]):
        path, mark, fragment = link["href"].partition("#")
        page = re.sub(r"\.(ipynb|md)$", ".html", unquote(path).removeprefix("./").removeprefix("../")) or here
        section = mark + fragment if unquote(fragment) in site.get(page, ()) else ""
        if page in site and (path or section):
            link["href"] = (quote(page) if path else "") + section
        else:
            link.unwrap()
    return str(soup)
