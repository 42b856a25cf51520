"""Finding the records of puzzles in a folder, a file or a DataFrame."""

import re
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd

from hivewalk.locations import fetched
from hivewalk.times.accuracy import times_score
from hivewalk.times.origins import EDMISTON, EDMISTON_DAYS, JONB108
from hivewalk.times.records import FIELDS, field_name, has_every_field, json_records, looks_like_puzzles
from hivewalk.words import ARCHIVE_FOLDER, KNOWN, NotFetchedError, WordListError, warn
from hivewalk.words.files import open_document, tables_headed

Source: TypeAlias = str | int | PathLike[str] | pd.DataFrame | None  # a number is a folder's name, such as 2020
Record = tuple[str, Mapping[str, Any]]  # where a puzzle came from, and its fields
File = tuple[str, list[Record]]  # whom to credit for it, and its puzzles
_NOT_FETCHED = "This needs the Times archive. Run `hivewalk fetch times-archive times-history` to download it."
_HISTORY = "line of the history"  # a field that only its records have
_HISTORY_LINE = re.compile(r"(?m)^(\d{8}) (\w+) (\w) (\d+) (\d+) [^|\n]*\|(.*)")
_NO_HEADINGS = f"a table of puzzles needs a row of headings with {', '.join(FIELDS)}."
_DATA = {".json", ".jsonl", ".csv", ".tsv", ".xlsx"}  # in a folder, these must open
_FOR_READING = {".png", ".jpg", ".jpeg", ".svg", ".pdf", ".md", ".tex", ".html", ".ipynb"}  # and these are not opened


class ArchiveError(WordListError):
    """Published puzzles cannot be read. The message names each damaged day."""


def records_by_file(source: Source, encoding: str | None, part: str | None, problems: list[str]) -> Iterator[File]:
    """The records of each file. One in a folder that cannot be read is added to `problems`."""
    if isinstance(source, pd.DataFrame):
        if not has_every_field(headings := list(map(str, source.columns))):
            raise ArchiveError(_NO_HEADINGS)
        yield "", list(_table_records(0, [headings, *source.to_numpy().tolist()]))
        return
    for path in _paths(source):
        if path.is_dir():
            yield from _folder_records(path, encoding, part, problems)
            continue
        try:
            records = _file_records(path, path.name, encoding, part)
        except (ValueError, OSError, RecursionError) as error:
            raise ArchiveError(f"{path.name} cannot be read: {error}") from error
        if records is None:
            raise ArchiveError(f"{path.name} has no puzzles: {_NO_HEADINGS} In JSON, those are each puzzle's keys.")
        yield _origin(path, records, path), records


def fetched_contents() -> tuple[tuple[Path, int], ...]:
    """Each file of the fetched archive, with a hash of its bytes."""
    files = (file for path in _paths(None) for file in (_files_in(path) if path.is_dir() else [path]))
    return tuple((file.absolute(), hash(file.read_bytes())) for file in files if file.is_file())


def _paths(source: str | int | PathLike[str] | None) -> list[Path]:
    if source is None:
        if not KNOWN["times-like"].is_installed:
            raise NotFetchedError(_NOT_FETCHED, name=ARCHIVE_FOLDER)
        return [path for path in map(fetched, KNOWN["times-like"].needs) if path.exists()]
    path = Path(source if isinstance(source, PathLike) else str(source)).expanduser()
    if not path.exists():
        raise ArchiveError(f"{str(path)!r} does not exist. Check the path, or run `hivewalk fetch times-like`.")
    return [path]


def _origin(file: Path, records: list[Record], source: Path) -> str:
    """Who collected a file's puzzles, if that is known; or else the name of the source that it was found in."""
    if records and _HISTORY in records[0][1]:
        return JONB108
    if file.name.removesuffix(".json") in EDMISTON_DAYS and file.parent.resolve() == fetched(ARCHIVE_FOLDER).resolve():
        return EDMISTON
    return source.name or source.resolve().name


def _folder_records(folder: Path, encoding: str | None, part: str | None, problems: list[str]) -> Iterator[File]:
    files, passed_over = list(_files_in(folder)), []
    exports = {file.with_suffix("") for file in files if file.suffix in (".svg", ".tex")}  # a chart's or table's files
    for file in (file for file in files if file.suffix.lower() not in _FOR_READING):
        name = str(file.relative_to(folder))
        try:
            records = _file_records(file, name, encoding, part)
        except (ValueError, OSError, RecursionError) as error:
            if isinstance(error, ArchiveError) or _DATA.intersection(map(str.lower, file.suffixes)):
                problems.append(f"{name}: {str(error).rstrip('.')}")
                continue
            records = None
        if records is not None:
            yield _origin(file, records, folder), records
        elif file.with_suffix("") not in exports:
            passed_over.append(name)
    if passed_over:
        warn(f"No puzzles were found in some files of the folder. Passed over: {', '.join(passed_over)}.")


def _files_in(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """At any depth, except what is hidden. A link is followed, unless it leads back to a folder on the way here."""
    above = (*above, folder.resolve())
    for entry in sorted(folder.glob("[!.]*")):
        if entry.name.startswith("~$"):  # Excel's lock on a workbook that is open
            continue
        if not entry.is_dir():
            yield entry
        elif entry.resolve() not in above:
            yield from _files_in(entry, above)


def _file_records(file: Path, name: str, encoding: str | None, part: str | None) -> list[Record] | None:
    """None if the file is about something else."""
    document = open_document(file, encoding, part)
    if document.json:
        records = list(json_records(document.json, name))
        if not records:
            return None
    elif document.json is not None or file.suffix.lower() == ".json":
        raise ArchiveError("there are no puzzles in it: each needs a date, letters, a center and answers.")
    elif _HISTORY_LINE.search(document.text):
        lines = enumerate(map(str.strip, document.text.splitlines()), 1)
        records = [(f"{name}, line {number}", _history_record(line, number)) for number, line in lines if line]
    elif tables := tables_headed(document, has_every_field):
        records = [record for number, rows in tables for record in _table_records(number, rows, name)]
    elif tables_headed(document, looks_like_puzzles):
        raise ArchiveError(_NO_HEADINGS)
    else:
        return None
    for caution in document.cautions:
        warn(f"{name}: {caution}")
    return records


def _history_record(line: str, number: int) -> dict[str, Any]:
    """Its own counts show whether it is whole. A cut inside the last word changes only the points."""
    if found := _HISTORY_LINE.match(line):
        day, letters, center, count, points, answers = found.groups()
        if (len(words := answers.split()), times_score(words)) == (int(count), int(points)):
            return {"date": day, "letters": letters, "center": center, "answers": answers, _HISTORY: number}
    raise ArchiveError(f"line {number} ({line[:8]}) is damaged: its answers and counts differ. Mend or remove it.")


def _table_records(first: int, rows: list[list[Any]], file: str = "") -> Iterator[Record]:
    """The rows under the headings, which are in row number `first`."""
    headings = list(map(field_name, rows[0]))
    last = max(i for i, heading in enumerate(headings) if heading)
    for number, row in enumerate(rows[1:], first + 1):
        texts = [str(cell).strip() for cell in row]
        if any(texts) and list(map(field_name, texts[: last + 1])) != headings[: last + 1]:
            record = dict(zip(headings, row, strict=False))
            if headings[last] in FIELDS["answers"] and len(row) > last + 1:  # the answers run on, one to a cell
                record[headings[last]] = " ".join(texts[last:])
            where = f"row {number} ({record.get('date', record.get('printdate'))})"
            yield f"{file}, {where}" if file else where, record
