"""The line that says where a chart's or a table's data came from. It never guesses: see `hivewalk.credits`."""

from typing import TypeAlias

import pandas as pd

from hivewalk.credits import IN_USE, RULES_IN_USE, is_as_made
from hivewalk.prose import sentences, series
from hivewalk.publish.text import shortened
from hivewalk.words import WordList

Source: TypeAlias = str | WordList | pd.DataFrame | pd.Series


def source_line(source: Source) -> str:
    """The line of a word list or a table. Text is its own line, and a table that hivewalk had no part in has none."""
    if isinstance(source, str):
        return source
    if isinstance(source, WordList):
        return _naming([source.name])
    if "dictionaries" not in source.attrs:
        return ""
    names, rules = list(source.attrs["dictionaries"]), source.attrs.get("rules", "")
    rules = rules[:1].upper() + rules[1:]
    if is_as_made(source):
        return sentences(_naming(names), rules)
    return sentences(lists_in_use() or _naming(names), rules if len(RULES_IN_USE) == 1 else "")


def lists_in_use() -> str:
    """The line for data that may have come from any list. It is empty if there has been only one."""
    return _naming(list(IN_USE), "Dictionaries in use") if len(IN_USE) > 1 else ""


def _naming(names: list[str], plural: str = "Dictionaries") -> str:
    heading = plural if len(names) > 1 else "Dictionary"
    return f"{heading}: {series([shortened(name, 2.5) for name in names])}." if names else ""
