"""Kinds of cell, and the measures that the shape of a file is decided by."""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import TypeVar

from hivewalk.words.letters import is_letter

Row = list[str]
Column = str | int | None
T = TypeVar("T")

MAX_COLUMNS = 200  # the words are looked for in this many
UNCALCULATED = "#UNCALCULATED"  # stands for a formula whose value was not stored
_TAGS = frozenset("n v a r j noun verb adj adjective adv adverb pron prep conj det interj yes no y true false".split())
is_number = re.compile(r"[-+$€£(]?\s?[\d.,][\d.,'’\s:/-]*([eE][-+]?\d+)?\s?[%€)]?").fullmatch


def is_word(cell: str) -> bool:
    """One word, though perhaps one that cleaning will drop, such as "x-ray"."""
    return cell.isalpha() or (cell[:1].isalpha() and all(is_letter(c) or c in "'’-\xad\u200b" for c in cell))


def is_tag(cell: str) -> bool:
    """A part of speech, several run together as in NVA, or a yes or no."""
    return cell.lower() in _TAGS or bool(re.fullmatch("[NVA]{2,3}", cell))


def as_cell(value: object) -> str:
    """A value from JSON or a workbook, as text."""
    if value is None or value != value:  # NaN
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)


def sample(items: list[T]) -> list[T]:
    """Up to about 2,000 items from end to end: enough to decide a shape, however large the file."""
    return items if len(items) <= 2000 else items[:200] + items[200 : -20 : len(items) // 1800] + items[-20:]


def share(items: Sequence[T], test: Callable[[T], object]) -> float:
    return sum(1 for item in items if test(item)) / max(len(items), 1)


def filled(row: Row) -> int:
    return sum(map(bool, row))


def sampled_columns(rows: list[Row]) -> list[Row]:
    """The filled cells of each column, in a sample of the rows."""
    columns = zip_longest(*(row[:MAX_COLUMNS] for row in sample(rows)), fillvalue="")
    return [list(filter(None, cells)) for cells in columns]
