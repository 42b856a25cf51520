"""Result tables: their fixed dtypes, and their written form."""

from collections.abc import Iterable
from html import escape
from typing import Any

import pandas as pd

from hivewalk.prose import label


def typed_table(rows: Iterable[tuple], **dtypes: str) -> pd.DataFrame:
    """A table with these columns and dtypes, even if it has no rows."""
    return pd.DataFrame(list(rows), columns=list(dtypes), dtype=object).astype(dtypes)


def is_number(column: pd.Series) -> bool:
    return column.dtype.kind in "iuf"


def as_text(table: pd.DataFrame) -> pd.DataFrame:
    """A table as a reader wants it: thousands separated, fractions rounded, and nothing for what is missing."""
    if table.columns.empty:
        return table
    return pd.concat([_written(column) for _, column in table.items()], axis=1)


def _written(column: pd.Series) -> pd.Series:
    decimals = _decimals(column)

    def cell(value: object) -> str:
        if isinstance(value, tuple | list):
            return " ".join(map(str, value))
        if pd.isna(value):
            return ""
        if column.dtype.kind == "M":
            return f"{value:%Y-%m-%d}"
        if column.dtype.kind == "b":
            return "yes" if value else "no"
        return _number(value, decimals) if is_number(column) else str(value)

    return pd.Series([cell(value) for value in column], index=column.index, dtype=object, name=column.name)


def _number(value: Any, decimals: int) -> str:
    """With the column's decimals, unless it would then lose one of its first two significant figures."""
    if abs(value) < 10 ** (1 - decimals) and round(value, decimals) != value:
        return f"{value:#.2g}".rstrip(".")
    return f"{value:,.{decimals}f}"


def _decimals(column: pd.Series) -> int:
    """Enough for about three figures in the column's largest value."""
    if column.dtype.kind != "f" or column.isna().all():
        return 0
    largest = column.abs().max()
    if largest >= 100:
        return 0
    if largest >= 10:
        return 1
    return 2 if largest > 1 else 3


def as_html(text: object) -> str:
    """Text that stays text in a notebook. A dollar sign or backslash alone in its element cannot start a formula."""
    return escape(str(text)).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def with_labels(table: pd.DataFrame) -> pd.DataFrame:
    """An index that says something becomes a column; mere row numbers go. Headings of several levels are joined."""
    table = pd.DataFrame(table)
    if table.columns.nlevels > 1:
        table.columns = [", ".join(filter(None, map(str, levels))) for levels in table.columns]
    return table.reset_index(drop=table.index.dtype.kind == "i" and table.index.name is None, allow_duplicates=True)


def with_list_names(table: pd.DataFrame) -> pd.DataFrame:
    """With lists named as charts name them: in the headings, and in the columns that hold lists' names, not words."""

    def named(value: object) -> object:
        return label(value) if isinstance(value, str) else value

    table = table.copy()
    for place, heading in enumerate(table.columns):
        if heading in ("dictionary", "name", "other", "only_in"):
            table.isetitem(place, table.iloc[:, place].map(named))
    return table.rename(columns=named)
