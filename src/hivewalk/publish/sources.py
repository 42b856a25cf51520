"""The line that says where a chart's or a table's data came from. It is stated, and never guessed.

A line of None is one that is not known. An empty line is one that is not needed.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import pandas as pd

from hivewalk.credits import is_as_made, only_list
from hivewalk.errors import BadTypeError
from hivewalk.prose import sentences, series
from hivewalk.publish.text import shortened
from hivewalk.words import WordList

_One: TypeAlias = str | WordList | pd.DataFrame | pd.Series
Source: TypeAlias = _One | Iterable[_One] | Mapping[Any, _One]


def source_line(source: Source | None) -> str | None:
    """The line of some text, word lists and unchanged tables. Failing that, of the one list that has been loaded."""
    if isinstance(source, str):
        return source
    given = [] if source is None else _each(source)
    tables = [one for one in given if isinstance(one, pd.DataFrame | pd.Series)]
    if not given or not all(map(is_as_made, tables)):
        return _naming([name]) if (name := only_list()) else None

    names = dict.fromkeys(name for one in given for name in _lists_behind(one))
    stated = dict.fromkeys(table.attrs["rules"] for table in tables)
    rules = [one for one in stated if not any(other.startswith(one) for other in stated if other != one)]
    notes = [one for one in given if isinstance(one, str)]
    return sentences(_naming(list(names)), *(text[:1].upper() + text[1:] for text in rules), *notes)


def _each(source: Any) -> list[_One]:
    if isinstance(source, _One):
        return [source]
    if isinstance(source, Mapping):
        source = source.values()
    if not isinstance(source, Iterable):
        raise BadTypeError(f"source must be text, a word list, a table, or several of those, not {source!r:.60}.")
    return [one for part in source for one in _each(part)]


def _lists_behind(source: _One) -> Iterable[str]:
    if isinstance(source, WordList):
        return [source.name]
    return [] if isinstance(source, str) else source.attrs["dictionaries"]


def _naming(names: list[str]) -> str:
    heading = "Dictionaries" if len(names) > 1 else "Dictionary"
    return f"{heading}: {series([shortened(name, 2.5) for name in names])}." if names else ""
