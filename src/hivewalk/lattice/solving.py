"""Solving a board from the dictionary's side.

Walks multiply with every letter, so they are never listed. For each word we keep only the set of circles
that a walk could have reached so far, as bits; if the set lasts to the end, one walk is traced back through it.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import networkx as nx
import pandas as pd

from hivewalk.arguments import kind_of
from hivewalk.credits import credited, derived
from hivewalk.errors import BadValueError
from hivewalk.lattice.boards import letters_of, members, moves
from hivewalk.lattice.rules import SIX, Rules, checked_words
from hivewalk.tables import typed_table
from hivewalk.words import FINALS

MAX_CIRCLES = 20_000  # the sets of bits take memory as the square of this


def solve(board: nx.Graph, words: Iterable[str], rules: Rules = SIX) -> pd.DataFrame:
    """Each word on the board once, in alphabetical order: word, walk (a tuple of nodes that spells it)."""
    words = checked_words(board, words, rules)
    if len(board) > MAX_CIRCLES:
        raise BadValueError(f"the board has {len(board):,} circles, and the limit for solving is {MAX_CIRCLES:,}.")
    nodes, letters, nexts = list(board), letters_of(board), moves(board, rules.may_stay)
    holders = dict.fromkeys(letters, 0)
    for i, letter in enumerate(letters):
        holders[letter] |= 1 << i
    holders |= {final: holders[letter] for final, letter in FINALS.items() if letter in holders}

    befores = moves(nx.reverse_view(board), rules.may_stay) if isinstance(board, nx.DiGraph) else nexts

    @lru_cache(4096)  # the words come in order, so a prefix is soon done with
    def onward(circles: int) -> int:
        reachable = 0
        for i in members(circles):
            reachable |= nexts[i]
        return reachable

    def step_back(circles: int, following: int) -> int:
        if following >= 0:
            circles &= befores[following]
        return (circles & -circles).bit_length() - 1

    answers, walks = [], []
    for word in rules.candidates(words, letters):
        reached, reachable = [], -1
        for letter in word:
            if not (circles := reachable & holders[letter]):
                break
            reached.append(circles)
            reachable = onward(circles)
        else:
            circle, backwards = -1, []
            for circles in reversed(reached):
                circle = step_back(circles, circle)
                backwards.append(nodes[circle])
            answers.append(word)
            walks.append(tuple(reversed(backwards)))
    table = pd.DataFrame({"word": pd.Series(answers, dtype=str), "walk": pd.Series(walks, dtype=object)})
    return credited(table, words.name, rules)


def usage(board: nx.Graph, answers: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """How many answers use each circle (node, letter, words) and each line (start, end, letters, words).

    A word that can be walked in several ways counts only along the walk in `answers`.
    """
    letter = dict(zip(board, letters_of(board), strict=True))
    if "walk" not in getattr(answers, "columns", ()):
        raise BadValueError(f"answers must be the table that lattice.solve returns, not {kind_of(answers)}.")
    line = tuple if board.is_directed() else frozenset
    visits = Counter(node for walk in answers.walk for node in set(walk))
    crossings = Counter(step for walk in answers.walk for step in set(map(line, pairwise(walk))))
    circles = [(node, letter[node], visits[node]) for node in board]
    lines = [(a, b, letter[a] + letter[b], crossings[line((a, b))]) for a, b in dict.fromkeys(board.edges())]
    return (
        derived(typed_table(circles, node="object", letter="str", words="int64"), answers),
        derived(typed_table(lines, start="object", end="object", letters="str", words="int64"), answers),
    )
