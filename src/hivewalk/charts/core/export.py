"""Charts and tables as files. The same input gives the same bytes, and users' text stays text."""

import hashlib
import io
import re
from collections.abc import Callable
from os import PathLike
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from hivewalk.charts.core.chart import SIZES, Chart
from hivewalk.charts.core.style import styled
from hivewalk.tables import as_text, is_number, with_labels
from hivewalk.words import mask

UNDATED = {"png": {"Software": None}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}
_LATEX = {c: f"\\{c}" for c in "&%$#_{}"} | {"[": "{[}", "*": "{*}", "|": r"\textbar{}", "\\": r"\textbackslash{}"}
_LATEX |= {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}", ">": r"\textgreater{}"}


def export(chart: Chart, folder: str | PathLike[str], name: str | None = None, size: str = "blog") -> list[Path]:
    """Write NAME.png, .svg and .pdf, the data as NAME.csv and the alt text as NAME.txt. Returns the paths.

    `size` is "blog" or "slide"; a slide's pictures are NAME-slide.png and so on. The name defaults to the title.
    """
    figure, stem = chart.figure(size), file_stem(chart.title if name is None else name)
    picture = stem if size == "blog" else f"{stem}-{size}"
    files = {f"{picture}.{kind}": _picture(figure, kind, SIZES[size].dpi) for kind in UNDATED}
    return _write(folder, files | {f"{stem}.csv": _csv(chart.data), f"{stem}.txt": f"{chart.alt}\n".encode()})


def export_table(table: pd.DataFrame, folder: str | PathLike[str], name: str) -> list[Path]:
    """Write a table as NAME.csv, NAME.md and NAME.tex (which needs the booktabs package). Returns the paths."""
    stem = file_stem(name)
    return _write(folder, {f"{stem}.csv": _csv(table), f"{stem}.md": _markdown(table), f"{stem}.tex": _latex(table)})


def file_stem(name: str) -> str:
    """A file name that is safe on any system. One that had to be changed gets a hash, to keep it distinct."""
    stem = re.sub(r"[^\w-]+", "-", mask(name)).strip("-").encode()[:80].decode(errors="ignore")
    if stem == name and stem and not re.fullmatch(r"(?i)con|prn|aux|nul|com\d|lpt\d", stem):
        return stem
    return f"{stem or 'chart'}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:6]}"


def _write(folder: str | PathLike[str], files: dict[str, bytes]) -> list[Path]:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        Path(folder, name).write_bytes(content)
    return [Path(folder, name) for name in files]


def _picture(figure: Figure, kind: str, dpi: int) -> bytes:
    with styled():
        figure.savefig(picture := io.BytesIO(), format=kind, dpi=dpi, metadata=UNDATED[kind])
    return picture.getvalue()


def _csv(table: pd.DataFrame) -> bytes:
    """A spreadsheet would run a cell like =1+1, and needs a byte-order mark to recognise UTF-8."""

    def inert(value: object) -> object:
        text = " ".join(map(str, value)) if isinstance(value, tuple | list) else value
        return f"'{text}" if isinstance(text, str) and re.match(r"\s*[=+\-@]|[\t\r]", text) else text

    table = mask(with_labels(table))
    cells = [column.map(inert) if column.dtype.kind == "O" else column for _, column in table.items()]
    table = pd.concat(cells, axis=1).set_axis([inert(str(label)) for label in table], axis=1) if cells else table
    text = table.to_csv(index=False, lineterminator="\n")
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _cells(table: pd.DataFrame, escape: Callable[[str], str]) -> tuple[list[list[str]], list[bool]]:
    table = with_labels(table)
    text = as_text(mask(table))
    cells = [[escape(" ".join(str(cell).split())) for cell in row] for row in [text.columns, *text.to_numpy()]]
    return cells, [is_number(column) for _, column in table.items()]


def _markdown(table: pd.DataFrame) -> bytes:
    entities = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {c: f"\\{c}" for c in "\\`*_[]|$~"})
    (head, *body), numeric = _cells(table, lambda text: text.translate(entities))
    rule = ["--:" if right else "---" for right in numeric]
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, rule, *body]).encode()


def _latex(table: pd.DataFrame) -> bytes:
    cells, numeric = _cells(table, lambda text: text.translate(str.maketrans(_LATEX)))
    head, *body = (" & ".join(row) + r" \\" for row in cells)
    begin = r"\begin{tabular}{" + "".join("r" if right else "l" for right in numeric) + "}"
    return "\n".join([begin, r"\toprule", head, r"\midrule", *body, r"\bottomrule", r"\end{tabular}", ""]).encode()
