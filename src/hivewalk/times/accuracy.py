"""How closely a dictionary plays like the Times."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from hivewalk.bee import TIMES, Bee
from hivewalk.credits import credited
from hivewalk.tables import typed_table
from hivewalk.times.origins import about
from hivewalk.times.scores import check_archive, times_score
from hivewalk.words import WordList, as_wordlist, ordinary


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


def plays(words: Iterable[str], archive: pd.DataFrame) -> Iterator[tuple[set[str], set[str]]]:
    """For each puzzle, the list's answers and the Times's."""
    check_archive(archive)
    words = as_wordlist(words)
    index = words.letter_index
    rows = np.flatnonzero((np.bitwise_count(index.masks) <= TIMES.size) & (index.lengths >= TIMES.min_length))
    masks = index.masks[rows]

    @cache  # a hive runs again and again, with other centers
    def within(letters: str) -> list[str]:
        return [words.words[row] for row in rows[(masks & ~index.mask(letters)) == 0].tolist()]

    for letters, center, answers in zip(archive.letters, archive.center, archive.answers, strict=True):
        bee = Bee(letters, center)
        yield {word for word in within(bee.letters) if bee.center in ordinary(word)}, set(answers)


def pooled(pairs: Iterable[tuple[set[str], set[str]]]) -> Agreement:
    counts = [(len(ours & theirs), len(ours - theirs), len(theirs - ours)) for ours, theirs in pairs]
    return Agreement(*(sum(count[i] for count in counts) for i in range(3)))


def agreement(words: Iterable[str], archive: pd.DataFrame) -> Agreement:
    """A list's `.precision`, `.recall` and `.f1` against the accepted answers, pooled over all the puzzles."""
    return pooled(plays(words, archive))


def agreements(lists: Iterable[WordList], archive: pd.DataFrame) -> pd.DataFrame:
    """Several lists, best first: dictionary, precision, recall, f1."""
    scores = {words.name: agreement(words, archive) for words in lists}
    rows = sorted(((name, a.precision, a.recall, a.f1) for name, a in scores.items()), key=lambda row: -row[3])
    table = typed_table(rows, dictionary="str", precision="float64", recall="float64", f1="float64")
    return credited(table, scores, about(archive))


def by_puzzle(lists: Iterable[WordList], archive: pd.DataFrame) -> pd.DataFrame:
    """Each puzzle's maximum score by each list: dictionary, date, score, times_score, error (as a share)."""
    lists, days = list(lists), list(archive.date)
    true_scores = [times_score(set(answers)) for answers in archive.answers]
    rows = [
        (words.name, day, times_score(ours), score)
        for words in lists
        for day, score, (ours, _) in zip(days, true_scores, plays(words, archive), strict=True)
    ]
    table = typed_table(rows, dictionary="str", date="datetime64[us]", score="int64", times_score="int64")
    return credited(table.assign(error=table.score / table.times_score - 1), [w.name for w in lists], about(archive))


def disagreements(words: Iterable[str], archive: pd.DataFrame) -> pd.DataFrame:
    """Where a list and the editor differ, most often first: word, kind ("extra" or "missed"), puzzles."""
    words, counts = as_wordlist(words), Counter[tuple[str, str]]()
    for ours, theirs in plays(words, archive):
        counts.update((word, "extra" if word in ours else "missed") for word in ours ^ theirs)
    rows = sorted(((*key, puzzles) for key, puzzles in counts.items()), key=lambda row: (-row[2], row[0]))
    return credited(typed_table(rows, word="str", kind="str", puzzles="int64"), words.name, about(archive))
