"""A chart is its words, its data and a way to draw it, so it can be laid out afresh at any size."""

import io
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from hivewalk.charts.core import marks
from hivewalk.charts.core.style import INK, MUTED, short, styled, wrap, wrap_evenly
from hivewalk.prose import series
from hivewalk.words import mask


@dataclass(frozen=True)
class Size:
    """In inches. Without a height, each chart takes what it needs."""

    width: float
    height: float | None
    dpi: int


SIZES = {"blog": Size(6.4, None, 200), "slide": Size(10, 5.625, 192)}
_MARGIN, _LEADING = 0.16, 1.3
_TITLE, _SUBTITLE, _SOURCE = (13, "bold", INK), (9.5, "normal", MUTED), (8, "normal", MUTED)


@dataclass(frozen=True, eq=False, repr=False)
class Chart:
    """What every chart function returns. It shows itself in a notebook; `charts.export` saves it."""

    title: str  # the finding
    subtitle: str  # what is drawn
    source: str
    data: pd.DataFrame
    draw: Callable[[Axes], object]
    height: float = 3.2  # of the plot, in inches, in a blog column
    is_empty: bool = False
    ax: Axes | None = None  # the caller's axes, if it was drawn on them

    @property
    def headline(self) -> str:
        """The title as it is shown."""
        return mask(self.title)

    @property
    def alt(self) -> str:
        """The chart in words, for readers who cannot see it."""
        return mask(" ".join(text.rstrip(".") + "." for text in (self.title, self.subtitle, self.source) if text))

    def titled(self, title: str, subtitle: str | None = None) -> "Chart":
        """The same chart under your own headline."""
        return replace(self, title=title, subtitle=self.subtitle if subtitle is None else subtitle, ax=None)

    def noted(self, note: str) -> "Chart":
        """The same chart with a sentence added to its source line."""
        return replace(self, source=f"{self.source} {note.rstrip('.')}.".strip(), ax=None)

    def figure(self, size: str = "blog") -> Figure:
        """A new matplotlib figure, which pyplot knows nothing of, for a "blog" column or a "slide"."""
        if size not in SIZES:
            raise ValueError(f"size must be one of {list(SIZES)}, not {size!r}.")
        width, inner = SIZES[size].width, SIZES[size].width - 2 * _MARGIN
        blocks = [(self.title, _TITLE), (self.subtitle, _SUBTITLE), (self.source, _SOURCE)]
        lines = [wrap_evenly(mask(text), 0.98 * inner, *font[:2]) for text, font in blocks]
        title, subtitle, source = (
            len(ls) * font[0] * _LEADING / 72 + 0.06 for ls, (_, font) in zip(lines, blocks, strict=True)
        )
        above, below = _MARGIN + title + subtitle + 0.04, _MARGIN + source + 0.04
        height = SIZES[size].height or round(above + self.height + below, 2)
        with styled():
            figure = Figure((width, height), dpi=100)
            FigureCanvasAgg(figure)
            tops = (height - _MARGIN, height - _MARGIN - title, below - 0.12)
            for top, text, (_, (points, weight, ink)) in zip(tops, lines, blocks, strict=True):
                options = {"size": points, "weight": weight, "color": ink, "va": "top", "linespacing": _LEADING}
                figure.text(_MARGIN / width, top / height, "\n".join(text), options)
            box = (_MARGIN / width, below / height, inner / width, (height - above - below) / height)
            grid = figure.add_gridspec(left=box[0], bottom=box[1], right=box[0] + box[2], top=box[1] + box[3])
            self.draw(ax := figure.add_subplot(grid[0]))
            _fit(ax, box)
        return figure

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        if self.ax is not None:
            return {"text/plain": repr(self)}, {}
        with styled():
            self.figure().savefig(full := io.BytesIO(), format="png", dpi=150)
        return picture_bundle(Image.open(full), self.alt)

    def __repr__(self) -> str:
        return f"<Chart: {self.alt}>"


def picture_bundle(image: Image.Image, alt: str) -> tuple[dict[str, str], dict[str, Any]]:
    """A picture for a notebook. A palette cuts its size to a third, which keeps notebooks fit for GitHub."""
    image.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE).save(png := io.BytesIO(), "png")
    bundle = {"image/png": b64encode(png.getvalue()).decode(), "text/plain": f"<Picture: {alt}>"}
    return bundle, {"image/png": {"width": 640, "alt": alt}}


def _fit(ax: Axes, box: tuple[float, float, float, float]) -> None:
    """Shrink the axes until all their labels are inside the box. Labels move as they shrink, hence the loop."""
    left, bottom, right, top = box[0], box[1], box[0] + box[2], box[1] + box[3]
    for _ in range(6):
        drawn = ax.get_tightbbox().transformed(ax.figure.transFigure.inverted())  # type: ignore[union-attr]
        excess = [max(0, e) for e in (left - drawn.x0, bottom - drawn.y0, drawn.x1 - right, drawn.y1 - top)]
        if max(excess) < 0.003:
            break
        x0, y0, x1, y1 = ax.get_position(original=True).extents
        x0, y0, x1, y1 = x0 + excess[0], y0 + excess[1], x1 - excess[2], y1 - excess[3]
        ax.set_position((x0, y0, max(x1 - x0, 0.1), max(y1 - y0, 0.1)))


def source_of(table: pd.DataFrame, note: str = "") -> str:
    """The source line of a table that hivewalk computed."""
    names = [short(name, 2.5) for name in table.attrs.get("dictionaries", ())]
    words = f"{'Dictionaries' if len(names) > 1 else 'Dictionary'}: {series(names)}" if names else ""
    parts = [words, table.attrs.get("rules", ""), note]
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)


def finish(chart: Chart, ax: Axes | None) -> Chart:
    """The chart, drawn on the caller's axes if there are any."""
    if ax is None:
        return chart
    inches = marks.inches(ax)[0]
    with styled():
        ax.spines[["top", "right", "left"]].set_visible(False)
        chart.draw(ax)
        ax.set_title("\n".join(wrap(chart.headline, inches, 11, "bold")), loc="left", size=11, weight="bold", pad=22)
        source = "\n".join(wrap(mask(chart.source), inches, 8))
        under = ("axes fraction", ax.xaxis.label if ax.axison else "axes fraction")
        ax.annotate(source, (0, 0), (0, -6), under, "offset points", va="top", size=8, color=MUTED)
    for text in (*ax.get_xticklabels(), *ax.get_yticklabels(), ax.xaxis.label, ax.yaxis.label, *ax.get_children()):
        if hasattr(text, "set_parse_math"):  # these were made before our style was in force
            text.set_parse_math(False)
    return replace(chart, ax=ax)


def nothing(title: str, table: pd.DataFrame, ax: Axes | None) -> Chart:
    """The chart of an empty result: it says so, and takes little room."""
    return finish(Chart(title, "There is nothing to draw.", source_of(table), table, Axes.set_axis_off, 0.2, True), ax)
