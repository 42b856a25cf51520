"""Slurs and obscenities: one list, matched on whole words, masked when shown and never left out of a total."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

import pandas as pd

from hivewalk.locations import bundled
from hivewalk.prose import visible
from hivewalk.words.letters import lower
from hivewalk.words.wordlist import WordList, as_wordlist

Shown = TypeVar("Shown", str, pd.Series, pd.DataFrame)
_WORD = re.compile(r"[^\W\d_]+")
TELLING = {"walk": (), "definition": ""}  # columns that would give a masked word away, and their blanks
_display = {"masking": True}


@cache
def offensive_words() -> WordList:
    """The list itself, with inflections. `words - offensive_words()` takes them out of a dictionary."""
    rows = (bundled("data") / "offensive.csv").read_text(encoding="utf-8").splitlines()[1:]
    return WordList(tuple(sorted(row.partition(",")[0] for row in rows)), "offensive")


@cache
def coarse_words() -> WordList:
    """A second tier: coarse words, and slurs that also have an everyday sense. They are not masked."""
    return WordList(tuple((bundled("data") / "coarse.txt").read_text(encoding="utf-8").split()), "coarse")


def printable(words: Iterable[str]) -> WordList:
    """A list without its offensive words, under its own name: what a puzzle is set from."""
    words = as_wordlist(words)
    return (words - offensive_words()).named(words.name)


def set_masking(on: bool) -> None:
    """Switch masking on or off for all that is shown or exported from now on. It starts on."""
    _display["masking"] = on


def mask(shown: Shown) -> Shown:
    """A copy of a text, Series or table in which each offensive word is its first letter and stars.

    All that we show passes through here, so control characters become escapes here too, even with masking off.
    """
    if isinstance(shown, str):
        return _mask_value(shown)
    masked = shown.rename(index=_mask_value) if shown.index.dtype.kind == "O" else shown.copy()
    masked = masked.rename_axis(index=_mask_value)
    if isinstance(masked, pd.Series):
        masked.name = _mask_value(masked.name)
        return masked.map(_mask_value) if masked.dtype.kind == "O" else masked
    words = [column for name, column in shown.items() if name == "word"]
    for position, (name, column) in enumerate(shown.items()):
        if column.dtype.kind == "O":
            masked.isetitem(position, column.map(_mask_value).array)
        if _display["masking"] and words and name in TELLING:
            rows = zip(masked.iloc[:, position], *words, strict=True)
            masked.isetitem(position, [TELLING[name] if any(map(is_masked, its)) else one for one, *its in rows])
    return masked.rename(columns=_mask_value)


def is_masked(word: str) -> bool:
    return _display["masking"] and isinstance(word, str) and is_offensive(word)


def is_offensive(word: str) -> bool:
    """In any case, and whether or not masking is on."""
    return lower(word) in _offensive_set()


@cache
def _offensive_set() -> frozenset[str]:
    """Every word that is shown is looked up, and a set answers sooner than a WordList."""
    return frozenset(offensive_words())


def _mask_value(value: Any) -> Any:
    if isinstance(value, str):
        return visible(_WORD.sub(lambda m: m[0][0].ljust(len(m[0]), "*") if is_masked(m[0]) else m[0], value))
    if type(value) in (tuple, list, set, frozenset):
        return type(value)(map(_mask_value, value))
    written = visible(str(value))  # of a Path, say
    return value if written == str(value) else written
