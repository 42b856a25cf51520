"""Charts of several surveys side by side."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke

from hivewalk.charts import grids, marks
from hivewalk.charts.bee.all_bees import NO_BEES
from hivewalk.charts.chart import Chart, chart_of, nothing, source_of
from hivewalk.charts.reading import given_order, in_order, ranked, square
from hivewalk.credits import credited
from hivewalk.prose import count, tied
from hivewalk.publish import short

_MOST_ROWS = 60


def score_ranges(summary: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """Each survey's range, middle half and median, from `bee.summary`. The first survey is the one to compare with."""
    shown = ranked(summary[summary.bees > 0], "highest", "name", lowest_first=True)
    if shown.empty:
        return nothing(NO_BEES, summary, ax)
    low, high = shown.iloc[0], ranked(shown, "highest", "name").iloc[0]
    given = given_order(summary)
    if set(shown.name) <= set(given):
        shown = shown.sort_values("name", key=lambda names: names.map(given.index))

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        colours, size = inks.dictionaries(shown.name), marks.row_font(ax, len(shown), 9)
        if len(summary.attrs.get("dictionaries", ())) == 1:  # one list under several rules
            main = marks.main_colour(ax, summary)
            colours = {name: inks.grey if name in given[1:] else main for name in shown.name}
        for y, row in enumerate(shown.itertuples()):
            ink = colours[row.name]
            marks.spread_bar(ax, y, (max(row.lowest, 1), max(row.p25, 1), row.median, row.p75, row.highest), ink)
            ax.plot(row.highest, y, "o", color=ink, ms=5)
            marks.note(ax, f"{row.best} {row.highest:,}", row.highest, y, dx=7, size=size, backed=True)
        ax.set(xscale="log", xlim=(max(shown.lowest.min(), 1) / 1.5, max(shown.highest.max(), 1) * 1.5))
        marks.rows(ax, shown.name)
        marks.numbers(ax.xaxis, "Score (log scale)")

    title = f"The best score is {high.highest:,}"
    if low.highest < high.highest:
        ends = [f"{end.highest:,} ({short(end['name'], 2)})" for end in (low, high)]
        title = f"The best score runs from {ends[0]} to {ends[1]}"
    subtitle = "Lines run from the worst bee to the best; bars hold the middle half, with a tick at the median"
    source = source_of(summary)
    if ";" in summary.attrs.get("rules", ""):  # several sets of rules
        source = source_of(credited(summary.copy(), summary.attrs["dictionaries"], "rules as labelled"))
    return chart_of(ax, title, subtitle, data=summary, draw=draw, height=0.8 + 0.36 * len(shown), source=source)


