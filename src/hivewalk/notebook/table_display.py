"""How a table looks in a notebook: as pandas has it, but masked; and in our own format if it is given to `show`."""

import re
from collections.abc import Callable, Iterable
from copy import copy
from typing import Any
from zlib import crc32

import pandas as pd
from pandas.io.formats.style import Styler

from hivewalk.tables import Table, as_html, cells_of
from hivewalk.words import TELLING, mask

_END_ROWS = 5  # a table longer than pandas's display.max_rows shows this many rows at each end


def mask_tables(shell: Any, first: Callable[[], None]) -> None:
    """From now on, whenever the notebook displays one. `first` is called before each."""

    def shown(table: Any, form: str) -> str | None:
        first()
        return _masked(table, form)

    formatters = shell.display_formatter.formatters
    for kind in (pd.DataFrame, Styler):
        formatters["text/html"].for_type(kind, lambda table: shown(table, "_repr_html_"))
    for kind in (pd.DataFrame, pd.Series):
        formatters["text/plain"].for_type(kind, lambda table, printer, _: printer.text(shown(table, "__repr__")))


def _masked(table: Any, form: str) -> str | None:
    """What pandas writes. If a word in view needs masking, so does the data: it may be cut short, or have a walk."""
    with pd.option_context("display.max_colwidth", None):
        whole = (getattr(table, form)() or "").replace("\\n", " ")
    needs_masking = mask(whole) != whole
    if needs_masking and isinstance(table, Styler):
        table = copy(table)  # its formats and styles need the real words, and it cuts none short
        table.data = table.data.assign(**{name: one.array for name, one in mask(table.data).items() if name in TELLING})
    elif needs_masking:
        table = mask(table)
    return (text := getattr(table, form)()) and mask(text)


def table_bundle(table: Table, title: str, line: str) -> dict[str, str]:
    """A Styler keeps its own look. The source line is muted by its opacity, which suits any background."""
    if isinstance(table, Styler):
        html = _masked(copy(table).set_caption(as_html(title)) if title else table, "_repr_html_") or ""
        parts = html.split(f"T_{table.uuid}")  # its id is random, and a re-run should give the same page
        html = f"T_{crc32(''.join(parts).encode(errors='replace')):08x}".join(parts)
    else:
        html = table_html(table, title)
    if line := mask(line):
        html += f'\n<p class="source" style="margin-top:0;font-size:0.8em;opacity:0.75">{as_html(line)}</p>'
    return {"text/html": html, "text/plain": "\n".join(filter(None, [table_text(table), line]))}


def _ends(table: Table) -> Table:
    """A Styler is shown whole."""
    if isinstance(table, Styler) or len(table) <= max(pd.get_option("display.max_rows") or len(table), 2 * _END_ROWS):
        return table
    return table.iloc[[*range(_END_ROWS), *range(-_END_ROWS, 0)]]


def table_text(table: Table) -> str:
    cells = cells_of(_ends(table), mask)
    text = pd.DataFrame(cells.rows, columns=cells.headings).to_string(index=False)
    return re.sub(" {60,}", "  ", text)  # a long cell would pad every other in its column


def table_html(table: pd.DataFrame | pd.Series, title: str = "") -> str:
    """Without row numbers, with text to the left and numbers to the right."""
    if table.empty:
        return f"<p>{as_html(mask(title))}: none.</p>" if title else "<p>(no rows)</p>"
    cells = cells_of(_ends(table), mask)
    sides = ["right" if is_number else "left" for is_number in cells.numeric]

    def row(tag: str, texts: Iterable[str]) -> str:
        parts = []
        for side, cell in zip(sides, texts, strict=True):
            long = ' class="long"' if len(cell) > 40 else ""
            parts.append(f'<{tag}{long} style="text-align:{side}">{as_html(cell)}</{tag}>')
        return f"<tr>{''.join(parts)}</tr>\n"

    body = [row("td", texts) for texts in cells.rows]
    if len(body) < len(table):
        gap = f"{len(table) - len(body):,} more rows"
        body.insert(_END_ROWS, f'<tr><td colspan="{len(sides)}" style="text-align:center">{gap}</td></tr>')
    look = "caption-side:top;text-align:left;font-weight:bold"
    caption = f'<caption style="{look}">{as_html(mask(title))}</caption>' if title else ""
    return f"<table>{caption}\n<thead>{row('th', cells.headings)}</thead>\n<tbody>\n{''.join(body)}</tbody></table>"
