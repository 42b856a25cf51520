"""Looking up a day's puzzle, and the days on which a hive has run."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import pandas as pd

from hivewalk.bee import Bee, as_bee
from hivewalk.errors import BadValueError
from hivewalk.times.archive import load_archive
from hivewalk.times.records import date_orders, read_date
from hivewalk.times.scores import published
from hivewalk.words import WordList

_MEANT_AS_DATE = re.compile(r"\d\D*\d")  # a single figure is more likely a slip in typing a bee


@dataclass(frozen=True)
class Puzzle:
    """A bee to play. One that was asked for by `date` has its real `answers`, which printing it does not give away."""

    bee: Bee
    date: datetime.date | None = None
    answers: WordList | None = field(default=None, repr=False)


def look_up(
    typed: str | datetime.date, words: Iterable[str] | None = None, *, archive: pd.DataFrame | None = None
) -> Puzzle:
    """The puzzle of a date, such as "2021-01-22"; or a bee as `Bee.parse` reads it for these `words`.

    Only a date needs the `archive`, which by default is the fetched one.
    """
    if not isinstance(typed, str | datetime.date):
        raise BadValueError(f'{typed!r} is not a bee or a date. Put it in quotes, as in "R/AEGINT" or "2021-01-22".')
    if isinstance(typed, str) and not _MEANT_AS_DATE.search(typed):
        return Puzzle(Bee.parse(typed, words))
    day = read_date(typed, date_orders([{"date": typed}]))
    archive = load_archive() if archive is None else archive
    found = archive[archive.date == pd.Timestamp(day)]
    if found.empty:
        raise BadValueError(f"the archive has no puzzle for {day}. {_extent(archive)} Give its letters instead.")
    row = found.iloc[0]
    return Puzzle(as_bee(row), day, WordList(tuple(sorted(row.answers)), f"the puzzle of {day}"))


def _extent(archive: pd.DataFrame) -> str:
    if archive.empty:
        return "It is empty."
    first, last = archive.date.min(), archive.date.max()
    gaps = ", with gaps" if (last - first).days >= len(archive) else ""
    return f"It runs from {first:%Y-%m-%d} to {last:%Y-%m-%d}{gaps}."


def runs(bee: Bee | str | pd.Series, archive: pd.DataFrame) -> pd.DataFrame:
    """The rows of `published` for the days that had this bee's letters, with any center. They name no answer."""
    return published(archive[archive.letters == as_bee(bee).letters])
