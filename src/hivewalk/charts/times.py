"""Charts of dictionaries against the published puzzles."""

from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import Normalize

from hivewalk.bee import Bee, as_bee, standing
from hivewalk.charts import grids, marks
from hivewalk.charts.bee.all_bees import NO_BEES
from hivewalk.charts.chart import Chart, chart_of, nothing, source_of
from hivewalk.charts.point_labels import label_points
from hivewalk.charts.reading import is_whole, percent, ranked, these_bees
from hivewalk.credits import credited
from hivewalk.errors import BadValueError
from hivewalk.prose import count, series, tied
from hivewalk.publish import short
from hivewalk.words import upper

NO_PUZZLES = "There are no puzzles to compare with"


def _source(table: pd.DataFrame) -> str:
    """For charts that name every dictionary themselves."""
    return source_of(credited(table.copy(), (), table.attrs.get("rules", "")), "dictionaries as labelled")


def precision_recall(scores: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """Every list's precision and recall, from `times.agreements`, with the SCOWL sizes joined as a curve."""
    if scores.empty:
        return nothing(NO_PUZZLES, scores, ax)
    curve = scores[scores.dictionary.str.fullmatch(r"scowl-\d\d")].sort_values("dictionary")
    shown = ranked(scores, "f1", "dictionary")
    best = shown.iloc[0]

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        left, bottom = (max(np.floor(scores[axis].min() * 10 - 0.3) / 10, 0) for axis in ("recall", "precision"))
        ax.plot(curve.recall, curve.precision, color=inks.grey, linewidth=1.2)
        colours = inks.dictionaries(shown.dictionary)
        for row in shown.itertuples():
            size = 9 if row.dictionary == best.dictionary else 6
            ax.plot(row.recall, row.precision, "o", color=colours[row.dictionary], ms=size, clip_on=False)
        ax.set(xlim=(left, 1), ylim=(bottom, 1))
        marks.axis_label(ax.xaxis, "Recall: the Times's answers that the list has", "Recall")
        marks.axis_label(ax.yaxis, "Precision: its answers that the Times accepts", "Precision")
        ax.spines["left"].set_visible(True)
        for axis in (ax.xaxis, ax.yaxis):
            marks.percents(axis)
        labels = [f"{short(row.dictionary, 1.3)}: {row.f1:.3f}" for row in shown.itertuples()]
        in_turn = [colours[name] for name in shown.dictionary]
        xy = ["recall", "precision"]
        label_points(ax, labels, in_turn, points=shown[xy].to_numpy(), curve=curve[xy].to_numpy())

    title = (
        f"{short(best.dictionary, 2)} plays most like the Times, with an F1 of {best.f1:.3f}{tied(scores.f1, best.f1)}"
    )
    subtitle = "Each list with its F1. The top right corner is perfect agreement"
    if len(curve) > 1:
        subtitle += "; the curve joins the sizes of SCOWL"
    return chart_of(ax, title, subtitle, data=scores, draw=draw, height=4.2, source=_source(scores))


def score_errors(puzzles: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """How far each list is from each puzzle's true maximum score, from `times.by_puzzle`."""
    if puzzles.empty:
        return nothing(NO_PUZZLES, puzzles, ax)
    typical = puzzles.error.abs().groupby(puzzles.dictionary).median().sort_values(kind="stable")
    quantiles = puzzles.groupby("dictionary").error.quantile(np.array([0.05, 0.25, 0.5, 0.75, 0.95])).unstack()
    data = quantiles.loc[typical.index].set_axis(["p5", "p25", "median", "p75", "p95"], axis=1)
    data = data.assign(typical_miss=typical).reset_index()

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        ax.axvline(0, color=inks.ink, linewidth=0.9)
        colours, size = inks.dictionaries(data.dictionary), marks.row_font(ax, len(data), 9)
        right = max(data.p95.max(), 0) + 0.05
        for y, row in enumerate(data.itertuples()):
            marks.spread_bar(ax, y, (row.p5, row.p25, row.median, row.p75, row.p95), colours[row.dictionary])
            marks.note(ax, f"{typical[row.dictionary]:.0%}", right, y, size=size, weight="bold")
        ax.set_xlim(right=right)
        marks.rows(ax, data.dictionary)
        marks.percents(ax.xaxis, signed=True)
        if right > 5:  # such labels as +1,000% need more room than matplotlib leaves
            ax.locator_params(axis="x", nbins=4)
        marks.axis_label(ax.xaxis, "Error in the maximum score: too low (−) or too high (+)", "Error in the score")
        ax.grid(axis="x")

    title = f"{short(typical.index[0], 2)} is typically {percent(typical.iloc[0])} off a puzzle's true maximum score"
    subtitle = "Bars cover the middle half of puzzles, and lines the middle 90%; the tick is the median. "
    subtitle += "On the right is the typical error, high or low"
    return chart_of(ax, title, subtitle, data=data, draw=draw, height=0.8 + 0.33 * len(data), source=_source(puzzles))


def published_scores(
    published: pd.DataFrame, bees: pd.DataFrame, ax: Axes | None = None, mark: tuple[Bee | str, int] | None = None
) -> Chart:
    """The scores of published puzzles, from `times.published`, over those of a survey.

    `mark` is a bee and its score, to be shown among them.
    """
    if mark is not None and not (isinstance(mark, tuple | list) and len(mark) == 2 and isinstance(mark[1], Real)):
        raise BadValueError(f'mark must be a bee and its score, as in ("O/BEJKUX", 39), not {mark!r}.')
    if published.empty or bees.empty:
        return nothing(NO_BEES if bees.empty else NO_PUZZLES, bees, ax)
    top = max(bees.score.quantile(0.99), published.score.max(), mark[1] if mark else 0)
    step = 20 * int(np.ceil(top / 1500))
    scope = "in all" if is_whole(bees) else "for comparison"
    edges = np.arange(0, top + step + 1, step)
    data = pd.DataFrame(
        {
            "score_from": edges[:-1].astype(int),
            "published": np.histogram(published.score, edges)[0] / len(published),
            "possible": np.histogram(bees.score, edges)[0] / len(bees),
        }
    )

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        ax.stairs(data.possible, edges, fill=True, color=inks.grey, label=f"{count(len(bees), 'bee')} {scope}")
        ax.stairs(
            data.published,
            edges,
            color=inks.contrast,
            linewidth=2,
            label=f"{count(len(published), 'published puzzle')}",
        )
        ax.set_xlim(0, edges[-1])
        if mark:
            height = 1.12 * max(data.published.max(), data.possible.max())
            ax.set_ylim(0, height)
            ax.axvline(mark[1], color=inks.ink, linewidth=1.2)
            dx = 4 if mark[1] < 0.7 * edges[-1] else -4
            marks.note(ax, f"{as_bee(mark[0])}: {mark[1]:,}", mark[1], height, dx=dx, dy=-1, backed=True)
        marks.axis_label(ax.yaxis, "Share of puzzles, or of bees", "Share")
        marks.percents(ax.yaxis)
        ax.grid(axis="y")
        marks.numbers(ax.xaxis, "Score", grid=False)
        marks.key(ax)

    highest = published.score.max()
    title = f"The best of {count(len(published), 'published puzzle')} scores {highest:,}"
    if (share := (bees.score > highest).mean()) >= 0.01:
        title += f", but {percent(share)} of {these_bees(bees)} score more"
    if mark:
        _, below = standing(mark[1], published)
        title = f"{as_bee(mark[0])} outscores {percent(below)} of {count(len(published), 'published puzzle')}"
    subtitle = f"Scores in bands of {step} points"
    if beyond := (bees.score > edges[-1]).sum():
        subtitle += f", with {count(beyond, 'bee')} beyond the right edge"
    source = source_of(credited(data, bees.attrs.get("dictionaries", ()), published.attrs.get("rules", "")))
    return chart_of(ax, title, subtitle, data=data, draw=draw, source=source)


def editor_letters(preferences: pd.DataFrame, kind: str = "letter", ax: Axes | None = None) -> Chart:
    """The editor's use of each "letter", or each "center", from `times.preferences`."""
    if kind not in ("letter", "center"):
        raise BadValueError(f'kind must be "letter" or "center", not {kind!r}. For pairs, use charts.editor_pairs.')
    data = preferences[preferences.kind == kind]
    if not data.possible.any():
        return nothing(NO_BEES, data, ax)
    data = data.sort_values("letters")
    data = data.iloc[np.argsort((data.possible - data.published).round(12).to_numpy(), kind="stable")]
    favour = (data.published - data.possible).round(12).set_axis(data.letters)

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        series = {"Published puzzles": data.published, "Bees for comparison": data.possible}
        marks.letter_dots(ax, data.letters, series, inks.contrast)
        label = "Share that have the letter" if kind == "letter" else "Share with it in the center"
        marks.axis_label(ax.yaxis, label, "Share")
        marks.percents(ax.yaxis)

    most, least = (upper(end) + tied(favour, favour[end]) for end in (favour.idxmax(), favour.idxmin()))
    where = "In the hive" if kind == "letter" else "In the center"
    title = f"{where}, {most} is the most over-represented and {least} the most under-represented"
    subtitle = "Letters in order of the difference between the two shares"
    if kind == "letter":
        subtitle += _absent_pair(preferences, favour.idxmin(), -favour.min())
    return chart_of(ax, title, subtitle, data=data, draw=draw, source=source_of(preferences))


def _absent_pair(preferences: pd.DataFrame, letter: str, shortfall: float) -> str:
    """A caution, if a letter is published, but never in a pair that is common enough to explain half its shortfall."""
    with_letter = preferences[preferences.letters.str.contains(letter, regex=False)]
    absent = with_letter[(with_letter.kind == "pair") & (with_letter.published == 0)]
    if not with_letter.published.any() or not absent.possible.max() >= shortfall / 2 > 0:
        return ""
    pair = ranked(absent, "possible", "letters").iloc[0]
    both = series(list(upper(pair.letters)))
    return (
        f". One pair may be the cause: no published puzzle has both {both}, but {percent(pair.possible)} of the bees do"
    )


def editor_pairs(preferences: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """The editor's use of each pair of letters, from `times.preferences`."""
    data = preferences[preferences.kind == "pair"]
    if not data.possible.any():
        return nothing(NO_BEES, data, ax)
    data = data.assign(difference_in_points=(100 * (data.published - data.possible)).round(10))
    points = data.set_index("letters").difference_in_points.sort_index()
    ends = {"Avoided": points[points < 0].nsmallest(4), "Favoured": points[points > 0].nlargest(4)}
    named = {
        heading: {pair: f"{value:+.1f}".replace("-", "−") for pair, value in end.items()}
        for heading, end in ends.items()
        if len(end)
    }

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        colours = grids.ramp(inks.accent, grids.faintest(inks), inks.contrast)
        limit = max(points.abs().max(), 1)
        scale, label = Normalize(-limit, limit), "avoided  ·  favoured"
        grids.pair_grid(ax, points, colours=colours, scale=scale, label=label, named=named)

    most, least = (
        series(list(upper(pair))) + tied(points, points[pair]) for pair in (points.idxmax(), points.idxmin())
    )
    title = f"Against the bees for comparison, the editor most avoids {least}, and most favours {most}"
    subtitle = (
        "The share of published puzzles with both letters, less that of the bees for comparison, in percentage points"
    )
    subtitle += ". A dot: no bee has both"
    height = grids.pair_height(data.letters)
    return chart_of(ax, title, subtitle, data=data, draw=draw, height=height, source=source_of(preferences))


def learning_curve(curve: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """Agreement against the number of puzzles learnt from, from `times.learning_curve`."""
    if not curve.f1.any():
        return nothing(NO_PUZZLES, curve, ax)
    shown = curve.sort_values(["puzzles", "f1"])
    last = shown.iloc[-1]
    lines = {"precision": "Precision", "recall": "Recall", "f1": "F1"}

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        styles: dict[str, dict[str, Any]] = {
            "precision": {"color": inks.muted, "linewidth": 1},
            "recall": {"color": inks.muted, "linewidth": 1, "linestyle": "--"},
            "f1": {"color": marks.main_colour(ax, curve), "marker": "o", "ms": 5},
        }
        bottom = max(curve[list(lines)].min().min() - 0.02, 0)
        gap = (1 - bottom) * marks.font(ax, 0.19) / max(marks.inches(ax)[1] - marks.font(ax, 0.6), 0.3)
        places = marks.spread(last[list(lines)].tolist(), gap, bottom, 1)
        edge = 1.05 * max(last.puzzles, 1)
        for (column, label), y in zip(lines.items(), places, strict=True):
            ax.plot(shown.puzzles, shown[column], clip_on=False, **styles[column])
            ax.plot([last.puzzles, edge], [last[column], y], color=inks.grey, linewidth=0.7, clip_on=False)
            marks.note(ax, f"{label} {last[column]:.3f}", edge, y, dx=3, color=styles[column]["color"])
        ax.set(xlim=(0, max(last.puzzles, 1)), ylim=(bottom, 1))
        marks.axis_label(ax.yaxis, "Agreement on later puzzles", "Agreement")
        ax.grid(axis="y")
        marks.numbers(ax.xaxis, "Earlier puzzles learnt from", grid=False)

    title = f"Learning from {count(last.puzzles, 'puzzle')} takes F1 from {shown.f1.iloc[0]:.3f} to {last.f1:.3f}"
    subtitle = "Judged only on puzzles later than all those learnt from"
    return chart_of(ax, title, subtitle, data=curve, draw=draw)
