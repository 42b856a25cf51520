"""Printable pages: writing them from the top down, showing them and saving them."""

import io
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from PIL import Image, ImageOps

from hivewalk.charts.core.chart import picture_bundle
from hivewalk.charts.core.export import UNDATED
from hivewalk.charts.core.palette import GREY, MUTED
from hivewalk.charts.core.style import for_print
from hivewalk.charts.core.text import short, text_width, wrap

PAPER = {"letter": (8.5, 11.0), "a4": (8.27, 11.69)}
_MARGIN = 0.8


@dataclass(frozen=True, eq=False)
class Sheet:
    """Printable pages. They show themselves in a notebook; `save` writes the PDF."""

    title: str
    pages: tuple[Figure, ...]

    def save(self, path: str | PathLike[str]) -> Path:
        pdf = io.BytesIO()
        with for_print(), PdfPages(pdf, metadata=UNDATED["pdf"]) as document:
            for page in self.pages:
                document.savefig(page)
        file = Path(path).expanduser()
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pdf.getvalue())
        return file

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        pictures = []
        with for_print():
            for page in self.pages[:2]:
                png = io.BytesIO()
                page.savefig(png, format="png", dpi=80)
                pictures.append(np.array(ImageOps.expand(Image.open(png).convert("RGB"), 2, GREY)))
        side_by_side = Image.fromarray(np.hstack(pictures))
        return picture_bundle(side_by_side, f"{self.title}: the puzzle page and the answer page.")


class Pages:
    """Writes down the page, in inches from the top left, and starts another when it is full."""

    def __init__(self, paper: str, footer: str) -> None:
        if paper not in PAPER:
            raise ValueError(f"paper must be one of {list(PAPER)}, not {paper!r}.")
        self.width, self.height = PAPER[paper]
        self.footer = footer
        self.inner, self.y = self.width - 2 * _MARGIN, _MARGIN
        self.figures: list[Figure] = []

    def page(self, title: str) -> None:
        self.figures.append(Figure((self.width, self.height)))
        FigureCanvasAgg(self.figures[-1])
        self.y = self.height - 0.65
        self.put(0, short(self.footer, self.inner, 8), size=8, color=MUTED)
        self.y = _MARGIN
        self.put(0, short(title, self.inner, 22, "bold"), size=22, weight="bold")
        self.y += 0.4

    def put(self, x: float, text: str, **style: Any) -> None:
        self.figures[-1].text((_MARGIN + x) / self.width, 1 - self.y / self.height, text, **style)

    def advance(self, inches: float) -> None:
        self.y += inches
        if self.y > self.height - 0.9:
            self.page("Answers, continued")

    def heading(self, text: str) -> None:
        self.advance(0.2)
        self.put(0, text, size=12, weight="bold")
        self.advance(0.26)

    def paragraph(self, text: str, size: float = 10.5) -> None:
        for line in wrap(text, self.inner, size):
            self.put(0, line, size=size)
            self.advance(size / 50)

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
