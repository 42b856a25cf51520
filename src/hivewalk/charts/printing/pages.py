"""Printable pages: writing them from the top down, showing them and saving them."""

import io
import math
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from PIL import ImageOps

from hivewalk.errors import BadValueError
from hivewalk.prose import visible
from hivewalk.publish import (
    GREY,
    MUTED,
    PICTURES,
    for_print,
    metadata,
    picture,
    picture_bundle,
    pixels_of,
    shortened,
    text_width,
    wrap,
    write_files,
)

PAPER = {"letter": (8.5, 11.0), "a4": (8.27, 11.69)}
_MARGIN = 0.8
_PRINT_DPI = 300
_NOTE_LINES = 6  # as many as leave room for the puzzle


@dataclass(frozen=True, eq=False)
class Sheet:
    """Printable pages. They show themselves in a notebook; `save` writes them to a file."""

    title: str
    pages: tuple[Figure, ...]
    answers: pd.DataFrame | None = field(default=None, repr=False)
    letters: str = ""  # of the puzzle, as they are printed

    @property
    def alt(self) -> str:
        return f"{_named(self.title, self.letters)}: the puzzle page and the answer page."

    def save(self, path: str | PathLike[str]) -> Path:
        """Write a PDF, PNG or SVG file, as the suffix says, and return its path. With no suffix it is a PDF.

        A picture holds one page: x.png has the puzzle, and x-page-2.png, beside it, the answers.
        """
        file = Path(path).expanduser()
        kind = file.suffix.lower().removeprefix(".") or "pdf"
        if kind not in PICTURES:
            raise BadValueError(f"a sheet cannot be saved as {file.suffix}. End the name with .pdf, .png or .svg.")
        files = {file.name: pdf_of(self)} if kind == "pdf" else pictures_of(self, file.stem, file.suffix)
        return write_files(file.parent, files)[0]

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        """Only the puzzle, so that a glance gives nothing away."""
        with for_print():
            page = pixels_of(self.pages[0], 90).convert("RGB")
        alt = f"{_named(self.title, self.letters)}: the {'puzzle' if self.letters else 'first'} page."
        return picture_bundle(ImageOps.expand(page, 2, GREY), alt, width=520)


def _named(title: str, letters: str) -> str:
    return visible(f"{title} ({letters})" if letters else title)


def pictures_of(sheet: Sheet, stem: str, suffix: str) -> dict[str, bytes]:
    """A PNG or SVG of each page, by its file's name."""
    names = [stem + suffix, *(f"{stem}-page-{number}{suffix}" for number in range(2, len(sheet.pages) + 1))]
    with for_print():
        return {
            name: picture(page, suffix[1:].lower(), _PRINT_DPI) for name, page in zip(names, sheet.pages, strict=True)
        }


def pdf_of(sheet: Sheet) -> bytes:
    pdf = io.BytesIO()
    with for_print(), PdfPages(pdf, metadata=metadata("pdf")) as document:
        for page in sheet.pages:
            document.savefig(page)
    return pdf.getvalue()


