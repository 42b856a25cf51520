"""Letterings drawn at random, to measure others against."""

from collections.abc import Iterable

import networkx as nx
import numpy as np
import pandas as pd

from hivewalk.arguments import whole_number
from hivewalk.credits import credited
from hivewalk.lattice.rules import SIX, Rules, checked_words
from hivewalk.lattice.search.problem import pose
from hivewalk.tables import typed_table


def random_letterings(
    board: nx.Graph, words: Iterable[str], rules: Rules = SIX, *, count: int = 20_000, seed: int = 0
) -> pd.DataFrame:
    """`count` letterings of each of two kinds, with their scores: kind, letters, score.

    Each circle's letter is drawn alone: "uniform" gives all the list's letters the same chance, and "by frequency"
    gives each its share of the letters in the words that the rules allow.
    """
    words, count = checked_words(board, words, rules), whole_number("count", count, 0)
    seed = seed if seed is None else whole_number("seed", seed, 0)
    problem = pose(board, words, rules, {}, False)
    from hivewalk.lattice.search import kernels

    rng, rows = np.random.default_rng(seed), list[tuple[str, str, int]]()
    uniform = np.ones(len(problem.alphabet))
    for kind, odds in (
        ("uniform", uniform),
        ("by frequency", problem.frequency if problem.frequency.any() else uniform),
    ):
        letterings = rng.choice(len(odds), (count, len(board)), p=odds / odds.sum())
        scores = kernels.score_all(problem.trie, problem.moves, letterings)
        rows += zip([kind] * count, map(problem.decode, letterings.tolist()), scores.tolist(), strict=True)
    return credited(typed_table(rows, kind="str", letters="str", score="int64"), words.name, rules)
