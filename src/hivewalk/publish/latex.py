"""A table as LaTeX that fits the page, under a comment that says how to compile it."""

import re
import textwrap
import unicodedata
from itertools import zip_longest

import pandas as pd

from hivewalk.tables import Cells

# Widths are in letters of the table's type, and are estimated generously, so that TeX is not needed here.
_LINE, _GAP = 71, 2  # the narrowest text of the article class, in \footnotesize; and the space between columns
_LONGEST_WORD = 20  # a longer one may be broken anywhere
_PAGE_LINES = 32  # a taller table may break across pages. TeX cannot break a row, so a taller row is cut into several
_BEYOND_PDFLATEX = re.compile(r"[^ -~\xa0-\u017eȘșȚț–—‘’“”„…•€→−]|[ĦħĸĿŀŉŦŧ]")
_ESCAPES = str.maketrans(
    {c: f"\\{c}" for c in "&%$#_{}"}
    | {"[": "{[}", "*": "{*}", "|": r"\textbar{}", "\\": r"\textbackslash{}", "−": "$-$"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}", ">": r"\textgreater{}"}
)


def latex(cells: Cells, title: str, source: str) -> str:
    """Columns that cannot fit go into further tables, each led by the first column, which names the rows."""
    if not cells.headings:
        return "% This table has no columns.\n"
    table = pd.DataFrame([cells.headings, *cells.rows], dtype=object)
    beyond = _BEYOND_PDFLATEX.search(_escaped(" ".join([title, source, *table.to_numpy().flat])))
    line = _LINE / 1.3 if beyond else _LINE  # DejaVu Serif is wider than Computer Modern
    least = table.map(lambda cell: max(map(_width, re.findall(rf"\S{{1,{_LONGEST_WORD}}}", cell)), default=1)).max()
    parts = [[0]]
    for column in table.columns[1:]:
        if sum(least[[*parts[-1], column]] + _GAP) > line:
            parts.append([0])
        parts[-1].append(column)
    body = "\\par\\bigskip\n".join(_tabular(table[part], least[part], cells.numeric, line) for part in parts)
    fonts = r"\usepackage{iftex}\ifPDFTeX\usepackage[T1]{fontenc}\fi"
    needs = [
        f"Compile with {'xelatex or lualatex (not pdflatex)' if beyond else 'any engine'}, with this in the preamble:",
        r"  \usepackage{array,booktabs,longtable}",
        r"  \usepackage{fontspec}\setmainfont{DejaVu Serif}" if beyond else f"  {fonts}",
        beyond and "That font has Greek and Cyrillic. Other scripts may need another, and babel if they run leftwards.",
        r"\endhead" in body and "It breaks across pages: keep it out of a table environment, and compile twice.",
    ]
    lines = [
        *(f"% {need}" for need in needs if need),
        title and rf"\par\noindent\textbf{{{_escaped(title)}}}\par\nopagebreak\smallskip",
        r"\begingroup\footnotesize\setlength{\tabcolsep}{0.5em}\setlength{\parindent}{0pt}\setlength{\LTleft}{0pt}",
        body + (source and rf"\par\nopagebreak\smallskip {_escaped(source)}") + r"\par\endgroup",
    ]
    return "\n".join(filter(None, lines)) + "\n"


def _tabular(table: pd.DataFrame, least: pd.Series, numeric: list[bool], line: float) -> str:
    """Each column has room for its longest word. Those that want little more get it, and the rest share alike."""
    natural, widths = table.map(_width).max(), least.astype(float)
    for served, (column, wanted) in enumerate((natural - least).clip(lower=0).sort_values().items()):
        widths[column] += min(wanted, (line - sum(widths + _GAP)) / (len(widths) - served))
    kinds = ""
    for column, width in widths.items():
        side, plain = ("raggedleft", "r") if numeric[column] else ("raggedright", "l")
        kinds += plain if width >= natural[column] else rf">{{\{side}\arraybackslash}}p{{{width / line:.3f}\linewidth}}"

    headings, *rows = table.to_numpy()
    room = [int(width * _PAGE_LINES / 2) for width in widths]
    rows = [cut for row in rows for cut in zip_longest(*map(_pieces, row, room), fillvalue="")]
    is_long = (table.map(_width) / widths).max(axis="columns").clip(lower=1).sum() > _PAGE_LINES
    styler = pd.DataFrame(rows, columns=headings, dtype=object).style.hide().format(_escaped)
    with pd.option_context("styler.render.max_elements", 10**9, "styler.latex.environment", None):
        return styler.format_index(_escaped, axis="columns").to_latex(
            column_format=kinds, hrules=True, environment="longtable" if is_long else None
        )


def _pieces(cell: str, letters: int) -> list[str]:
    return textwrap.wrap(cell, letters, break_on_hyphens=False) or [""]


def _width(text: str) -> float:
    return len(text) + len(re.findall(r"[^ -$'-?a-ln-vx-z]", text)) / 2  # capitals, m, w and the like are wider


def _escaped(text: str) -> str:
    words = unicodedata.normalize("NFC", text).split()
    pieces = (re.findall(r".[\u0300-\u036f]*", word) if len(word) > _LONGEST_WORD else [word] for word in words)
    return " ".join(r"\allowbreak{}".join(piece.translate(_ESCAPES) for piece in word) for word in pieces)
