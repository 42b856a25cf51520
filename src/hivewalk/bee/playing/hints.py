"""Help for a player: the hints page, and progress so far."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress

import numpy as np
import pandas as pd

from hivewalk.bee.playing.pages import Page, PrintsAsPage, grid_table, two_letter_lines
from hivewalk.bee.playing.ranks import ranks
from hivewalk.bee.rules import RIDDLER, Rules
from hivewalk.bee.solving import Bee, as_bee, solve
from hivewalk.bee.typed_text import as_meant, tidy, typed_words
from hivewalk.errors import BadValueError
from hivewalk.prose import count
from hivewalk.tables import typed_table
from hivewalk.words import as_wordlist, ordinary, upper


@dataclass(frozen=True, eq=False, repr=False)
class Hints(PrintsAsPage):
    """What the hints page tells of some answers, without giving any away. It prints as that page."""

    words: int
    points: int
    pangrams: int
    perfect_pangrams: int  # those that use each letter once
    bingo: bool  # every letter starts a word
    grid: pd.DataFrame  # counts: a row for each first letter, a column for each length
    two_letters: pd.DataFrame  # start, words

    def _page(self, lead: str = "") -> Page:
        perfect = f" ({self.perfect_pangrams} perfect)" if self.perfect_pangrams else ""
        bingo = " Bingo: every letter starts a word." if self.bingo else ""
        totals = f"{count(self.words, 'word')}, {count(self.points, 'point')}, {count(self.pangrams, 'pangram')}"
        page: Page = [f"{lead}{totals}{perfect}.{bingo}"]
        if self.words:
            page += ["By first letter and length:", grid_table(self.grid)]
            page.append(f"Two-letter list:\n{two_letter_lines(self.two_letters)}")
        return page


@dataclass(frozen=True, eq=False, repr=False)
class Progress(PrintsAsPage):
    """Where a player stands. `next_rank` is None at Queen Bee. It prints as a page, with the hints."""

    score: int
    rank: str
    next_rank: str | None
    points_to_next: int
    accepted: pd.DataFrame  # word, points, pangram
    refused: pd.DataFrame  # word, reason
    hints: Hints  # for the answers that are left

    def _page(self) -> Page:
        ahead = f" {self.next_rank} is {count(self.points_to_next, 'point')} away." if self.next_rank else ""
        page: Page = [f"{self.rank}: {count(self.score, 'point')} from {count(len(self.accepted), 'word')}.{ahead}"]
        if len(self.accepted):
            page.append(f"Found: {', '.join(map(upper, self.accepted.word))}.")
        if len(self.refused):
            page.append("\n".join(["Refused:", *(f"{upper(word)} ({why})" for word, why in self.refused.to_numpy())]))
        return page + self.hints._page("Still to find: ")


def hints(bee: Bee | str | pd.Series, words: Iterable[str], rules: Rules = RIDDLER) -> Hints:
    """The hints page of a bee."""
    words = as_wordlist(words)
    bee = as_bee(bee, rules, words)
    return _hints(bee, solve(bee, words, rules))


def _hints(bee: Bee, answers: pd.DataFrame) -> Hints:
    """Counted in plain Python: for a few dozen words, pandas's `crosstab` takes ten times as long as solving."""
    played = [ordinary(word) for word in answers.word.tolist()]
    pangrams = list(compress(played, answers.pangram.tolist()))
    starts = Counter(sorted(word[:2] for word in played))
    return Hints(
        words=len(played),
        points=sum(answers.points.tolist()),
        pangrams=len(pangrams),
        perfect_pangrams=sum(len(word) == len(bee.letters) for word in pangrams),
        bingo={word[0] for word in played} == set(bee.letters),
        grid=_grid(bee, played),
        two_letters=pd.DataFrame(
            {"start": pd.array(list(starts), dtype="str"), "words": np.array(list(starts.values()), np.int64)}
        ),
    )


def _grid(bee: Bee, played: list[str]) -> pd.DataFrame:
    counts = Counter((word[0], len(word)) for word in played)
    lengths = sorted({length for _, length in counts})
    return pd.DataFrame(
        np.array([[counts[letter, length] for length in lengths] for letter in bee.letters], np.int64),
        index=pd.Index(list(bee.letters), name="letter"),
        columns=pd.Index(np.array(lengths, np.int64), name="length"),
    )


def progress(
    bee: Bee | str | pd.Series, found: str | Iterable[str] | None, words: Iterable[str], rules: Rules = RIDDLER
) -> Progress:
    """The score and rank for the words `found` (a list, or text), why any were refused, and hints for the rest."""
    words = as_wordlist(words)
    bee = as_bee(bee, rules, words)
    answers = solve(bee, words, rules)
    played = answers.word.map(ordinary)
    valid, accepted, refused = set(played), set[str](), []
    for entry in _entries(found):
        word = as_meant(entry, words, valid, turkish="ı" in bee.letters)
        if ordinary(word) in accepted:
            refused.append((word, "already found"))
        elif ordinary(word) in valid:
            accepted.add(ordinary(word))
        elif word:
            refused.append((word, _fault(ordinary(word), bee, rules)))
    is_found = played.isin(accepted)
    score, ladder = int(answers.points[is_found].sum()), ranks(answers.points.sum())
    ahead = ladder[ladder > score]
    return Progress(
        score=score,
        rank=ladder.index[ladder <= score][-1] if score else ladder.index[0],
        next_rank=ahead.index[ahead == ahead.min()][-1] if len(ahead) else None,
        points_to_next=int(ahead.min()) - score if len(ahead) else 0,
        accepted=answers[is_found].reset_index(drop=True),
        refused=typed_table(refused, word="str", reason="str"),
        hints=_hints(bee, answers[~is_found]),
    )


def _entries(found: str | Iterable[str] | None) -> list[str]:
    if found is None or isinstance(found, str):
        return typed_words(found or "")
    entries = list(found) if isinstance(found, Iterable) else [found]
    if strays := [entry for entry in entries if not isinstance(entry, str)]:
        raise BadValueError(f'the words found must be text, as in "book joke", and {strays[0]!r} is not.')
    return [tidy(entry).strip() for entry in entries]


def _fault(word: str, bee: Bee, rules: Rules) -> str:
    if len(word) < rules.min_length:
        return "too short"
    if outside := sorted(set(word) - set(bee.letters)):
        return f"not in the hive: {', '.join(map(upper, outside))}"
    return "missing the center" if bee.center not in word else "not in the word list"
