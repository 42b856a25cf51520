"""Puzzles to print: one page to solve, and one of hints and answers.

Offensive words are left out. Those that a solver could find all the same are in `sheet.answers.attrs["offensive"]`.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TypeAlias

import networkx as nx
import numpy as np
import pandas as pd

from hivewalk import bee, lattice
from hivewalk.arguments import whole_number
from hivewalk.bee import as_bee, check_rules, is_print_game
from hivewalk.charts.lattice.drawing import draw_board
from hivewalk.charts.lattice.layout import layout
from hivewalk.charts.one_bee import draw_hive
from hivewalk.charts.printing.footers import footer
from hivewalk.charts.printing.pages import Pages, Sheet
from hivewalk.errors import BadValueError, NoPuzzleError
from hivewalk.prose import count
from hivewalk.publish import GREY, INK, for_print, shortened
from hivewalk.words import coarse_words, commonness, offensive_words, ordinary, printable, upper

Levels: TypeAlias = Mapping[str, int] | pd.Series | Sequence[int]
_THREE_LEVELS = ("Good", "Excellent", "Genius")
_MAX_LEVELS = 10


def bee_sheet(
    puzzle: bee.Bee | str | pd.Series,
    words: Iterable[str],
    rules: bee.Rules = bee.RIDDLER,
    title: str = "Honeycomb puzzle",
    paper: str = "letter",
    *,
    levels: Levels | None = None,
    note: str | None = None,
) -> Sheet:
    """A bee with its rules and levels, then its hints and answers. `paper` is "letter" or "a4".

    levels: points by name, or three numbers for Good, Excellent and Genius; {} for none. By default they are
            `bee.print_ratings` under `MAGAZINE` rules, and otherwise the ten `bee.ranks`.
    note:   a few lines of your own, under the title.
    """
    check_rules(rules)
    words = printable(words)
    hive = as_bee(puzzle, rules, words)
    answers, hints = bee.solve(hive, words, rules), bee.hints(hive, words, rules)
    if answers.empty:
        raise NoPuzzleError(f"{hive} has no answers in {words.name}, so there is nothing to print. Choose another.")
    answers.attrs["offensive"] = list(bee.solve(hive, offensive_words(), rules).word)
    lengths = np.unique(answers.word.str.len())
    shortest = "four letters or fewer" if rules.min_length < 4 else "four letters"
    scoring = {
        "standard": f"A word of {shortest} earns 1 point, and a longer one earns a point for each letter.",
        "length": "A word earns a point for each letter.",
        "flat": "Each word earns 1 point.",
    }
    by_length = ", ".join(f"{n} letters: {p}" for n, p in zip(lengths, rules.points(lengths), strict=True))
    has_ranks = levels is None and not is_print_game(rules)
    if levels is None:
        needed = dict(bee.ranks(hints.points) if has_ranks else bee.print_ratings(hints.points))
    else:
        needed = _own_levels(levels, hints.points, "point")
    with for_print():
        out = Pages(paper, footer(words.name), title, str(hive))
        out.note(note)
        out.paragraph(
            f"Make words of {rules.min_length} letters or more from the letters in the hive. Every word must use the "
            f"center letter, {upper(hive.center)}. Letters may repeat. {_what_counts(answers)}"
        )
        out.paragraph(
            f"{scoring.get(str(rules.scoring), f'Points by length are {by_length}.')} "
            f"A pangram uses all {rules.size} letters, and earns {rules.pangram_bonus} more."
        )
        draw_hive(out.picture(3.6), hive)
        if has_ranks:
            out.heading("Ranks")
            out.columns([f"{rank}: {points:,}" for rank, points in needed.items()], most=5)
        else:
            _write_ratings(out, needed, "point")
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
    return out.sheet(answers)


def _what_counts(answers: pd.DataFrame) -> str:
    """The rules about words, true of these answers. A setter may have added a name, or kept a coarse word."""
    left_out = "Coarse words" if coarse_words().isdisjoint(answers.word) else "The most offensive words"
    return (
        f"{left_out} are left out, as are hyphenated ones. "
        "A name counts if it is also a word, or if the setter has added it."
    )


def _own_levels(levels: Levels, maximum: int, unit: str) -> dict[str, int]:
    """A setter's levels, lowest first, if a solver can reach them all."""
    if isinstance(levels, Mapping | pd.Series):
        named = dict(levels.items())
    elif isinstance(levels, Sequence | np.ndarray) and not isinstance(levels, str) and len(levels) in (0, 3):
        named = dict(zip(_THREE_LEVELS, levels, strict=False))
    else:
        raise BadValueError(
            f'levels must be three numbers, or numbers by name as in {{"Good": 7, "Wow": 20}}, not {levels!r}.'
        )
    needed = {str(name): whole_number(f"the level {name!r}", n, 0) for name, n in named.items()}
    if len(needed) > _MAX_LEVELS:
        raise BadValueError(f"levels has {len(needed)} entries, and there is room for {_MAX_LEVELS}. Take some out.")
    usual = [needed[name] for name in _THREE_LEVELS if name in needed]
    if any(low > high for low, high in pairwise(usual)):
        raise BadValueError(f"levels must rise from Good to Genius, and these are {usual}. Put the lowest first.")
    for name, n in needed.items():
        if n > maximum:
            raise BadValueError(
                f"the level {name!r} needs {count(n, unit)}, and this puzzle has only {maximum:,}. Lower it."
            )
    return dict(sorted(needed.items(), key=lambda level: level[1]))


