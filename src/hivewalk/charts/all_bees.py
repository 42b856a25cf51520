"""Charts of one survey: every bee under one dictionary and one set of rules."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.ticker import MaxNLocator

from hivewalk.bee import as_bee
from hivewalk.charts import marks
from hivewalk.prose import count
from hivewalk.publish import described, in_style, mix, new_axes, nothing, text_width
from hivewalk.words import upper

NO_BEES = "There are no bees"


def these_bees(bees: pd.DataFrame) -> str:
    """As in "half of all bees", or "half of the 120 bees shown" for part of a survey."""
    return "all bees" if len(bees) == bees.attrs.get("bees") else f"the {count(len(bees), 'bee')} shown"


@in_style()
def score_histogram(bees: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """The distribution of scores, with a tick for each bee in the long tail, where bars are too short to see."""
    if bees.empty:
        return nothing(NO_BEES, bees, ax)
    top, median = bees.score.max(), bees.score.quantile(0.5, "lower")
    round_steps = (digit * 10**power for power in range(19) for digit in (1, 2, 5))
    step = next(step for step in round_steps if 100 * step > top - min(bees.score.min(), 0))  # at most 100 bands
    bands = bees.score // step * step
    every_band = pd.Index(np.arange(bands.min(), bands.max() + 1, step), name="score_from")
    data = bands.value_counts().reindex(every_band, fill_value=0).reset_index(name="bees")
    tail = bees.score.nlargest(len(bees) // 100)

    ax = ax or new_axes()
    inks, ink = marks.prepare(ax), marks.main_colour(ax, bees)
    ax.bar(data.score_from, data.bees, step * 0.88, align="edge", color=ink)
    upright = ax.get_xaxis_transform()  # heights are shares of the axes, whatever its scale
    ax.plot(tail, np.full(len(tail), 0.06), "|", color=ink, ms=8, mew=0.8, transform=upright)
    ax.axvline(median, color=inks.ink, linewidth=0.9)
    marks.note(ax, f"Median: {median:,}", median, 1, dx=4, va="top", xycoords=upright)
    if len(tail):
        best = bees[bees.score == top].sort_values(["letters", "center"]).iloc[0]
        label = f"{as_bee(best)}: {top:,}"
        ax.plot([top, top], [0.1, 0.24], color=inks.ink, linewidth=0.9, transform=upright)
        marks.note(ax, label, top, 0.24, dx=0, dy=2, ha="right", backed=True, xycoords=upright)
    marks.from_zero(ax, ax.patches[-1])
    marks.numbers(ax.xaxis, "Score", grid=False)
    marks.numbers(ax.yaxis, "Bees")

    title = f"Half of {these_bees(bees)} score {median:,} or less; the best scores {top:,}"
    subtitle = f"{count(len(bees), 'bee')} by score, in bands of {count(step, 'point')}"
    if len(tail):
        subtitle += ". Ticks mark each of the top 1%"
    return described(ax, title, subtitle, data=data, source=bees)


@in_style()
def pair_values(pairs: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """What each pair of letters is worth, from `bee.pair_values`: a triangle of letters against letters."""
    if pairs.empty:
        return nothing(NO_BEES, pairs, ax)
    richest = pairs.set_index("pair").score.sort_index().nlargest(5)
    best, most, letters = richest.index[0], richest.iloc[0], sorted(set("".join(pairs.pair)))
    grid = pd.crosstab(pairs.pair.str[1], pairs.pair.str[0], pairs.score, aggfunc="max")
    grid = grid.reindex(index=letters[1:], columns=letters[:-1]).astype(float)

    ax = ax or new_axes(max(5, 0.7 + 0.125 * len(letters)))
    inks, ink, (width, height) = marks.prepare(ax), marks.main_colour(ax, pairs), marks.inches(ax)
    ramp = [mix(inks.paper, inks.pale, 0.6), mix(inks.paper, ink, 0.45), ink, mix(ink, inks.ink, 0.45)]
    shades, places = LinearSegmentedColormap.from_list("pairs", ramp), range(len(grid))
    mesh = ax.pcolormesh(places, places, grid, cmap=shades, vmin=0, vmax=max(most, 1), ec=inks.paper, linewidth=0.5)
    rows, columns = np.nonzero(np.tril(grid.isna()))
    ax.scatter(columns, rows, s=3, c=inks.muted, linewidths=0)
    size = marks.row_font(ax, len(letters), 9)
    marks.rows(ax, map(upper, grid.index), size)
    ax.set_xticks(places, map(upper, grid.columns), size=min(marks.font(ax, 9), 0.8 * 72 * width / len(letters)))
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)

    corner = ax.inset_axes((0.6, 0.95, 0.37, 0.025))
    bar = ax.figure.colorbar(mesh, corner, orientation="horizontal", ticks=MaxNLocator(4))
    bar.set_label("Mean score", color=inks.muted, size=marks.font(ax, 9), labelpad=2)
    bar.solids.set_rasterized(False)  # type: ignore[union-attr]
    corner.tick_params(colors=inks.muted, labelsize=marks.font(ax, 8.5))
    corner.spines[:].set_visible(False)
    if width > 4 and height > 2.8:  # there is room to name the richest pairs
        ax.set(xlabel="First letter of the pair", ylabel="Second letter")
        lines = "\n".join(f"{upper(str(pair))}  {score:,.0f}" for pair, score in richest.items())
        marks.note(ax, "Richest", 0.97, 0.72, dx=-1, dy=2, xycoords="axes fraction", weight="bold")
        marks.note(ax, lines, 0.97, 0.72, dx=-1, dy=-2, xycoords="axes fraction", linespacing=1.4)
        small = marks.font(ax, 8)
        if text_width("MW", small) * len(grid) < 1.05 * width:  # and to do so in their cells
            for pair in richest.index:
                cell = letters.index(pair[0]), letters.index(pair[1]) - 1
                colour = inks.text_on(shades(float(richest[pair] / max(most, 1))))
                ax.annotate(upper(pair), cell, ha="center", va="center_baseline", size=small, color=colour)

    title = f"No pair is richer than {' with '.join(upper(best))}, at {count(most, 'point')} a bee"
    subtitle = "The mean score of the bees that have both letters. A dot marks a pair that none of these bees has"
    return described(ax, title, subtitle, data=pairs)
