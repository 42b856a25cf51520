"""The axes, labels and marks that several charts share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.colors import Colormap, LinearSegmentedColormap, Normalize
from matplotlib.patches import Rectangle
from matplotlib.patheffects import withStroke
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

from hivewalk.charts.core.style import GREY, INK, MUTED, colour
from hivewalk.charts.core.text import short, text_width
from hivewalk.words import mask, upper

BACKED = {"facecolor": "white", "edgecolor": "none", "pad": 1}  # for text that a line may pass behind
_HORIZONTAL = {1: "left", 0: "center", -1: "right"}  # a note's alignment, by the sign of its offset
_VERTICAL = {1: "bottom", 0: "center", -1: "top"}
_SHADES = LinearSegmentedColormap.from_list("shades", ["#f7f7f7", "#56b4e9"])  # pale enough for black text


def inches(ax: Axes) -> tuple[float, float]:
    return ax.bbox.width / ax.figure.dpi, ax.bbox.height / ax.figure.dpi


def main_colour(table: pd.DataFrame) -> str:
    """The colour of the dictionary that a table came from."""
    return colour(next(iter(table.attrs.get("dictionaries", ())), "unix"))


def numbers(axis: Axis, label: str, grid: bool = True) -> None:
    """Label an axis of whole numbers, linear or logarithmic, with thousands separators."""
    if axis.get_scale() == "log":
        axis.set_major_locator(LogLocator(subs=_log_ticks(*axis.get_view_interval())))
        axis.set_minor_locator(NullLocator())
    else:
        axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10], integer=True, min_n_ticks=1))
    axis.set_major_formatter(lambda value, _: _tick_label(value))
    axis.set_label_text(label)
    axis.grid(grid)


def _log_ticks(low: float, high: float) -> tuple[int, ...]:
    """The multiples of each power of ten that get a tick: the wider the range, the fewer."""
    if high / low <= 60:
        return (1, 2, 5)
    if high / low < 3000:
        return (1, 3)
    return (1,)


def _tick_label(value: float) -> str:
    text = f"{value:,g}" if abs(value) < 1e5 else f"{value:,.0f}"
    return text.replace("-", "−")


def percents(axis: Axis) -> None:
    """Label an axis of shares. A tick at 2.5% says so, and is not rounded."""
    axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):g}%")


def rows(ax: Axes, names: Iterable[str], size: float = 9.5, room: float = 1.5) -> None:
    """Name the rows 0, 1, 2, ... from the top."""
    labels = [short(mask(name), room, size) for name in names]
    ax.set_yticks(range(len(labels)), labels, size=size)
    ax.set_ylim(len(labels) - 0.4, -0.6)


def columns(ax: Axes, names: Iterable[str], room: float) -> None:
    """Name the columns 0, 1, 2, ... along the top, slanted if they need more than `room` inches in all."""
    labels = [short(mask(name), 1.25) for name in names]
    slanted = max(text_width(label, 9.5) for label in labels) + 0.1 > room / len(labels)
    ax.xaxis.tick_top()
    if slanted:
        ax.set_xticks(range(len(labels)), labels, rotation=45, ha="left", rotation_mode="anchor")
    else:
        ax.set_xticks(range(len(labels)), labels, ha="center")
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)


def note(ax: Axes, text: str, x: float, y: float, dx: float = 5, dy: float = 0, **options: Any) -> None:
    """Text a few points away from a place in the data, on the side that the offset gives."""
    defaults = {"ha": _HORIZONTAL[np.sign(dx)], "va": _VERTICAL[np.sign(dy)], "size": 9, "color": INK}
    style: dict[str, Any] = defaults | options
    ax.annotate(mask(text), (x, y), (dx, dy), textcoords="offset points", annotation_clip=False, **style)


def key(ax: Axes, stacked: bool = False) -> None:
    """A legend in one or two lines above the plot, where it hides nothing."""
    _, labels = ax.get_legend_handles_labels()
    fits = sum(text_width(label, 9.5) + 0.4 for label in labels) < inches(ax)[0] - 1.6
    if stacked:
        across = 1
    elif fits:
        across = len(labels)
    else:
        across = min(2, len(labels))
    ax.legend(loc="lower left", bbox_to_anchor=(0, 1.01), ncols=across)


def spread(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Places for labels, near those wanted and in the same order, but at least `gap` apart."""
    order, places = np.argsort(wanted, kind="stable"), np.array(wanted, float)
    floor, ceiling = low, high
    for i in order:
        places[i] = floor = max(places[i], floor)
        floor += gap
    for i in order[::-1]:
        places[i] = ceiling = min(places[i], ceiling)
        ceiling -= gap
    return places.tolist()


