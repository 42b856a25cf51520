"""The letters of earlier puzzles, from any record of them."""

import re
from functools import partial

import pandas as pd

from hivewalk.tables import typed_table
from hivewalk.times.archive import check, load_archive
from hivewalk.times.records import HIVE_NAMES, date_orders, field_name, hive_of, json_records, known_of
from hivewalk.times.sources import NoPuzzlesError, Record, Source, history_records, records_by_file, table_records
from hivewalk.words import ARCHIVE_FOLDER
from hivewalk.words.files import tables_headed
from hivewalk.words.files.lines import list_lines
from hivewalk.words.files.opening import Document

_TITLE = re.compile(r"(?i)\b(bee|hive|pangram|puzzle|letter|word)s?\b")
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
    names = HIVE_NAMES if column is None else (field_name(column),)
    problems: list[str] = []
    puzzles: dict[tuple, set[str]] = {}
    for _, records in records_by_file(source, encoding, part, problems, partial(_records, names)):
        orders = date_orders(record for _, record in records)
        for where, record in records:
            typed, letters = hive_of(record, names)
            if len(letters) != 7:
                problems.append(f"{where}: {typed[:40]!r} does not have seven different letters")
            written, day, answers = known_of(record, orders)
            puzzles.setdefault((letters, day, typed, day or written), set()).update(answers)
    check(source, problems, len(puzzles))
    rows = [(letters, day, tuple(sorted(answers))) for (letters, day, *_), answers in puzzles.items()]
    return typed_table(rows, letters="str", date="datetime64[us]", answers="object")


def _records(names: tuple[str, ...], document: Document, name: str) -> list[Record]:
    """Those of JSON or a table that has the letters under one of the `names`; or else the entries of a list."""
    if tables := tables_headed(document, lambda row: not set(names).isdisjoint(map(field_name, row))):
        return [record for number, rows in tables for record in table_records(number, rows, name)]
    inner = list(document.json.values()) if isinstance(document.json, dict) else []
    items = inner[0] if len(inner) == 1 else document.json  # as in {"hives": [...]}
    if isinstance(items, list) and all(isinstance(item, str) for item in items):
        lines = items
    elif document.json is not None:
        records = list(json_records(document.json, name, also=names))
        if any(hive_of(record, names)[0] for _, record in records):
            return records
        keys = dict.fromkeys(re.findall(r"'([^']*)': ", str(document.json)))  # at any depth
        raise _no_letters(f"Its keys are {', '.join(list(keys)[:20])}")
    elif history := history_records(document, name):
        return history
    else:
        lines = [" ".join(row) for rows in (document.sheets or {}).values() for row in rows]
        lines = lines or list_lines(document.text.splitlines())[0]
    lines = [line.strip() for line in lines if line.strip(", ;\t")]
    lines = lines[1:] if lines and _TITLE.search(lines[0]) and not re.search("[,;\t]", lines[0]) else lines
    entries = [entry.strip() for line in lines for entry in _BETWEEN_HIVES.split(line) if entry.strip(", ;")]
    strays = [entry for entry in entries if len(hive_of({"letters": entry}, HIVE_NAMES)[1]) != 7]
    if 2 * len(strays) > len(entries):
        raise _no_letters(f"It starts {lines[0][:80]!r}, and most entries, such as {strays[0][:40]!r}, are not hives")
    return [(name, {names[0]: entry}) for entry in entries]


def _no_letters(found: str) -> NoPuzzlesError:
    return NoPuzzlesError(
        f"no seven letters were found for its puzzles. {found}. An ordinary word list will not do. "
        'If the letters have a key or heading, name it as the column: {"source": …, "column": "tiles"}.'
    )
