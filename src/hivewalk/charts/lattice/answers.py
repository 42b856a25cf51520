"""The chart of a board's answers under several dictionaries."""

import math

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.patches import Circle

from hivewalk.charts.lattice.boards import NO_WORDS
from hivewalk.charts.marks import ScaledText
from hivewalk.charts.reading import square
from hivewalk.prose import count
from hivewalk.publish import described, in_style, new_axes, nothing, palette, short, text_width
from hivewalk.words import mask, upper

_CELL, _POINTS = 0.19, 8.5  # the side in inches of a dot's square, which is the unit of the axes; and the text to suit
_ACROSS = 32  # the cells in a blog column


@in_style()
def acceptance(verdicts: pd.DataFrame, ax: Axes | None = None, most: int = 60) -> Axes:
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
    words = [short(upper(mask(word)), 1.1, _POINTS) for word in shown.index]
    names = [short(name, 1, _POINTS) for name in shown]
    word_cells, name_cells = (max(text_width(text, _POINTS) for text in texts) / _CELL for texts in (words, names))
    least = word_cells + len(names) + 1.5
    # The words run down as many blocks as fit side by side, with one block for eight words at most.
    fitting = max(1, _ACROSS // least)
    block_cells, rows = _ACROSS / fitting, math.ceil(len(words) / min(fitting, math.ceil(len(words) / 8)))

    ax = ax or new_axes(_CELL * (name_cells + rows + 1.5))
    ax.set_axis_off()
    inks, height = palette(ax), _POINTS / 72 / _CELL
    colours = inks.dictionaries(shown)
    for i, (word, accepted) in enumerate(zip(words, shown.to_numpy(), strict=True)):
        block, y = divmod(i, rows)
        places = [block * block_cells + word_cells + 1 + column for column in range(len(names))]
        fills = [colours[name] if yes else inks.pale for name, yes in zip(shown, accepted, strict=True)]
        ax.add_collection(PatchCollection([Circle((x, y), 0.28) for x in places], facecolors=fills, linewidths=0))
        ax.add_artist(ScaledText(places[0] - 0.65, y, word, height, ha="right", va="center", color=inks.ink))
        if y == 0:
            for x, name in zip(places, names, strict=True):
                ax.add_artist(ScaledText(x, -0.7, name, height, rotation=90, ha="center", color=inks.ink))
    ax.set(xlim=(0, max(_ACROSS, least)), ylim=(rows - 0.4, -1.1 - name_cells), aspect="equal")

    title = f"The lists agree on {len(table) - len(disputed)} of the {count(len(table), 'answer')}"
    title += f" on {verdicts.attrs.get('board', 'the board')}"
    which = f"The first {most} of the other" if len(disputed) > most else "The other"
    subtitle = f"{which} {len(disputed)}: a coloured dot means that the list has the word"
    return described(ax, title, subtitle, data=verdicts)
