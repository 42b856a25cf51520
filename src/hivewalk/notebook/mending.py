"""Around the mending of a word list: reading the reader's wishes, saving the result, and setting up a fair test."""

import re
from dataclasses import dataclass
from typing import Any

import pandas as pd

import hivewalk.times as times
from hivewalk.notebook.judging import split_archive
from hivewalk.notebook.lists import given_words
from hivewalk.notebook.sentences import capitals, say
from hivewalk.notebook.showing import Show
from hivewalk.notebook.stopping import need
from hivewalk.prose import count, label
from hivewalk.words import CAUSES, KNOWN, WordList, credit, is_english, is_masked, offensive_words


@dataclass(frozen=True)
class Rulings:
    """Words that a mended list must `keep` and must `drop`, and causes whose words it must `leave` as they are."""

    keep: WordList
    drop: WordList
    leave: tuple[str, ...]

    @property
    def unwanted(self) -> set[str]:
        """The offensive words, unless they are to be left."""
        return set() if "offensive" in self.leave else set(offensive_words())

    def apply(self, reviewed: WordList, original: WordList) -> WordList:
        """The reviewed list, overruled. It names the rulings that neither list needed, as they may be slips."""
        if idle := self.keep & original & reviewed:
            say(f"In KEEP, these changed nothing, since your list has them already: {capitals(idle, most=50)}.")
        if idle := self.drop - original - reviewed:
            say(f"In DROP, these changed nothing, since your list lacks them already: {capitals(idle, most=50)}.")
        return ((reviewed | self.keep) - self.drop).named(f"{label(original.name)}, mended")


def check_review(review: object, allow_s: object) -> None:
    """Stop, unless REVIEW and ALLOW_S make sense."""
    need(isinstance(review, int) and review >= 0, "REVIEW must be a whole number of words, such as 1000.")
    need(allow_s in (True, False), "ALLOW_S must be True or False.")


def read_rulings(keep: Any, drop: Any, leave: Any, like: WordList) -> Rulings:
    """KEEP, DROP and LEAVE. The words are named, so that a file's heading that was taken for one can be seen."""
    causes = tuple(leave) if isinstance(leave, list | tuple | set) else tuple(filter(None, [leave]))
    need(all(cause in CAUSES for cause in causes), f"LEAVE takes some of these causes: {list(CAUSES)}.")
    kept = given_words("KEEP", keep, like)
    dropped = given_words("DROP", drop, like)
    need(not kept & dropped, f"both KEEP and DROP have {capitals(kept & dropped, most=20)}. Choose one.")
    return Rulings(kept, dropped, causes)


def save_mended(show: Show, mended: WordList, mine: WordList, reference: WordList, rulings: Rulings) -> None:
    """Save a mended list, the words added and the words dropped, with the credit of any known list behind them.

    Given back as KEEP and DROP, the last two make the same list again. They name no masked word unless they must.
    """
    added = (mended - mine) | (rulings.keep & offensive_words())  # or those would be dropped the next time
    dropped = mine - mended
    unnamed = set(filter(is_masked, rulings.unwanted.intersection(dropped)))  # every run drops these anyway
    notes = [credit(name) for name in dict.fromkeys([mine.name, reference.name]) if name in KNOWN]
    if unnamed:
        notes.append(
            f"The list of words dropped leaves out {count(len(unnamed), 'offensive word')}, which the mended list "
            "lacks too. With MASK = False it is whole, as you will want it for a file of your own."
        )
    stem = "mended-" + re.sub(r"\W+", "-", re.sub(r"\.\w+$", "", mine.name)).strip("-")[:30]
    lists = {stem: mended, f"{stem}-added": added, f"{stem}-dropped": dropped - unnamed}
    show.save_lists(lists, note=" ".join(notes), whole=True)


def puzzles_for_test(mine: WordList, reference: WordList, split: object) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The Times's puzzles before the day `split`, and from it. It stops if the later ones cannot judge these lists."""
    complete = "The mended list above is complete."
    need(is_english(mine), f"the Times's puzzles are in English, so they cannot judge this list. {complete}")
    earlier, later = split_archive(times.load_archive(), split)
    for parameter, words in {"WORDS": mine, "REFERENCE": reference}.items():
        can_be_turned_back = times.untaught(words) is not words
        need(
            can_be_turned_back or not times.has_learnt(words, later),
            f"{label(words.name)} has learnt these puzzles, so they cannot judge the review. {complete} "
            f'For a fair test, set {parameter} to the list that it was made from, such as "times-like".',
        )
    return earlier, later
