"""A table as LaTeX that fits the page, under a comment that says how to compile it.

Widths are in ems of the table's type, and are estimated on the generous side, so that TeX is not needed here.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

_LINE = 32.5  # the narrowest text of the article class, which is at 11 points
_SMALL_LINE = _LINE / 0.86  # the same, in ems of \footnotesize
_GAP, _SMALL_GAP = 1.2, 1.0  # between columns: LaTeX's own, and ours in a table that is short of room
_LONGEST_WORD = 11.0  # a wider one may be broken anywhere
_PAGE_LINES = 32  # a taller table may break across pages
_ROW_LINES = 16  # TeX cannot break a page inside a row, so a taller one is cut into several

_WIDTHS = {
    letter: width
    for letters, width in {
        " ijlf.,:;'!()[]|": 0.34,
        "rstI-": 0.4,
        "0123456789acegoz*/$?": 0.5,
        "bdhknpquvxyJS": 0.56,
        "m%&": 0.84,
        "M": 0.92,
        "W": 1.03,
    }.items()
    for letter in letters
}
_UNICODE_FONT = 1.3  # how much wider DejaVu Serif is than Computer Modern
_BEYOND_PDFLATEX = re.compile(r"[^ -~\xa0-\u017eȘșȚț–—‘’“”„…•€→−]|[ĦħĸĿŀŉŦŧ]")
_ESCAPES = str.maketrans(
    {c: f"\\{c}" for c in "&%$#_{}"}
    | {"[": "{[}", "*": "{*}", "|": r"\textbar{}", "\\": r"\textbackslash{}", "−": "$-$"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}", ">": r"\textgreater{}"}
)


@dataclass(frozen=True)
class _Column:
    cells: list[str]  # the heading first
    is_number: bool
    font: float  # the width of its letters, against Computer Modern's

    def width(self, text: str) -> float:
        return self.font * sum(map(_letter_width, text))

    @property
    def natural(self) -> float:
        """Its width with nothing wrapped."""
        return max(1, *map(self.width, self.cells))

    @property
    def least(self) -> float:
        """Its width with all wrapped that can be."""
        return min(_LONGEST_WORD, max([1, *(self.width(word) for cell in self.cells for word in cell.split())]))

    def lines(self, cell: str, width: float) -> list[str]:
        """About as TeX will wrap it. A word that is too wide for a line is cut. Joined, they are the cell again."""
        lines, used = [""], 0.0
        for word in re.findall(r"\S+ ?", cell):
            for piece in [word] if self.width(word.strip()) <= width else word:
                if used and used + self.width(piece.strip()) > width + 1e-6:
                    lines.append("")
                    used = 0
                lines[-1] += piece
                used += self.width(piece)
        return lines

    def written(self, cell: str, width: float) -> str:
        """Escaped, and with leave to break the words that need it."""
        words = [
            [word] if self.width(word) <= width else re.findall(r".[\u0300-\u036f]*", word) for word in cell.split()
        ]
        return " ".join(r"\allowbreak{}".join(piece.translate(_ESCAPES) for piece in word) for word in words)


def _letter_width(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    return 0.79 if letter.isascii() or unicodedata.east_asian_width(letter) in "NA" else 1


def latex(rows: list[list[str]], numeric: list[bool], source: str = "") -> str:
    """Rows of plain text, headings first. A table that fits as it is becomes a plain `tabular`."""
    if not numeric:
        return "% This table has no columns.\n"
    rows = [[unicodedata.normalize("NFC", cell) for cell in row] for row in rows]
    text = "".join(map("".join, rows)) + source
    beyond = "".join(sorted(set(_BEYOND_PDFLATEX.findall(text))))
    font = _UNICODE_FONT if beyond else 1
    columns = [_Column(list(cells), number, font) for number, *cells in zip(numeric, *rows, strict=True)]
    if sum(column.natural + _GAP for column in columns) <= _LINE:
        body = _table(columns, [column.natural for column in columns], wrapped=False)
    else:
        parts = "\n\\par\\bigskip\n".join(_table(part, _shared_widths(part), wrapped=True) for part in _parts(columns))
        body = "\n".join(
            [rf"\begingroup\footnotesize\setlength{{\tabcolsep}}{{{_SMALL_GAP / 2}em}}", parts, r"\endgroup"]
        )
    if source:
        body += "\n" + rf"\par\smallskip\noindent{{\footnotesize {source.translate(_ESCAPES)}\par}}"
    return "".join(f"% {line}\n" for line in _needs(body, beyond)) + body + "\n"


def _needs(body: str, beyond: str) -> Iterator[str]:
    is_long = r"\begin{longtable}" in body
    packages = ["booktabs", *(["array"] if r"\arraybackslash" in body else []), *(["longtable"] if is_long else [])]
    engine = "xelatex or lualatex (not pdflatex)" if beyond else "pdflatex, xelatex or lualatex"
    yield f"Compile with {engine}, with this in the preamble:"
    yield rf"  \usepackage{{{','.join(packages)}}}"
    if beyond:
        yield r"  \usepackage{fontspec}\setmainfont{DejaVu Serif}"
        yield f"That font has Greek and Cyrillic. Yours must have these, or TeX leaves them out: {beyond[:80]}"
        if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in beyond):
            yield "Text that runs from right to left also needs babel or polyglossia, set up for its language."
    elif not body.isascii():
        yield r"  \usepackage{iftex}\ifPDFTeX\usepackage[T1]{fontenc}\fi"
    if is_long:
        yield "It breaks across pages: keep it out of a table environment, and compile twice."


def _parts(columns: list[_Column]) -> Iterator[list[_Column]]:
    """As many columns at a time as can fit. Each part starts with the first column, which names the rows."""
    part = columns[:1]
    for column in columns[1:]:
        if sum(one.least + _SMALL_GAP for one in [*part, column]) > _SMALL_LINE:
            yield part
            part = columns[:1]
        part.append(column)
    yield part


def _shared_widths(columns: list[_Column]) -> list[float]:
    """Each column gets its least width. Those that want little more are then satisfied, and the rest share alike."""
    widths = [column.least for column in columns]
    wanted = [column.natural - width for column, width in zip(columns, widths, strict=True)]
    spare = _SMALL_LINE - sum(widths) - _SMALL_GAP * len(columns)
    for served, i in enumerate(sorted(range(len(columns)), key=wanted.__getitem__)):
        extra = min(wanted[i], spare / (len(columns) - served))
        widths[i] += extra
        spare -= extra
    return widths


def _table(columns: list[_Column], widths: list[float], wrapped: bool) -> str:
    sized = list(zip(columns, widths, strict=True))
    kinds = "".join(_kind(column, width, wrapped) for column, width in sized)
    rows, height = [], 0
    for number, cells in enumerate(zip(*(column.cells for column in columns), strict=True)):
        lines = [column.lines(cell, width) for cell, (column, width) in zip(cells, sized, strict=True)]
        across = list(zip_longest(*lines, fillvalue=""))
        height += len(across)
        step = _ROW_LINES if number else len(across)
        for top in range(0, len(across), step):
            texts = map("".join, zip(*across[top : top + step], strict=True))
            written = (column.written(text, width) for text, (column, width) in zip(texts, sized, strict=True))
            rows.append(" & ".join(written) + r" \\")
    head = [r"\toprule", rows[0], r"\midrule"]
    if height > _PAGE_LINES:
        begin = [rf"\begin{{longtable}}{{{kinds}}}", *head, r"\endhead", r"\bottomrule", r"\endfoot"]
        return "\n".join([*begin, *rows[1:], r"\end{longtable}"])
    return "\n".join([rf"\noindent\begin{{tabular}}{{{kinds}}}", *head, *rows[1:], r"\bottomrule", r"\end{tabular}"])


def _kind(column: _Column, width: float, wrapped: bool) -> str:
    """A wrapped column's width is a share of the line, so the table suits wider pages too."""
    if not wrapped or width >= column.natural - 1e-6:
        return "r" if column.is_number else "l"
    side = r"\raggedleft" if column.is_number else r"\raggedright"
    return rf">{{{side}\arraybackslash}}p{{{width / _SMALL_LINE:.3f}\linewidth}}"
