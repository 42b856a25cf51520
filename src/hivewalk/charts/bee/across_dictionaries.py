"""Charts of several surveys side by side."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from hivewalk.charts.bee.all_bees import NO_BEES
from hivewalk.charts.core import marks
from hivewalk.charts.core.chart import Chart, finish, nothing, source_of
from hivewalk.charts.core.style import GREY, INK, MUTED, colour
from hivewalk.charts.core.text import short
from hivewalk.prose import count, tied
from hivewalk.tables import credited


def score_ranges(summary: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """Each survey's range, middle half and median, from `bee.summary`. The first is the one to compare with."""
    shown = summary[summary.bees > 0].reset_index(drop=True)
    if shown.empty:
        return nothing(NO_BEES, summary, ax)
    if len(summary.attrs.get("dictionaries", ())) == 1:
        inks = [marks.main_colour(summary)] + [GREY] * (len(shown) - 1)
    else:
        inks = [colour(name) for name in shown.name]

    def draw(ax: Axes) -> None:
        for y, row in enumerate(shown.itertuples()):
            ink = inks[y]
            marks.spread_bar(ax, y, (max(row.lowest, 1), max(row.p25, 1), row.median, row.p75, row.highest), ink)
            ax.plot(row.highest, y, "o", color=ink, ms=5)
            marks.note(ax, f"{row.best} {row.highest:,}", row.highest, y, dx=7, bbox=marks.BACKED)
        ax.set(xscale="log", xlim=(max(shown.lowest.min(), 1) / 1.5, max(shown.highest.max(), 1) * 1.5))
        marks.rows(ax, shown.name)
        marks.numbers(ax.xaxis, "Score (log scale)")

    low, high = shown.loc[shown.highest.idxmin()], shown.loc[shown.highest.idxmax()]
    title = f"The best score is {high.highest:,}"
    if low.highest < high.highest:
        ends = [f"{end.highest:,} ({short(end['name'], 2)})" for end in (low, high)]
        title = f"The best score runs from {ends[0]} to {ends[1]}"
    subtitle = "Lines run from the worst bee to the best; bars hold the middle half, with a tick at the median"
    source = source_of(summary)
    if ";" in summary.attrs.get("rules", ""):  # several sets of rules
        source = source_of(credited(summary.copy(), summary.attrs["dictionaries"], "rules as labelled"))
    chart = Chart(
        title=title, subtitle=subtitle, source=source, data=summary, draw=draw, height=0.8 + 0.36 * len(shown)
    )
    return finish(chart, ax)


