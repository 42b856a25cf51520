"""Which word lists and rules a table came from.

A result's `attrs` say so. But pandas hands on the `attrs` of one operand, so they are sure only while the table
is just as hivewalk made it. Any other table may have come from any of the lists that have been `IN_USE`.
"""

import weakref
from collections.abc import Iterable

import pandas as pd

IN_USE: dict[str, None] = {}  # every list that this process has loaded or solved with, in order
CREDITS: dict[str, None] = {}  # a sentence for each list and archive that it has loaded
RULES_IN_USE: set[str] = set()
_AS_MADE: dict[int, pd.DataFrame] = {}  # by id. A copy shares its table's data until one of them is changed


def credited(table: pd.DataFrame, names: str | Iterable[str], rules: object = "", **about: object) -> pd.DataFrame:
    """`about` is what else a chart may need to say, such as the `bee` or the `board`."""
    table.attrs = {"dictionaries": (names,) if isinstance(names, str) else tuple(names), "rules": str(rules), **about}
    IN_USE.update(dict.fromkeys(name for name in table.attrs["dictionaries"] if name != "offensive"))
    RULES_IN_USE.update(filter(None, [str(rules)]))
    _AS_MADE[id(table)] = table.copy(deep=False)
    weakref.finalize(table, _AS_MADE.pop, id(table), None)
    return table


def derived(table: pd.DataFrame, *origins: pd.DataFrame) -> pd.DataFrame:
    """Credit a table to all that the tables behind it were credited to. It is only as sure as they are."""
    names = dict.fromkeys(name for origin in origins for name in origin.attrs.get("dictionaries", ()))
    rules = dict.fromkeys(origin.attrs.get("rules", "") for origin in origins)
    credited(table, names, "; ".join(filter(None, rules)))
    if not all(map(is_as_made, origins)):
        del _AS_MADE[id(table)]
    return table


def is_as_made(table: pd.DataFrame | pd.Series) -> bool:
    return id(table) in _AS_MADE and table.equals(_AS_MADE[id(table)])
