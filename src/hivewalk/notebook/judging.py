"""The set-up of a notebook that judges word lists by an archive of puzzles."""

from typing import Any

import pandas as pd

from hivewalk import times
from hivewalk.credits import behind_the_scenes
from hivewalk.notebook.lists import load_list, load_lists
from hivewalk.notebook.sentences import say
from hivewalk.notebook.stopping import need
from hivewalk.prose import label
from hivewalk.words import WordList, dictionaries, load_words


def load_fair_lists(sources: Any, archive: pd.DataFrame, most: int | None = None) -> dict[str, WordList]:
    """As `load_lists`, but a list that has learnt the archive's answers gives way to SCOWL-60, with a notice."""
    lists = {}
    for words in load_lists(sources, most).values():
        if _would_win_by_memory(words, archive):
            say(f"{label(words.name)} has learnt the editor's answers, so we use SCOWL-60 in its place.")
            words = load_list("scowl-60")
        lists[words.name] = words
    return lists


def _would_win_by_memory(words: WordList, archive: pd.DataFrame) -> bool:
    """A known dictionary has learnt nothing, even if the puzzles were set from it."""
    if times.untaught(words) is words and not times.has_learnt(words, archive):
        return False
    with behind_the_scenes():
        return all(words.words != load_words(name).words for name in dictionaries().query("installed").name)


def split_archive(archive: pd.DataFrame, split: object) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The puzzles before the day SPLIT, and the rest: by default the last 365, or the last third if that is fewer."""
    need(len(archive) > 1, "it takes one puzzle to learn from, and another to judge on. Use a larger ARCHIVE.")
    usual = archive.date.iloc[max(-365, -len(archive) // 3)]
    day = pd.to_datetime(str(split or usual), errors="coerce")
    first, last = archive.date.min(), archive.date.max()
    span = f"{first:%Y-%m-%d} to {last:%Y-%m-%d}"
    need(first < day <= last, f"SPLIT must leave puzzles on each side of it, within {span}.")
    return archive[archive.date < day], archive[archive.date >= day]
