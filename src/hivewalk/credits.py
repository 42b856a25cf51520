"""Which word lists and rules a table came from.

A result's `attrs` say so. But pandas hands on the `attrs` of one operand, so they are sure only while the table
is just as hivewalk made it. Any other table may have come from anything that has been `IN_USE`.
"""

import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pandas as pd

IN_USE: set[str] = set()  # the name of every list that this process has loaded or solved with
PUZZLES = ""  # stands among those names once an archive has been loaded
CREDITS: dict[str, None] = {}  # a sentence for each list and archive that it has loaded
_AS_MADE: dict[int, pd.DataFrame] = {}  # by id. A copy shares its table's data until one of them is changed


def credited(table: pd.DataFrame, names: str | Iterable[str], rules: object = "", **about: object) -> pd.DataFrame:
    """`about` is what else a chart may need to say, such as the `bee` or the `board`."""
    table.attrs = {"dictionaries": (names,) if isinstance(names, str) else tuple(names), "rules": str(rules), **about}
    IN_USE.update(name for name in table.attrs["dictionaries"] if name != "offensive")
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


def only_list() -> str | None:
    """The name of the list that everything must have come from, if nothing else has been loaded."""
    return next(iter(IN_USE)) if len(IN_USE) == 1 and PUZZLES not in IN_USE else None


@contextmanager
def behind_the_scenes() -> Iterator[None]:
    """What hivewalk loads for itself in this block is not put in the reader's hands, and so is not in use."""
    before = set(IN_USE)
    try:
        yield
    finally:
        IN_USE.intersection_update(before)
