"""A title above a plot and a source line below, at the size of a blog column, a slide or a space on a page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import inf
from numbers import Real
from typing import Literal

import matplotlib
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.transforms import Bbox

from hivewalk.charts.core.palette import palette
from hivewalk.charts.core.scaling import rescale
from hivewalk.charts.core.style import for_print, scaled
from hivewalk.charts.core.text import wrap_evenly

SizeLike = str | tuple[float, float | None]
FRAME = "hivewalk-frame"  # the label of the frame's texts
_MARGIN, _GAP = 0.16, 0.04  # in inches: round the figure, and between the plot and the words
_LEADING = 1.3
_SMALLEST_TYPE = 6  # in points: the source line is shrunk no further
_ROOMY = (5.2, 3.4)  # a figure narrower or lower than this has smaller type
_LEAST_PLOT = 0.5  # inches


@dataclass(frozen=True)
class Size:
    """In inches. Without a height, each chart takes what it needs."""

    width: float
    height: float | None
    dpi: int = 300

    @property
    def scale(self) -> float:
        """Of type and marks. A small figure is laid out larger, and then shrunk by this."""
        least = _SMALLEST_TYPE / scaled(8)  # a style whose type is small already is shrunk less
        return min(1, max(least, min(self.width / _ROOMY[0], (self.height or inf) / _ROOMY[1])))


SIZES = {"blog": Size(6.4, None, 200), "slide": Size(10, 5.625, 192)}


def as_size(size: SizeLike) -> Size:
    """A named size, or (width, height). A style that sets `figure.figsize` has its own idea of "blog"."""
    if isinstance(size, str) and size in SIZES:
        wanted = list(matplotlib.rcParams["figure.figsize"])
        if size == "blog" and wanted != _our_figsize():
            return Size(*wanted)
        return SIZES[size]
    match size:
        case (Real(), Real() | None) if all(1 <= side <= 40 for side in size if side is not None):  # type: ignore[operator]
            return Size(*size)
    raise ValueError(f'size must be "blog", "slide" or (width, height), each from 1 to 40 inches, not {size!r}.')


@cache
def _our_figsize() -> list[float]:
    with for_print():
        return list(matplotlib.rcParams["figure.figsize"])


@dataclass(frozen=True)
class Words:
    """What the frame says."""

    title: str = ""
    subtitle: str = ""
    source: str = ""


@dataclass(frozen=True)
class _Paragraph:
    lines: list[str]
    size: float
    weight: str
    colour: Literal["ink", "muted"]

    @property
    def height(self) -> float:
        """In inches, with the space beneath."""
        return len(self.lines) * self.size * _LEADING / 72 + 0.06

    def write(self, figure: Figure, top: float) -> None:
        width, height = figure.get_size_inches()
        font = {"size": self.size, "weight": self.weight, "color": getattr(palette(figure), self.colour)}
        text = "\n".join(self.lines)
        place = (_MARGIN / width, top / height)
        figure.text(*place, text, font, va="top", linespacing=_LEADING, label=FRAME, parse_math=False)


def framed(draw: Callable[[Axes], object], words: Words, size: Size, plot_height: float) -> Figure:
    """A new figure in the style in force, whose first axes hold the plot.

    The layout is run once and is not attached to the figure, so nothing moves when it is annotated or saved.
    """
    figure = Figure(dpi=100, layout="none")  # type: ignore[arg-type]
    FigureCanvasAgg(figure)
    room = add_frame(figure, words, size, plot_height)
    figure.subplots_adjust(*room.extents)
    ax = figure.add_subplot()
    draw(ax)
    if ax.axison:  # a hive or a board has no labels outside it to make room for
        ConstrainedLayoutEngine(rect=room.bounds, w_pad=0, h_pad=0).execute(figure)
    rescale(figure, size.scale)
    return figure


def add_frame(figure: Figure, words: Words, size: Size, plot_height: float) -> Bbox:
    """Size a figure as it is before shrinking, write the words on it, and return the room left, as fractions of it."""
    width = size.width / size.scale
    line = 0.98 * (width - 2 * _MARGIN)
    title_size, subtitle_size, source_size = map(scaled, (13, 9.5, 8) if size.scale > 0.9 else (11.5, 9, 8))
    heading = _Paragraph(wrap_evenly(words.title, line, title_size, "bold"), title_size, "bold", "ink")
    subheading = _Paragraph(wrap_evenly(words.subtitle, line, subtitle_size), subtitle_size, "normal", "muted")
    footer = _Paragraph(wrap_evenly(words.source, line, source_size), source_size, "normal", "muted")
    margin = _MARGIN if size.scale > 0.9 else _MARGIN / 2
    above = margin + heading.height + subheading.height + _GAP
    below = margin + footer.height + _GAP
    height = size.height / size.scale if size.height else round(above + plot_height + below, 2)
    if height - above - below < min(_LEAST_PLOT, plot_height) - 0.01:
        raise ValueError(
            f"the title and source line leave no room for the plot in {size.width:g} by {size.height:g} inches. "
            f"Shorten them, or give size=({size.width:g}, None) for the height that it needs."
        )
    figure.set_size_inches(width, height, forward=False)
    heading.write(figure, top=height - margin)
    subheading.write(figure, top=height - margin - heading.height)
    footer.write(figure, top=below - 3 * _GAP)
    return Bbox.from_extents(_MARGIN / width, below / height, 1 - _MARGIN / width, 1 - above / height)
