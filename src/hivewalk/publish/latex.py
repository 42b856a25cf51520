"""A table as LaTeX that fits the page, under a comment that says how to compile it.

`Styler.to_latex` would only join the cells, and slowly: it neither wraps text nor escapes all of it.
"""

import re
import textwrap
import unicodedata
from collections.abc import Iterable
from itertools import zip_longest

from hivewalk.tables import Cells

# Widths are in letters of the table's type, and are estimated generously, so that TeX is not needed here.
_LINE, _GAP = 75, 2  # the narrowest text of the article class, in \footnotesize; and the space between columns
_LONGEST_WORD = 20  # a longer one may be broken anywhere
_PAGE_LINES = 32  # a taller table may break across pages
_ROW_LINES = 16  # TeX cannot break a page inside a row, so a taller one is cut into several
_WIDE = re.compile(r"[A-Zmw%&]|[^ -~]")  # each counts as a letter and a half
_BEYOND_PDFLATEX = re.compile(r"[^\s -~\xa0-\u017eȘșȚț–—‘’“”„…•€→−]|[ĦħĸĿŀŉŦŧ]")
_ESCAPES = str.maketrans(
    {c: f"\\{c}" for c in "&%$#_{}"}
    | {"[": "{[}", "*": "{*}", "|": r"\textbar{}", "\\": r"\textbackslash{}", "−": "$-$"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}", ">": r"\textgreater{}"}
)


def latex(cells: Cells, title: str, source: str) -> str:
    """Columns that cannot fit go into further tables, each led by the first column, which names the rows."""
    if not cells.headings:
        return "% This table has no columns.\n"
    columns = list(zip(cells.headings, *cells.rows, strict=True))
    texts = [" ".join(column) for column in columns]
    beyond = _BEYOND_PDFLATEX.search(unicodedata.normalize("NFC", " ".join([title, source, *texts])))
    line = _LINE / 1.3 if beyond else _LINE  # DejaVu Serif is wider than Computer Modern
    least = [_widest(re.findall(rf"\S{{1,{_LONGEST_WORD}}}", text)) for text in texts]
    parts = [[0]]
    for i in range(1, len(columns)):
        if sum(least[one] + _GAP for one in [*parts[-1], i]) > line:
            parts.append([0])
        parts[-1].append(i)
    body = "\\par\\bigskip\n".join(_table(cells, {i: least[i] for i in part}, line, title) for part in parts)
    lines = [
        f"% Compile with {'xelatex or lualatex (not pdflatex)' if beyond else 'pdflatex'}, with this in the preamble:",
        r"%   \usepackage{array,booktabs,longtable}",
        r"%   \usepackage{fontspec}\setmainfont{DejaVu Serif}" if beyond else r"%   \usepackage[T1]{fontenc}",
        beyond and "% That font has Greek and Cyrillic. Other scripts may need another, and right-to-left ones babel.",
        r"\endhead" in body and "% It breaks across pages: keep it out of a table environment, and compile twice.",
        r"\par\begingroup\footnotesize\setlength{\tabcolsep}{0.5em}\setlength{\parindent}{0pt}\setlength{\LTleft}{0pt}",
        body,
        source and rf"\par\nopagebreak\smallskip {_escaped(source)}",
        r"\par\endgroup",
    ]
    return "".join(f"{text}\n" for text in lines if text)


def _table(cells: Cells, least: dict[int, float], line: float, title: str) -> str:
    """Each of these columns gets its least width. Those that want little more get it, and the rest share alike."""
    natural = {i: _widest(row[i] for row in [cells.headings, *cells.rows]) for i in least}
    widths = dict(least)
    for served, i in enumerate(sorted(least, key=lambda i: natural[i] - least[i])):
        spare = line - sum(widths.values()) - _GAP * len(widths)
        widths[i] = min(natural[i], least[i] + spare / (len(widths) - served))
    kinds = ""
    for i, width in widths.items():
        side, plain = ("raggedleft", "r") if cells.numeric[i] else ("raggedright", "l")
        kinds += plain if width == natural[i] else rf">{{\{side}\arraybackslash}}p{{{width / line:.3f}\linewidth}}"

    rows, height = [], 0.0
    for row in [cells.headings, *cells.rows]:
        height += max(1, *(len(row[i]) / width for i, width in widths.items()))
        pieces = [_cut(row[i], int(width * _ROW_LINES)) for i, width in widths.items()]
        rows += [" & ".join(map(_escaped, cut)) + r" \\" for cut in zip_longest(*pieces, fillvalue="")]
    above = rf"\multicolumn{{1}}{{@{{}}l}}{{\rlap{{\parbox[b]{{\linewidth}}{{\bfseries {_escaped(title)}}}}}}} \\"
    head = [*([above] if title else []), r"\toprule", rows.pop(0), r"\midrule"]
    kind, repeat = ("longtable", [r"\endhead"]) if height > _PAGE_LINES else ("tabular", [])
    return "\n".join([rf"\begin{{{kind}}}{{{kinds}}}", *head, *repeat, *rows, r"\bottomrule", rf"\end{{{kind}}}"])


def _cut(cell: str, letters: int) -> list[str]:
    return textwrap.wrap(cell, letters, break_on_hyphens=False) if len(cell) > letters else [cell]


def _widest(texts: Iterable[str]) -> float:
    return max([1, *(len(text) + len(_WIDE.findall(text)) / 2 for text in set(texts))])


def _escaped(text: str) -> str:
    words = unicodedata.normalize("NFC", text).split()
    pieces = (re.findall(r".[\u0300-\u036f]*", word) if len(word) > _LONGEST_WORD else [word] for word in words)
    return " ".join(r"\allowbreak{}".join(piece.translate(_ESCAPES) for piece in word) for word in pieces)
