"""A figure with a title above its plot and a source line below, at the size of a blog column or a slide."""

from collections.abc import Callable
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine

from hivewalk.charts.core.style import INK, MUTED, styled
from hivewalk.charts.core.text import wrap_evenly


@dataclass(frozen=True)
class Size:
    """In inches. Without a height, each chart takes what it needs."""

    width: float
    height: float | None
    dpi: int


SIZES = {"blog": Size(6.4, None, 200), "slide": Size(10, 5.625, 192)}
_MARGIN, _GAP = 0.16, 0.04  # in inches: round the figure, and between the plot and the words
_LEADING = 1.3


@dataclass(frozen=True)
class _Paragraph:
    text: str
    size: float
    weight: str = "normal"
    colour: str = MUTED

    def lines(self, width: float) -> list[str]:
        return wrap_evenly(self.text, 0.98 * (width - 2 * _MARGIN), self.size, self.weight)

    def height(self, width: float) -> float:
        """In inches, with the space beneath, in a figure of this width."""
        return len(self.lines(width)) * self.size * _LEADING / 72 + 0.06

    def write(self, figure: Figure, top: float) -> None:
        width, height = figure.get_size_inches()
        font = {"size": self.size, "weight": self.weight, "color": self.colour}
        text = "\n".join(self.lines(width))
        figure.text(_MARGIN / width, top / height, text, font, va="top", linespacing=_LEADING)


def framed(
    draw: Callable[[Axes], object], *, title: str, subtitle: str, source: str, size: Size, plot_height: float
) -> Figure:
    """A new figure whose first axes hold the plot.

    The layout is run once and is not attached to the figure, so nothing moves when it is annotated or saved.
    """
    heading = _Paragraph(title, size=13, weight="bold", colour=INK)
    subheading = _Paragraph(subtitle, size=9.5)
    footer = _Paragraph(source, size=8)
    width = size.width
    above = _MARGIN + heading.height(width) + subheading.height(width) + _GAP
    below = _MARGIN + footer.height(width) + _GAP
    height = size.height or round(above + plot_height + below, 2)
    left, right = _MARGIN / width, 1 - _MARGIN / width
    bottom, top = below / height, 1 - above / height

    with styled():
        figure = Figure((width, height), dpi=100)
        FigureCanvasAgg(figure)
        heading.write(figure, top=height - _MARGIN)
        subheading.write(figure, top=height - _MARGIN - heading.height(width))
        footer.write(figure, top=below - 3 * _GAP)
        figure.subplots_adjust(left=left, bottom=bottom, right=right, top=top)
        ax = figure.add_subplot()
        draw(ax)
        if ax.axison:  # a hive or a board has no labels outside it to make room for
            room = (left, bottom, right - left, top - bottom)
            ConstrainedLayoutEngine(rect=room, w_pad=0, h_pad=0).execute(figure)
    return figure
