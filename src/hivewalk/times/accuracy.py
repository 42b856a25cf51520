"""How closely a dictionary plays like the Times."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from hivewalk.credits import credited
from hivewalk.tables import typed_table
from hivewalk.times.origins import about, editor
from hivewalk.times.plays import plays
from hivewalk.times.scores import times_points
from hivewalk.words import WordList, as_wordlist


@dataclass(frozen=True)
class Agreement:
    """Counts of answers, pooled over puzzles: in both, only in the list (`extra`), only in the Times (`missed`).

    A ratio with nothing to divide by is 0.
    """

    both: int
    extra: int
    missed: int

    @property
    def precision(self) -> float:
        """The share of the list's answers that the Times accepted."""
        return self.both / max(self.both + self.extra, 1)

    @property
    def recall(self) -> float:
        """The share of the Times's answers that the list has."""
        return self.both / max(self.both + self.missed, 1)

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        return 2 * self.both / max(2 * self.both + self.extra + self.missed, 1)

    def __repr__(self) -> str:
        return f"Agreement(precision={self.precision:.3f}, recall={self.recall:.3f}, f1={self.f1:.3f})"


def _agreement(offered: NDArray[np.bool_], accepted: NDArray[np.bool_]) -> Agreement:
    both = int(np.count_nonzero(offered & accepted))
    return Agreement(both, extra=int(offered.sum()) - both, missed=int(accepted.sum()) - both)


def agreement(words: Iterable[str], archive: pd.DataFrame) -> Agreement:
    """A list's `.precision`, `.recall` and `.f1` against the accepted answers, pooled over all the puzzles."""
    played = plays([as_wordlist(words)], archive)
    return _agreement(played.offered[0], played.accepted)


def agreements(lists: Iterable[WordList], archive: pd.DataFrame) -> pd.DataFrame:
    """Several lists, best first: dictionary, precision, recall, f1."""
    named = {words.name: words for words in lists}
    played = plays(named.values(), archive)
    scores = {name: _agreement(offered, played.accepted) for name, offered in zip(named, played.offered, strict=True)}
    rows = sorted(((name, a.precision, a.recall, a.f1) for name, a in scores.items()), key=lambda row: -row[3])
    table = typed_table(rows, dictionary="str", precision="float64", recall="float64", f1="float64")
    return credited(table, scores, about(archive), editor=editor(archive))


def by_puzzle(lists: Iterable[WordList], archive: pd.DataFrame) -> pd.DataFrame:
    """Each puzzle as each list solves it: dictionary, date, score, times_score, error, extra, missed.

    `error` is that of the list's maximum score, as a share of the true one. `extra` and `missed` count words.
    """
    lists = list(lists)
    names = [words.name for words in lists]
    played = plays(lists, archive)
    points = np.array([times_points(word) for word in played.words])[played.word]

    def totals(values: Iterable[NDArray]) -> NDArray[np.int64]:
        return np.array([np.bincount(played.puzzle, some, len(archive)) for some in values], np.int64).ravel()

    table = pd.DataFrame({"dictionary": pd.array(names, dtype="str").repeat(len(archive))})
    table["date"] = np.tile(archive.date.to_numpy("datetime64[us]"), len(lists))
    table["score"] = totals(points * offered for offered in played.offered)
    table["times_score"] = np.tile(totals([points * played.accepted]), len(lists))
    table["error"] = table.score / table.times_score - 1
    table["extra"] = totals(offered & ~played.accepted for offered in played.offered)
    table["missed"] = totals(played.accepted & ~offered for offered in played.offered)
    return credited(table, names, about(archive))


def disagreements(words: Iterable[str], archive: pd.DataFrame) -> pd.DataFrame:
    """Where a list and the editor differ, most often first: word, kind ("extra" or "missed"), puzzles."""
    words = as_wordlist(words)
    played = plays([words], archive)
    differs = played.offered[0] != played.accepted
    kinds = np.where(played.accepted[differs], "missed", "extra")
    disputes = pd.DataFrame({"word": played.words[played.word[differs]], "kind": kinds}, dtype="str")
    table = disputes.groupby(["word", "kind"]).size().reset_index(name="puzzles")
    table = table.sort_values("puzzles", ascending=False, kind="stable", ignore_index=True)
    return credited(table, words.name, about(archive))
