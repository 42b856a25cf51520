"""A title above a plot and a source line below, at the size of a blog column, a slide or a space on a page."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from numbers import Real
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import Collection, PathCollection
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.offsetbox import PackerBase
from matplotlib.patches import FancyArrowPatch, Patch
from matplotlib.text import Annotation, Text
from matplotlib.transforms import Bbox

from hivewalk.charts.drawing.text import wrap
from hivewalk.charts.style.palette import Palette, palette
from hivewalk.charts.style.settings import scaled
from hivewalk.errors import BadValueError

SizeLike = str | tuple[float, float | None]
FRAME = "hivewalk-frame"  # the label of the frame's texts
_MARGIN, _GAP = 0.16, 0.04  # in inches: round the figure, and between the plot and the words
_LEADING = 1.3
_SMALLEST_TYPE = 6  # in points: the source line is shrunk no further
_ROOMY = (5.2, 3.4)  # a figure narrower or lower than this has smaller type
_LEAST_PLOT = 0.5  # inches
_OUR_FIGSIZE = [6.4, 4]  # as in hivewalk.mplstyle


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
        if size == "blog" and wanted != _OUR_FIGSIZE:
            return Size(*wanted)
        return SIZES[size]
    match size:
        case (Real(), Real() | None) if all(1 <= side <= 40 for side in size if side is not None):  # type: ignore[operator]
            return Size(*size)
    raise BadValueError(f'size must be "blog", "slide" or (width, height), each from 1 to 40 inches, not {size!r}.')


@dataclass(frozen=True)
class Words:
    """What the frame says."""

    title: str = ""
    subtitle: str = ""
    source: str = ""
    formulas: bool = False  # whether $…$ in the title and subtitle is typeset, as it is in a reader's own


@dataclass(frozen=True)
class _Paragraph:
    lines: list[str]
    font: dict[str, Any]
    height: float  # in inches, with the space beneath


class Frame:
    """Words wrapped to a width, in the style in force, with the inches that they take `above` and `below` the plot."""

    def __init__(self, words: Words, width: float, is_small: bool, zoom: float = 1) -> None:
        self.side, self.gap = _MARGIN * zoom, _GAP * zoom
        self.margin = self.side / 2 if is_small else self.side

        def paragraph(text: str, points: float, weight: str, formulas: bool) -> _Paragraph:
            size = scaled(points) * zoom
            lines = wrap(text, 0.98 * (width - 2 * self.side), size, weight, formulas)
            font = {"size": size, "weight": weight, "parse_math": formulas, "va": "top", "linespacing": _LEADING}
            return _Paragraph(lines, font, height=len(lines) * size * _LEADING / 72 + 0.06 * zoom)

        self.heading = paragraph(words.title, 11.5 if is_small else 13, "bold", words.formulas)
        self.subheading = paragraph(words.subtitle, 9 if is_small else 9.5, "normal", words.formulas)
        self.footer = paragraph(words.source, 8, "normal", formulas=False)
        self.above = self.margin + self.heading.height + self.subheading.height + self.gap
        self.below = self.margin + self.footer.height + self.gap

    def check_room(self, size: Size, height: float, wanted: float) -> None:
        if height - self.above - self.below < min(_LEAST_PLOT, wanted) - 0.01:
            raise BadValueError(
                f"the title and source line leave no room for the plot in {size.width:g} by {size.height:g} inches. "
                f"Shorten them, or give size=({size.width:g}, None) for the height that it needs."
            )

    def write(self, figure: Figure, page: Bbox, inks: Palette) -> None:
        """At the top and bottom of `page`, which is in inches, and may be larger than the figure."""
        top = page.y1 - self.margin
        for part, y, ink in [
            (self.heading, top, inks.ink),
            (self.subheading, top - self.heading.height, inks.muted),
            (self.footer, page.y0 + self.below - 3 * self.gap, inks.muted),
        ]:
            across, up = (page.x0 + self.side, y) / figure.get_size_inches()
            figure.text(across, up, "\n".join(part.lines), color=ink, label=FRAME, **part.font)


def framed(draw: Callable[[Axes], object], words: Words, size: Size, plot_height: float) -> Figure:
    """A new figure in the style in force, whose first axes hold the plot.

    The layout is run once and is not attached to the figure, so nothing moves when it is annotated or saved.
    """
    width = size.width / size.scale
    frame = Frame(words, width, is_small=size.scale <= 0.9)
    height = size.height / size.scale if size.height else round(frame.above + plot_height + frame.below, 2)
    frame.check_room(size, height, plot_height)
    figure = Figure((width, height), dpi=100, layout="none")  # type: ignore[arg-type]
    FigureCanvasAgg(figure)
    frame.write(figure, figure.bbox_inches, palette(figure))
    room = Bbox.from_extents(frame.side / width, frame.below / height, 1 - frame.side / width, 1 - frame.above / height)
    figure.subplots_adjust(*room.extents)
    ax = figure.add_subplot()
    draw(ax)
    if ax.axison:  # a hive or a board has no labels outside it to make room for
        ConstrainedLayoutEngine(rect=room.bounds, w_pad=0, h_pad=0).execute(figure)
    if size.scale < 1:
        _shrink(figure, size.scale)
    return figure


def _shrink(figure: Figure, scale: float) -> None:
    """With all that is on it, since matplotlib keeps type and marks at their size."""
    ticks = {tick for axis in figure.findobj(Axis) for tick in (*axis.majorTicks, *axis.minorTicks)}
    artists = {*figure.findobj(), *(part for tick in ticks for part in tick.findobj())}
    artists |= {note.arrow_patch for note in artists if isinstance(note, Annotation) and note.arrow_patch}
    figure.set_size_inches(tuple(np.round(figure.get_size_inches() * scale, 6)), forward=False)
    for artist in artists:
        _rescale(artist, scale)


def _rescale(artist: object, scale: float) -> None:
    if isinstance(artist, Text):
        artist.set_fontsize(float(artist.get_fontsize()) * scale)
    if isinstance(artist, Annotation) and artist.anncoords == "offset points":
        artist.xyann = (artist.xyann[0] * scale, artist.xyann[1] * scale)
    if isinstance(artist, Line2D | Patch | Collection):
        artist.set_linewidth(np.multiply(artist.get_linewidth(), scale))  # type: ignore[arg-type]
    if isinstance(artist, Line2D):
        artist.set_markersize(artist.get_markersize() * scale)
        artist.set_markeredgewidth(artist.get_markeredgewidth() * scale)
    if isinstance(artist, PathCollection):
        artist.set_sizes(artist.get_sizes() * scale**2)
    if isinstance(artist, FancyArrowPatch):
        artist.set_mutation_scale(artist.get_mutation_scale() * scale)
        artist.shrinkA, artist.shrinkB = artist.shrinkA * scale, artist.shrinkB * scale
    if isinstance(artist, Axis):
        artist.labelpad *= scale
        kinds: dict[Any, Any] = {"major": artist.majorTicks, "minor": artist.minorTicks}
        for which, ticks in kinds.items():
            for tick in ticks[:1]:
                length = tick.get_tick_padding()
                artist.set_tick_params(which=which, pad=(tick.get_pad() + length) * scale - length)
    if isinstance(artist, Legend):
        for box in artist.findobj(PackerBase):
            box.sep, box.pad = (box.sep or 0) * scale, (box.pad or 0) * scale
