"""JSON and xlsx, as rows for `columns` to choose from."""

import ast
import io
import json
import warnings
from contextlib import suppress
from typing import Any

from hivewalk.words.entries import Entries
from hivewalk.words.errors import WordListError
from hivewalk.words.files.cells import Column, Row
from hivewalk.words.files.columns import read_table
from hivewalk.words.files.headings import WORD_HEADINGS


def read_json(text: str, column: Column) -> Entries:
    try:
        return _from_json(_parse_json(text), column).after("Read as JSON.")
    except RecursionError as error:
        raise WordListError("the JSON is nested too deeply to be a word list. Use an array of words.") from error


def _parse_json(text: str) -> Any:
    """JSON; or one JSON value a line; or a Python list, which also allows a comma after the last item."""
    try:
        return json.loads(text)
    except ValueError as error:
        with suppress(ValueError):
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        with suppress(ValueError, SyntaxError, TypeError, MemoryError), warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(text.strip())
            return list(value) if isinstance(value, set | tuple) else value
        raise WordListError(f"the JSON is truncated or damaged ({error}). Mend it, or get it again.") from error


def _from_json(value: Any, column: Column) -> Entries:
    if isinstance(value, dict):
        return _from_object({str(key): item for key, item in value.items()}, column)
    items = [item for item in value if item is not None] if isinstance(value, list) else []
    if items and all(isinstance(item, dict) for item in items):
        headings = list(dict.fromkeys(key for item in items for key in item))
        rows = [[_cell(item.get(key)) for key in headings] for item in items]
        return read_table(rows, column, headings=list(map(str, headings)))
    if items and all(isinstance(item, list | tuple) for item in items):
        return read_table([list(map(_cell, item)) for item in items], column)
    if any(isinstance(item, list | dict) for item in items):
        raise WordListError("the JSON array mixes words with nested values. Use an array of words.")
    return Entries(list(map(_cell, items)))


def _from_object(value: dict[str, Any], column: Column) -> Entries:
    """Words as keys, or words in arrays under keys such as "words", "a" or "5"."""
    nested = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    if column in nested:
        return _from_json(nested[str(column)], None)
    wrappers = [key for key in nested if key.lower() in WORD_HEADINGS | {"data", "items", "results"}]
    if len(wrappers) == 1 and (len(nested) == 1 or wrappers[0].lower() in ("words", "wordlist")) and len(value) < 20:
        return _from_json(nested[wrappers[0]], column).after(f"Took the values under {wrappers[0]!r}.")
    lists = [item for item in nested.values() if isinstance(item, list)]
    items = [item for one in lists for item in one]
    if items and all(isinstance(item, str) for item in items) and 2 * sum(" " in i for i in items) < len(items):
        grouped = len(nested) == 1 or all(len(key) == 1 or key.isdigit() for key in nested)
        if column == "all" or (grouped and column is None):
            return Entries(items, ("Took the words of every array.",))
        if column is None:
            raise WordListError(
                f"both the keys ({', '.join(map(repr, list(nested)[:5]))}) and their arrays hold words. Choose with "
                'column=: a key for its array, "all" for every array, or 0 for the keys.'
            )
    if len(nested) == 1 < len(items) and column is None:
        return _from_json(lists[0], column)
    return read_table([[key, _cell(item)] for key, item in value.items()], column, headings=["key", "value"])


def read_workbook(data: bytes, column: Column, part: str | None) -> Entries:
    """The words on the sheet that `part` names, or on the only visible sheet that has any."""
    sheets = read_sheets(data, part)
    found: dict[str, Entries | WordListError] = {}
    for title, rows in sheets.items():
        try:
            found[title] = read_table(rows, column, is_sheet=True).after(f"Read the sheet {title!r}.")
        except WordListError as error:
            found[title] = error
    # A sheet of notes or numbers does not compete; one that only needs column= does.
    rivals = [title for title, result in found.items() if isinstance(result, Entries) or "both" in str(result)]
    if len(rivals) > 1:
        raise WordListError(f"the sheets {', '.join(map(repr, rivals))} all hold words. Choose one with part=.")
    result = found[(rivals or list(found))[0]] if found else Entries([])
    if isinstance(result, WordListError):
        raise result
    return result


def read_sheets(data: bytes, part: str | None) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles that it cannot keep
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {}
            for sheet in book.worksheets:
                if sheet.title == part or (part is None and sheet.sheet_state == "visible"):
                    sheet.reset_dimensions()  # some programs store a wrong size
                    sheets[sheet.title] = [list(map(_cell, row)) for row in sheet.values]
    except Exception as error:  # openpyxl passes on whatever its XML and zip readers raise
        raise WordListError("the workbook is damaged. Open it in a spreadsheet and save it again.") from error
    if part is not None and not sheets:
        raise WordListError(f"no sheet is named {part!r}. Choose from {book.sheetnames} with part=.")
    return {title: rows for title, rows in sheets.items() if any(map(any, rows))}


def _cell(value: object) -> str:
    return "" if value is None or value != value else str(value).lower() if isinstance(value, bool) else str(value)
