"""Charts of a board's answers under several dictionaries."""

import math
from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from hivewalk.charts import marks
from hivewalk.charts.chart import Chart, chart_of, nothing
from hivewalk.charts.lattice.boards import NO_WORDS
from hivewalk.charts.reading import ranked, square
from hivewalk.prose import count
from hivewalk.publish import short, text_width
from hivewalk.words import mask, upper

_CELL = 0.21  # the width, in inches, of a dot's place in the acceptance chart, with text of 8.5 points


def answer_counts(
    counts: pd.DataFrame, marks_at: Mapping[str, int] | None = None, ax: Axes | None = None, puzzle: str = "The board"
) -> Chart:
    """Each list's number of answers, from `lattice.answer_counts`, against named levels such as the ratings."""
    if counts.empty:
        return nothing("There are no lists", counts, ax)
    shown = ranked(counts, "words", "dictionary")
    levels = dict(marks_at or {})

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        colours, small = inks.dictionaries(shown.dictionary), marks.font(ax, 8)
        size = marks.row_font(ax, len(shown) + 2, 9)
        right = max([shown.words.max(), *levels.values(), 1]) * 1.03
        ax.barh(range(len(shown)), shown.words, 0.62, color=[colours[name] for name in shown.dictionary])
        for y, words in enumerate(shown.words):
            marks.note(ax, f"{words:,}", right, y, dx=1, size=size, weight="bold")
        widest = max(text_width(name, small) for name in [*levels, ""]) + 0.06
        gap = right * widest / (0.67 * marks.inches(ax)[0])
        places = marks.spread(list(levels.values()), gap, 0, right)
        heights = [len(shown) - 0.4, -0.45, -0.75]  # up through the bars, then across to the label
        for (name, level), x in zip(levels.items(), places, strict=True):
            ax.plot([level, level, x], heights, color=inks.ink, linewidth=0.7, clip_on=False, zorder=0.5)
            marks.note(ax, f"{name}\n{level}", x, -0.75, dx=0, dy=2, size=small)
        ax.set_xlim(0, right)
        marks.rows(ax, shown.dictionary, size * 9.5 / 9)
        marks.numbers(ax.xaxis, "Answers", grid=False)

    top, bottom = shown.iloc[0], shown.iloc[-1]
    title = f"{puzzle} has {count(top.words, 'answer')} in {short(top.dictionary, 2)}"
    if len(shown) > 1:
        title += f" and {bottom.words:,} in {short(bottom.dictionary, 2)}"
    subtitle = "Answers by dictionary"
    if levels:
        subtitle += ", against the figures printed with the puzzle"
    return chart_of(ax, title, subtitle, data=counts, draw=draw, height=1.3 + 0.36 * len(shown))


def acceptance(verdicts: pd.DataFrame, ax: Axes | None = None, most: int = 60) -> Chart:
    """Which lists accept the answers that they disagree on, from `lattice.acceptance`."""
    if verdicts.empty:
        return nothing(NO_WORDS, verdicts, ax)
    table = square(verdicts, "word", "dictionary", "accepted").astype(bool)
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

    def rows_in(width: float, size: float = 8.5) -> int:
        """The words run down as many blocks as fit side by side, with one block for eight words at most."""
        fitting = int((width - 0.5 * size / 8.5) / (_CELL * size / 8.5) / block_cells)
        blocks = max(1, min(fitting, math.ceil(len(shown) / 8)))
        return math.ceil(len(shown) / blocks)

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        width, height = marks.inches(ax)
        colours, heads = inks.dictionaries(shown), min(1, 0.35 * height)
        sizes = np.linspace(1, 0.3, 15) * marks.font(ax, 8.5)
        size = next((s for s in sizes if rows_in(width, s) * s <= 0.8 * 72 * (height - heads - 0.1)), sizes[-1])
        rows = rows_in(width, size)
        ticks: dict[int, str] = {}
        for i, (label, accepted) in enumerate(zip(labels, shown.to_numpy(), strict=True)):
            block, y = divmod(i, rows)
            left = block * block_cells + label_cells
            dots = [colours[name] if yes else inks.pale for name, yes in zip(shown, accepted, strict=True)]
            ax.scatter(range(left, left + lists), [y] * lists, s=size**2 * 0.8, c=dots, linewidths=0)
            marks.note(ax, label, left, y, dx=-size, size=size)
            ticks |= dict(enumerate(shown, left))
        ax.xaxis.tick_top()
        ax.set_xticks(list(ticks), [short(name, heads, size) for name in ticks.values()], rotation=90, size=size)
        ax.set(xlim=(0, max(max(ticks) + 1, width / 0.3)), ylim=(rows - 0.4, -0.7), yticks=[])
        ax.tick_params(length=0)
        ax.spines[:].set_visible(False)

    title = f"The lists agree on {len(table) - len(disputed)} of the {count(len(table), 'answer')}"
    title += f" on {verdicts.attrs.get('board', 'the board')}"
    which = f"The first {most} of the other" if len(disputed) > most else "The other"
    subtitle = f"{which} {len(disputed)}: a coloured dot means that the list has the word"
    height = 1.2 + 0.19 * rows_in(6.08)
    return chart_of(ax, title, subtitle, data=verdicts, draw=draw, height=height)


def commonness_dial(dial: pd.DataFrame, target: int | None = None, ax: Axes | None = None) -> Chart:
    """The number of answers at each SCOWL size, from `lattice.commonness_dial`, against a printed count."""
    if not dial.words.any():
        return nothing(NO_WORDS, dial, ax)
    shown = dial.sort_values("size")

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        ax.plot(
            shown["size"],
            shown.words,
            "o-",
            color=inks.accent,
            ms=marks.font(ax, 6),
            clip_on=False,
        )
        for size, words in zip(shown["size"], shown.words, strict=True):
            marks.note(ax, f"{words:,}", size, words, dx=0, dy=marks.font(ax, 7), backed=True)
        if target:
            ax.axhline(target, color=inks.muted, linewidth=1, linestyle="--")
            marks.note(ax, f"printed\n{target}", 83, target, color=inks.muted)
        ax.set(xticks=shown["size"], xlim=(7, 83), ylim=(0, max(dial.words.max(), target or 0) * 1.13))
        marks.axis_label(
            ax.xaxis, "SCOWL size: from only the commonest words (10) to very rare ones (80)", "SCOWL size"
        )
        marks.numbers(ax.yaxis, "Answers")

    first, last = shown.words.iloc[[0, -1]]
    smallest, largest = shown["size"].iloc[[0, -1]]
    title = f"From SCOWL size {smallest} to size {largest}, "
    title += f"{dial.attrs.get('board', 'the board')} goes from {first:,} to {count(last, 'answer')}"
    return chart_of(ax, title, "Answers as ever rarer words are let in", data=dial, draw=draw, height=2.9)
