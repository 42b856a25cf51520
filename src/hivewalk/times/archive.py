"""Reading published puzzles: a folder of days, one day, or a user's own table."""

import csv
import hashlib
import io
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from hivewalk.bee import TIMES, Bee
from hivewalk.locations import fetched
from hivewalk.tables import typed_table
from hivewalk.words import NotFetchedError, WordListError, lower
from hivewalk.words.files.archives import read_bytes
from hivewalk.words.files.decode import decode
from hivewalk.words.files.structured import read_sheets

ARCHIVE_FOLDER = "times-archive"
COLUMNS = ("date", "letters", "center", "answers")
_ALIASES = {"centre": "center", "answer": "answers", "word": "answers", "words": "answers"}
_DATE_FORMATS = ("%Y/%m/%d", "%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y", "%d.%m.%Y", "%d-%b-%Y")
Record = tuple[str, Mapping[str, Any] | Path]  # where it came from, and a row or the file of a day


class ArchiveError(WordListError):
    """Published puzzles cannot be read. The message names each damaged day."""


def load_archive(path: str | PathLike[str] | pd.DataFrame | None = None) -> pd.DataFrame:
    """Puzzles in order of date: date, letters, center, answers (a sorted tuple).

    `path` is a folder of JSON days, one such file, or a table (CSV, TSV, xlsx, JSON or a DataFrame) with those
    four columns and a row for each puzzle or for each answer. By default it is the fetched archive.
    """
    if path is None and not (path := fetched(ARCHIVE_FOLDER)).exists():
        raise NotFetchedError("The Times archive is not installed. Run `hivewalk fetch times-archive` to download it.")
    days: dict[date, tuple[Bee, set[str]]] = {}
    problems = []
    for where, record in _records(path):
        try:
            day, bee, answers = _puzzle(json.loads(_text(record)) if isinstance(record, Path) else record)
            if day in days and (days[day][0] != bee or (isinstance(record, Path) and days[day][1] != answers)):
                raise ValueError(f"{day} already has a different puzzle")
            days.setdefault(day, (bee, set()))[1].update(answers)
        except (ValueError, OSError, RecursionError) as error:
            problems.append(f"{where}: {str(error).rstrip('.')}")
    if problems:
        more = f"; and {len(problems) - 20} more" * (len(problems) > 20)
        raise ArchiveError(f"damaged puzzles, which need mending or removing: {'; '.join(problems[:20])}{more}.")
    if not days:
        raise ArchiveError("there are no puzzles here. Name a folder of JSON days, or a table with some rows.")
    rows = [(day, bee.letters, bee.center, tuple(sorted(answers))) for day, (bee, answers) in sorted(days.items())]
    return typed_table(rows, date="datetime64[us]", letters="str", center="str", answers="object")


def archive_digest(folder: Path) -> str:
    """A checksum of the puzzles themselves, whatever the bytes that they came in."""
    lines = [
        f"{p.date:%Y-%m-%d} {p.letters} {p.center} {' '.join(p.answers)}\n" for p in load_archive(folder).itertuples()
    ]
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def _text(path: Path) -> str:
    return decode(read_bytes(path), None)[0]


def _records(source: str | PathLike[str] | pd.DataFrame) -> list[Record]:
    if isinstance(source, pd.DataFrame):
        return list(_table([list(map(str, source.columns)), *source.to_numpy().tolist()], first=0))
    path = Path(source).expanduser()
    if not path.exists():
        raise ArchiveError(f"{str(path)!r} does not exist. Check the path, or run `hivewalk fetch times-archive`.")
    if path.is_dir():
        files = sorted((path / "days" if (path / "days").is_dir() else path).iterdir())
        return [(f.name, f) for f in files if f.suffix.lower() == ".json" and not f.name.startswith(".")]
    try:
        if path.suffix.lower() == ".xlsx":
            sheets = list(read_sheets(read_bytes(path), None).values())
            tables = [rows for rows in sheets if _heading_row(rows) is not None] or [[]]
            return [record for rows in tables for record in _table(rows)]
        text = _text(path)
        if path.suffix.lower() == ".json" or text.lstrip().startswith(("{", "[")):
            value = json.loads(text)
            return (
                [(f"item {i}", day) for i, day in enumerate(value, 1)]
                if isinstance(value, list)
                else [(path.name, path)]
            )
        readings = [list(csv.reader(io.StringIO(text, newline=""), delimiter=d)) for d in ",;\t|"]
        return list(_table(next((rows for rows in readings if _heading_row(rows) is not None), [])))
    except (ValueError, OSError, csv.Error, RecursionError) as error:
        raise ArchiveError(f"{path.name} cannot be read: {error}") from error


def _headings(row: list[Any]) -> list[str]:
    names = [str(cell).strip().lower() for cell in row]
    return [name if _ALIASES.get(name) in names else _ALIASES.get(name, name) for name in names]


def _heading_row(rows: list[list[Any]]) -> int | None:
    return next((i for i, row in enumerate(rows[:30]) if set(COLUMNS) <= set(_headings(row))), None)


def _table(rows: list[list[Any]], first: int = 1) -> Iterator[Record]:
    if (start := _heading_row(rows)) is None:
        raise ArchiveError(f"a table of puzzles needs a row of headings with {', '.join(COLUMNS)}.")
    headings = _headings(rows[start])
    last = max(i for i, heading in enumerate(headings) if heading)
    for number, row in enumerate(rows[start + 1 :], start + 1 + first):
        if any(str(cell).strip() for cell in row):
            record = dict(zip(headings, row, strict=False))
            if headings[last] == "answers" and len(row) > last + 1:  # the answers run on, one to a cell
                record["answers"] = " ".join(map(str, row[last:]))
            yield f"row {number} ({record.get('date')})", record


def _puzzle(record: object) -> tuple[date, Bee, set[str]]:
    if not isinstance(record, Mapping):
        raise ValueError("this is not a puzzle")
    pangrams: list[str] = []
    if "date" in record:
        day, letters, center, answers = (record.get(name) for name in COLUMNS)
    else:  # the Times's own fields
        day, center, answers = (record.get(name) for name in ("printDate", "centerLetter", "answers"))
        letters, pangrams = record.get("validLetters") or record.get("outerLetters"), _words(record.get("pangrams"))
    letters, center, answers = "".join(_words(letters)), "".join(_words(center)), _words(answers)
    if lacking := [name for name, value in zip(COLUMNS, (day, letters, center, answers), strict=True) if not value]:
        raise ValueError(f"it has no {' or '.join(lacking)}")
    only_outer = len(letters) == TIMES.size - 1 and center not in letters
    bee = Bee(letters + center * only_outer, center)
    if len(bee.letters) != TIMES.size:
        raise ValueError(f"{bee} does not have {TIMES.size} letters")
    answers += pangrams
    for word in answers:
        if len(word) < TIMES.min_length or center not in word or not set(word) <= set(bee.letters):
            raise ValueError(f"its answer {word!r} cannot be played in {bee}")
    return _date(day), bee, set(answers)


def _words(value: object) -> list[str]:
    """The words of a list, or of text in which spaces or punctuation part them."""
    text = " ".join(map(str, value)) if pd.api.types.is_list_like(value) else value  # type: ignore[call-overload]
    return re.findall(r"""[^\s,;|/'"\[\]()]+""", lower(text)) if isinstance(text, str) else []


def _date(value: object) -> date:
    text = str(value).strip()
    with suppress(ValueError):
        return datetime.fromisoformat(text).date()
    for form in _DATE_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(text, form).date()
    raise ValueError(f"the date {text!r} is unclear: write it year first, as in 2024-07-01")
