"""The letters of earlier puzzles, from any record of them."""

import re
from functools import partial
from typing import Any

import pandas as pd

from hivewalk.tables import typed_table
from hivewalk.times.archive import check, load_archive
from hivewalk.times.records import HIVE_NAMES, date_orders, field_name, hive_of, json_records, known_of
from hivewalk.times.sources import NoPuzzlesError, Record, Source, history_records, records_by_file, table_records
from hivewalk.words import ARCHIVE_FOLDER, warn
from hivewalk.words.files import tables_headed

_TITLE = re.compile(r"(?i)\b(bee|hive|pangram|puzzle|letter|word)s?\b")
_REMARK = re.compile(r"\s*(#|//|sep=.$|[-=_*]+\s*$)")  # a comment, or a ruled line
_BETWEEN_HIVES = re.compile(r"(?<=[^,;]{7})[,;]")  # but not between the letters of one


def load_hives(
    source: Source, *, column: str | None = None, encoding: str | None = None, part: str | None = None
) -> pd.DataFrame:
    """A row for each puzzle, in the order read: letters (sorted), date (or NaT) and answers (a tuple, perhaps empty).

    `source` is what `load_archive` takes, a list of hives or pangrams, or "times-archive" for the fetched archive.
    `column` is the heading or key of the letters. `encoding` and `part` are as for `load_words`.
    """
    if isinstance(source, str) and source == ARCHIVE_FOLDER:
        return load_archive()[["letters", "date", "answers"]]
    return _read(source, column, encoding, part, by_file=False, may_be_empty=False).drop(columns="place")


def hives_as_found(
    source: Source,
    *,
    column: str | None = None,
    encoding: str | None = None,
    part: str | None = None,
    may_be_empty: bool = False,
) -> pd.DataFrame:
    """As `load_hives`, but a puzzle has a row for each file that it is in, and a `place` that starts with that file."""
    return _read(source, column, encoding, part, by_file=True, may_be_empty=may_be_empty)


def _read(
    source: Source, column: str | None, encoding: str | None, part: str | None, *, by_file: bool, may_be_empty: bool
) -> pd.DataFrame:
    names = HIVE_NAMES if column is None else (field_name(column),)
    if isinstance(source, pd.DataFrame) and set(names).isdisjoint(map(field_name, source.columns)):
        raise _no_letters(f"Its columns are {', '.join(map(str, source.columns))}")
    problems: list[str] = []
    puzzles: dict[tuple, tuple[str, set[str]]] = {}
    for file, (_, records) in enumerate(records_by_file(source, encoding, part, problems, partial(_records, names))):
        orders = date_orders(record for _, record in records)
        doubts: list[str] = []
        for where, record in records:
            typed, letters = hive_of(record, names)
            if len(letters) != 7:
                problems.append(f"{where}: {typed[:40]!r} does not have seven different letters")
            written, day, answers = known_of(where, record, orders, doubts)
            key = (letters, day, typed, day or written, file if by_file else None)
            puzzles.setdefault(key, (where, set()))[1].update(answers)
        if doubts:
            warn(f"{doubts[0]}. Hives with such dates were read without them.")
    if problems or not may_be_empty:
        check(source, problems, len(puzzles))
    rows = [(letters, day, tuple(sorted(answers)), place) for (letters, day, *_), (place, answers) in puzzles.items()]
    return typed_table(rows, letters="str", date="datetime64[us]", answers="object", place="str")


def _records(names: tuple[str, ...], document: Any, name: str) -> list[Record]:
    """Those of JSON or a table that has the letters under one of the `names`; or else the entries of a list."""
    if tables := tables_headed(document, partial(_is_headings, names)):
        return [record for number, rows in tables for record in table_records(number, rows, name)]
    inner = list(document.json.values()) if isinstance(document.json, dict) else []
    items = inner[0] if len(inner) == 1 else document.json  # as in {"hives": [...]}
    if isinstance(items, list) and all(isinstance(item, str) for item in items):
        return _listed(items, names[0], name)
    if document.json is None:
        rows = ["\t".join(row) for rows in (document.sheets or {}).values() for row in rows]
        lines = rows or [line for line in document.text.splitlines() if not _REMARK.match(line)]
        return history_records(document, name) or _listed(lines, names[0], name)
    records = list(json_records(document.json, name, also=names))
    if not any(hive_of(record, names)[0] for _, record in records):
        keys = dict.fromkeys(re.findall(r"'([^']*)': ", str(document.json)))  # at any depth
        raise _no_letters(f"Its keys are {', '.join(list(keys)[:20])}")
    return records


def _is_headings(names: tuple[str, ...], row: list[str]) -> bool:
    """A lone "Hives" is a list's title instead, so that nothing above it is lost."""
    cells = [cell for cell in row if cell]
    return any(field_name(cell) in names for cell in cells) and (len(cells) > 1 or not _TITLE.search(cells[0]))


def _listed(lines: list[str], key: str, name: str) -> list[Record]:
    lines = [text for line in lines if (text := line.strip(", ;\t"))]
    is_table = bool(lines and re.search("[,;\t]", lines[0]))
    lines = lines[1:] if lines and _TITLE.search(lines[0]) and not is_table else lines
    entries = [entry.strip() for line in lines for entry in _BETWEEN_HIVES.split(line) if entry.strip(", ;")]
    strays = [entry for entry in entries if len(hive_of({key: entry}, (key,))[1]) != 7]
    if 2 * len(strays) > len(entries) or (is_table and entries[0] in strays):
        raise _no_letters(f"It starts {lines[0][:80]!r}, and {strays[0][:40]!r} does not have seven different letters")
    return [(name, {key: entry}) for entry in entries]


def _no_letters(found: str) -> NoPuzzlesError:
    return NoPuzzlesError(
        f"it is not a record of hives or pangrams. {found}. An ordinary word list will not do. "
        'If the letters have a key or heading, name it as the column: {"source": …, "column": "tiles"}.'
    )
