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
from hivewalk.words import ARCHIVE_FOLDER, NotFetchedError, WordListError, warn
from hivewalk.words.files import open_document, tables_headed

Record = tuple[str, Mapping[str, Any]]  # where a puzzle came from, and its fields
_NO_HEADINGS = f"a table of puzzles needs a row of headings with {', '.join(FIELDS)}."


class ArchiveError(WordListError):
    """Published puzzles cannot be read. The message names each damaged day."""


def load_archive(
    path: str | PathLike[str] | pd.DataFrame | None = None, *, encoding: str | None = None, part: str | None = None
) -> pd.DataFrame:
    """Puzzles in order of date: date, letters, center, answers (a sorted tuple).

    `path` is a folder of JSON days at any depth, a JSON file of them, or a table (CSV, TSV, xlsx or a DataFrame) with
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
    return hashlib.sha256(b"".join(_lines(folder))).hexdigest()


def span_digests(folder: Path) -> Iterator[str]:
    """The checksum of each run of consecutive puzzles, since a reader may add days before or after those fetched."""
    lines = _lines(folder)
    for first in range(len(lines)):
        digest = hashlib.sha256()
        for line in lines[first:]:
            digest.update(line)
            yield digest.hexdigest()


def _lines(folder: Path) -> list[bytes]:
    puzzles = load_archive(folder).itertuples()
    return [f"{p.date:%Y-%m-%d} {p.letters} {p.center} {' '.join(p.answers)}\n".encode() for p in puzzles]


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
    if not path.is_dir():
        try:
            yield _file_records(path, encoding, part)
        except (ValueError, OSError, RecursionError) as error:
            raise ArchiveError(f"{path.name} cannot be read: {error}") from error
        return
    passed_over = []
    for file in _files_in(path):
        name = str(file.relative_to(path))
        try:
            if file.suffix.lower() == ".json" and (records := _file_records(file, encoding, part)):
                yield records
            else:
                passed_over.append(name)
        except (ValueError, OSError, RecursionError) as error:
            problems.append(f"{name}: {str(error).rstrip('.')}")
    if passed_over:
        more = f" and {len(passed_over) - 5:,} more" if len(passed_over) > 5 else ""
        warn(f"Only JSON files of puzzles are read from a folder. Passed over: {', '.join(passed_over[:5])}{more}.")


def _files_in(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """At any depth, except what is hidden. A link is followed, unless it leads back to a folder on the way here."""
    above = (*above, folder.resolve())
    for entry in sorted(folder.glob("[!.]*")):
        if not entry.is_dir():
            yield entry
        elif entry.resolve() not in above:
            yield from _files_in(entry, above)


def _file_records(file: Path, encoding: str | None, part: str | None) -> list[Record]:
    document = open_document(file, encoding, part)
    for caution in document.cautions:
        warn(f"{file.name}: {caution}")
    if document.json is not None or file.suffix.lower() == ".json":
        if document.json:
            return list(json_records(document.json, file.name))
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
