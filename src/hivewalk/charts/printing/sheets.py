"""Puzzles to print: one page to solve, and one of hints and answers. Offensive words are left out."""

from collections.abc import Iterable

import networkx as nx
import numpy as np
import pandas as pd

from hivewalk import bee, lattice
from hivewalk.bee import as_bee
from hivewalk.charts.bee.one_bee import draw_hive
from hivewalk.charts.core.chart import source_of
from hivewalk.charts.core.palette import GREY, INK
from hivewalk.charts.core.style import for_print
from hivewalk.charts.lattice.boards import draw_boards
from hivewalk.charts.printing.pages import Pages, Sheet
from hivewalk.errors import NoPuzzleError
from hivewalk.prose import count
from hivewalk.words import ordinary, printable, upper


def bee_sheet(
    puzzle: bee.Bee | str | pd.Series,
    words: Iterable[str],
    rules: bee.Rules = bee.RIDDLER,
    title: str = "Honeycomb puzzle",
    paper: str = "letter",
) -> Sheet:
    """A bee with its rules and ranks, then its hints and answers. `paper` is "letter" or "a4"."""
    hive, words = as_bee(puzzle, rules), printable(words)
    answers, hints = bee.solve(hive, words, rules), bee.hints(hive, words, rules)
    if answers.empty:
        raise NoPuzzleError(f"{hive} has no answers in {words.name}, so there is nothing to print. Try bee.choose.")
    lengths = np.unique(answers.word.str.len())
    shortest = "four letters or fewer" if rules.min_length < 4 else "four letters"
    scoring = {
        "standard": f"A word of {shortest} earns 1 point, and a longer one earns a point for each letter.",
        "length": "A word earns a point for each letter.",
        "flat": "Each word earns 1 point.",
    }
    by_length = ", ".join(f"{n} letters: {p}" for n, p in zip(lengths, rules.points(lengths), strict=True))
    with for_print():
        out = Pages(paper, source_of(answers))
        out.page(title)
        out.paragraph(
            f"Make words of {rules.min_length} letters or more from the letters in the hive. Every word must use the "
            f"center letter, {upper(hive.center)}. Letters may repeat. Names and hyphenated words do not count. "
            f"{scoring.get(str(rules.scoring), f'Points by length are {by_length}.')} "
            f"A pangram uses all {rules.size} letters, and earns {rules.pangram_bonus} more."
        )
        draw_hive(out.picture(3.6), hive)
        out.heading("Ranks")
        out.columns([f"{rank}: {points:,}" for rank, points in bee.ranks(hints.points).items()], most=5)
        out.ruled_to_the_foot()

        out.page("Hints and answers")
        totals = f"{count(hints.words, 'word')}, {count(hints.points, 'point')}, {count(hints.pangrams, 'pangram')}"
        if hints.perfect_pangrams:
            totals += f" ({hints.perfect_pangrams} using each letter just once)"
        out.paragraph(f"{totals}. Bingo: every letter starts a word." if hints.bingo else f"{totals}.")
        out.heading("Words by first letter and length")
        _write_grid(out, hints.grid)
        out.heading("Words by first two letters")
        out.columns([f"{upper(start)} {n}" for start, n in hints.two_letters.to_numpy()], most=9)
        out.fold()
        out.heading("Answers, with their points; pangrams in bold")
        listed = answers.word + " " + answers.points.astype(str)
        out.columns(list(listed), bold=listed[answers.pangram], size=9.5 if len(listed) < 130 else 7)
    return Sheet(title, tuple(out.figures))


def _write_grid(out: Pages, counts: pd.DataFrame) -> None:
    """Counts by first letter and length, with their totals. A zero is a grey dot."""
    grid = counts.assign(All=counts.sum(axis=1)).rename(index=upper)
    grid.loc["All"] = grid.sum()
    step = min(0.5, out.inner / (grid.shape[1] + 1))
    places = [0.25 + column * step for column in range(1, grid.shape[1] + 1)]
    for x, length in zip(places, grid.columns, strict=True):
        out.put(x, str(length), ha="right", size=9.5, weight="bold", color=INK)
    out.advance(0.19)
    for letter, *cells in grid.itertuples():
        out.put(0.25, letter, ha="right", size=9.5, weight="bold", color=INK)
        for x, words in zip(places, cells, strict=True):
            out.put(x, str(words or "·"), ha="right", size=9.5, color=INK if words else GREY)
        out.advance(0.19)


def lattice_sheet(
    board: nx.Graph,
    words: Iterable[str],
    rules: lattice.Rules = lattice.SIX,
    title: str = "Lattice puzzle",
    paper: str = "letter",
) -> Sheet:
    """A board with its rules and ratings, then its hints and answers. Ratings are in proportion to Shortz's."""
    answers = lattice.solve(board, printable(words), rules)
    if answers.empty:
        raise NoPuzzleError("the board has no answers, so there is nothing to print. Try lattice.best_lettering.")
    doubles = {
        "never": "You may come back to a letter, but may not use it twice in a row.",
        "walked": "You may come back to a circle, but may not stay on it.",
        "allowed": "You may come back to a circle, or stay on it to double its letter.",
        "required": "Every word needs a doubled letter. You may stay on a circle to double it, or come back later.",
    }
    with for_print():
        out = Pages(paper, source_of(answers))
        out.page(title)
        out.paragraph(
            f"Spell {rules.lengths} by starting at any circle and walking along the lines. "
            f"{doubles[rules.doubles]} Names and hyphenated words do not count."
        )
        draw_boards(out.picture(4.4), [("", board)])
        out.heading("Ratings")
        levels = {
            name: max(round(n * len(answers) / lattice.PRINTED_ANSWERS), 1) for name, n in lattice.RATINGS.items()
        }
        levels["all"] = len(answers)
        out.columns([f"{name.title()}: {count(n, 'word')}" for name, n in levels.items()], most=4)
        out.ruled_to_the_foot()

        out.page("Hints and answers")
        out.paragraph(f"There {'is' if len(answers) == 1 else 'are'} {count(len(answers), 'word')}.")
        out.heading("Words by first two letters")
        starts = answers.word.str[:2].map(ordinary).value_counts().sort_index()
        out.columns([f"{upper(start)} {n}" for start, n in starts.items()], most=9)
        out.fold()
        out.heading("Answers")
        out.columns(list(answers.word), most=7)
    return Sheet(title, tuple(out.figures))
