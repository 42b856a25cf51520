"""Help for a player: the hints page, and progress so far."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import pandas as pd

from hivewalk.bee.rank_thresholds import ranks
from hivewalk.bee.rules import RIDDLER, Rules
from hivewalk.bee.solving import Bee, as_bee, solve
from hivewalk.tables import typed_table
from hivewalk.words import lower, ordinary, upper


@dataclass(frozen=True, eq=False)
class Hints:
    """What the hints page tells of some answers, without giving any away."""

    words: int
    points: int
    pangrams: int
    perfect_pangrams: int  # those that use each letter once
    bingo: bool  # every letter starts a word
    grid: pd.DataFrame = field(repr=False)  # counts: a row for each first letter, a column for each length
    two_letters: pd.DataFrame = field(repr=False)  # start, words


@dataclass(frozen=True, eq=False)
class Progress:
    """Where a player stands. `next_rank` is None at Queen Bee."""

    score: int
    rank: str
    next_rank: str | None
    points_to_next: int
    accepted: pd.DataFrame = field(repr=False)  # word, points, pangram
    refused: pd.DataFrame = field(repr=False)  # word, reason
    hints: Hints  # for the answers that are left


def hints(bee: Bee | str | pd.Series, words: Iterable[str], rules: Rules = RIDDLER) -> Hints:
    """The hints page of a bee."""
    return _hints(as_bee(bee, rules), solve(bee, words, rules))


def _hints(bee: Bee, answers: pd.DataFrame) -> Hints:
    played = answers.word.map(ordinary).astype(str)
    first, length = played.str[:1].rename("letter"), played.str.len().rename("length")
    grid = pd.crosstab(first, length).reindex(pd.Index(list(bee.letters), name="letter"), fill_value=0)
    starts = played.str[:2].value_counts().sort_index()
    return Hints(
        words=len(answers),
        points=int(answers.points.sum()),
        pangrams=int(answers.pangram.sum()),
        perfect_pangrams=int((answers.pangram & (length == len(bee.letters))).sum()),
        bingo=set(first) == set(bee.letters),
        grid=grid,
        two_letters=typed_table(starts.items(), start="str", words="int64"),
    )


def progress(
    bee: Bee | str | pd.Series, found: str | Iterable[str], words: Iterable[str], rules: Rules = RIDDLER
) -> Progress:
    """The score and rank for the words `found` (a list, or text), why any were refused, and hints for the rest."""
    bee, answers = as_bee(bee, rules), solve(bee, words, rules)
    played = answers.word.map(ordinary)
    valid, accepted, refused = set(played), set[str](), []
    for entry in re.split(r"[\s,;]+", found) if isinstance(found, str) else found:
        word = _as_meant(entry.strip(), bee, valid)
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


def _as_meant(entry: str, bee: Bee, valid: set[str]) -> str:
    """A typed word in lower case. In a hive with ı, I is its capital, unless only i makes an answer."""
    plain, turkish = lower(entry), lower(entry, turkish=True)
    if "ı" in bee.letters and (turkish in valid or plain not in valid):
        return turkish
    return plain


def _fault(word: str, bee: Bee, rules: Rules) -> str:
    if len(word) < rules.min_length:
        return "too short"
    if outside := sorted(set(word) - set(bee.letters)):
        return f"not in the hive: {', '.join(map(upper, outside))}"
    return "missing the center" if bee.center not in word else "not in the word list"
