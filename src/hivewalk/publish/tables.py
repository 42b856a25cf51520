"""Tables as CSV, Markdown and LaTeX files, in which users' text stays text."""

import re
from os import PathLike
from pathlib import Path

import pandas as pd
from pandas.io.formats.style import Styler

from hivewalk.prose import visible
from hivewalk.publish.files import file_stem, write_export
from hivewalk.publish.latex import latex
from hivewalk.publish.sources import Source, source_line
from hivewalk.tables import Cells, Table, cells_of, in_view, with_labels
from hivewalk.words import mask

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {c: f"&#{ord(c)};" for c in "{@^"}  # templates and citations
_MARKDOWN = str.maketrans(_ENTITIES | {c: f"\\{c}" for c in "\\`*_[]|$~#"})
_LIST_MARKER = re.compile(r"(?m)^( *\d{1,9}(?=[.)] )| *(?=[-+] |[-=:]{3}))")


def export_table(
    table: Table, folder: str | PathLike[str], name: str, *, source: Source | None = None, title: str | None = None
) -> list[Path]:
    """Write a table as NAME.csv, NAME.md and NAME.tex (whose first lines say what it needs). Returns the paths.

    The last two start with the title, and end with the source line, which by default is the table's own.
    They name lists as charts do, and write a Styler's numbers and labels in its formats. What it hides is in no file.
    If a chart of this name has other data, it keeps NAME.csv, and the table's is NAME.table.csv.
    """
    data = table.data if isinstance(table, Styler) else table
    title, line = mask(title or ""), mask(source_line(data if source is None else source) or "")
    cells = cells_of(table, mask)
    files = {
        ".csv": as_csv(in_view(table, mask(data)) if isinstance(table, Styler) else data),
        ".md": _markdown(cells, title, line).encode(),
        ".tex": latex(cells, title, line).encode(),
    }
    return write_export(folder, file_stem(name), "table", files)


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


def as_markdown(text: str) -> str:
    """Text that stays text: to Markdown, and to the templates of Hugo, Jekyll and Quarto."""
    escaped = _LIST_MARKER.sub(r"\1\\", text.translate(_MARKDOWN))
    return re.sub(r"(?<=-)-|(?<=\.)\.", r"\\\g<0>", escaped)  # or -- and ... would become a dash and an ellipsis


def _markdown(cells: Cells, title: str, source: str) -> str:
    def escaped(text: str) -> str:
        return as_markdown(" ".join(text.split()))

    headings, *rows = (list(map(escaped, row)) for row in [cells.headings, *cells.rows])
    rule = ["--:" if right else "---" for right in cells.numeric]
    table = "\n".join(f"| {' | '.join(row)} |" for row in [headings, rule, *rows])
    return "\n\n".join(filter(None, [title and f"**{escaped(title)}**", table, escaped(source)])) + "\n"
