"""A proof by branch and bound, in two stages.

A board can spell only words made of its own letters. So first go through the sets of letters, and keep those that
make more words than the best score so far; few do. Each gives some racks: a letter for every free circle,
with repeats. Then `kernels.arrange` tries each rack on the circles.
"""

import math
from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement, islice

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from hivewalk.lattice.search import kernels
from hivewalk.lattice.search.problem import FREE, Problem
from hivewalk.lattice.search.workers import Workers

RACKS_A_JOB, JOBS_A_WAVE = 128, 32  # the score to beat is updated between waves, the same on any number of cores
MAX_SYMMETRIES = 200  # any of them will do for pruning, and a complete graph has too many to list
WORK_A_RACK = 5000  # what it costs to find a rack, in the kernels' units


def prove(
    problem: Problem, letters: str, score: int, most_work: float, workers: Workers, progress: bool
) -> tuple[str, int, bool]:
    """Starting from a good lettering: the best one, its score, and whether the search was completed."""
    if FREE not in problem.pinned:
        return letters, score, True
    arrays = (problem.trie, problem.moves, problem.pinned, _symmetries(_graph(problem)))
    best, work = problem.encode([letters])[0], 0
    racks = _racks(problem, _letter_sets(problem, lambda: math.inf if workers.interrupted else score))

    def job(some: NDArray[np.int64]) -> tuple[NDArray[np.int64], int, int, bool]:
        found = best.copy()
        return found, *kernels.arrange(*arrays, some, found, score, (most_work - work) / 8, workers.stop)

    with tqdm(desc="Proving", unit=" racks", leave=False, delay=0.5, disable=not progress) as bar:
        while len(wave := np.array(list(islice(racks, RACKS_A_JOB * JOBS_A_WAVE)), np.int64)):
            jobs = [wave[i::JOBS_A_WAVE].copy() for i in range(min(JOBS_A_WAVE, len(wave)))]
            results = workers.run(job, jobs, lambda: bar.update(RACKS_A_JOB))
            best, score, *_ = max(results, key=lambda result: result[1])
            work += sum(result[2] for result in results) + WORK_A_RACK * len(wave)
            if workers.interrupted or work > most_work or not all(result[3] for result in results):
                return problem.decode(best), score, False
    return problem.decode(best), score, not workers.interrupted


def _racks(problem: Problem, letter_sets: Iterator[int]) -> Iterator[list[int]]:
    """For each set, every choice of letters for the free circles that gives the board exactly that set."""
    pinned = problem.pinned.tolist()
    for letter_set in letter_sets:
        letters = [i for i in range(letter_set.bit_length()) if letter_set >> i & 1]
        once = [letter for letter in letters if letter not in pinned]
        for again in combinations_with_replacement(letters, pinned.count(FREE) - len(once)):
            yield sorted([*once, *again])


def _letter_sets(problem: Problem, to_beat: Callable[[], float]) -> Iterator[int]:
    """The sets that could be a board's letters, and that make more words than the score to beat."""
    pins = sum({1 << int(letter) for letter in problem.pinned if letter != FREE})
    free = int((problem.pinned == FREE).sum())
    letters = [1 << i for i in range(len(problem.alphabet)) if not pins >> i & 1]

    def extend(
        chosen: int, start: int, room: int, lacking: NDArray[np.uint64], counts: NDArray[np.int64]
    ) -> Iterator[int]:
        """`lacking` holds the letters that words still need, and `counts` how many words need just those."""
        if chosen and not (problem.distinct and room) and counts[lacking == 0].sum() > to_beat():
            yield chosen
        for i in range(start, len(letters) if room else 0):
            if counts.sum() <= to_beat():
                return
            letter = np.uint64(letters[i])
            rest = lacking & ~letter
            fits = np.bitwise_count(rest) < room
            if counts[fits].sum() > to_beat():
                yield from extend(chosen | letters[i], i + 1, room - 1, rest[fits], counts[fits])
            without = rest == lacking  # from here on, the sets do not have this letter
            lacking, counts = lacking[without], counts[without]

    return extend(pins, 0, free, *np.unique(problem.word_masks & ~np.uint64(pins), return_counts=True))


def _graph(problem: Problem) -> nx.DiGraph:
    graph: nx.DiGraph = nx.DiGraph()
    graph.add_nodes_from((circle, {"pin": pin}) for circle, pin in enumerate(problem.pinned.tolist()))
    graph.add_edges_from((a, b) for a, bits in enumerate(problem.moves.tolist()) for b in graph if bits >> b & 1)
    return graph


def _symmetries(graph: nx.DiGraph) -> NDArray[np.int64]:
    """Ways to map the board onto itself that keep its pins."""
    matcher = nx.isomorphism.DiGraphMatcher(graph, graph, node_match=lambda a, b: a == b)
    return np.array(
        [[m[circle] for circle in graph] for m in islice(matcher.isomorphisms_iter(), MAX_SYMMETRIES)], np.int64
    )
