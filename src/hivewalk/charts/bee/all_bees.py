"""Charts of one survey: every bee under one dictionary and one set of rules."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm, Normalize

from hivewalk.bee import Bee, as_bee, standing
from hivewalk.charts import grids, marks
from hivewalk.charts.chart import Chart, chart_of, nothing, source_of
from hivewalk.charts.reading import ranked, these_bees
from hivewalk.prose import count, series, tied
from hivewalk.publish import mix
from hivewalk.words import upper

NO_BEES = "There are no bees"


def _best(bees: pd.DataFrame, number: int) -> pd.DataFrame:
    ties = [column for column in ("letters", "center", "words") if column in bees]
    return ranked(bees.nlargest(number, "score", keep="all"), "score", *ties).head(number)


def score_histogram(bees: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """The distribution of scores, with a tick for each bee in the long tail, where bars are too short to see."""
    if bees.empty:
        return nothing(NO_BEES, bees, ax)
    top, median = _best(bees, 1).iloc[0], bees.score.quantile(0.5, "lower")
    span = top.score - min(bees.score.min(), 0) + 1
    round_steps = (digit * 10**power for power in range(19) for digit in (1, 2, 5))
    step = next(step for step in round_steps if 100 * step >= span)  # at most 100 bands
    bands = bees.score // step * step
    every_band = pd.Index(np.arange(bands.min(), bands.max() + 1, step), name="score_from")
    data = bands.value_counts().reindex(every_band, fill_value=0).reset_index(name="bees")
    tail = bees.score.nlargest(len(bees) // 100)

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        ink, tallest = marks.main_colour(ax, bees), data.bees.max()
        ax.bar(data.score_from, data.bees, step * 0.88, align="edge", color=ink)
        ax.plot(tail, np.full(len(tail), 0.07 * tallest), "|", color=ink, ms=8, mew=0.8)
        ax.set(xlim=(min(data.score_from.min(), 0), (top.score + step) * 1.02), ylim=(0, tallest * 1.05))
        ax.axvline(median, color=inks.ink, linewidth=0.9)
        marks.note(ax, f"Median: {median:,}", median, tallest * 1.05, dx=0, dy=2)
        if len(tail):
            ax.plot([top.score] * 2, [0.11 * tallest, 0.27 * tallest], color=inks.ink, linewidth=0.9)
            label = f"{as_bee(top)}: {top.score:,}{tied(bees.score, top.score)}"
            marks.note(ax, label, top.score, 0.27 * tallest, dx=-0.1, dy=2, backed=True)
        marks.numbers(ax.xaxis, "Score", grid=False)
        marks.numbers(ax.yaxis, "Bees")

    title = f"Half of {these_bees(bees)} score {median:,} or less; the best scores {top.score:,}"
    subtitle = f"{count(len(bees), 'bee')} by score, in bands of {count(step, 'point')}"
    if len(tail):
        subtitle += ". Ticks mark each of the top 1%"
    return chart_of(ax, title, subtitle, data=data, draw=draw, source=source_of(bees))


def cumulative(bees: pd.DataFrame, mark: tuple[Bee | str, int] | None = None, ax: Axes | None = None) -> Chart:
    """The share of bees at or below each score. `mark` is a bee and its score, to be shown on the curve."""
    if bees.empty:
        return nothing(NO_BEES, bees, ax)
    if mark and (banned := sorted(set(as_bee(mark[0]).letters) & set(bees.attrs.get("banned", "")))):
        return nothing(
            f"These rules do not allow {as_bee(mark[0])}, which has {series(list(map(upper, banned)))}", bees, ax
        )
    data = (bees.groupby("score").size().cumsum() / len(bees)).reset_index(name="share")
    score = mark[1] if mark else bees.score.quantile(0.9, "higher")
    _, below = standing(score, bees)
    left, right = min(data.score[0], 0), max(data.score.max(), score, 1) * 1.03

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        ax.step([left, *data.score, right], [0, *data.share, 1], where="post", color=marks.main_colour(ax, bees))
        ax.plot(score, below, "o", color=inks.ink, clip_on=False, zorder=3)
        label = f"{as_bee(mark[0])}: {score:,}" if mark else f"{score:,}"
        dx = 8 if score < 0.7 * right else -8
        dy = -5 if below > 0.1 else 5
        marks.note(ax, label, score, below, dx=dx, dy=dy, backed=True)
        ax.set(xlim=(left, right), ylim=(0, 1.02), ylabel="Share of bees")
        marks.percents(ax.yaxis)
        ax.grid(axis="y")
        marks.numbers(ax.xaxis, "Score", grid=False)

    share = f"{np.floor(round(below * 1000, 6)) / 1000:.1%}"  # rounded down: no bee beats 100%
    title = (
        f"{as_bee(mark[0])} outscores {share} of {these_bees(bees)}"
        if mark
        else f"{share} of {these_bees(bees)} score under {score:,}"
    )
    return chart_of(
        ax, title, "The share of bees at or below each score", data=data, draw=draw, height=2.9, source=source_of(bees)
    )


def letter_values(values: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """What each letter is worth, from `bee.letter_values`."""
    if values.empty:
        return nothing(NO_BEES, values, ax)

    shown = ranked(values, "as_center", "letter")

    def draw(ax: Axes) -> None:
        marks.prepare(ax)
        series = {"As the center": shown.as_center, "As an outer letter": shown.as_outer}
        marks.letter_dots(ax, shown.letter, series, marks.main_colour(ax, values))
        marks.numbers(ax.yaxis, "Mean score")

    best, worst = shown.iloc[0], ranked(values, "as_center", "letter", lowest_first=True).iloc[0]
    title = f"A bee centered on {upper(best.letter)} averages {count(best.as_center, 'point')}"
    title += tied(values.as_center, best.as_center)
    if best.letter != worst.letter:
        title += f"; on {upper(worst.letter)}, {worst.as_center:,.0f}{tied(values.as_center, worst.as_center)}"
    return chart_of(ax, title, "The mean score of the bees that have each letter", data=values, draw=draw)


def pair_values(pairs: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """What each pair of letters is worth, from `bee.pair_values`."""
    if pairs.empty:
        return nothing(NO_BEES, pairs, ax)
    richest = ranked(pairs, "score", "pair").head(5)
    best = richest.iloc[0]

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        ink = marks.main_colour(ax, pairs)
        colours = grids.ramp(grids.faintest(inks), mix(inks.paper, ink, 0.45), ink, mix(ink, inks.ink, 0.45))
        named = {"Richest": {row.pair: f"{row.score:,.0f}" for row in richest.itertuples()}}
        scores, scale = pairs.set_index("pair").score, Normalize(0, max(best.score, 1))
        grids.pair_grid(ax, scores, colours=colours, scale=scale, label="Mean score", named=named)

    title = f"The richest pair is {' with '.join(upper(best.pair))}: its bees average {count(best.score, 'point')}"
    title += tied(pairs.score, best.score)
    subtitle = "The mean score of the bees that have both letters. A dot marks a pair that none of these bees has"
    return chart_of(ax, title, subtitle, data=pairs, draw=draw, height=grids.pair_height(pairs.pair))


def center_spread(spread: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """How much the choice of center matters, from `bee.center_spread`."""
    ratios = spread.ratio[spread.low > 0]
    if ratios.empty:
        return nothing(NO_BEES, spread, ax)
    edges = np.geomspace(1, max(ratios.max(), 2) * 1.001, 41)
    data = pd.DataFrame({"ratio_from": edges[:-1], "letter_sets": np.histogram(ratios, edges)[0]})

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        ax.bar(edges[:-1], data.letter_sets, np.diff(edges) * 0.88, align="edge", color=marks.main_colour(ax, spread))
        ax.axvline(ratios.median(), color=inks.ink, linewidth=0.9)
        marks.note(ax, f"Median: {ratios.median():.1f}", ratios.median(), ax.get_ylim()[1], dx=0, dy=2)
        ax.set_xscale("log")
        marks.numbers(ax.xaxis, "", grid=False)
        marks.axis_label(ax.xaxis, "Best center's score ÷ worst center's (log scale)", "Best ÷ worst (log scale)")
        marks.numbers(ax.yaxis, "Letter sets")

    title = f"In a typical letter set, the best center scores {ratios.median():.1f} times the worst"
    subtitle = f"{count(len(ratios), 'letter set')}, by how far the choice of center moves the score"
    return chart_of(ax, title, subtitle, data=data, draw=draw, height=2.8, source=source_of(spread))


def words_against_points(bees: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """Each bee's number of words against its score."""
    if bees.empty:
        return nothing(NO_BEES, bees, ax)
    rate = bees.score.sum() / bees.words.sum()
    data = bees.groupby(["words", "score"]).size().reset_index(name="bees")

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        right = bees.words.max() * 1.05
        top = max(bees.score.max(), bees.words.max() * rate, 1) * 1.05
        ink = marks.main_colour(ax, bees)
        colours = grids.ramp(mix(inks.paper, ink, 0.55), ink, mix(ink, inks.ink, 0.6))
        extent = (0, right, min(bees.score.min(), 0), top)
        cells = ax.hexbin(
            bees.words, bees.score, gridsize=(70, 26), extent=extent, mincnt=1, cmap=colours, linewidths=0.1
        )
        cells.set_norm(LogNorm(1, max(len(bees) / 10, 2)))
        ax.plot(
            [0, right],
            [0, right * rate],
            color=inks.ink,
            linewidth=1.2,
            linestyle="--",
            label=f"{rate:.1f} points a word",
        )
        ax.set(xlim=extent[:2], ylim=extent[2:])
        marks.numbers(ax.xaxis, "Words", grid=False)
        marks.numbers(ax.yaxis, "Score")
        marks.key(ax)

    top = _best(bees, max(len(bees) // 100, 1))
    top_rate = top.score.sum() / top.words.sum()
    title = f"A word is worth {rate:.1f} points on average, and {top_rate:.1f} in the best bees"
    subtitle = f"{count(len(bees), 'bee')} by words and score; stronger colours hold more bees. "
    subtitle += "The best: the top 1%" if len(bees) >= 100 else "The best: the top one"
    return chart_of(ax, title, subtitle, data=data, draw=draw, source=source_of(bees))