class Pages:
    """Writes down the page, in inches from the top left, and starts another when it is full."""

    def __init__(self, paper: str, footer: str, title: str, letters: str) -> None:
        if paper not in PAPER:
            raise BadValueError(f"paper must be one of {list(PAPER)}, not {paper!r}.")
        self.width, self.height = PAPER[paper]
        self.footer, self.title, self.letters = footer, title, letters
        self.inner, self.y = self.width - 2 * _MARGIN, _MARGIN
        self.figures: list[Figure] = []
        self.page(title)

    def sheet(self, answers: pd.DataFrame) -> Sheet:
        for ax in self.figures[0].axes:
            for letter in ax.texts:
                letter.set_clip_on(False)  # clipping would change the PDF's bytes, by which a saved season is known
        return Sheet(self.title, tuple(self.figures), answers, self.letters)

    def page(self, title: str) -> None:
        self.figures.append(Figure((self.width, self.height)))
        FigureCanvasAgg(self.figures[-1])
        self.y = self.height - 0.65
        self.put(0, shortened(self.footer, self.inner, 8), size=8, color=MUTED)
        self.y = _MARGIN
        self.put(0, shortened(title, self.inner, 22, "bold"), size=22, weight="bold")
        if len(self.figures) > 1:  # a page of answers names its puzzle
            self.y += 0.28
            self.put(0, _named(shortened(self.title, 4, 12), shortened(self.letters, 2.4, 12)), size=12)
        self.y += 0.4

    def put(self, x: float, text: str, **style: Any) -> None:
        self.figures[-1].text((_MARGIN + x) / self.width, 1 - self.y / self.height, text, parse_math=False, **style)

    def advance(self, inches: float) -> None:
        self.y += inches
        if self.y > self.height - 0.9:
            self.page("Answers, continued")

    def heading(self, text: str) -> None:
        self.advance(0.2)
        self.put(0, text, size=12, weight="bold")
        self.advance(0.26)

    def paragraph(self, text: str, size: float = 10.5) -> None:
        for line in wrap(text, self.inner, size, least=0):
            self.put(0, line, size=size)
            self.advance(size / 50)

    def note(self, text: str | None) -> None:
        """The setter's own words, in italics, with their line breaks."""
        if text is not None and not isinstance(text, str):
            raise BadValueError(f"note must be text, not {text!r}.")
        font = get_font(findfont(FontProperties(style="italic")))
        for sign in visible(text or ""):
            if not (sign.isspace() or font.get_char_index(ord(sign))):
                name = unicodedata.name(sign, f"U+{ord(sign):X}")
                raise BadValueError(f"the note has {sign} ({name}), which the sheet's font cannot print. Take it out.")
        lines = [
            line for part in (text or "").strip().splitlines() for line in wrap(part, self.inner, 11, least=0) or [""]
        ]
        if len(lines) > _NOTE_LINES:
            raise BadValueError(f"the note takes {len(lines)} lines, and there is room for {_NOTE_LINES}. Shorten it.")
        for line in lines:
            self.put(0, line, size=11, style="italic")
            self.advance(0.22)
        if lines:
            self.advance(0.12)

    def picture(self, inches: float) -> Axes:
        self.y += inches + 0.1
        left, bottom = _MARGIN / self.width, 1 - (self.y - 0.15) / self.height
        return self.figures[-1].add_axes((left, bottom, self.inner / self.width, inches / self.height))

    def columns(self, items: Sequence[str], bold: Iterable[str] = (), size: float = 9.5, most: int = 12) -> None:
        """Items in reading order down each column."""
        widest = max(text_width(item, size, "bold") for item in items) + 0.15
        across, heavy = min(max(int(self.inner / widest), 1), most), set(bold)
        while items:
            rows_left = max(int((self.height - 0.9 - self.y) / (size / 52)), 1)
            rows = min(math.ceil(len(items) / across), rows_left)
            block, items = items[: rows * across], items[rows * across :]
            for row in range(rows):
                for i, item in enumerate(block[row::rows]):
                    self.put(i * self.inner / across, item, size=size, weight="bold" if item in heavy else "normal")
                self.y += size / 52
            if items:
                self.page("Answers, continued")

    def fold(self) -> None:
        self.advance(0.25)
        line = f"{'- ' * 24} fold here to hide the answers {' -' * 24}"
        self.put(self.inner / 2, line, size=8, color=MUTED, ha="center")
        self.advance(0.25)

    def ruled_to_the_foot(self) -> None:
        """Lines to write on."""
        ax = self.picture(max(self.height - 0.85 - self.y, 0.1))
        lines = np.arange(0, ax.get_position().height * self.height - 0.25, 0.32)
        for i in range(4):
            ax.hlines(lines, i, i + 0.9, color=GREY, linewidth=0.6, clip_on=False)
        ax.set(xlim=(0, 3.9), ylim=(0, ax.get_position().height * self.height))
        ax.set_axis_off()
