"""Tables as CSV, Markdown and LaTeX files, in which users' text stays text."""

import re
from os import PathLike
from pathlib import Path

import pandas as pd
from pandas.io.formats.style import Styler

from hivewalk.prose import visible
from hivewalk.publish.files import claim, file_stem, write_export
from hivewalk.publish.latex import latex
from hivewalk.publish.sources import Source, source_line
from hivewalk.tables import as_text, is_number, with_labels, with_list_names
from hivewalk.words import mask

_MARKDOWN = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {c: f"\\{c}" for c in "\\`*_[]|$~"})


def export_table(
    table: pd.DataFrame | pd.Series | Styler, folder: str | PathLike[str], name: str, *, source: Source | None = None
) -> list[Path]:
    """Write a table as NAME.csv, NAME.md and NAME.tex (whose first lines say what it needs). Returns the paths.

    The last two name lists as charts do, and end with the source line, which by default is the table's own.
    They write a Styler's numbers in its formats. What it hides is in none of the three.
    """
    styler, table = (table, table.data) if isinstance(table, Styler) else (None, table)
    source = " ".join(visible(mask(source_line(table if source is None else source))).split())
    table = _in_view(styler) if styler else table
    stem, (rows, numeric) = file_stem(name), _cells(table, styler)
    markdown = _markdown(rows, numeric) + (f"\n{source.translate(_MARKDOWN)}\n" if source else "")
    contents = {"csv": as_csv(table), "md": markdown.encode(), "tex": latex(rows, numeric, source).encode()}
    files = {f"{stem}.{kind}": content for kind, content in contents.items()}
    files[f"{stem}.tex"] += f"% {claim(folder, stem, files)}\n".encode()
    return write_export(folder, stem, files)


def as_csv(table: pd.DataFrame) -> bytes:
    """With a byte-order mark if it is not ASCII, since a spreadsheet needs one to recognise UTF-8."""
    table = mask(with_labels(table))
    columns = [column.map(_inert) if column.dtype.kind == "O" else column for _, column in table.items()]
    if columns:
        table = pd.concat(columns, axis=1, keys=[_inert(str(label)) for label in table])
    text = visible(table.to_csv(index=False, lineterminator="\n"))
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _inert(value: object) -> object:
    """A cell that a spreadsheet will not run, as it would =1+1."""
    if isinstance(value, tuple | list):
        value = " ".join(map(str, value))
    if isinstance(value, str) and re.match(r"\s*[=+\-@]|[\t\r]", value):
        return f"'{value}"
    return value


def _places_in_view(styler: Styler) -> tuple[list[int], list[int]]:
    height, width = styler.data.shape
    return sorted(set(range(height)) - set(styler.hidden_rows)), sorted(set(range(width)) - set(styler.hidden_columns))


def _in_view(styler: Styler) -> pd.DataFrame:
    """A Styler's data, without the rows, columns, labels and names that it hides."""
    table = mask(styler.data).iloc[_places_in_view(styler)]  # masked first: a hidden word may have a walk in view
    if styler.hide_index_names:
        table = table.rename_axis([name and "" for name in table.index.names])
    hidden = [level for level, is_hidden in enumerate(styler.hide_index_) if is_hidden]
    table = table.reset_index(drop=True) if all(styler.hide_index_) else table.droplevel(hidden)
    if all(styler.hide_columns_):
        return table.set_axis([""] * table.shape[1], axis="columns")
    hidden = [level for level, is_hidden in enumerate(styler.hide_columns_) if is_hidden]
    return table.droplevel(hidden, axis="columns")


def _cells(table: pd.DataFrame, styler: Styler | None) -> tuple[list[list[str]], list[bool]]:
    """The rows as text, headings first, and which columns hold numbers."""
    table = with_list_names(with_labels(table))
    text = as_text(mask(table))
    if styler:
        rows, columns = _places_in_view(styler)
        for place, column in enumerate(columns, -len(columns)):  # from the right, since labels may have been added
            if is_number(values := styler.data.iloc[:, column]):
                text.isetitem(place, [styler._display_funcs[row, column](values.iloc[row]) for row in rows])
    cells = [[" ".join(visible(str(cell)).split()) for cell in row] for row in [text.columns, *text.to_numpy()]]
    return cells, [is_number(column) for _, column in table.items()]


def _markdown(rows: list[list[str]], numeric: list[bool]) -> str:
    head, *body = ([cell.translate(_MARKDOWN) for cell in row] for row in rows)
    rule = ["--:" if right else "---" for right in numeric]
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, rule, *body])
