"""How a table looks in a notebook."""

import re
from collections.abc import Iterable

import pandas as pd

from hivewalk.tables import as_html, as_text, is_number, with_labels, with_list_names
from hivewalk.words import mask

MAX_ROWS = 60
_END_ROWS = 5  # a longer table shows this many rows at each end


def _ends(table: pd.DataFrame) -> pd.DataFrame:
    return table.iloc[[*range(_END_ROWS), *range(-_END_ROWS, 0)]] if len(table) > MAX_ROWS else table


def table_text(table: pd.DataFrame | pd.Series) -> str:
    if isinstance(table, pd.Series):
        return repr(mask(table))
    text = as_text(mask(with_labels(_ends(table)))).to_string(index=False)
    return re.sub(" {60,}", "  ", text)  # a long cell would pad every other in its column


def table_html(table: pd.DataFrame, title: str = "") -> str:
    """Without row numbers, with text to the left and numbers to the right."""
    if table.empty:
        return f"<p>{as_html(mask(title))}: none.</p>" if title else "<p>(no rows)</p>"
    shown = mask(with_list_names(with_labels(_ends(table))))
    sides = ["right" if is_number(column) else "left" for _, column in shown.items()]

    def row(tag: str, cells: Iterable[object]) -> str:
        parts = []
        for side, cell in zip(sides, cells, strict=True):
            long = ' class="long"' if len(str(cell)) > 40 else ""
            parts.append(f'<{tag}{long} style="text-align:{side}">{as_html(cell)}</{tag}>')
        return f"<tr>{''.join(parts)}</tr>\n"

    body = [row("td", cells) for cells in as_text(shown).to_numpy()]
    if len(shown) < len(table):
        gap = f"{len(table) - len(shown):,} more rows"
        body.insert(_END_ROWS, f'<tr><td colspan="{len(sides)}" style="text-align:center">{gap}</td></tr>')
    look = "caption-side:top;text-align:left;font-weight:bold"
    caption = f'<caption style="{look}">{as_html(mask(title))}</caption>' if title else ""
    return f"<table>{caption}\n<thead>{row('th', shown.columns)}</thead>\n<tbody>\n{''.join(body)}</tbody></table>"
