"""Reading published puzzles: a folder of days, one file of them, or a user's own table."""

import hashlib
from collections.abc import Iterator, Mapping
from datetime import date
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from hivewalk.bee import Bee
from hivewalk.errors import BadValueError
from hivewalk.locations import fetched
from hivewalk.tables import typed_table
from hivewalk.times.records import FIELDS, field_name, has_every_field, json_records, puzzle
from hivewalk.words import NotFetchedError, WordListError, warn
from hivewalk.words.files import open_document, tables_headed

ARCHIVE_FOLDER = "times-archive"
Record = tuple[str, Mapping[str, Any]]  # where a puzzle came from, and its fields
_NO_HEADINGS = f"a table of puzzles needs a row of headings with {', '.join(FIELDS)}."


class ArchiveError(WordListError):
    """Published puzzles cannot be read. The message names each damaged day."""


def load_archive(
    path: str | PathLike[str] | pd.DataFrame | None = None, *, encoding: str | None = None, part: str | None = None
) -> pd.DataFrame:
    """Puzzles in order of date: date, letters, center, answers (a sorted tuple).

    `path` is a folder of JSON days, a JSON file of any number of them, or a table (CSV, TSV, xlsx or a DataFrame) with
    those four columns and a row for each puzzle or for each answer. By default it is the fetched archive.
    `encoding` and `part` are as for `load_words`.
    """
    if path is None and not (path := fetched(ARCHIVE_FOLDER)).exists():
        message = "The Times archive is not installed. Run `hivewalk fetch times-archive` to download it."
        raise NotFetchedError(message, name="times-archive")
    problems: list[str] = []
    days: dict[date, tuple[Bee, set[str]]] = {}
    for records in _sources(path, encoding, part, problems):
        earlier = set(days)  # rows of one file add up to a puzzle, but two files must agree on it
        for where, record in records:
            try:
                day, bee, answers = puzzle(record)
                if day in days and (days[day][0] != bee or (day in earlier and days[day][1] != answers)):
                    raise BadValueError(f"{day} already has a different puzzle")
                days.setdefault(day, (bee, set()))[1].update(answers)
            except ValueError as error:
                problems.append(f"{where}: {str(error).rstrip('.')}")
    if problems:
        more = f"; and {len(problems) - 20} more" if len(problems) > 20 else ""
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


def _sources(
    source: str | PathLike[str] | pd.DataFrame, encoding: str | None, part: str | None, problems: list[str]
) -> Iterator[list[Record]]:
    """The records of each file. One that cannot be read is added to `problems`."""
    if isinstance(source, pd.DataFrame):
        if not has_every_field(headings := list(map(str, source.columns))):
            raise ArchiveError(_NO_HEADINGS)
        yield list(_table_records(0, [headings, *source.to_numpy().tolist()]))
        return
    path = Path(source).expanduser()
    if not path.exists():
        raise ArchiveError(f"{str(path)!r} does not exist. Check the path, or run `hivewalk fetch times-archive`.")
    for file in _days_in(path) if path.is_dir() else [path]:
        try:
            yield _file_records(file, encoding, part)
        except (ValueError, OSError, RecursionError) as error:
            if not path.is_dir():
                raise ArchiveError(f"{path.name} cannot be read: {error}") from error
            problems.append(f"{file.name}: {str(error).rstrip('.')}")


def _days_in(folder: Path) -> list[Path]:
    files = sorted((folder / "days" if (folder / "days").is_dir() else folder).iterdir())
    return [file for file in files if file.suffix.lower() == ".json" and not file.name.startswith(".")]


def _file_records(file: Path, encoding: str | None, part: str | None) -> list[Record]:
    document = open_document(file, encoding, part)
    for caution in document.cautions:
        warn(f"{file.name}: {caution}")
    if document.json is not None or file.suffix.lower() == ".json":
        if records := list(json_records(document.json, file.name)):
            return records
        raise ArchiveError("there are no puzzles in it: each needs a date, letters, a center and answers.")
    if tables := tables_headed(document, has_every_field):
        return [record for number, rows in tables for record in _table_records(number, rows)]
    raise ArchiveError(_NO_HEADINGS)


def _table_records(first: int, rows: list[list[Any]]) -> Iterator[Record]:
    """The rows under the headings, which are in row number `first`."""
    headings = list(map(field_name, rows[0]))
    last = max(i for i, heading in enumerate(headings) if heading)
    for number, row in enumerate(rows[1:], first + 1):
        if any(str(cell).strip() for cell in row) and list(map(field_name, row[: last + 1])) != headings[: last + 1]:
            record = dict(zip(headings, row, strict=False))
            if headings[last] in FIELDS["answers"] and len(row) > last + 1:  # the answers run on, one to a cell
                record[headings[last]] = " ".join(map(str, row[last:]))
            yield f"row {number} ({record.get('date', record.get('printdate'))})", record
