"""Charts of several surveys side by side."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke

from hivewalk.charts import marks
from hivewalk.charts.all_bees import NO_BEES
from hivewalk.charts.reading import given_order, in_order
from hivewalk.credits import credited, is_as_made
from hivewalk.prose import count
from hivewalk.publish import described, in_style, new_axes, nothing, short


@in_style()
def score_ranges(summary: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Each survey's range, middle half and median, from `bee.summary`. The first survey is the one to compare with."""
    shown = summary[summary.bees > 0].sort_values(["highest", "name"], ignore_index=True)
    if shown.empty:
        return nothing(NO_BEES, summary, ax)
    low, high, given = shown.iloc[0], shown.iloc[shown.highest.argmax()], given_order(summary)
    if set(shown.name) <= set(given):
        shown = shown.sort_values("name", key=lambda names: names.map(given.index))

    ax = ax or new_axes(0.8 + 0.36 * len(shown))
    inks = marks.prepare(ax)
    if len(summary.attrs.get("dictionaries", ())) == 1:  # one list under several rules
        colours = {name: inks.grey if name in given[1:] else marks.main_colour(ax, summary) for name in shown.name}
    else:
        colours = inks.dictionaries(shown.name)
    size, thick = marks.row_font(ax, len(shown), 9), min(9, 4.5 * marks.inches(ax)[1])
    halo = withStroke(linewidth=3.2, foreground=inks.paper)
    for y, row in enumerate(shown.itertuples()):
        ink = colours[row.name]
        ax.plot([max(row.lowest, 1), row.highest], [y, y], "-o", color=ink, linewidth=1.2, ms=5, markevery=[1])
        ax.plot([max(row.p25, 1), row.p75], [y, y], color=ink, linewidth=thick, solid_capstyle="butt")
        ax.plot(row.median, y, "|", color=inks.ink, ms=thick, mew=1.6, path_effects=[halo])
        marks.note(ax, f"{row.best} {row.highest:,}", row.highest, y, dx=7, size=size, backed=True)
    ax.set(xscale="log", xlim=(max(shown.lowest.min(), 1) / 1.5, max(high.highest, 1) * 1.5))
    marks.rows(ax, shown.name)
    marks.numbers(ax.xaxis, "Score (log scale)")

    title = f"The best score is {high.highest:,}"
    if low.highest < high.highest:
        ends = [f"{end.highest:,} ({short(end['name'], 2)})" for end in (low, high)]
        title = f"The best score runs from {ends[0]} to {ends[1]}"
    subtitle = "Lines run from the worst bee to the best; bars hold the middle half, with a tick at the median"
    source = summary
    if is_as_made(summary) and ";" in summary.attrs["rules"]:  # several sets of rules
        source = credited(summary.copy(), summary.attrs["dictionaries"], "rules as labelled")
    return described(ax, title, subtitle, data=summary, source=source)


@in_style()
def score_distributions(counts: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """One histogram for each survey on the same axes, from `bee.score_counts`."""
    if counts.empty:
        return nothing(NO_BEES, counts, ax)
    parts = {name: counts[counts.name == name] for name in in_order(counts, counts.name)}
    groups = {name: np.repeat(part.score.to_numpy(), part.bees) for name, part in parts.items()}
    medians = pd.Series({name: np.quantile(scores, 0.5, method="lower") for name, scores in groups.items()})
    edges = np.unique(np.geomspace(max(counts.score.min(), 1), max(counts.score.max(), 1) + 1, 36).round()) - 0.5
    # Bands hold whole scores and so differ in width: heights are densities, so that area is share.
    shapes = {name: np.histogram(s, edges)[0] / len(s) / np.diff(np.log(edges)) for name, s in groups.items()}
    tallest = max(*(shape.max() for shape in shapes.values()), 1e-9)

    ax = ax or new_axes(1 + 0.55 * len(groups))
    inks, size = marks.prepare(ax), marks.row_font(ax, 2.4 * len(groups), 8)
    colours, halo = inks.dictionaries(medians.index), withStroke(linewidth=2.4, foreground=inks.paper)
    for y, name in enumerate(medians.index):
        ax.stairs(y + 0.45 - 0.85 * shapes[name] / tallest, edges, baseline=y + 0.45, fill=True, color=colours[name])
        ax.plot([medians[name]] * 2, [y + 0.45, y - 0.42], color=inks.ink, linewidth=0.9, path_effects=[halo])
        label = f"median {medians[name]:,}\n{count(len(groups[name]), 'bee')}"
        marks.note(ax, label, 1, y, xycoords=ax.get_yaxis_transform(), size=size, color=inks.muted)
    ax.set(xscale="log", xlim=(edges[0], edges[-1]))
    marks.rows(ax, medians.index)
    marks.numbers(ax.xaxis, "Score (log scale)")

    title = f"The median bee scores {medians.max():,}"
    if medians.nunique() > 1:
        title += f" with {short(medians.idxmax(), 2)} and {medians.min():,} with {short(medians.idxmin(), 2)}"
    subtitle = "Each list's bees by score. Every shape has the same area; the line is the median"
    return described(ax, title, subtitle, data=counts)
