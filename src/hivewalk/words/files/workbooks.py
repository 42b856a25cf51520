"""The sheets of an .xlsx workbook, as rows of text."""

import io
import re
import warnings
from typing import Any
from zipfile import ZipFile

from hivewalk.words.errors import PART, WordListError
from hivewalk.words.files.cells import UNCALCULATED, Row, as_cell

UNCALCULATED_PROBLEM = (
    "the workbook has formulas with no stored value. Open it in a spreadsheet and save it again, which stores them."
)
_EMPTY_CELL = re.compile(rb'<(?:\w+:)?c r="[^>]*(?:/>|></(?:\w+:)?c>)')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")


def read_sheets(members: dict[str, bytes], part: str | None) -> dict[str, list[Row]]:
    """The sheet that `part` names, or else the visible ones that are not empty. `members` are the workbook's files."""
    from openpyxl import load_workbook

    if b"purl.oclc.org/ooxml" in members["xl/workbook.xml"]:
        raise WordListError('this is a Strict Open XML workbook. Save it as an ordinary "Excel Workbook", or as CSV.')
    package = _without_empty_cells(members)
    has_formulas = any(_FORMULA.search(xml) for name, xml in members.items() if name.endswith(".xml"))
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles that it cannot keep
            book = load_workbook(package, read_only=True, data_only=True)
            formulas = load_workbook(package, read_only=True) if has_formulas else None
            sheets = {
                sheet.title: _rows(sheet, formulas[sheet.title] if formulas else None)
                for sheet in book.worksheets
                if sheet.title == part or (part is None and sheet.sheet_state == "visible")
            }
    except Exception as error:  # openpyxl passes on whatever its XML and zip readers raise
        raise WordListError("the workbook is damaged. Open it in a spreadsheet and save it again.") from error
    if part is not None and not sheets:
        raise WordListError(f"no sheet is named {part!r}. Choose from {book.sheetnames} with {PART}.")
    return {title: rows for title, rows in sheets.items() if any(map(any, rows))}


def _without_empty_cells(members: dict[str, bytes]) -> io.BytesIO:
    """openpyxl fills each row out to its last cell, and one that has only a format may be 16,000 columns away."""
    with ZipFile(package := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, _EMPTY_CELL.sub(b"", content) if "/worksheets/" in name else content)
    return package


def _rows(values: Any, formulas: Any) -> list[Row]:
    """One sheet, opened for its values and, if it may have any, for its formulas."""
    from openpyxl.utils.escape import unescape  # a line break is stored as _x000D_

    values.reset_dimensions()  # some programs store a wrong size
    cells = list(values.rows)
    rows = [[unescape(as_cell(cell.value)) for cell in row] for row in cells]
    if formulas is not None:
        formulas.reset_dimensions()
        for formula in (cell for row in formulas.rows for cell in row if cell.data_type == "f"):
            stored = cells[formula.row - 1][formula.column - 1]
            if stored.value is None and stored.data_type != "str":  # the value "" is stored as text
                rows[formula.row - 1][formula.column - 1] = UNCALCULATED
    return rows
