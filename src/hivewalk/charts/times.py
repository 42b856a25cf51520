"""Charts of dictionaries against the published puzzles."""

from numbers import Real

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from hivewalk.bee import Bee, as_bee, standing
from hivewalk.charts import marks
from hivewalk.charts.all_bees import NO_BEES, these_bees
from hivewalk.charts.point_labels import label_points
from hivewalk.errors import BadValueError
from hivewalk.prose import count, percent, sentences
from hivewalk.publish import described, in_style, new_axes, nothing, short

NO_PUZZLES = "There are no puzzles to compare with"


@in_style()
def precision_recall(scores: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Every list's precision and recall, from `times.agreements`, with the SCOWL sizes joined as a curve."""
    if scores.empty:
        return nothing(NO_PUZZLES, scores, ax)
    sizes = scores[scores.dictionary.str.fullmatch(r"scowl-\d\d")].sort_values("dictionary")
    shown = scores.sort_values(["f1", "dictionary"], ascending=[False, True])
    best = shown.iloc[0]
    editor = scores.attrs.get("editor", "the editor")

    ax = ax or new_axes(4.2)
    inks = marks.prepare(ax)
    colours = inks.dictionaries(shown.dictionary)
    (curve,) = ax.plot(sizes.recall, sizes.precision, color=inks.grey, linewidth=1.2)
    for row in shown.itertuples():
        label, size = f"{short(row.dictionary, 1.3)}: {row.f1:.3f}", 9 if row.dictionary == best.dictionary else 6
        ax.plot(row.recall, row.precision, "o", color=colours[row.dictionary], ms=size, label=label)
    left, bottom = (np.floor(scores[axis].min() * 10 - 0.3) / 10 for axis in ("recall", "precision"))
    ax.set_xlim(max(left, -0.02), 1 + 0.025 * (1 - left))  # so that a dot at 0% or 100% is whole
    ax.set_ylim(max(bottom, -0.02), 1 + 0.06 * (1 - bottom))  # and has room for a label above it
    ax.spines["left"].set_visible(True)
    marks.shares(ax.xaxis, f"Recall: {editor}'s answers that the list has", "Recall")
    marks.shares(ax.yaxis, f"Precision: its answers that {editor} accepts", "Precision")
    label_points(ax, ax.lines[-len(shown) :], curve)

    title = f"No list here plays more like {editor} than {short(best.dictionary, 2)}, with an F1 of {best.f1:.3f}"
    subtitle = "Each list with its F1. The top right corner is perfect agreement"
    if len(sizes) > 1:
        subtitle += "; the curve joins the sizes of SCOWL"
    source = sentences(scores.attrs.get("rules", ""), "Dictionaries as labelled")
    return described(ax, title, subtitle, data=scores, source=source)


@in_style()
def published_scores(
    published: pd.DataFrame, bees: pd.DataFrame, ax: Axes | None = None, mark: tuple[Bee | str, int] | None = None
) -> Axes:
    """The scores of published puzzles, from `times.published`, over those of a survey.

    `mark` is a bee and its score, to be shown among them.
    """
    if mark is not None and not (isinstance(mark, tuple | list) and len(mark) == 2 and isinstance(mark[1], Real)):
        raise BadValueError(f'mark must be a bee and its score, as in ("O/BEJKUX", 39), not {mark!r}.')
    if published.empty or bees.empty:
        return nothing(NO_BEES if bees.empty else NO_PUZZLES, bees, ax)
    kind = "published puzzle" if "published" in published.attrs.get("rules", "") else "puzzle"  # or a reader's own
    highest, puzzles = published.score.max(), count(len(published), kind)
    top = max(bees.score.quantile(0.99), highest, mark[1] if mark else 0)
    step = 20 * int(np.ceil(top / 1500))
    edges = np.arange(0, top + step + 1, step).astype(int)
    data = pd.DataFrame({"score_from": edges[:-1]})
    data["published"] = np.histogram(published.score, edges)[0] / len(published)
    data["possible"] = np.histogram(bees.score, edges)[0] / len(bees)

    ax = ax or new_axes()
    inks = marks.prepare(ax)
    scope = "in all" if these_bees(bees) == "all bees" else "for comparison"
    ax.stairs(data.possible, edges, fill=True, color=inks.grey, label=f"{count(len(bees), 'bee')} {scope}")
    outline = ax.stairs(data.published, edges, color=inks.contrast, linewidth=2, label=puzzles)
    marks.from_zero(ax, outline)
    ax.legend(fontsize=marks.font(ax, 9.5), labelcolor=inks.ink, frameon=True, facecolor=inks.paper, edgecolor="none")
    ax.grid(axis="y")
    marks.shares(ax.yaxis, "Share of puzzles, or of bees", "Share")
    marks.numbers(ax.xaxis, "Score", grid=False)

    title = f"The best of {puzzles} scores {highest:,}"
    if mark:
        bee, score = as_bee(mark[0]), mark[1]
        dx = 4 if score < 0.7 * edges[-1] else -4
        ax.axvline(score, color=inks.ink, linewidth=1.2)
        marks.note(ax, f"{bee}: {score:,}", score, 1, dx=dx, dy=-1, backed=True, xycoords=ax.get_xaxis_transform())
        title = f"{bee} outscores {percent(standing(score, published)[1])} of {puzzles}"
    elif (share := (bees.score > highest).mean()) >= 0.01:
        title += f", but {percent(share)} of {these_bees(bees)} score more"
    subtitle = f"Scores in bands of {step} points"
    if beyond := (bees.score > edges[-1]).sum():
        subtitle += f", leaving out {count(beyond, 'bee')} above {edges[-1]:,}"
    return described(ax, title, subtitle, data=data, source=[bees, published])
