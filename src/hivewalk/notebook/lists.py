"""Loading and choosing a notebook's word lists."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from os import PathLike
from typing import Any

import pandas as pd
from IPython import get_ipython

from hivewalk.errors import BadValueError
from hivewalk.notebook.previous import KEEPERS
from hivewalk.notebook.sentences import capitals, caution, say, tell_report
from hivewalk.prose import count
from hivewalk.words import (
    NotFetchedError,
    WordList,
    WordListError,
    check_arguments,
    commonness,
    define,
    load_rulings,
    load_words,
    mask,
    warnings_to,
)


def load_lists(sources: Any, most: int | None = None) -> dict[str, WordList]:
    """Word lists by name. A source is what `load_words` takes, or a dict of its arguments.

    A list that has not been fetched is left out, with a notice. Warnings become cautions.
    Once it has the `most` that are wanted, it reads no more.
    """
    lists: dict[str, WordList] = {}
    loaded: list[WordList] = []
    for source in _as_list(sources):
        if len(lists) == most:
            break
        try:
            with warnings_to(caution):
                words = load_words(**_arguments(source))
        except NotFetchedError as error:
            say(error)
            continue
        if keeper := KEEPERS.get(get_ipython()):
            keeper.check_list(_arguments(source), words)
        loaded.append(words)
        name, copies = words.name, 1
        while name in lists:
            copies += 1
            name = f"{words.name} ({copies})"
        lists[name] = words.named(name)  # a new object, so that it is not taken for an earlier run's
    if not lists:
        raise WordListError('there is no word list to work with. Name one that is installed, such as "unix".')
    versions = [[mask(words.name), _version(words)] for words in loaded]
    tell_report(lists=[name for name, _ in versions], versions=versions)
    return lists


def load_list(sources: Any) -> WordList:
    """The first of these that is installed."""
    (words,) = load_lists(sources, most=1).values()
    return words


def _version(words: WordList) -> str:
    """It tells apart lists of one name, by their words alone."""
    return sha256("\n".join(words.words).encode()).hexdigest()[:12]


def given_words(name: str, value: Any, like: WordList) -> WordList:
    """The words of a parameter such as KEEP, spelt as the list `like` would have them.

    The value is typed words, a file in any form that `load_words` reads, a dict with its options, or a list of these.
    It names the words, and the first of each file, so that a heading that was taken for a word is seen.
    """
    with warnings_to(caution):
        words = load_rulings(value, like, name)
    origin = "" if words.name == name else f", from {words.name}"
    if words:
        say(" ".join([f"{name} gives {count(len(words), 'word')}{origin}: {capitals(words, most=30)}.", *words.notes]))
    elif origin:
        say(f"{name} gives no words{origin}.")
    return words


def _as_list(sources: Any) -> list[Any]:
    is_one = isinstance(sources, str | PathLike | Mapping | WordList) or not isinstance(sources, Iterable)
    return [sources] if is_one else list(sources)


def _arguments(source: Any) -> Mapping[str, Any]:
    if not isinstance(source, Mapping):
        return {"source": source}
    check_arguments(source)
    return source


def pick(lists: Mapping[str, WordList], names: Iterable[Any] | None, number: int) -> list[WordList]:
    """The lists with these names; by default the first few, with the last repeated if there are too few.

    A list may be named as a chart spells it, or as it was given to `load_lists`.
    """
    available = list(lists)
    names = _as_list(names) if names else (available + available[-1:] * number)[:number]
    found = [name for wanted in names if (name := _name_among(lists, wanted)) is not None]
    if not len(found) == len(names) == number:
        raise BadValueError(f"expected {number} of the names {available}, not {names}.")
    return [lists[name] for name in found]


def _name_among(lists: Mapping[str, WordList], wanted: Any) -> str | None:
    if isinstance(wanted, str):
        alike = [name for name in lists if name.casefold() == wanted.strip().casefold()]
        if wanted in lists or len(alike) == 1:
            return wanted if wanted in lists else alike[0]
    try:
        with warnings_to(lambda _: None):  # they were shown when it was first loaded
            words = load_words(**_arguments(wanted))
    except WordListError:
        return None
    same = [name for name in lists if lists[name].words == words.words]
    return words.name if words.name in same else next(iter(same), None)


def explained(table: pd.DataFrame) -> pd.DataFrame:
    """A table of words with their commonness and definitions. Both are for English: an empty column is left out."""
    extra = {"commonness": commonness(table.word), "definition": define(table.word).replace("", None)}
    return table.assign(**{name: column for name, column in extra.items() if column.notna().any()})