def _write_ratings(out: Pages, needed: Mapping[str, int], unit: str) -> None:
    if needed:
        out.heading("Ratings")
        out.columns([f"{shortened(name, 2, weight='bold')}: {count(n, unit)}" for name, n in needed.items()], most=4)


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
    *,
    levels: Levels | None = None,
    note: str | None = None,
) -> Sheet:
    """A board with its rules and ratings, then its hints and answers.

    `levels` and `note` are as in `bee_sheet`, but levels count words. By default they are in proportion to Shortz's.
    """
    words = printable(words)
    answers = lattice.solve(board, words, rules)
    if answers.empty:
        raise NoPuzzleError("the board has no answers, so there is nothing to print. Give it other letters.")
    answers.attrs["offensive"] = list(lattice.solve(board, offensive_words(), rules).word)
    kind = "common word" if commonness(answers.word).fillna(100).median() <= 35 else "word"
    doubles = {
        "never": "You may come back to a letter, but may not use it twice in a row.",
        "walked": "You may come back to a circle, but may not stay on it.",
        "allowed": "You may come back to a circle, or stay on it to double its letter.",
        "required": "Every word needs a doubled letter. You may stay on a circle to double it, or come back later.",
    }
    if levels is None:
        scale = len(answers) / lattice.PRINTED_ANSWERS
        needed = {name.title(): max(round(n * scale), 1) for name, n in lattice.RATINGS.items()}
        needed["Our list"] = len(answers)
    else:
        needed = _own_levels(levels, len(answers), "word")
    with for_print():
        out = Pages(paper, footer(words.name), title, upper(lattice.letters_of(board)))
        out.note(note)
        out.paragraph(
            f"Spell {rules.lengths} by starting at any circle and walking along the lines. "
            f"{doubles[rules.doubles]} {_what_counts(answers)}"
        )
        draw_board(out.picture(4.4), board, layout(board))
        _write_ratings(out, needed, "word")
        out.ruled_to_the_foot()

        out.page("Hints and answers")
        out.paragraph(f"Our list has {count(len(answers), kind)}. You may well find others.")
        out.heading("Words by first two letters")
        starts = answers.word.str[:2].map(ordinary).value_counts().sort_index()
        out.columns([f"{upper(start)} {n}" for start, n in starts.items()], most=9)
        out.fold()
        out.heading("Answers")
        out.columns(list(answers.word), most=7)
    return out.sheet(answers)