def score_distributions(counts: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """One histogram for each survey on the same axes, from `bee.score_counts`."""
    if counts.empty:
        return nothing(NO_BEES, counts, ax)
    low, high = max(counts.score.min(), 1), max(counts.score.max(), 1)
    edges = np.unique(np.geomspace(low, high + 1, 36).round()) - 0.5
    groups = {name: np.repeat(group.score.to_numpy(), group.bees) for name, group in counts.groupby("name", sort=False)}
    medians = pd.Series({name: np.quantile(scores, 0.5, method="lower") for name, scores in groups.items()})

    def draw(ax: Axes) -> None:
        # Bands hold whole scores and so differ in width: heights are densities, so that area is share.
        shapes = {name: np.histogram(s, edges)[0] / len(s) / np.diff(np.log(edges)) for name, s in groups.items()}
        tallest = max(max(shape.max() for shape in shapes.values()), 1e-9)
        for y, (name, shape) in enumerate(shapes.items()):
            ax.stairs(y + 0.45 - 0.85 * shape / tallest, edges, baseline=y + 0.45, fill=True, color=colour(name))
            ax.plot([medians[name]] * 2, [y + 0.45, y - 0.42], color=INK, linewidth=0.9)
            label = f"median {medians[name]:,}\n{count(len(groups[name]), 'bee')}"
            marks.note(ax, label, edges[-1], y, size=8, color=MUTED)
        ax.set(xscale="log", xlim=(edges[0], edges[-1]))
        marks.rows(ax, groups)
        marks.numbers(ax.xaxis, "Score (log scale)")

    title = f"The median bee scores {medians.max():,}"
    if medians.nunique() > 1:
        title += f" with {short(medians.idxmax(), 2)} and {medians.min():,} with {short(medians.idxmin(), 2)}"
    subtitle = "Each list's bees by score. Every shape has the same area; the line is the median"
    chart = Chart(
        title=title, subtitle=subtitle, source=source_of(counts), data=counts, draw=draw, height=1 + 0.55 * len(groups)
    )
    return finish(chart, ax)


def rank_changes(ranks: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """How the top bees move from list to list, from `bee.top_ranks`."""
    if ranks.empty:
        return nothing(NO_BEES, ranks, ax)
    table = marks.square(ranks, "bee", "name", "rank").astype(float)
    table = table.loc[table.fillna(np.inf).max(axis=1).sort_values(kind="stable").index]
    worst, steadiest = table.max().max(), table.index[0]

    def draw(ax: Axes) -> None:
        values = -np.log(table)
        marks.matrix(ax, values, lambda value: f"{np.exp(-value):,.0f}", -np.log(max(worst, 30)), 0)

    leaders = int((table == 1).any(axis=1).sum())
    if table.shape[1] == 1 or table.loc[steadiest].eq(1).all():
        where = " in every list" if table.shape[1] > 1 else ""
        title = f"{steadiest} comes first{where}{tied(table.min(axis=1), 1)}"
    elif table.loc[steadiest].notna().all():
        lowest = table.loc[steadiest].max()
        title = f"First place goes to {count(leaders, 'bee')}, but {steadiest} is always in the top {lowest:,.0f}"
    else:
        title = "No top bee has a pangram in every list"
    subtitle = "The rank of every list's top bees in each of the lists"
    if table.isna().any(axis=None):
        subtitle += ". A dash: no pangram there, so no such bee"
    chart = Chart(
        title=title, subtitle=subtitle, source=source_of(ranks), data=ranks, draw=draw, height=1.1 + 0.27 * len(table)
    )
    return finish(chart, ax)


def rank_correlation(pairs: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """How alike the lists rank the bees that they share, from `bee.rank_correlation`."""
    others = pairs[pairs.name != pairs.other]
    if others.rho.isna().all():
        return nothing("Rank correlation needs two lists that share some bees", pairs, ax)
    once = others[~others[["name", "other"]].apply(frozenset, axis=1).duplicated()].dropna()
    once = once.sort_values("rho", ascending=False, kind="stable")
    span = " to ".join(dict.fromkeys(f"{rho:.2f}" for rho in (once.rho.min(), once.rho.max())))

    def draw(ax: Axes) -> None:
        size = min(9.5, 0.75 * 72 * (marks.inches(ax)[1] - 0.5) / len(once))
        ax.barh(range(len(once)), once.rho, 0.66, color=GREY)
        for y, row in enumerate(once.itertuples()):
            marks.note(ax, f"{row.rho:.2f} on {count(row.shared, 'bee')}", max(row.rho, 0), y, size=size - 0.5)
        names = [f"{short(row.name, 1)} and {short(row.other, 1)}" for row in once.itertuples()]
        marks.rows(ax, names, size=size, room=2.5)
        ax.set(xlim=(min(once.rho.min(), 0), 1), xlabel="Rank correlation")

    title = f"On the bees that they share, the lists' rankings correlate at {span}"
    subtitle = "Spearman's rank correlation of scores: 1 is the same order, 0 no relation"
    chart = Chart(
        title=title, subtitle=subtitle, source=source_of(pairs), data=pairs, draw=draw, height=0.8 + 0.26 * len(once)
    )
    return finish(chart, ax)
