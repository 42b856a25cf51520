"""A season: a bee for each day, with no hive twice, and none much like its neighbours.

The wishes and the seed make a calendar, with a bee for every date. It takes no account of struck words, taken hives or
other seasons. Those only turn a day's bee down, and that day then goes on down a fixed list of its own. So turning down
a bee that no day has changes nothing, and proofreading leaves the days that have been read already as they were.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

import pandas as pd

from hivewalk.arguments import share, whole_number
from hivewalk.bee.rules import RIDDLER, Rules
from hivewalk.bee.setting.choosing import choose
from hivewalk.bee.setting.measures import spells
from hivewalk.bee.setting.wishes import wish_to_exclude
from hivewalk.credits import derived
from hivewalk.errors import IN_PYTHON, BadTypeError, NoPuzzleError
from hivewalk.prose import count
from hivewalk.words import as_wordlist

_CALENDAR_STARTS = date(2027, 1, 4)  # any date would do, but another would change every season
_PILES = 31  # the hives are dealt into these, so that no two days of a month look for a spare in the same one
_STRIDE = 0.618  # of the way round the bees, from where one date looks for a spare to where the next does


@dataclass(frozen=True)
class _Bee:
    row: int
    hive: str
    answers: frozenset[str]
    is_barred: bool
    pile: int


def season(
    words: Iterable[str],
    days: int,
    *,
    start: date = _CALENDAR_STARTS,
    overlap: float | None = 0.25,
    after: Iterable[Iterable[str]] = (),
    before: Iterable[Iterable[str]] = (),
    strike: Iterable[str] | None = None,
    taken: Any = None,
    apart: Iterable[str] | None = "er",
    rules: Rules = RIDDLER,
    **wishes: Any,
) -> pd.DataFrame:
    """A bee for each day, as `choose` gives them, and with its `seed` and wishes. The defaults are the Times's habits.

    start: the date of the first day. Other dates have other bees.
    overlap: the most that two days in a row may share, as a part of the smaller one's answers. None lifts it.
    after, before: the answers of each puzzle that the first day may follow, and of each that may follow the last.
    strike: words that no solver must be able to play. `attrs["struck"]` has those that were answers in a refused bee.
    taken: the hives of other seasons, in any form that `exclude` takes.

    One more word in `strike` or hive in `taken` changes only the days that have it, and rarely one that had been
    replaced already. A change to a wish, `exclude` among them, draws every day afresh.
    """
    days, limit, words = whole_number("days", days, 0), share("overlap", overlap), as_wordlist(words)
    if not isinstance(start, date):
        raise BadTypeError(f"start must be a date, such as datetime.date(2027, 2, 1), not {start!r}.")
    limit = 1 if limit is None else limit
    strike = as_wordlist(() if strike is None else strike)
    ends = [frozenset(answers) for answers in after], [frozenset(answers) for answers in before]

    fitting = choose(words, None, apart=apart, rules=rules, **wishes)
    barred = spells(fitting, strike, rules) | ~wish_to_exclude(fitting, taken, rules).met
    piles = pd.factorize(fitting.letters)[0] % _PILES
    columns = zip(fitting.letters, map(frozenset, fitting.answers), barred, piles.tolist(), strict=True)
    bees = [_Bee(row, *rest) for row, rest in enumerate(columns)]
    calendar = list(_calendar(bees, limit))
    first = start.toordinal() - _CALENDAR_STARTS.toordinal()

    for most in range(min(days, len(calendar), fitting.letters[~barred].nunique()), -1, -1):
        chosen, turned_down = _settled(range(first, first + most), calendar, bees, ends, limit)
        if len(chosen) == most:
            break
    if most < days:
        cause = f"overlap={overlap}, the words to strike and the hives already taken leave too few bees. Relax one."
        try:
            choose(words, days, apart=apart, rules=rules, **wishes)
        except NoPuzzleError as refusal:
            cause = str(refusal).partition(IN_PYTHON)[0]
        raise NoPuzzleError(f"with these wishes, a season can have {count(most, 'day')}, and not {days:,}. {cause}")

    table = derived(fitting.iloc[chosen].reset_index(drop=True), fitting)
    table.attrs["struck"] = tuple(sorted({word for row in turned_down for word in bees[row].answers if word in strike}))
    return table


def _differs(bee: _Bee, others: Iterable[frozenset[str]], limit: float) -> bool:
    return all(len(bee.answers & other) <= limit * min(len(bee.answers), len(other)) for other in others)


def _calendar(bees: list[_Bee], limit: float) -> Iterator[_Bee]:
    """For as long as there is one, the first bee that has a new hive and differs enough from the last."""
    eves: list[frozenset[str]] = []
    while bee := next((one for one in bees if _differs(one, eves, limit)), None):
        yield bee
        bees, eves = [one for one in bees if one.hive != bee.hive], [bee.answers]


def _offers(day: int, planned: _Bee, bees: list[_Bee]) -> Iterator[_Bee]:
    """A day's bee, then its other centers, then the spares of its pile, and then the rest."""
    yield planned
    yield from (one for one in bees if one.hive == planned.hive and one is not planned)
    place = int((day + 1) * _STRIDE * len(bees)) % len(bees)
    yield from sorted(bees[place:] + bees[:place], key=lambda one: one.pile != day % _PILES)


def _settled(
    days: range, calendar: list[_Bee], bees: list[_Bee], ends: tuple[list[frozenset[str]], ...], limit: float
) -> tuple[list[int], set[int]]:
    """The row of each day's bee, less those of days that can have none; and the rows that were turned down.

    Every day has its first offer before any has its second, so that a day which must change fits in with the rest.
    """
    plan = {day: calendar[day % len(calendar)] for day in days}
    owners = {bee.hive: day for day, bee in plan.items()}
    waiting = {day: _offers(day, bee, bees) for day, bee in plan.items()}
    answers = {days.start - 1: ends[0], days.stop: ends[1]}
    chosen, turned_down = {}, set()
    while waiting:
        for day, offers in list(waiting.items()):
            if (bee := next(offers, None)) is None:
                del waiting[day]
            elif owners.get(bee.hive, day) != day:
                continue
            elif bee.is_barred or not _differs(bee, answers.get(day - 1, []) + answers.get(day + 1, []), limit):
                turned_down.add(bee.row)
            else:
                chosen[day] = bee.row
                answers[day] = [bee.answers]
                owners[bee.hive] = day
                del waiting[day]
    return [chosen[day] for day in days if day in chosen], turned_down