def score_distributions(counts: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """One histogram for each survey on the same axes, from `bee.score_counts`."""
    if counts.empty:
        return nothing(NO_BEES, counts, ax)
    low, high = max(counts.score.min(), 1), max(counts.score.max(), 1)
    edges = np.unique(np.geomspace(low, high + 1, 36).round()) - 0.5
    parts = {name: counts[counts.name == name] for name in in_order(counts, counts.name)}
    groups = {name: np.repeat(part.score.to_numpy(), part.bees) for name, part in parts.items()}
    medians = pd.Series({name: np.quantile(scores, 0.5, method="lower") for name, scores in groups.items()})

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        # Bands hold whole scores and so differ in width: heights are densities, so that area is share.
        shapes = {name: np.histogram(s, edges)[0] / len(s) / np.diff(np.log(edges)) for name, s in groups.items()}
        tallest = max(max(shape.max() for shape in shapes.values()), 1e-9)
        colours, halo = inks.dictionaries(groups), withStroke(linewidth=2.4, foreground=inks.paper)
        for y, (name, shape) in enumerate(shapes.items()):
            ax.stairs(y + 0.45 - 0.85 * shape / tallest, edges, baseline=y + 0.45, fill=True, color=colours[name])
            ax.plot([medians[name]] * 2, [y + 0.45, y - 0.42], color=inks.ink, linewidth=0.9, path_effects=[halo])
            label = f"median {medians[name]:,}\n{count(len(groups[name]), 'bee')}"
            marks.note(ax, label, edges[-1], y, size=marks.row_font(ax, 2.4 * len(groups), 8), color=inks.muted)
        ax.set(xscale="log", xlim=(edges[0], edges[-1]))
        marks.rows(ax, groups)
        marks.numbers(ax.xaxis, "Score (log scale)")

    title = f"The median bee scores {medians.max():,}"
    if medians.nunique() > 1:
        title += f" with {short(medians.idxmax(), 2)} and {medians.min():,} with {short(medians.idxmin(), 2)}"
    subtitle = "Each list's bees by score. Every shape has the same area; the line is the median"
    return chart_of(ax, title, subtitle, data=counts, draw=draw, height=1 + 0.55 * len(groups))


def rank_changes(ranks: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """How the top bees move from list to list, from `bee.top_ranks`."""
    if ranks.empty:
        return nothing(NO_BEES, ranks, ax)
    table = square(ranks, "bee", "name", "rank").astype(float)
    table = table.loc[table.fillna(np.inf).max(axis=1).sort_values(kind="stable").index]
    shown = table.head(_MOST_ROWS)
    worst, steadiest = shown.max().max(), table.index[0]

    def draw(ax: Axes) -> None:
        marks.prepare(ax)
        values = -np.log(shown)
        grids.matrix(ax, values, lambda value: f"{np.exp(-value):,.0f}", -np.log(max(worst, 30)), 0)

    leaders = int((table == 1).any(axis=1).sum())
    if table.loc[steadiest].eq(1).all():
        where = " in every list" if table.shape[1] > 1 else ""
        title = f"{steadiest} comes first{where}{tied(table.max(axis=1, skipna=False), 1)}"
    elif table.loc[steadiest].notna().all():
        lowest = table.loc[steadiest].max()
        title = f"{steadiest} is always in the top {lowest:,.0f}{tied(table.max(axis=1, skipna=False), lowest)}"
        if leaders > 1:
            title = f"First place goes to {count(leaders, 'bee')}, but {title}"
    else:
        title = "No top bee has a pangram in every list"
    subtitle = "The rank of every list's top bees in each of the lists"
    if len(table) > len(shown):
        subtitle += f": the steadiest {len(shown)} of {len(table):,}"
    if shown.isna().any(axis=None):
        subtitle += ". A dash means that the list has no pangram for the bee"
    return chart_of(ax, title, subtitle, data=ranks, draw=draw, height=1.1 + 0.27 * len(shown))


def rank_correlation(pairs: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """How alike the lists rank the bees that they share, from `bee.rank_correlation`."""
    others = pairs[pairs.name != pairs.other]
    if others.rho.isna().all():
        return nothing("Rank correlation needs two lists that share some bees", pairs, ax)
    names = in_order(pairs, [*others.name, *others.other])
    both_ways = pd.concat([others, others.rename(columns={"name": "other", "other": "name"})]).dropna(subset="rho")
    once = both_ways[both_ways.name.map(names.index) < both_ways.other.map(names.index)]
    once = ranked(once, "rho", "name", "other").drop_duplicates(["name", "other"])
    rho, shared = (
        square(once, "name", "other", value).reindex(index=names[:-1], columns=names[1:]) for value in ("rho", "shared")
    )
    most, least = once.iloc[0], once.iloc[-1]

    def draw(ax: Axes) -> None:
        marks.prepare(ax)
        captions = shared.fillna(0).map(lambda bees: count(bees, "bee"))
        grids.matrix(ax, rho, _rho, low=min(least.rho, 0), high=1, missing="", captions=captions)

    def pair(row: pd.Series) -> str:
        return f"{short(row['name'], 1.5)} and {short(row.other, 1.5)}"

    if most.rho == least.rho:
        title = f"On the bees that they share, the lists' rankings correlate at {_rho(most.rho)}"
    else:
        title = f"{pair(most)} rank bees most alike, at {_rho(most.rho)}{tied(once.rho, most.rho)}; "
        title += f"{pair(least)} least, at {_rho(least.rho)}{tied(once.rho, least.rho)}"
    subtitle = (
        "Spearman's rank correlation of scores, on the bees that two lists share: 1 is the same order, 0 no relation"
    )
    return chart_of(ax, title, subtitle, data=pairs, draw=draw, height=0.7 + 0.55 * len(rho))


def _rho(rho: float) -> str:
    """1.000 only for the very same order."""
    return f"{rho if np.isclose(rho, 1) else min(rho, 0.999):.3f}".replace("-", "−")
