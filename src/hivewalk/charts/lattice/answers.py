"""Charts of a board's answers under several dictionaries."""

import math
from collections.abc import Mapping

import pandas as pd
from matplotlib.axes import Axes

from hivewalk.charts.core import marks
from hivewalk.charts.core.chart import Chart, finish, nothing, source_of
from hivewalk.charts.core.style import INK, MUTED, PALE, colour, short, text_width
from hivewalk.charts.lattice.boards import NO_WORDS
from hivewalk.prose import count, series
from hivewalk.words import mask, upper


def answer_counts(
    counts: pd.DataFrame, marks_at: Mapping[str, int] | None = None, ax: Axes | None = None, puzzle: str = "The board"
) -> Chart:
    """Each list's number of answers, from `lattice.answer_counts`, against named levels such as the ratings."""
    if counts.empty:
        return nothing("There are no lists", counts, ax)
    shown, levels = counts.sort_values("words", ascending=False, kind="stable"), dict(marks_at or {})

    def draw(ax: Axes) -> None:
        right = max([shown.words.max(), *levels.values(), 1]) * 1.03
        ax.barh(range(len(shown)), shown.words, 0.62, color=[colour(name) for name in shown.dictionary])
        for y, words in enumerate(shown.words):
            marks.note(ax, f"{words:,}", right, y, 1, weight="bold")
        gap = right * max(text_width(name, 8) + 0.06 for name in [*levels, ""]) / (marks.inches(ax)[0] - 2)
        for (name, level), x in zip(levels.items(), marks.spread(list(levels.values()), gap, 0, right), strict=True):
            ax.plot(
                [level, level, x], [len(shown) - 0.4, -0.45, -0.75], color=INK, linewidth=0.7, clip_on=False, zorder=0.5
            )
            marks.note(ax, f"{name}\n{level}", x, -0.75, 0, 2, size=8)
        ax.set_xlim(0, right)
        marks.rows(ax, shown.dictionary)
        marks.numbers(ax.xaxis, "Answers", grid=False)

    top, bottom = shown.iloc[0], shown.iloc[-1]
    title = f"{puzzle} has {count(top.words, 'answer')} in {short(top.dictionary, 2)}"
    title += f" and {bottom.words:,} in {short(bottom.dictionary, 2)}" * (len(shown) > 1)
    subtitle = "Answers by dictionary" + ", against the figures printed with the puzzle" * bool(levels)
    return finish(Chart(title, subtitle, source_of(counts), counts, draw, 1.3 + 0.36 * len(shown)), ax)


def acceptance(verdicts: pd.DataFrame, ax: Axes | None = None, most: int = 60) -> Chart:
    """Which lists accept the answers that they disagree on, from `lattice.acceptance`."""
    if verdicts.empty:
        return nothing(NO_WORDS, verdicts, ax)
    table = marks.square(verdicts, "word", "dictionary", "accepted").astype(bool)
    disputed = table[~table.all(axis=1)]
    if disputed.empty:
        return nothing(
            "The lists agree on every answer" if table.shape[1] > 1 else "There is only one list", verdicts, ax
        )
    order = sorted(disputed.index, key=lambda word: (-disputed.loc[word].sum(), tuple(~disputed.loc[word]), word))
    shown = disputed.loc[order[:most]]
    labels = [short(upper(mask(word)), 1.1, 8.5) for word in shown.index]
    lists, label_cells = shown.shape[1], math.ceil(max(text_width(label, 8.5) for label in labels) / 0.21) + 1

    def blocks(width: float) -> int:
        return max(1, min(int((width - 0.5) / 0.21 / (label_cells + lists)), math.ceil(len(shown) / 8)))

    def draw(ax: Axes) -> None:
        width, height = marks.inches(ax)
        rows, ticks = math.ceil(len(shown) / blocks(width)), dict[int, str]()
        size = min(8.5, 0.75 * 72 * (height - 1.1) / rows)
        for i, (label, accepted) in enumerate(zip(labels, shown.to_numpy(), strict=True)):
            left, y = i // rows * (label_cells + lists) + label_cells, i % rows
            inks = [colour(name) if yes else PALE for name, yes in zip(shown, accepted, strict=True)]
            ax.scatter(range(left, left + lists), [y] * lists, size**2 * 0.8, inks, linewidths=0)
            marks.note(ax, label, left, y, -9, size=size)
            ticks |= dict(enumerate(shown, left))
        ax.xaxis.tick_top()
        ax.set_xticks(list(ticks), [short(name, 1, 8.5) for name in ticks.values()], rotation=90, size=8.5)
        ax.set(xlim=(0, max(max(ticks) + 1, width / 0.3)), ylim=(rows - 0.4, -0.7), yticks=[])
        ax.tick_params(length=0)
        ax.spines[:].set_visible(False)

    title = f"The lists agree on {len(table) - len(disputed)} of the {count(len(table), 'answer')}"
    which = f"The first {most} of the other" if len(disputed) > most else "The other"
    subtitle = f"{which} {len(disputed)}: a coloured dot means that the list has the word"
    height = 1.2 + 0.19 * math.ceil(len(shown) / blocks(6.08))
    return finish(Chart(title, subtitle, source_of(verdicts), verdicts, draw, height), ax)


def commonness_dial(dial: pd.DataFrame, target: int | None = None, ax: Axes | None = None) -> Chart:
    """The number of answers at each SCOWL size, from `lattice.commonness_dial`, against a printed count."""
    if not dial.words.any():
        return nothing(NO_WORDS, dial, ax)

    def draw(ax: Axes) -> None:
        ax.plot(dial["size"], dial.words, "o-", color=colour("scowl"), clip_on=False)
        for size, words in zip(dial["size"], dial.words, strict=True):
            marks.note(ax, f"{words:,}", size, words, 0, 7, bbox=marks.BACKED)
        if target:
            ax.axhline(target, color=MUTED, linewidth=1, linestyle="--")
            marks.note(ax, f"printed\n{target}", 83, target, color=MUTED)
        ax.set(xticks=dial["size"], xlim=(7, 83), ylim=(0, max(dial.words.max(), target or 0) * 1.13))
        ax.set_xlabel("SCOWL size: from only the commonest words (10) to very rare ones (80)")
        marks.numbers(ax.yaxis, "Answers")

    title = (
        f"From the commonest words to the rarest, the count goes from {dial.words.iloc[0]:,} to {dial.words.iloc[-1]:,}"
    )
    if target:
        distance = (dial.words - target).abs()
        nearest = dial[distance == distance.min()]
        sizes = series([str(size) for size in nearest["size"][nearest.words == nearest.words.iloc[0]]])
        title = f"At size {sizes}, SCOWL gives {count(nearest.words.iloc[0], 'answer')}; the printed list had {target}"
    return finish(Chart(title, "Answers as ever rarer words are let in", source_of(dial), dial, draw, 2.9), ax)
