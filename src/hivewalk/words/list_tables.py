"""Tables that describe words, and word lists side by side."""

from collections.abc import Callable, Iterable
from itertools import combinations

import numpy as np
import pandas as pd

from hivewalk.credits import credited
from hivewalk.tables import typed_table
from hivewalk.words.wordlist import WordList


def _table(rows: list[tuple], lists: list[WordList], **dtypes: str) -> pd.DataFrame:
    return credited(typed_table(rows, **dtypes), [words.name for words in lists])


def for_each_word(words: Iterable[str], look_up: Callable[[str], object], dtype: str, name: str) -> pd.Series:
    """A value for each word, lined up with the table that a column or an Index of words came from."""
    listed = [words] if isinstance(words, str) else list(words)
    labels = words.index if isinstance(words, pd.Series) else words
    index = labels if isinstance(labels, pd.Index) else None
    return pd.Series(list(map(look_up, listed)), index, dtype=dtype, name=name)


def cleaning(lists: Iterable[WordList]) -> pd.DataFrame:
    """What became of each list's entries: dictionary, fate ("kept" or the reason for a drop), entries."""
    lists = list(lists)
    rows = [(w.name, *fate) for w in lists for fate in {"kept": len(w), **w.dropped}.items()]
    return _table(rows, lists, dictionary="str", fate="str", entries="int64")


def overlap(lists: Iterable[WordList]) -> pd.DataFrame:
    """For each ordered pair: dictionary, other, shared (words in both), share (of the first's words)."""
    lists = list(lists)
    sets = [set(words.words) for words in lists]
    shared = np.diag([len(words) for words in lists])
    for i, j in combinations(range(len(lists)), 2):
        shared[i, j] = shared[j, i] = len(sets[i] & sets[j])
    rows = [(lists[i].name, lists[j].name, n, n / max(len(lists[i]), 1)) for (i, j), n in np.ndenumerate(shared)]
    return _table(rows, lists, dictionary="str", other="str", shared="int64", share="float64")
