"""Finding the records of puzzles in a folder, a file or a DataFrame."""

import re
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd

from hivewalk.locations import fetched
from hivewalk.times.origins import EDMISTON, EDMISTON_DAYS, JONB108
from hivewalk.times.records import FIELDS, Record, field_name, has_every_field, json_records, looks_like_puzzles
from hivewalk.times.scores import times_score
from hivewalk.words import ARCHIVE_FOLDER, KNOWN, NotFetchedError, WordListError, warn
from hivewalk.words.files import open_document, tables_headed

Source: TypeAlias = str | int | PathLike[str] | pd.DataFrame | None  # a number is a folder's name, such as 2020
File = tuple[str, list[Record]]  # whom to credit for it, and its puzzles
Reader = Callable[[Any, str], list[Record]]  # from what `open_document` gives, and the file's name
_NOT_FETCHED = "This needs the Times archive. Run `hivewalk fetch times-archive times-history` to download it."
_HISTORY = "line of the history"  # a field that only its records have
_HISTORY_LINE = re.compile(r"(?m)^(\d{8}) (\w+) (\w) (\d+) (\d+) [^|\n]*\|(.*)")
_NO_HEADINGS = f"a table of puzzles needs a row of headings with {', '.join(FIELDS)}."
_DATA = {".json", ".jsonl", ".csv", ".tsv", ".xlsx"}  # in a folder, these must open
_FOR_READING = {".png", ".jpg", ".jpeg", ".svg", ".pdf", ".md", ".tex", ".html", ".ipynb"}  # and these are not opened


class ArchiveError(WordListError):
    """Published puzzles cannot be read. The message names each damaged day."""


class NoPuzzlesError(ArchiveError):
    """A file is about something else."""


def records_by_file(
    source: Source, encoding: str | None, part: str | None, problems: list[str], read: Reader | None = None
) -> Iterator[File]:
    """The records of each file: whole puzzles, or what `read` finds. A folder's damaged files go to `problems`."""
    if isinstance(source, pd.DataFrame):
        if not has_every_field(headings := list(map(str, source.columns))) and not read:
            raise ArchiveError(_NO_HEADINGS)
        yield "", list(table_records(0, [headings, *source.to_numpy().tolist()]))
        return

    def records_in(file: Path, name: str, is_export: bool = False) -> list[Record]:
        document = open_document(file, encoding, part)
        if not document.json and (document.json is not None or file.suffix.lower() == ".json"):
            raise ArchiveError("there are no puzzles in it: each needs a date, letters, a center and answers.")
        records = (read if read and not is_export else _whole_puzzles)(document, name)
        for caution in document.cautions:
            warn(f"{name}: {caution}")
        return records

    for path in _paths(source):
        if path.is_dir():
            yield from _folder_records(path, records_in, problems)
            continue
        try:
            records = records_in(path, path.name)
        except (ValueError, OSError, RecursionError) as error:
            raise ArchiveError(f"{path.name} cannot be read: {error}") from error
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
        raise ArchiveError(f"{str(path)!r} does not exist. A relative path starts from the folder {Path.cwd().name!r}.")
    return [path]


def _origin(file: Path, records: list[Record], source: Path) -> str:
    """Who collected a file's puzzles, if that is known; or else the name of the source that it was found in."""
    if records and _HISTORY in records[0][1]:
        return JONB108
    if file.name.removesuffix(".json") in EDMISTON_DAYS and _is_fetched_folder(file.parent):
        return EDMISTON
    return source.name or source.resolve().name


def _is_fetched_folder(folder: Path) -> bool:
    return fetched(ARCHIVE_FOLDER).exists() and folder.samefile(fetched(ARCHIVE_FOLDER))


def _folder_records(folder: Path, records_in: Callable[..., list[Record]], problems: list[str]) -> Iterator[File]:
    files, passed_over = list(_files_in(folder)), []
    exports = {file.with_suffix("") for file in files if file.suffix in (".svg", ".tex")}  # a chart's or table's files
    for file in (file for file in files if file.suffix.lower() not in _FOR_READING):
        name, is_export = str(file.relative_to(folder)), file.parent / file.stem.removesuffix(".table") in exports
        try:
            records = records_in(file, name, is_export)
        except (ValueError, OSError, RecursionError) as error:
            is_data = isinstance(error, ArchiveError) or _DATA.intersection(map(str.lower, file.suffixes))
            if is_data and not isinstance(error, NoPuzzlesError):
                problems.append(f"{name}: {str(error).rstrip('.')}")
            elif not is_export:
                passed_over.append(name)
        else:
            yield _origin(file, records, folder), records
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


def _whole_puzzles(document: Any, name: str) -> list[Record]:
    if records := list(json_records(document.json, name)) or history_records(document, name):
        return records
    if tables := tables_headed(document, has_every_field):
        return [record for number, rows in tables for record in table_records(number, rows, name)]
    if tables_headed(document, looks_like_puzzles):
        raise ArchiveError(_NO_HEADINGS)
    raise NoPuzzlesError(f"it has no puzzles: {_NO_HEADINGS} In JSON, those are each puzzle's keys.")


def history_records(document: Any, name: str) -> list[Record]:
    """Empty unless the document is a copy of the history."""
    lines = map(str.strip, document.text.splitlines()) if _HISTORY_LINE.search(document.text) else ()
    return [(f"{name}, line {number}", _history_record(line, number)) for number, line in enumerate(lines, 1) if line]


def _history_record(line: str, number: int) -> dict[str, Any]:
    """Its own counts show whether it is whole. A cut inside the last word changes only the points."""
    if found := _HISTORY_LINE.match(line):
        day, letters, center, count, points, answers = found.groups()
        if (len(words := answers.split()), times_score(words)) == (int(count), int(points)):
            return {"date": day, "letters": letters, "center": center, "answers": answers, _HISTORY: number}
    raise ArchiveError(f"line {number} ({line[:8]}) is damaged: its answers and counts differ. Mend or remove it.")


def table_records(first: int, rows: list[list[Any]], file: str = "") -> Iterator[Record]:
    """The rows under the headings, which are in row number `first`."""
    headings = list(map(field_name, rows[0]))
    last = max(i for i, heading in enumerate(headings) if heading)
    for number, row in enumerate(rows[1:], first + 1):
        texts = [str(cell).strip() for cell in row]
        if any(texts) and list(map(field_name, texts[: last + 1])) != headings[: last + 1]:
            record = dict(zip(headings, row, strict=False))
            if headings[last] in FIELDS["answers"] and len(row) > last + 1:  # the answers run on, one to a cell
                record[headings[last]] = " ".join(texts[last:])
            where = f"row {number} ({record.get('date', record.get('printdate', texts[0]))})"
            yield f"{file}, {where}" if file else where, record
