"""Correcting a dictionary by the editor's verdicts, and judging the result on later puzzles."""

from collections.abc import Iterable
from itertools import filterfalse, pairwise

import numpy as np
import pandas as pd

from hivewalk.credits import behind_the_scenes, credited
from hivewalk.times.accuracy import agreements
from hivewalk.times.archive import load_archive
from hivewalk.times.origins import about
from hivewalk.times.plays import plays
from hivewalk.words import KNOWN, WordList, as_wordlist, load_words

_FEWEST_PUZZLES = 10  # on fewer, luck hides any lead
_LEAD, _LUCK = 0.008, 0.07  # in F1. The luck shrinks with the root of the number of puzzles
_LIKE_THE_TIMES = 0.75  # an F1 that SCOWL-60 passes on the Times's puzzles, and not on a wholly different game
_ALL_BUT_PERFECT = 0.97


def verdicts(words: Iterable[str], archive: pd.DataFrame) -> pd.DataFrame:
    """A row for each time that a word could be played, in order of date: date, word, accepted.

    The words are those of the list, and any others that the Times has ever accepted.
    """
    words, archive = as_wordlist(words), archive.sort_values("date", kind="stable")
    played = plays([words], archive)
    columns = {
        "date": archive.date.to_numpy("datetime64[us]")[played.puzzle],
        "word": pd.array(played.words, dtype="str").take(played.word),
        "accepted": played.accepted,
    }
    return credited(pd.DataFrame(columns), words.name, about(archive))


def calibrate(words: Iterable[str], archive: pd.DataFrame) -> WordList:
    """The list plus the words that the Times accepted, less those that were playable and were not accepted.

    A word's latest verdict wins.
    """
    words = as_wordlist(words)
    played = plays([words], archive.sort_values("date", kind="stable"))
    latest = pd.DataFrame({"accepted": played.accepted, "listed": played.offered[0]}).groupby(played.word).last()
    added = played.words[latest.index[latest.accepted & ~latest.listed]]
    refused = set(played.words[latest.index[latest.listed & ~latest.accepted]])
    kept = tuple(sorted([*filterfalse(refused.__contains__, words), *added]))
    note = f"Calibrated on {len(archive):,} puzzles, which added {len(added):,} words."
    return WordList(kept, f"{words.name} calibrated", {"refused by the Times": len(refused)}, (note,))


def times_like() -> list[str]:
    return list(calibrate(load_words("scowl-60"), load_archive()))


def untaught(words: Iterable[str]) -> WordList:
    """The list to judge on published puzzles: for `times-like`, by any name, SCOWL-60; for another, that very list."""
    words = as_wordlist(words)
    return load_words("scowl-60") if any(KNOWN["times-like"].about in note for note in words.notes) else words


def has_learnt(words: Iterable[str], archive: pd.DataFrame) -> bool:
    """Whether a list is further ahead of SCOWL-60 on these puzzles than a dictionary gets without their answers.

    Where SCOWL-60 is no yardstick, as in another language, it is whether the list is all but perfect.
    Under ten puzzles cannot tell that from luck. The fetched archive then decides; without it, the answer is no.
    """
    if len(archive) < _FEWEST_PUZZLES and KNOWN["times-like"].is_installed:
        archive = load_archive()
    if len(archive) < _FEWEST_PUZZLES:
        return False
    with behind_the_scenes():
        judged, scowl = as_wordlist(words).named("judged"), load_words("scowl-60")
        if judged.words == scowl.words:
            return False
        f1 = agreements([judged, scowl], archive).set_index("dictionary").f1
    yardstick = f1["scowl-60"]
    well_ahead = yardstick + _LEAD + _LUCK / len(archive) ** 0.5
    return bool(f1["judged"] > (well_ahead if yardstick > _LIKE_THE_TIMES else _ALL_BUT_PERFECT))


def held_out(words: Iterable[str], archive: pd.DataFrame) -> pd.DataFrame:
    """The archive in order of date, with each puzzle's answers as the list calibrated on all the others gives them.

    A calibrated list has seen the archive's answers. This is how it does on a puzzle that it has not seen.
    """
    words, archive = untaught(words), archive.sort_values("date", kind="stable")
    played = plays([words], archive)
    by_word = pd.Series(played.accepted).groupby(played.word)
    is_latest = by_word.cumcount(ascending=False) == 0
    is_first = by_word.cumcount() == 0
    before = np.where(is_first, played.offered[0], by_word.shift(fill_value=False))
    is_kept = np.where(is_latest, before, by_word.transform("last"))  # the latest verdict of any other day
    guesses = played.words[played.word[is_kept]]
    bounds = np.searchsorted(played.puzzle[is_kept], range(len(archive) + 1))
    answers = [tuple(guesses[start:end]) for start, end in pairwise(bounds)]
    return archive.assign(answers=pd.Series(answers, archive.index, dtype=object))
