"""Charts of word lists."""

import pandas as pd
from matplotlib.axes import Axes

from hivewalk.charts import grids, marks
from hivewalk.charts.chart import Chart, chart_of, nothing
from hivewalk.charts.reading import in_order, ranked, square
from hivewalk.prose import count, tied
from hivewalk.publish import short


def list_sizes(cleaning: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """Words kept and entries dropped, from `words.cleaning`."""
    if not cleaning.entries.sum():
        return nothing("There are no words", cleaning, ax)
    kept = cleaning[cleaning.fate == "kept"].groupby("dictionary").entries.sum()
    kept = kept.sort_values(ascending=False, kind="stable")
    total = cleaning.groupby("dictionary").entries.sum()[kept.index]

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        colours = inks.dictionaries(kept.index)
        ax.barh(range(len(kept)), total, 0.66, color=inks.pale)
        ax.barh(range(len(kept)), kept, 0.66, color=[colours[name] for name in kept.index])
        for row, name in enumerate(kept.index):
            marks.note(ax, f"{kept[name]:,}", kept[name], row, size=marks.row_font(ax, len(kept), 9))
        marks.rows(ax, kept.index)
        marks.numbers(ax.xaxis, "Entries", grid=False)

    title = f"{short(kept.index[0], 2)} has {count(kept.iloc[0], 'word')}"
    if len(kept) > 1:
        title += f"; {short(kept.index[-1], 2)} has {kept.iloc[-1]:,}"
    subtitle = "Words kept by cleaning, in colour, and entries dropped, in grey"
    return chart_of(ax, title, subtitle, data=cleaning, draw=draw, height=0.7 + 0.36 * len(kept))


def word_lengths(lengths: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """The share of each list's words at each length, from `words.word_lengths`."""
    if lengths.empty:
        return nothing("There are no words", lengths, ax)
    counts = square(lengths, "length", "dictionary", "words")
    counts = counts.reindex(range(1, lengths.length.max() + 2)).fillna(0)
    shares = counts / counts.sum()
    means = counts.mul(counts.index, axis=0).sum() / counts.sum()

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        top = shares.max().max() * 1.05
        colours, size = inks.dictionaries(shares), marks.row_font(ax, 1.2 * shares.shape[1], 9)
        places = marks.spread(
            shares.max().tolist(), top * size / 50 / max(marks.inches(ax)[1] - marks.font(ax, 0.6), 0.3), 0, top
        )
        right = shares.index[(shares > 0.001).any(axis=1)].max() + 1
        for name, place in zip(shares, places, strict=True):
            ax.plot(shares.index, shares[name], color=colours[name])
            ax.plot([right * 1.03, right * 1.07], [place, place], color=colours[name], clip_on=False)
            marks.note(
                ax, f"{short(name, marks.font(ax, 1.2), size)}: {means[name]:.1f}", right * 1.07, place, size=size
            )
        ax.set(xlim=(1, right), ylim=(0, top), ylabel="Share of the list")
        marks.numbers(ax.xaxis, "Letters in the word", grid=False)
        marks.percents(ax.yaxis)
        ax.grid(axis="y")

    low, high = f"{means.min():.1f}", f"{means.max():.1f}"
    span = low if low == high else f"{low} to {high}"
    title = f"The average word has {span} letters"
    return chart_of(ax, title, "Words by length, with each list's mean", data=lengths, draw=draw)


def _percent(share: float) -> str:
    """100% only for all."""
    return f"{min(share, 0.99) if share < 1 else 1:.0%}"


def overlap(pairs: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """How much of each list is in each other, from `words.overlap`."""
    others = pairs[pairs.dictionary != pairs.other]
    if others.empty:
        return nothing("Overlap needs two lists", pairs, ax)
    most = ranked(others, "share", "dictionary", "other").iloc[0]
    shares = square(others, "dictionary", "other", "share")
    shares = shares.loc[in_order(pairs, shares.index)]
    title = f"{short(most.other, 2)} has {_percent(most.share)} of the words in {short(most.dictionary, 2)}"
    if most.share < 1:
        title += ", the closest that one list comes to holding another"
    title += tied(others.share, most.share)
    subtitle = "The share of each row's words that are in the column's list"

    def draw(ax: Axes) -> None:
        marks.prepare(ax)
        grids.matrix(ax, shares, _percent, 0, 1)

    return chart_of(ax, title, subtitle, data=pairs, draw=draw, height=1.1 + 0.4 * len(shares))
