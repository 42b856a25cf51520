"""Reading published puzzles: a folder of days, one file of them, or a user's own table."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

import pandas as pd

from hivewalk.bee import TIMES, Bee
from hivewalk.credits import CREDITS, IN_USE, PUZZLES, credited
from hivewalk.tables import typed_table
from hivewalk.times.origins import JONB108, UNKNOWN, about, credit
from hivewalk.times.records import date_orders, puzzle
from hivewalk.times.sources import ArchiveError, Record, Source, fetched_contents, records_by_file


@dataclass(frozen=True)
class _Day:
    where: str
    bee: Bee
    answers: set[str]


def load_archive(path: Source = None, *, encoding: str | None = None, part: str | None = None) -> pd.DataFrame:
    """Puzzles in order of date: date, letters, center, answers (a sorted tuple).

    `path` is a JSON file of days, a copy of the history, or a table (CSV, TSV, xlsx or a DataFrame) with those four
    columns and a row for each puzzle or for each answer, or a folder of such files at any depth. By default it is the
    fetched history and folder. Any other file wins over a history. `encoding` and `part` are as for `load_words`.
    """
    is_fetched = path is None and encoding is None and part is None
    archive = _fetched(fetched_contents()).copy() if is_fetched else _read(path, encoding, part)
    CREDITS[credit(archive)] = None
    IN_USE.add(PUZZLES)
    return credited(archive, (), about(archive), origins=archive.attrs["origins"])


@lru_cache(1)
def _fetched(_contents: object) -> pd.DataFrame:
    """Read again only when a file has changed, since a notebook's every run asks for it."""
    return _read(None, None, None)


def _read(path: Source, encoding: str | None, part: str | None) -> pd.DataFrame:
    problems: list[str] = []
    files = [(origin, _days(records, problems)) for origin, records in records_by_file(path, encoding, part, problems)]
    days: dict[date, _Day] = {}
    for day, found in (item for origin, file in files if origin != JONB108 for item in file.items()):
        first = days.setdefault(day, found)
        if (found.bee, found.answers) != (first.bee, first.answers):
            problems.append(_disagreement(day, found.where, first.where))
        elif not any(map(TIMES.is_pangram, found.answers)):
            problems.append(f"{found.where}: {day} has no pangram, so some of its answers are missing")
    for history in sorted((file for origin, file in files if origin == JONB108 and file), key=max, reverse=True):
        days = history | days  # of two copies, the one that runs later wins
    check(path, problems, len(days))
    rows = [(day, one.bee.letters, one.bee.center, tuple(sorted(one.answers))) for day, one in sorted(days.items())]
    archive = typed_table(rows, date="datetime64[us]", letters="str", center="str", answers="object")
    loaded = tuple(dict.fromkeys(origin for origin, file in files if file))
    archive.attrs["origins"] = path.attrs.get("origins", UNKNOWN) if isinstance(path, pd.DataFrame) else loaded
    return archive


def _days(records: list[Record], problems: list[str]) -> dict[date, _Day]:
    """The puzzles of one file, in which the records of a date add up."""
    days: dict[date, _Day] = {}
    orders = date_orders(record for _, record in records)
    for where, record in records:
        try:
            day, bee, answers = puzzle(record, orders)
        except ValueError as error:
            problems.append(f"{where}: {str(error).rstrip('.')}")
            continue
        first = days.setdefault(day, _Day(where, bee, set()))
        if bee == first.bee:
            first.answers.update(answers)
        else:
            problems.append(_disagreement(day, where, first.where))
    return days


def _disagreement(day: date, where: str, other: str) -> str:
    return f"{where}: {day} has a different puzzle in {other}"


def check(source: Source, problems: list[str], puzzles: int) -> None:
    if problems:
        more = f"; and {len(problems) - 20} more" if len(problems) > 20 else ""
        raise ArchiveError(f"damaged puzzles, which need mending or removing: {'; '.join(problems[:20])}{more}.")
    if not puzzles:
        place = "here" if source is None or isinstance(source, pd.DataFrame) else f"in {str(source)!r}"
        raise ArchiveError(f"there are no puzzles {place}. Name JSON days, a table with some rows, or their folder.")
