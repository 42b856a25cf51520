"""The sheets of an .xlsx workbook, as rows of text."""

import io
import warnings
from functools import cache
from itertools import dropwhile
from typing import Any

from hivewalk.words.errors import PART, WordListError
from hivewalk.words.files.cells import UNCALCULATED, Row, as_cell
from hivewalk.words.files.unpacking import unzip

UNCALCULATED_PROBLEM = (
    "the workbook has formulas with no stored value. Open it in a spreadsheet and save it again, which stores them."
)


def read_sheets(data: bytes, part: str | None) -> dict[str, list[Row]]:
    """The sheet that `part` names, or else the visible ones that are not empty."""
    from openpyxl import load_workbook

    members = unzip(data)  # this holds it to the limit on size, as openpyxl would not
    if b"purl.oclc.org/ooxml" in members.get("xl/workbook.xml", b""):
        raise WordListError('this is a Strict Open XML workbook. Save it as an ordinary "Excel Workbook", or as CSV.')
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles that it cannot keep
            book = load_workbook(io.BytesIO(data), read_only=True)
            values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {
                sheet.title: _rows(sheet, values[sheet.title])
                for sheet in book.worksheets
                if sheet.title == part or (part is None and sheet.sheet_state == "visible")
            }
    except Exception as error:  # openpyxl passes on whatever its XML and zip readers raise
        raise WordListError("the workbook is damaged. Open it in a spreadsheet and save it again.") from error
    if part is not None and not sheets:
        raise WordListError(f"no sheet is named {part!r}. Choose from {book.sheetnames} with {PART}.")
    return {title: rows for title, rows in sheets.items() if any(map(any, rows))}


def _rows(sheet: Any, values: Any) -> list[Row]:
    """One sheet, opened as it was typed and for the `values` that are stored with its formulas."""
    from openpyxl.utils.escape import unescape  # a line break is stored as _x000D_

    sheet.reset_dimensions()  # some programs store a wrong size
    values.reset_dimensions()
    stored = cache(lambda: list(values.rows))  # read only if there is a formula

    def text(cell: Any) -> str:
        if cell.data_type == "f":
            cell = stored()[cell.row - 1][cell.column - 1]
            if cell.value is None and cell.data_type != "str":  # the value "" is stored as text
                return UNCALCULATED
        return unescape(as_cell(cell.value))

    # A row runs to its last cell, and one that has only a format may be 16,000 columns away.
    ends = (dropwhile(lambda cell: cell.value is None, reversed(row)) for row in sheet.rows)
    return [list(map(text, backwards))[::-1] for backwards in ends]
