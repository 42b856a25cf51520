"""Outputs as Markdown that every site generator reads alike, and in which their text stays text."""

import re
from collections.abc import Callable
from itertools import count, product
from typing import Any
from urllib.parse import quote

from markdownify import MarkdownConverter

from hivewalk.publish import as_markdown

_TEMPLATE = re.compile(r"\{(?=[{%])")  # a site generator reads these even in code, where nothing can be escaped
_MARKUP = re.compile(r"[\\[\]<{}@]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")  # an underscore within a word is none
_PAIRED = "`*$~^"  # alone, each is only a sign
_OPENS_A_BLOCK = re.compile(r"\d+[.)] |[-+*#|:%>]")


def inert(text: str) -> str:
    """For a description or alt text. Quarto reads those as Markdown, and Hugo as they stand, so no escape suits both.

    Instead, a sign that Markdown would act on becomes its full-width twin.
    """
    text = _MARKUP.sub(lambda sign: _full_width(sign[0]), " ".join(text.split()))
    text = "".join(_full_width(one) if one in _PAIRED and text.count(one) > 1 else one for one in text)
    return "\u2060" + text if _OPENS_A_BLOCK.match(text) else text


def _full_width(sign: str) -> str:
    return chr(ord(sign) + 0xFEE0)


def from_html(html: str, place: Callable[[str], str]) -> str:
    """`place` is given each embedded picture's address, and gives the name of its file."""
    return _TEMPLATE.sub("{\u2060", _Converter(place).convert(html))


def printed(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return _TEMPLATE.sub("{\u2060", "\n".join([fence, text.strip("\n"), fence]))


def picture(address: str, alt: str) -> str:
    """Something invisible follows it: Quarto would make a lone picture's alt text into a caption."""
    alt = inert(alt).replace("'", "\u2019")  # Hugo would spell out "&rsquo;"
    return f"![{alt}]({quote(address, safe=':/?&=%')})&#8288;"


class _Converter(MarkdownConverter):
    def __init__(self, place: Callable[[str], str]) -> None:
        super().__init__(heading_style="atx", bullets="-", sup_symbol="<sup>", sub_symbol="<sub>")
        self.place = place

    def escape(self, text: str, parent_tags: Any) -> str:
        return as_markdown(text)

    def convert_pre(self, el: Any, text: str, parent_tags: Any) -> str:
        return f"\n\n{printed(el.text)}\n\n"

    def convert_a(self, el: Any, text: str, parent_tags: Any) -> str:
        is_outside = re.match(r"https?:|mailto:|/", el.get("href", ""))
        return f"[{text}]({quote(el['href'], safe=':/?#&=%+@,;~')})" if is_outside else text

    def convert_math(self, el: Any, text: str, parent_tags: Any) -> str:
        tex = _TEMPLATE.sub("{ ", el.get("alttext", el.text))
        return f"\n\n$${tex}$$\n\n" if el.get("display") == "block" else f"${tex}$"

    def convert_img(self, el: Any, text: str, parent_tags: Any) -> str:
        address, alt = el.get("src", ""), el.get("alt", "")
        if re.match("data:.+?;base64,", address):
            return picture(self.place(address), alt)
        return picture(address, alt) if re.match("https?:", address) else as_markdown(alt)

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