def matrix(ax: Axes, values: pd.DataFrame, show: Callable[[float], str], low: float, high: float) -> None:
    """A table of dictionaries against dictionaries, shaded and with its values written in."""
    scale = Normalize(low, high)
    x, y = np.arange(values.shape[1] + 1) - 0.5, np.arange(values.shape[0] + 1) - 0.5
    ax.pcolormesh(x, y, values.to_numpy(float), cmap=_SHADES, norm=scale, edgecolors="white", linewidth=2)
    for (row, column), value in np.ndenumerate(values.to_numpy(float)):
        ax.text(column, row, "–" if np.isnan(value) else show(value), ha="center", va="center", size=9)
    rows(ax, values.index)
    columns(ax, values.columns, inches(ax)[0] - 2)


def square(table: pd.DataFrame, row: str, column: str, value: str) -> pd.DataFrame:
    """Pivot a tidy table, keeping the order in which its names first come."""
    wide = table.drop_duplicates([row, column]).pivot(index=row, columns=column, values=value)
    return wide.loc[table[row].unique(), table[column].unique()]


def pair_grid(ax: Axes, pairs: pd.Series, colours: Colormap, scale: Normalize, label: str, boxed: str) -> None:
    """A triangle of letters against letters, shaded by a Series indexed by two-letter strings; one is boxed."""
    letters = sorted(set("".join(pairs.index)))
    grid = np.full((len(letters) - 1, len(letters) - 1), np.nan)
    for (first, second), value in pairs.items():
        grid[letters.index(second) - 1, letters.index(first)] = value
    edges = np.arange(len(letters)) - 0.5
    mesh = ax.pcolormesh(edges, edges, grid, cmap=colours, norm=scale, edgecolors="white", linewidth=0.5)
    size = min(9.5, 0.72 * 72 * (min(inches(ax)) - 0.6) / len(letters))
    rows(ax, map(upper, letters[1:]), size)
    ax.set_xticks(range(len(letters) - 1), map(upper, letters[:-1]), size=size)
    ax.set(xlabel="First letter of the pair", ylabel="Second letter")
    row, column = letters.index(boxed[1]) - 1, letters.index(boxed[0])
    ax.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, fill=False, edgecolor="black", linewidth=2, clip_on=False))
    ys, xs = np.nonzero(np.tril(np.isnan(grid)))
    ax.scatter(xs, ys, s=3, c=MUTED, linewidths=0)
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    bar = ax.figure.colorbar(mesh, ax.inset_axes((0.56, 0.93, 0.4, 0.03)), orientation="horizontal", label=label)
    bar.ax.xaxis.set_major_locator(MaxNLocator(4))
    bar.solids.set_rasterized(False)  # type: ignore[union-attr]
    bar.ax.spines[:].set_visible(False)


def spread_bar(ax: Axes, y: float, five: Sequence[float], ink: str) -> None:
    """A line between the outer two of five values, a bar between the next two, and a tick at the middle one."""
    ax.plot([five[0], five[4]], [y, y], color=ink, linewidth=1.2)
    ax.plot([five[1], five[3]], [y, y], color=ink, linewidth=9, solid_capstyle="butt")
    ax.plot(five[2], y, "|", color=INK, ms=9, mew=1.6, path_effects=[withStroke(linewidth=3.2, foreground="white")])


def letter_dots(ax: Axes, letters: pd.Series, series: dict[str, pd.Series], ink: str) -> None:
    """Two values for each letter: the first a filled dot, the second an open one."""
    (label, values), (other_label, others) = series.items()
    x = range(len(letters))
    size = min(9.5, 0.9 * 72 * (inches(ax)[0] - 0.8) / len(letters))
    ax.vlines(x, others, values, color=GREY, linewidth=1)
    ax.plot(x, values, "o", color=ink, label=label, zorder=3, ms=size * 0.7, clip_on=False)
    ax.plot(x, others, "o", color=MUTED, mfc="white", label=other_label, ms=size * 0.6, clip_on=False)
    ax.set_xticks(x, map(upper, letters), size=size)
    ax.set(xlabel="Letter", xlim=(-0.7, len(letters) - 0.3), ylim=(0, None))
    ax.grid(axis="y")
    key(ax)
