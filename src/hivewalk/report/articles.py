"""A page as an article for a blog: Markdown with no code, and its pictures, in a zip file.

It is made from the page's own blocks, so it says what the page says, and is masked as the page is.
"""

import json
import mimetypes
import re
from base64 import b64decode
from collections.abc import Sequence
from html import escape
from itertools import count, product
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bs4 import BeautifulSoup
from markdownify import MarkdownConverter

from hivewalk.publish import as_markdown
from hivewalk.report.pages import Block, Page

_TEMPLATE = re.compile(r"\{(?=[{%])")  # a site generator reads these even in code, where nothing can be escaped


class _Markdown(MarkdownConverter):
    """What every site generator reads alike. `pictures` gathers those that it shows, by name."""

    def __init__(self, site: Path) -> None:
        super().__init__(heading_style="atx", bullets="-")
        self.site, self.pictures = site, dict[str, bytes]()

    def escape(self, text: str, parent_tags: Any) -> str:
        return as_markdown(text)

    def convert_a(self, el: Any, text: str, parent_tags: Any) -> str:
        """The site's other pages do not come with an article, so a link to one is just its text."""
        is_outside = re.match(r"https?:|mailto:", el.get("href", ""))
        return f"[{text}]({quote(el['href'], safe=':/?#&=%+@,;~')})" if is_outside else text

    def convert_math(self, el: Any, text: str, parent_tags: Any) -> str:
        tex = _TEMPLATE.sub("{ ", el.get("alttext", el.text))
        return f"\n\n$${tex}$$\n\n" if el.get("display") == "block" else f"${tex}$"

    def convert_img(self, el: Any, text: str, parent_tags: Any) -> str:
        address = el.get("src", "")
        if embedded := re.fullmatch(r"data:(.+?);base64,(.*)", address, re.DOTALL):
            address = f"picture-{len(self.pictures) + 1}{mimetypes.guess_extension(embedded[1]) or ''}"
            self.pictures[address] = b64decode(embedded[2])
        elif el.has_attr("data-exported"):
            file = self.site / unquote(address)
            address, self.pictures[file.name] = file.name, file.read_bytes()
        elif not re.match("https?:", address):
            return as_markdown(el.get("alt", ""))
        alt = " ".join(el.get("alt", "").split()).replace("'", "\u2019")  # Hugo would spell out "&rsquo;"
        return f"![{as_markdown(alt)}]({quote(address, safe=':/?&=%')})"

    def convert_table(self, el: Any, text: str, parent_tags: Any) -> str:
        """Markdown has one row of headings, and no cell that spans others."""
        cells: dict[tuple[int, int], str] = {}
        for y, row in enumerate(el("tr")):
            for cell in row(["th", "td"]):
                x = next(x for x in count() if (y, x) not in cells)
                for down, across in product(range(int(cell.get("rowspan", 1))), range(int(cell.get("colspan", 1)))):
                    is_repeated = across == 0 or row.find_parent("thead")
                    cells[y + down, x + across] = self.inline(cell) if is_repeated else ""
        if not cells:
            return ""
        height, width = (max(ends) + 1 for ends in zip(*cells, strict=True))
        rows, heads = [[cells.get((y, x), "") for x in range(width)] for y in range(height)], len(el.select("thead tr"))
        headings = [" ".join(filter(None, (row[x] for row in rows[:heads]))) for x in range(width)]
        rule = ["---" if any(letter.isalpha() for letter in cell) else "--:" for cell in rows[-1]]
        caption = f"**{self.inline(el.caption)}**\n\n" if el.caption else ""
        return f"\n\n{caption}" + "".join(f"| {' | '.join(row)} |\n" for row in [headings, rule, *rows[heads:]]) + "\n"

    def inline(self, element: Any) -> str:
        return " ".join(self.convert(element.decode_contents()).split())


def write_article(page: Page, credits: Sequence[str], site: Path) -> None:
    """`page.article` holds a folder of the page's name, with `index.md`. `site` has the page's exported pictures."""
    html = "".join(map(_as_html, page.blocks))
    html += f"<p>This stopped early: {escape(page.stop)}</p>" if page.stop else ""
    html += f"<h2>Credits</h2><ul>{''.join(f'<li>{escape(one)}</li>' for one in credits)}</ul>" if credits else ""
    soup: Any = BeautifulSoup(html, "html.parser")
    soup.h1.decompose()  # the generator prints the title
    converter = _Markdown(site)
    body = _TEMPLATE.sub("{\u2060", converter.convert_soup(soup))

    findings = [block.content for block in page.blocks if block.kind == "finding"]
    about = {"title": page.title} | ({"description": findings[0]} if findings else {})
    front = "".join(f"{key}: {json.dumps(text, ensure_ascii=False)}\n" for key, text in about.items())
    index = "---\n" + front.replace("{", r"\u007b") + f"---\n\n{body}\n"
    (file := site / page.article).parent.mkdir(exist_ok=True)
    with ZipFile(file, "w") as archive:
        for name, content in {"index.md": index.encode(errors="replace"), **converter.pictures}.items():
            entry = ZipInfo(f"{file.stem}/{name}")  # with no date, so that its bytes do not vary
            entry.external_attr = 0o100644 << 16  # a plain file that anyone may read
            archive.writestr(entry, content, ZIP_DEFLATED)


def _as_html(block: Block) -> str:
    text = escape(block.content)
    forms = {
        "prose": block.content,
        "html": f"<div>{block.content}</div>",
        "finding": f"<p><b>{text}</b></p>",
        "text": f"<pre>{text}</pre>",
        "picture": f'<p><img src="{text}" alt="{escape(block.alt)}" data-exported></p>',
    }
    return forms.get(block.kind, "")
