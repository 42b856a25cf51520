"""From a file to its entries, or to its tables with given headings."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from hivewalk.words.clean import Entries
from hivewalk.words.errors import PART, WordListError
from hivewalk.words.files.cells import UNCALCULATED, Column, Row
from hivewalk.words.files.columns import SeveralColumnsError, read_table
from hivewalk.words.files.headings import TOP, asked_headings
from hivewalk.words.files.json_words import read_json
from hivewalk.words.files.opening import Document, open_document
from hivewalk.words.files.ruling_headings import ruling_in_rows, ruling_in_text
from hivewalk.words.files.splitting import TABLE_SEPARATORS, read_text, split_at
from hivewalk.words.files.workbooks import UNCALCULATED_PROBLEM
from hivewalk.words.sources import hunspell


def read_file(
    path: Path, encoding: str | None = None, column: Column = None, part: str | None = None, purpose: str | None = None
) -> Entries:
    """The entries of a file in any supported form. Whatever is wrong with it is a WordListError.

    A file that has a `purpose`, such as "drop", may have that as its heading, unless `column` names another.
    """
    if isinstance(column, str):
        purpose = None
    try:
        if path.is_dir():
            raise WordListError("this is a folder. Name one of the files in it.")
        document = open_document(path, encoding, part)
        entries = _entries(document, encoding, column, purpose).after(*document.notes)
        return replace(entries, cautions=(*document.cautions, *entries.cautions))
    except OSError as error:
        raise WordListError(f"{path.name}: cannot be opened ({error.strerror}). Check its permissions.") from error
    except RecursionError as error:
        raise WordListError(f"{path.name}: the JSON is nested too deeply. Use an array of words.") from error
    except WordListError as error:
        raise WordListError(f"{path.name or path}: {error}") from error.__cause__


def tables_headed(document: Document, is_wanted: Callable[[Row], bool]) -> list[tuple[int, list[Row]]]:
    """Each table that has the wanted headings, from those headings down, with the number of their row (from 1)."""
    if document.sheets is not None:
        tables = list(document.sheets.values())
    else:
        lines = document.text.splitlines()
        fitting = (s for s in TABLE_SEPARATORS if asked_headings(split_at(lines[:TOP], s), is_wanted) is not None)
        tables = [split_at(lines, next(fitting, ","))]
    starts = [(asked_headings(rows, is_wanted), rows) for rows in tables]
    found = [(start + 1, rows[start:]) for start, rows in starts if start is not None]
    for _, (headings, *rows) in found:
        for row in (row for row in rows if UNCALCULATED in row):
            stored = [heading for heading, cell in zip(headings, row, strict=False) if cell != UNCALCULATED]
            if asked_headings([stored], is_wanted) is None:
                raise WordListError(UNCALCULATED_PROBLEM)
    return found


def _entries(document: Document, encoding: str | None, column: Column, purpose: str | None) -> Entries:
    if document.hunspell is not None:
        return hunspell.expand(*document.hunspell, encoding)
    if document.sheets is not None:
        return _from_sheets(document.sheets, column, purpose)
    if document.json is not None:
        return read_json(document.json, column)
    if purpose and (headed := ruling_in_text(document.text, purpose, column, document.is_sheet)):
        return headed
    return read_text(document.text, column, document.is_sheet)


def _from_sheets(sheets: dict[str, list[Row]], column: Column, purpose: str | None) -> Entries:
    """The only sheet that has words. One of notes or numbers does not compete; one that only needs column= does."""
    results = {title: _from_sheet(title, rows, column, purpose) for title, rows in sheets.items()}
    rivals = [title for title, result in results.items() if isinstance(result, Entries | SeveralColumnsError)]
    if len(rivals) > 1:
        raise WordListError(f"the sheets {', '.join(map(repr, rivals))} all hold words. Choose one with {PART}.")
    result = results[rivals[0]] if rivals else next(iter(results.values()), Entries([]))
    if isinstance(result, Entries) and UNCALCULATED not in result.items:
        return result
    if isinstance(result, SeveralColumnsError):
        raise result
    if isinstance(result, Entries) or any(UNCALCULATED in row for rows in sheets.values() for row in rows):
        raise WordListError(UNCALCULATED_PROBLEM)
    raise result


def _from_sheet(title: str, rows: list[Row], column: Column, purpose: str | None) -> Entries | WordListError:
    try:
        headed = ruling_in_rows(rows, purpose, column) if purpose else None
        return (headed or read_table(rows, column, is_sheet=True)).after(f"Read the sheet {title!r}.")
    except WordListError as error:
        return error
