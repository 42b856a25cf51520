"""The order of a chart's dictionaries, which never depends on that of its table's rows."""

from collections.abc import Iterable

import pandas as pd


def given_order(table: pd.DataFrame) -> list[str]:
    """The names of a table's surveys or dictionaries, as they were given to the function that made it."""
    return list(table.attrs.get("names") or table.attrs.get("dictionaries", ()))


def in_order(table: pd.DataFrame, names: Iterable[str]) -> list[str]:
    """Each name once: in the given order, and any others alphabetically."""
    given, present = given_order(table), set(names)
    return [name for name in dict.fromkeys(given) if name in present] + sorted(present - set(given))


def square(table: pd.DataFrame, row: str, column: str, value: str) -> pd.DataFrame:
    """Pivot a tidy table whose columns are to be dictionaries. The rows are sorted."""
    wide = table.sort_values(value).drop_duplicates([row, column]).pivot(index=row, columns=column, values=value)
    return wide[in_order(table, wide.columns)]
