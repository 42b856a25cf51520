"""The hints page and a player's progress, laid out as plain text and as HTML."""

from collections.abc import Callable, Iterable
from itertools import groupby

import pandas as pd

from hivewalk.tables import as_html
from hivewalk.words import mask, upper

Table = list[list[str]]  # the first row is the headings
Page = list[str | Table]  # paragraphs, which may have several lines, and tables


def grid_table(grid: pd.DataFrame) -> Table:
    """Counts by first letter and length, with totals, and a dash for none."""

    def cells(counts: Iterable[int]) -> list[str]:
        return [f"{number:,}" if number else "-" for number in counts]

    rows = [[upper(str(letter)), *cells([*counts, counts.sum()])] for letter, counts in grid.iterrows()]
    return [["", *map(str, grid.columns), "all"], *rows, ["all", *cells([*grid.sum(), grid.to_numpy().sum()])]]


def two_letter_lines(two_letters: pd.DataFrame) -> str:
    """A line for each first letter, as in "GA-1 GL-2"."""
    lines = groupby(two_letters.to_numpy().tolist(), key=lambda row: row[0][0])
    return "\n".join(" ".join(f"{upper(start)}-{number}" for start, number in line) for _, line in lines)


class PrintsAsPage:
    _page: Callable[..., Page]

    def __repr__(self) -> str:
        return "\n\n".join(mask(part) if isinstance(part, str) else _table_text(part) for part in self._page())

    def _repr_html_(self) -> str:
        return "\n".join(_paragraph_html(part) if isinstance(part, str) else _table_html(part) for part in self._page())


def _table_text(table: Table) -> str:
    width = max(len(cell) for row in table for cell in row)
    return "\n".join(" ".join(cell.rjust(width) for cell in row) for row in table)


def _paragraph_html(text: str) -> str:
    return f"<p>{'<br>'.join(map(as_html, mask(text).splitlines()))}</p>"


def _table_html(table: Table) -> str:
    def row(tag: str, cells: list[str]) -> str:
        rest = "".join(f'<{tag} style="text-align:right">{as_html(cell)}</{tag}>' for cell in cells[1:])
        return f"<tr><th>{as_html(cells[0])}</th>{rest}</tr>\n"

    body = "".join(row("td", cells) for cells in table[1:])
    return f"<table>\n<thead>{row('th', table[0])}</thead>\n<tbody>\n{body}</tbody></table>"
