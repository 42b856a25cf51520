"""The axes, labels and marks that several charts share."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backend_bases import RendererBase
from matplotlib.text import Text
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

from hivewalk.publish import TEXT, Palette, contrast, legible, palette, scaled, short, text_width
from hivewalk.words import mask

_HORIZONTAL = {1: "left", 0: "center", -1: "right"}  # a note's alignment, by the sign of its offset
_VERTICAL = {1: "bottom", 0: "center", -1: "top"}


class ScaledText(Text):
    """Text whose size is `height` in units of y, so that it grows with its axes. Give it to `ax.add_artist`."""

    def __init__(self, x: float, y: float, text: str, height: float, **options: Any) -> None:
        super().__init__(x, y, text, in_layout=False, **options)
        self.height = height

    def draw(self, renderer: RendererBase) -> None:
        (_, bottom), (_, top) = self.get_transform().transform([(0, 0), (0, self.height)])
        self.set_fontsize(abs(top - bottom) / renderer.points_to_pixels(1))
        super().draw(renderer)


def inches(ax: Axes) -> tuple[float, float]:
    return ax.bbox.width / ax.figure.dpi, ax.bbox.height / ax.figure.dpi


def font(ax: Axes, points: float) -> float:
    """A size of text, given for our 10-point style: in proportion to the style's, but smaller on narrow axes."""
    return min(scaled(points), points * max(0.7, 0.21 * inches(ax)[0]))


def row_font(ax: Axes, rows: float, points: float = 9.5) -> float:
    """As `font`, but no taller than one of so many rows."""
    return min(font(ax, points), 0.9 * 72 * max(inches(ax)[1] - font(ax, 0.2), 0.3) / rows)


def prepare(ax: Axes) -> Palette:
    """Make the axes' own ticks, labels and grid suit their background and size. Returns the colours to draw in."""
    inks, page = palette(ax), palette(ax.figure)
    ax.grid(False)
    for axis in (ax.xaxis, ax.yaxis):
        tick, shrink = axis.majorTicks[0], font(ax, 1) / scaled(1)
        if contrast(tick.label1.get_color(), page.paper) < TEXT:
            axis.set_tick_params(labelcolor=page.ink, color=page.muted)
        if contrast(axis.label.get_color(), page.paper) < TEXT:
            axis.label.set_color(page.ink)
        if contrast(tick.gridline.get_color(), inks.paper) > TEXT:  # it would outshine the data
            axis.set_tick_params(grid_alpha=0.25)
        if shrink < 1:
            axis.set_tick_params(labelsize=min(float(tick.label1.get_fontsize()), font(ax, 9.5)), pad=2)
            axis.label.set_fontsize(min(float(axis.label.get_fontsize()), font(ax, 10)))
            axis.labelpad = 3
    for spine in ax.spines.values():
        if max(contrast(spine.get_edgecolor(), paper) for paper in (page.paper, inks.paper)) < 1.1:
            spine.set_edgecolor(page.muted)
    return inks


def main_colour(ax: Axes, table: pd.DataFrame) -> str:
    """The colour of the dictionary that a table came from."""
    name = next(iter(table.attrs.get("dictionaries", ())), "unix")
    return palette(ax).dictionaries([name])[name]


def from_zero(ax: Axes, mark: Artist) -> None:
    """Start both axes at 0, with room above the marks. No limit is fixed, so that a log scale can find its own."""
    mark.sticky_edges.x.append(0)
    ax.update_datalim([(0, 0)])
    ax.margins(x=0.02, y=0.12)


def shares(axis: Axis, label: str, shorter: str) -> None:
    """Label an axis of shares: with the `shorter` wording if the other is much longer than the axis."""
    room = 1.1 * inches(axis.axes)[0 if axis is axis.axes.xaxis else 1]
    axis.set_label_text(label if text_width(label, float(axis.label.get_fontsize())) <= room else shorter)
    axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):zg}%")


def numbers(axis: Axis, label: str, grid: bool = True) -> None:
    """Label an axis of whole numbers, linear or logarithmic, with thousands separators."""
    if axis.get_scale() == "log":
        axis.set_major_locator(LogLocator(subs=_log_ticks(*axis.get_view_interval(), inches(axis.axes)[0])))
        axis.set_minor_locator(NullLocator())
    else:
        most = 6 if min(inches(axis.axes)) > 2 else 5
        axis.set_major_locator(MaxNLocator(most, steps=[1, 2, 5, 10], integer=True, min_n_ticks=1))
    axis.set_major_formatter("{x:,.10g}")
    axis.set_label_text(label)
    axis.grid(grid)


def _log_ticks(low: float, high: float, width: float) -> tuple[int, ...]:
    """The multiples of each power of ten that get a tick: the wider the range, the fewer."""
    if high / low <= (60 if width > 4 else 20):
        return (1, 2, 5)
    if high / low < (3000 if width > 4 else 200):
        return (1, 3)
    return (1,)


def rows(ax: Axes, names: Iterable[str], size: float | None = None) -> None:
    """Name the rows 0, 1, 2, ... from the top."""
    names = list(names)
    size = size or row_font(ax, len(names))
    labels = [short(mask(name), min(1.5, 0.33 * inches(ax)[0]), size) for name in names]
    ax.set_yticks(range(len(labels)), labels, size=size)
    ax.set_ylim(len(labels) - 0.4, -0.6)


def note(
    ax: Axes, text: str, x: float, y: float, dx: float = 5, dy: float = 0, backed: bool = False, **options: Any
) -> None:
    """Text a few points away from a place in the data, on the side that the offset gives. It leaves the view with it.

    It is `backed` if a line may pass behind it, or if it may stray from a dark plot onto a light page.
    """
    inks = palette(ax)
    defaults = {"ha": _HORIZONTAL[np.sign(dx)], "va": _VERTICAL[np.sign(dy)], "size": font(ax, 9), "color": inks.ink}
    style: dict[str, Any] = defaults | options
    style["color"] = legible(style["color"], inks.paper, TEXT)
    if backed or contrast(style["color"], palette(ax.figure).paper) < 0.9 * TEXT:
        style["bbox"] = {"facecolor": inks.paper, "edgecolor": "none", "pad": 1}
    ax.annotate(mask(text), (x, y), (dx, dy), textcoords="offset points", annotation_clip=True, **style)
