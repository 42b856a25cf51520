"""Tables as CSV, Markdown and LaTeX files, in which users' text stays text."""

import re
from os import PathLike
from pathlib import Path

import pandas as pd

from hivewalk.charts.core.files import file_stem, write_files
from hivewalk.tables import as_text, is_number, with_labels
from hivewalk.words import mask

_MARKDOWN = {"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {c: f"\\{c}" for c in "\\`*_[]|$~"}
_LATEX = {c: f"\\{c}" for c in "&%$#_{}"} | {"[": "{[}", "*": "{*}", "|": r"\textbar{}", "\\": r"\textbackslash{}"}
_LATEX |= {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}", ">": r"\textgreater{}"}


def export_table(table: pd.DataFrame, folder: str | PathLike[str], name: str) -> list[Path]:
    """Write a table as NAME.csv, NAME.md and NAME.tex (which needs the booktabs package). Returns the paths."""
    stem = file_stem(name)
    files = {f"{stem}.csv": as_csv(table), f"{stem}.md": _markdown(table), f"{stem}.tex": _latex(table)}
    return write_files(folder, files)


def as_csv(table: pd.DataFrame) -> bytes:
    """With a byte-order mark if it is not ASCII, since a spreadsheet needs one to recognise UTF-8."""
    table = mask(with_labels(table))
    columns = [column.map(_inert) if column.dtype.kind == "O" else column for _, column in table.items()]
    if columns:
        table = pd.concat(columns, axis=1, keys=[_inert(str(label)) for label in table])
    text = table.to_csv(index=False, lineterminator="\n")
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _inert(value: object) -> object:
    """A cell that a spreadsheet will not run, as it would =1+1."""
    if isinstance(value, tuple | list):
        value = " ".join(map(str, value))
    if isinstance(value, str) and re.match(r"\s*[=+\-@]|[\t\r]", value):
        return f"'{value}"
    return value


def _cells(table: pd.DataFrame, escapes: dict[str, str]) -> tuple[list[list[str]], list[bool]]:
    """The rows as escaped text, headings first, and which columns hold numbers."""
    table = with_labels(table)
    text, translation = as_text(mask(table)), str.maketrans(escapes)
    rows = [text.columns, *text.to_numpy()]
    cells = [[" ".join(str(cell).split()).translate(translation) for cell in row] for row in rows]
    return cells, [is_number(column) for _, column in table.items()]


def _markdown(table: pd.DataFrame) -> bytes:
    (head, *body), numeric = _cells(table, _MARKDOWN)
    rule = ["--:" if right else "---" for right in numeric]
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, rule, *body]).encode()


def _latex(table: pd.DataFrame) -> bytes:
    cells, numeric = _cells(table, _LATEX)
    head, *body = (" & ".join(row) + r" \\" for row in cells)
    begin = r"\begin{tabular}{" + "".join("r" if right else "l" for right in numeric) + "}"
    return "\n".join([begin, r"\toprule", head, r"\midrule", *body, r"\bottomrule", r"\end{tabular}", ""]).encode()
