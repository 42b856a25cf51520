"""Correcting a dictionary by the editor's verdicts, and judging the result on later puzzles."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from hivewalk.credits import behind_the_scenes, credited
from hivewalk.errors import BadValueError
from hivewalk.tables import typed_table
from hivewalk.times.accuracy import agreement, plays, pooled
from hivewalk.times.archive import load_archive
from hivewalk.times.origins import about
from hivewalk.words import KNOWN, WordList, as_wordlist, load_words

_FEWEST_PUZZLES = 10  # on fewer, luck hides any lead
_LEAD, _LUCK = 0.008, 0.07  # in F1. The luck shrinks with the root of the number of puzzles
_LIKE_THE_TIMES = 0.75  # an F1 that SCOWL-60 passes on the Times's puzzles, and not on a wholly different game
_ALL_BUT_PERFECT = 0.97


def _with_answers(words: WordList, archive: pd.DataFrame) -> WordList:
    return words | set[str]().union(*archive.answers)


def verdicts(words: Iterable[str], archive: pd.DataFrame) -> pd.DataFrame:
    """A row for each time that a word could be played, in order of date: date, word, accepted.

    The words are those of the list, and any others that the Times has ever accepted.
    """
    words, archive = as_wordlist(words), archive.sort_values("date", kind="stable")
    pairs = [(sorted(ours), theirs) for ours, theirs in plays(_with_answers(words, archive), archive)]
    columns = {
        "date": archive.date.to_numpy("datetime64[us]").repeat([len(ours) for ours, _ in pairs]),
        "word": pd.Series([word for ours, _ in pairs for word in ours], dtype="str"),
        "accepted": np.array([word in theirs for ours, theirs in pairs for word in ours], bool),
    }
    return credited(pd.DataFrame(columns), words.name, about(archive))


def calibrate(words: Iterable[str], archive: pd.DataFrame) -> WordList:
    """The list plus the words that the Times accepted, less those that were playable and were not accepted.

    A word's latest verdict wins.
    """
    words = as_wordlist(words)
    candidates, refused = _with_answers(words, archive), set[str]()
    for ours, theirs in plays(candidates, archive.sort_values("date", kind="stable")):
        refused |= ours
        refused -= theirs
    kept = tuple(word for word in candidates if word not in refused)
    removed = sum(word in words for word in refused)
    note = f"Calibrated on {len(archive):,} puzzles, which added {len(kept) - len(words) + removed:,} words."
    return WordList(kept, f"{words.name} calibrated", {"refused by the Times": removed}, (note,))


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
        yardstick = agreement(load_words("scowl-60"), archive).f1
    well_ahead = yardstick + _LEAD + _LUCK / len(archive) ** 0.5
    return agreement(words, archive).f1 > (well_ahead if yardstick > _LIKE_THE_TIMES else _ALL_BUT_PERFECT)


def held_out(words: Iterable[str], archive: pd.DataFrame) -> pd.DataFrame:
    """The archive in order of date, with each puzzle's answers as the list calibrated on all the others gives them.

    A calibrated list has seen the archive's answers. This is how it does on a puzzle that it has not seen.
    """
    words, archive = untaught(words), archive.sort_values("date", kind="stable")
    pairs = list(plays(_with_answers(words, archive), archive))
    kept, kept_on_the_eve = set(words), []
    for candidates, accepted in pairs:
        kept_on_the_eve.append(candidates & kept)
        kept -= candidates
        kept |= accepted
    judged_later, guesses = set[str](), []
    for (candidates, _), on_the_eve in zip(reversed(pairs), reversed(kept_on_the_eve), strict=True):
        guesses.append((candidates & judged_later & kept) | (on_the_eve - judged_later))
        judged_later |= candidates
    answers = [tuple(sorted(guess)) for guess in reversed(guesses)]
    return archive.assign(answers=pd.Series(answers, archive.index, dtype=object))


def _check_order(earlier: pd.DataFrame, later: pd.DataFrame) -> None:
    if len(earlier) and len(later) and earlier.date.max() >= later.date.min():
        raise BadValueError("the puzzles to judge on must all be later than those to learn from. Split them by date.")


def learning_curve(words: Iterable[str], earlier: pd.DataFrame, later: pd.DataFrame, steps: int = 8) -> pd.DataFrame:
    """Agreement on the later puzzles after learning from the last few earlier ones: puzzles, precision, recall, f1."""
    _check_order(earlier, later)
    words, earlier = untaught(words), earlier.sort_values("date")
    sizes = np.unique(np.round(np.linspace(0, 1, steps) ** 2 * len(earlier))).astype(int)  # closer where it is steep
    scores = [agreement(calibrate(words, earlier.iloc[len(earlier) - size :]), later) for size in sizes]
    rows = [(size, a.precision, a.recall, a.f1) for size, a in zip(sizes, scores, strict=True)]
    table = typed_table(rows, puzzles="int64", precision="float64", recall="float64", f1="float64")
    return credited(table, words.name, about(later))


def by_novelty(words: Iterable[str], earlier: pd.DataFrame, later: pd.DataFrame) -> pd.DataFrame:
    """The calibrated list on the later puzzles, apart for words that were playable in an earlier one and for the rest.

    The columns are kind ("met" or "never met"), answers (of the Times), precision, recall, f1.
    """
    _check_order(earlier, later)
    words = untaught(words)
    met = set[str]().union(*(ours for ours, _ in plays(_with_answers(words, pd.concat([earlier, later])), earlier)))
    pairs = list(plays(calibrate(words, earlier), later))
    scores = {
        "met": pooled((ours & met, theirs & met) for ours, theirs in pairs),
        "never met": pooled((ours - met, theirs - met) for ours, theirs in pairs),
    }
    rows = [(kind, a.both + a.missed, a.precision, a.recall, a.f1) for kind, a in scores.items()]
    table = typed_table(rows, kind="str", answers="int64", precision="float64", recall="float64", f1="float64")
    return credited(table, words.name, about(later))
