"""Charts of a board's answers under several dictionaries."""

import math
from collections.abc import Mapping

import pandas as pd
from matplotlib.axes import Axes

from hivewalk.charts.core import marks
from hivewalk.charts.core.chart import Chart, finish, nothing, source_of
from hivewalk.charts.core.style import INK, MUTED, PALE, colour
from hivewalk.charts.core.text import short, text_width
from hivewalk.charts.lattice.boards import NO_WORDS
from hivewalk.prose import count, series
from hivewalk.words import mask, upper

_CELL = 0.21  # the width, in inches, of a dot's place in the acceptance chart


def answer_counts(
    counts: pd.DataFrame, marks_at: Mapping[str, int] | None = None, ax: Axes | None = None, puzzle: str = "The board"
) -> Chart:
    """Each list's number of answers, from `lattice.answer_counts`, against named levels such as the ratings."""
    if counts.empty:
        return nothing("There are no lists", counts, ax)
    shown = counts.sort_values("words", ascending=False, kind="stable")
    levels = dict(marks_at or {})

    def draw(ax: Axes) -> None:
        right = max([shown.words.max(), *levels.values(), 1]) * 1.03
        ax.barh(range(len(shown)), shown.words, 0.62, color=[colour(name) for name in shown.dictionary])
        for y, words in enumerate(shown.words):
            marks.note(ax, f"{words:,}", right, y, dx=1, weight="bold")
        widest = max(text_width(name, 8) for name in [*levels, ""]) + 0.06
        gap = right * widest / (marks.inches(ax)[0] - 2)
        places = marks.spread(list(levels.values()), gap, 0, right)
        heights = [len(shown) - 0.4, -0.45, -0.75]  # up through the bars, then across to the label
        for (name, level), x in zip(levels.items(), places, strict=True):
            ax.plot([level, level, x], heights, color=INK, linewidth=0.7, clip_on=False, zorder=0.5)
            marks.note(ax, f"{name}\n{level}", x, -0.75, dx=0, dy=2, size=8)
        ax.set_xlim(0, right)
        marks.rows(ax, shown.dictionary)
        marks.numbers(ax.xaxis, "Answers", grid=False)

    top, bottom = shown.iloc[0], shown.iloc[-1]
    title = f"{puzzle} has {count(top.words, 'answer')} in {short(top.dictionary, 2)}"
    if len(shown) > 1:
        title += f" and {bottom.words:,} in {short(bottom.dictionary, 2)}"
    subtitle = "Answers by dictionary"
    if levels:
        subtitle += ", against the figures printed with the puzzle"
    chart = Chart(
        title=title, subtitle=subtitle, source=source_of(counts), data=counts, draw=draw, height=1.3 + 0.36 * len(shown)
    )
    return finish(chart, ax)


def acceptance(verdicts: pd.DataFrame, ax: Axes | None = None, most: int = 60) -> Chart:
    """Which lists accept the answers that they disagree on, from `lattice.acceptance`."""
    if verdicts.empty:
        return nothing(NO_WORDS, verdicts, ax)
    table = marks.square(verdicts, "word", "dictionary", "accepted").astype(bool)
    disputed = table[~table.all(axis=1)]
    if disputed.empty:
        reason = "The lists agree on every answer" if table.shape[1] > 1 else "There is only one list"
        return nothing(reason, verdicts, ax)
    # The most widely accepted come first, and words with the same verdicts stay together.
    order = sorted(disputed.index, key=lambda word: (-disputed.loc[word].sum(), tuple(~disputed.loc[word]), word))
    shown = disputed.loc[order[:most]]
    labels = [short(upper(mask(word)), 1.1, 8.5) for word in shown.index]
    lists = shown.shape[1]
    label_cells = math.ceil(max(text_width(label, 8.5) for label in labels) / _CELL) + 1
    block_cells = label_cells + lists

    def rows_in(width: float) -> int:
        """The words run down as many blocks as fit side by side, with one block for eight words at most."""
        fitting = int((width - 0.5) / _CELL / block_cells)
        blocks = max(1, min(fitting, math.ceil(len(shown) / 8)))
        return math.ceil(len(shown) / blocks)

    def draw(ax: Axes) -> None:
        width, height = marks.inches(ax)
        rows = rows_in(width)
        ticks: dict[int, str] = {}
        size = min(8.5, 0.75 * 72 * (height - 1.1) / rows)
        for i, (label, accepted) in enumerate(zip(labels, shown.to_numpy(), strict=True)):
            block, y = divmod(i, rows)
            left = block * block_cells + label_cells
            inks = [colour(name) if yes else PALE for name, yes in zip(shown, accepted, strict=True)]
            ax.scatter(range(left, left + lists), [y] * lists, s=size**2 * 0.8, c=inks, linewidths=0)
            marks.note(ax, label, left, y, dx=-9, size=size)
            ticks |= dict(enumerate(shown, left))
        ax.xaxis.tick_top()
        ax.set_xticks(list(ticks), [short(name, 1, 8.5) for name in ticks.values()], rotation=90, size=8.5)
        ax.set(xlim=(0, max(max(ticks) + 1, width / 0.3)), ylim=(rows - 0.4, -0.7), yticks=[])
        ax.tick_params(length=0)
        ax.spines[:].set_visible(False)

    title = f"The lists agree on {len(table) - len(disputed)} of the {count(len(table), 'answer')}"
    which = f"The first {most} of the other" if len(disputed) > most else "The other"
    subtitle = f"{which} {len(disputed)}: a coloured dot means that the list has the word"
    height = 1.2 + 0.19 * rows_in(6.08)
    chart = Chart(title=title, subtitle=subtitle, source=source_of(verdicts), data=verdicts, draw=draw, height=height)
    return finish(chart, ax)


def commonness_dial(dial: pd.DataFrame, target: int | None = None, ax: Axes | None = None) -> Chart:
    """The number of answers at each SCOWL size, from `lattice.commonness_dial`, against a printed count."""
    if not dial.words.any():
        return nothing(NO_WORDS, dial, ax)

    def draw(ax: Axes) -> None:
        ax.plot(dial["size"], dial.words, "o-", color=colour("scowl"), clip_on=False)
        for size, words in zip(dial["size"], dial.words, strict=True):
            marks.note(ax, f"{words:,}", size, words, dx=0, dy=7, bbox=marks.BACKED)
        if target:
            ax.axhline(target, color=MUTED, linewidth=1, linestyle="--")
            marks.note(ax, f"printed\n{target}", 83, target, color=MUTED)
        ax.set(xticks=dial["size"], xlim=(7, 83), ylim=(0, max(dial.words.max(), target or 0) * 1.13))
        ax.set_xlabel("SCOWL size: from only the commonest words (10) to very rare ones (80)")
        marks.numbers(ax.yaxis, "Answers")

    first, last = dial.words.iloc[[0, -1]]
    title = f"From the commonest words to the rarest, the count goes from {first:,} to {last:,}"
    if target:
        distance = (dial.words - target).abs()
        nearest = dial[distance == distance.min()]
        sizes = series([str(size) for size in nearest["size"][nearest.words == nearest.words.iloc[0]]])
        title = f"At size {sizes}, SCOWL gives {count(nearest.words.iloc[0], 'answer')}; the printed list had {target}"
    chart = Chart(
        title=title,
        subtitle="Answers as ever rarer words are let in",
        source=source_of(dial),
        data=dial,
        draw=draw,
        height=2.9,
    )
    return finish(chart, ax)
