"""How a table looks in a notebook."""

from collections.abc import Iterable

import pandas as pd

from hivewalk.tables import as_html, as_text, is_number, with_labels
from hivewalk.words import mask

MAX_ROWS = 60
_END_ROWS = 5  # a longer table shows this many rows at each end


def _ends(table: pd.DataFrame) -> pd.DataFrame:
    return table.iloc[[*range(_END_ROWS), *range(-_END_ROWS, 0)]] if len(table) > MAX_ROWS else table


def table_text(table: pd.DataFrame | pd.Series) -> str:
    if isinstance(table, pd.Series):
        return repr(mask(table))
    return as_text(mask(with_labels(_ends(table)))).to_string(index=False)


def table_html(table: pd.DataFrame) -> str:
    """Without row numbers, with text to the left and numbers to the right."""
    if table.empty:
        return "<p>(no rows)</p>"
    shown = mask(with_labels(_ends(table)))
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
    return f"<table>\n<thead>{row('th', shown.columns)}</thead>\n<tbody>\n{''.join(body)}</tbody></table>"
