"""Shaded tables: of lists against lists, and of letters against letters."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import Colormap, LinearSegmentedColormap, Normalize
from matplotlib.ticker import MaxNLocator

from hivewalk.charts import marks
from hivewalk.publish import Palette, mix, palette, short, text_width
from hivewalk.words import mask, upper


def faintest(inks: Palette) -> str:
    """The shade of a cell with the least value, which must not look like no cell at all."""
    return mix(inks.paper, inks.pale, 0.6)


def ramp(*colours: str) -> Colormap:
    return LinearSegmentedColormap.from_list("ramp", colours)


def matrix(
    ax: Axes,
    values: pd.DataFrame,
    show: Callable[[float], str],
    low: float,
    high: float,
    missing: str = "–",
    captions: pd.DataFrame | None = None,
) -> None:
    """A shaded table with its values written in, and under each its caption if there is room for them all."""
    inks, scale, cells = palette(ax), Normalize(low, high), values.to_numpy(float)
    shades = ramp(faintest(inks), mix(inks.paper, inks.accent, 0.65))
    x, y = np.arange(values.shape[1] + 1) - 0.5, np.arange(values.shape[0] + 1) - 0.5
    ax.pcolormesh(x, y, cells, cmap=shades, norm=scale, edgecolors=inks.paper, linewidth=marks.font(ax, 1.5))

    width, height = marks.inches(ax)
    room = width - min(2, 0.33 * width)
    labels = _columns(ax, values.columns, room)
    cell_width, cell_height = room / values.shape[1], max(height - labels, 0.2) / len(values)
    marks.rows(ax, values.index, size=min(marks.font(ax, 9.5), 66 * cell_height))
    widest = max((text_width(show(value), 1) for value in cells[~np.isnan(cells)]), default=1)
    size, small = min(marks.font(ax, 9), 60 * cell_height, 0.9 * cell_width / widest), marks.font(ax, 8)
    if captions is not None:
        is_wide = max(text_width(caption, small) for caption in captions.to_numpy().flat) > cell_width
        captions = None if is_wide or 72 * cell_height < 3 * size else captions
    for (row, column), value in np.ndenumerate(cells):
        if np.isnan(value):
            ax.text(column, row, missing, ha="center", va="center", size=size, color=inks.ink)
            continue
        look = {"ha": "center", "va": "center", "color": inks.text_on(shades(scale(value)))}
        if captions is None:
            ax.text(column, row, show(value), look, size=size)
        else:
            ax.text(column, row - 0.14, show(value), look, size=1.2 * size, weight="bold")
            ax.text(column, row + 0.22, captions.iloc[row, column], look, size=small)


def _columns(ax: Axes, names: Sequence[str], room: float) -> float:
    """Name the columns along the top, slanted if they need more than `room` inches. Returns the names' height."""
    size = marks.font(ax, 9.5)
    upright, slanting = room / len(names) - 0.05, 0.4 * marks.inches(ax)[1] + 0.1  # the room for a name
    labels = [short(mask(name), min(1.25, max(upright, slanting)), size) for name in names]
    widest = max(text_width(label, size) for label in labels)
    ax.xaxis.tick_top()
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    if widest + 0.05 > room / len(labels):
        ax.set_xticks(range(len(labels)), labels, size=size, rotation=45, ha="left", rotation_mode="anchor")
        return 0.75 * widest + 0.1
    ax.set_xticks(range(len(labels)), labels, size=size, ha="center")
    return 0.25


def pair_height(pairs: pd.Series) -> float:
    """The inches that `pair_grid` needs, so that every letter can be read."""
    return max(5, 0.7 + 0.125 * len(set("".join(pairs))))


def pair_grid(
    ax: Axes, pairs: pd.Series, colours: Colormap, scale: Normalize, label: str, named: Mapping[str, Mapping[str, str]]
) -> None:
    """A triangle of letters against letters, shaded by a Series indexed by two-letter strings.

    `named` has, under each heading, pairs and their values in words. If there is room, they are spelt out in their
    cells and listed in the empty corner.
    """
    inks, letters = palette(ax), sorted(set("".join(pairs.index)))
    grid = np.full((len(letters) - 1, len(letters) - 1), np.nan)
    for (first, second), value in pairs.items():
        grid[letters.index(second) - 1, letters.index(first)] = value
    edges = np.arange(len(letters)) - 0.5
    mesh = ax.pcolormesh(edges, edges, grid, cmap=colours, norm=scale, edgecolors=inks.paper, linewidth=0.5)
    width, height = marks.inches(ax)
    is_roomy = height > 2.8 and width > 4
    cell = 72 * (min(width, height) - (0.6 if is_roomy else 0.15)) / len(letters)
    size = min(marks.font(ax, 9), 0.95 * cell)
    marks.rows(ax, map(upper, letters[1:]), size)
    across = min(marks.font(ax, 9.5), 0.8 * 72 * (width - 0.6) / len(letters))
    ax.set_xticks(range(len(letters) - 1), map(upper, letters[:-1]), size=size if is_roomy else across)
    ys, xs = np.nonzero(np.tril(np.isnan(grid)))
    ax.scatter(xs, ys, s=3, c=inks.muted, linewidths=0)
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)

    bar = ax.figure.colorbar(mesh, ax.inset_axes((0.6, 0.95, 0.37, 0.025)), orientation="horizontal")
    bar.ax.xaxis.set_major_locator(MaxNLocator(4))
    bar.ax.tick_params(colors=inks.muted, labelsize=marks.font(ax, 8.5))
    bar.set_label(label, color=inks.muted, size=marks.font(ax, 9), labelpad=2)
    bar.solids.set_rasterized(False)  # type: ignore[union-attr]
    bar.ax.spines[:].set_visible(False)
    if not is_roomy:
        return
    small = marks.font(ax, 8)
    names_fit = text_width("MW", small) < (width - 0.6) / max(len(letters) - 1, 1) * 1.05  # in their cells
    ax.set(xlabel="First letter of the pair", ylabel="Second letter")
    for place, (heading, values) in enumerate(reversed(list(named.items()))):
        for pair in values if names_fit else ():
            x, y, ink = letters.index(pair[0]), letters.index(pair[1]) - 1, inks.text_on(colours(scale(pairs[pair])))
            ax.text(x, y, upper(pair), ha="center", va="center_baseline", size=small, color=ink)
        corner: dict[str, Any] = {
            "xycoords": "axes fraction",
            "size": min(marks.font(ax, 9), 2.4 * height),
            "ha": "right",
        }
        lines = "\n".join(f"{upper(pair)}  {value}" for pair, value in values.items())
        marks.note(ax, heading, 0.97 - 0.19 * place, 0.72, dx=0, dy=2, weight="bold", **corner)
        marks.note(ax, lines, 0.97 - 0.19 * place, 0.72, dx=0, dy=-2, linespacing=1.4, **corner)
