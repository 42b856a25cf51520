"""Reading a table for a chart, so that its headline is true of any table and its order never depends on the rows'."""

from collections.abc import Iterable

import pandas as pd

from hivewalk.prose import count


def is_whole(bees: pd.DataFrame) -> bool:
    """Whether this is a survey with no row left out."""
    return len(bees) == bees.attrs.get("bees")


def these_bees(bees: pd.DataFrame) -> str:
    """As in "half of all bees", or "half of the 120 bees shown" for part of a survey."""
    return "all bees" if is_whole(bees) else f"the {count(len(bees), 'bee')} shown"


def percent(share: float, decimals: int = 0) -> str:
    """A share that is rounded to 0% only if it is none, and to 100% only if it is all."""
    least = 10.0 ** -(decimals + 2)
    if 0 < share <= least / 2:
        return f"under {least:.{decimals}%}"
    if 1 - least / 2 <= share < 1:
        return f"over {1 - least:.{decimals}%}"
    return f"{share:.{decimals}%}"


def ranked(table: pd.DataFrame, value: str, *ties: str, lowest_first: bool = False) -> pd.DataFrame:
    """The rows by a value, highest first; equal ones alphabetically by the other columns."""
    return table.sort_values([value, *ties], ascending=[lowest_first, *[True] * len(ties)])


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
