"""`best_lines`: the board that spells the most words, when its lines may go anywhere.

Two circles with one letter can be merged without losing a word, so each letter gets one circle. A run starts from
common letters and random lines, and anneals: it moves a line or changes a letter, and keeps the change if it helps,
and sometimes if it hurts. Where few words fit, no such step finds one, so boards are also built a word at a time.
"""

from collections import defaultdict
from collections.abc import Iterable
from heapq import nlargest
from itertools import combinations, pairwise, product

import networkx as nx
import numpy as np

from hivewalk.arguments import whole_number
from hivewalk.lattice.boards import lettered, typed_letters
from hivewalk.lattice.rules import SIX, Rules, checked_words
from hivewalk.lattice.search.problem import FREE, MAX_CIRCLES, Problem, pose
from hivewalk.lattice.search.workers import Workers, stoppable
from hivewalk.lattice.solving import solve

STEPS = 15_000
_FEW = 50  # words: with a best of fewer, annealing had little to lead it
_TRIALS = 4000  # of a word on a board, for each number of lines


@stoppable()
def best_lines(
    words: Iterable[str],
    lines: int = 36,
    rules: Rules = SIX,
    *,
    circles: int = 13,
    letters: str | None = None,
    seed: int = 0,
    runs: int = 12,
) -> nx.Graph:
    """The best known board of at most so many lines and circles. Its nodes are its letters, and all differ.

    letters: the only letters that it may use, in place of a number of `circles`. Repeats count once.
    seed:    the same seed gives the same board, however many cores there are, and however busy.
    runs:    how many independent runs of annealing to take the best of.

    Lines and circles that no answer uses are left out. An interrupt stops the search within a run's time.
    """
    lines, circles = whole_number("lines", lines, 0), whole_number("circles", circles, 1, MAX_CIRCLES)
    seed, runs = whole_number("seed", seed, 0), whole_number("runs", runs, 1)
    fixed = [] if letters is None else sorted(set(typed_letters(letters)))
    words = checked_words(nx.Graph(), words, rules)
    blank = nx.empty_graph(min(circles, len(words.alphabet) or 1) if letters is None else len(fixed))
    problem = pose(blank, words, rules, dict(enumerate(fixed)), True)

    with Workers(None) as workers:
        seeds = np.random.SeedSequence(seed).spawn(runs)
        boards = workers.run(lambda one: _run(problem, lines, np.random.default_rng(one)), seeds)
    if workers.interrupted:
        raise KeyboardInterrupt
    if max(score for _, score in boards) < _FEW:
        allowed = "".join(fixed or problem.alphabet)
        walks = solve(lettered(nx.complete_graph(allowed), allowed), words, rules).walk
        boards.append(_word_by_word(list(walks), lines, len(blank)))
    best, _ = max(boards, key=lambda found: found[1])
    return _walked(solve(best, words, rules).walk)


def _run(problem: Problem, lines: int, rng: np.random.Generator) -> tuple[nx.Graph, int]:
    """One run's best board, and its score."""
    from hivewalk.lattice.search.kernels import anneal_lines

    circles, odds = len(problem.moves), problem.frequency + 1
    is_free = problem.pinned[0] == FREE
    letters = rng.choice(len(odds), circles, False, odds / odds.sum()) if is_free else problem.pinned.copy()
    pairs = rng.permutation(np.array(list(combinations(range(circles), 2)), np.int64).reshape(-1, 2))
    lines = min(lines, len(pairs))
    proposals = rng.choice(len(odds), STEPS, p=odds**0.5 / sum(odds**0.5))
    words = (problem.trie, problem.spellings, problem.word_masks)
    score = anneal_lines(*words, problem.moves, letters, is_free, pairs, lines, rng.random((STEPS, 4)), proposals)

    names = problem.decode(letters)
    board = nx.empty_graph(names)
    board.add_edges_from((names[a], names[b]) for a, b in pairs[:lines])
    return lettered(board, names), score


def _word_by_word(words: list[tuple[str, ...]], lines: int, circles: int) -> tuple[nx.Graph, int]:
    """A beam search, which adds each word to the best few boards of each size. A board is its letters and pairs."""
    needs = [frozenset([*word, *(min(a + b, b + a) for a, b in pairwise(word) if a != b)]) for word in words]
    filed = defaultdict(list)  # under one of its pairs, so that scoring passes most words by
    for need in needs:
        filed[max(need, key=lambda part: (len(part), part))].append(need)
    scores: list[dict[frozenset[str], int]] = [{} for _ in range(min(lines, circles**2) + 1)]  # by number of lines
    for alike in [{frozenset[str](): 0}, *scores]:
        for board, need in product(nlargest(_TRIALS // (len(needs) + 1) + 1, alike, alike.__getitem__), needs):
            grown = board | need
            letters = sum(len(part) == 1 for part in grown)
            if letters <= circles and (size := len(grown) - letters) <= lines:
                scores[size][grown] = scores[size].get(grown) or sum(n <= grown for part in grown for n in filed[part])
    best, score = max((pair for alike in scores for pair in alike.items()), key=lambda pair: pair[1], default=((), 0))
    return _walked(map(tuple, best)), score


def _walked(walks: Iterable[tuple[str, ...]]) -> nx.Graph:
    """The circles and lines of some walks, in alphabetical order."""
    walks = list(walks)
    board = nx.empty_graph(sorted(set().union(*walks)))
    steps = {(min(step), max(step)) for walk in walks for step in pairwise(walk)}
    board.add_edges_from((a, b) for a, b in sorted(steps) if a != b)
    return lettered(board, "".join(board))
