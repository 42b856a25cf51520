"""The editor's verdicts on a few words, through time."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.dates import ConciseDateFormatter

from hivewalk.charts import marks
from hivewalk.publish import described, in_style, new_axes, nothing
from hivewalk.words import upper

_MOST_ROWS = 20  # as many as a slide has room for


@in_style()
def word_timeline(verdicts: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """A row for each word in some rows of `times.verdicts`, and a mark for each verdict.

    A grey bar joins two verdicts that differ. The words are in order of their first change, and only the first
    twenty are drawn.
    """
    if verdicts.empty:
        return nothing("There is no word to follow that fits a puzzle", verdicts, ax)
    data = verdicts[["date", "word", "accepted"]].sort_values(["date", "word"], ignore_index=True)
    before = data.groupby("word")[["date", "accepted"]].shift()
    changes = data.assign(since=before.date)[before.date.notna() & (before.accepted != data.accepted)]
    words = list(dict.fromkeys([*changes.word, *data.word]))
    rows = {word: row for row, word in enumerate(words[:_MOST_ROWS])}
    data, changes = data[data.word.isin(list(rows))], changes[changes.word.isin(list(rows))]
    accepted, refused = data[data.accepted], data[~data.accepted]

    ax = ax or new_axes(1.1 + 0.28 * len(rows))
    inks = marks.prepare(ax)
    ax.xaxis_date()
    ax.use_sticky_edges = False  # or the margin would end at a bar
    ax.scatter(accepted.date, accepted.word.map(rows), 22, color=inks.accent, label="Accepted", zorder=2)
    ax.scatter(
        refused.date, refused.word.map(rows), 22, color=inks.contrast, marker="x", lw=1.2, label="Refused", zorder=2
    )
    if len(changes):
        waits = changes.date - changes.since
        ax.barh(
            changes.word.map(rows), waits, 0.6, changes.since, color=inks.muted, alpha=0.3, label="Changed in between"
        )
    marks.rows(ax, map(upper, rows))
    ax.set_ylim(top=-1.6)  # room for the key
    ax.margins(x=0.02)
    ax.xaxis.set_major_formatter(ConciseDateFormatter(ax.xaxis.get_major_locator()))
    ax.legend(loc="upper right", ncols=3, fontsize=marks.font(ax, 9.5), labelcolor=inks.ink, frameon=False)

    title = "When each word was accepted, and when it was refused"
    subtitle = "A mark for each puzzle in which it could be played"
    if len(words) > len(rows):
        subtitle += f". These are {len(rows)} of the {len(words):,} words"
    return described(ax, title, subtitle, data=data, source=verdicts)
