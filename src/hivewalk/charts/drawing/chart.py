"""A chart is its words, its data and a way to draw it, so it can be laid out afresh at any size."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from hivewalk.charts.drawing import marks
from hivewalk.charts.drawing.frame import FRAME, SizeLike, Words, as_size, framed
from hivewalk.charts.drawing.text import short, wrap
from hivewalk.charts.saving.pictures import SCREEN_DPI, Bundle, picture, png_bundle
from hivewalk.charts.style.palette import palette
from hivewalk.charts.style.settings import styled
from hivewalk.prose import series
from hivewalk.words import mask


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
        return mask(sentences(self.title, self.subtitle, self.source))

    @property
    def words(self) -> Words:
        """The title, subtitle and source line as they are shown."""
        return Words(title=self.headline, subtitle=mask(self.subtitle), source=mask(self.source))

    def titled(self, title: str, subtitle: str | None = None) -> "Chart":
        """The same chart under your own headline."""
        return replace(self, title=title, subtitle=self.subtitle if subtitle is None else subtitle, ax=None)

    def noted(self, note: str) -> "Chart":
        """The same chart with a sentence added to its source line."""
        return replace(self, source=f"{self.source} {note.rstrip('.')}.".strip(), ax=None)

    def figure(self, size: SizeLike = "blog", *, style: Any = None) -> Figure:
        """A new matplotlib figure, which pyplot knows nothing of: "blog", "slide" or (width, height) in inches.

        Annotate it as you like. `export` gives it this chart's data and alt text.
        """
        with styled(style):
            figure = framed(self.draw, self.words, as_size(size), plot_height=self.height)
        _sign(figure.axes[0], self)
        return figure

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        if self.ax is not None:
            return {"text/plain": repr(self)}, {}
        with styled():
            return png_bundle(picture(self.figure(), "png", SCREEN_DPI), self.alt)

    def __repr__(self) -> str:
        return f"<Chart: {self.alt}>"


def _sign(ax: Any, chart: Chart) -> None:
    ax.hivewalk_chart = replace(chart, draw=Axes.set_axis_off)  # without its drawing, which could not be pickled


def chart_on(ax: Axes) -> Chart | None:
    """The words and data of the chart that these axes hold, if any."""
    return getattr(ax, "hivewalk_chart", None)


def sentences(*texts: str) -> str:
    lines = [" ".join(text.split()) for text in texts if text]
    return " ".join(line if line.endswith(("?", "!")) else line.rstrip(".") + "." for line in lines)


def source_of(table: pd.DataFrame | pd.Series, note: str = "") -> str:
    """The source line of a table that hivewalk computed."""
    names = [short(name, 2.5) for name in table.attrs.get("dictionaries", ())]
    heading = "Dictionaries" if len(names) > 1 else "Dictionary"
    dictionaries = f"{heading}: {series(names)}" if names else ""
    parts = [dictionaries, table.attrs.get("rules", ""), note]
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)


def chart_of(
    ax: Axes | None, title: str, subtitle: str, *, data: pd.DataFrame, draw: Callable[[Axes], object], **fields: Any
) -> Chart:
    """One of our charts, with its text made plain, and drawn on the caller's axes if there are any.

    `fields` are any others of a Chart. By default its `source` is that of its data.
    """
    fields.setdefault("source", source_of(data))
    chart = Chart(title=title, subtitle=subtitle, data=data, draw=partial(_draw_plainly, draw), **fields)
    if ax is None:
        return chart
    inches = marks.inches(ax)[0]
    with styled():
        ax.spines[["top", "right", "left"]].set_visible(False)
        chart.draw(ax)
        title = "\n".join(wrap(chart.headline, inches, 11, "bold"))
        ax.set_title(title, loc="left", size=11, weight="bold", pad=22, color=palette(ax.figure).ink, parse_math=False)
        source = "\n".join(wrap(mask(chart.source), inches, 8))
        under = ("axes fraction", ax.xaxis.label if ax.axison else "axes fraction")
        font: dict[str, Any] = {"va": "top", "size": 8, "color": palette(ax.figure).muted, "label": FRAME}
        ax.annotate(
            source, xy=(0, 0), xycoords=under, xytext=(0, -6), textcoords="offset points", parse_math=False, **font
        )
    _sign(ax, chart)
    return replace(chart, ax=ax)


def _draw_plainly(draw: Callable[[Axes], object], ax: Axes) -> None:
    """A list named $x_1$ is text. What was on the axes before, and what matplotlib writes later, is left alone."""
    before = {text: text.get_text() for text in (*ax.texts, ax.xaxis.label, ax.yaxis.label)}
    draw(ax)
    for text in ax.findobj(Text):
        if "$" in text.get_text() and text.get_text() != before.get(text):
            text.set_parse_math(False)


def nothing(title: str, table: pd.DataFrame, ax: Axes | None) -> Chart:
    """The chart of an empty result: it says so, and takes little room."""
    subtitle = "There is nothing to draw."
    return chart_of(ax, title, subtitle, data=table, draw=Axes.set_axis_off, height=0.2, is_empty=True)
