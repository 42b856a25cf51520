"""A season: a bee for each day, with no hive twice, and none much like the day before's.

The days are planned with no thought of the words to strike, and then only those that have one are mended. So striking
a word while proofreading leaves the days that have been read already as they were.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import pandas as pd

from hivewalk.arguments import share, whole_number
from hivewalk.bee.rules import RIDDLER, Rules
from hivewalk.bee.setting.choosing import choose
from hivewalk.bee.setting.measures import spells
from hivewalk.credits import derived
from hivewalk.errors import IN_PYTHON, NoPuzzleError
from hivewalk.prose import count
from hivewalk.words import as_wordlist


@dataclass(frozen=True)
class _Bee:
    row: int
    hive: str
    answers: frozenset[str]
    is_struck: bool


def season(
    words: Iterable[str],
    days: int,
    *,
    overlap: float | None = 0.25,
    after: Iterable[Iterable[str]] = (),
    strike: Iterable[str] | None = None,
    apart: Iterable[str] | None = "er",
    rules: Rules = RIDDLER,
    **wishes: Any,
) -> pd.DataFrame:
    """A bee for each day, as `choose` gives them, and with its `seed` and wishes. The defaults are the Times's habits.

    overlap: the most that two days in a row may share, as a part of the smaller one's answers. None lifts it.
    after: the answers of each puzzle that the first day may follow.
    strike: words that no solver must be able to play. One more changes only the days that have it, and a neighbour if
        nothing else fits.
    """
    days, limit, words = whole_number("days", days, 0), share("overlap", overlap), as_wordlist(words)
    fitting = choose(words, None, apart=apart, rules=rules, **wishes)
    columns = zip(fitting.letters, map(frozenset, fitting.answers), spells(fitting, strike, rules), strict=True)
    bees = [_Bee(row, *rest) for row, rest in enumerate(columns)]
    eves, limit = [frozenset(answers) for answers in after], 1 if limit is None else limit
    plan = list(_planned(bees, eves, limit))
    for most in range(min(days, len(plan)), -1, -1):
        if len(chosen := list(_mended(plan[:most], bees, eves, limit))) == most:
            break
    if most < days:
        cause = f"overlap={overlap} and the words to strike leave too few bees. Relax one, or lift it with None."
        try:
            choose(words, days, apart=apart, rules=rules, **wishes)
        except NoPuzzleError as refusal:
            cause = str(refusal).partition(IN_PYTHON)[0]
        raise NoPuzzleError(f"with these wishes, a season can have {count(most, 'day')}, and not {days:,}. {cause}")
    return derived(fitting.iloc[[one.row for one in chosen]].reset_index(drop=True), fitting)


def _differs(bee: _Bee, others: Iterable[frozenset[str]], limit: float) -> bool:
    return all(len(bee.answers & other) <= limit * min(len(bee.answers), len(other)) for other in others)


def _planned(bees: list[_Bee], eves: list[frozenset[str]], limit: float) -> Iterator[_Bee]:
    """For as long as there is one, the first bee that has a new hive and differs enough from the last."""
    while bee := next((one for one in bees if _differs(one, eves, limit)), None):
        yield bee
        bees, eves = [one for one in bees if one.hive != bee.hive], [bee.answers]


def _mended(plan: list[_Bee], bees: list[_Bee], eves: list[frozenset[str]], limit: float) -> Iterator[_Bee]:
    """A day that must change takes another center, or else a spare hive. It ends early if there is none."""
    used = {one.hive for one in plan}
    spares = [one for one in bees if one.hive not in used]
    for day, bee in enumerate(plan):
        if bee.is_struck or not _differs(bee, eves, limit):
            start = day * len(spares) // len(plan)  # each day looks in its own place, so that two seldom want one spare
            unused = [one for one in spares[start:] + spares[:start] if one.hive not in used]
            offers = [one for one in bees if one.hive == bee.hive] + unused
            offers = [one for one in offers if not one.is_struck and _differs(one, eves, limit)]
            if not offers:
                return
            tomorrow = [one.answers for one in plan[day + 1 : day + 2] if not one.is_struck]
            bee = next((one for one in offers if _differs(one, tomorrow, limit)), offers[0])
            used.add(bee.hive)
        yield bee
        eves = [bee.answers]
