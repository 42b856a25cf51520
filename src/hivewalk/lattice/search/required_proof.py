"""The exact search among letterings that hold given words: each placement of them is searched as a set of pins."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np
from tqdm import tqdm

from hivewalk.lattice.search.exact import running
from hivewalk.lattice.search.exact.symmetry import symmetries
from hivewalk.lattice.search.problem import FREE, Problem
from hivewalk.lattice.search.required import EMPTY, MOST_STEPS, GaveUpError, placements
from hivewalk.lattice.search.workers import Workers

MOST_PLACEMENTS = 400  # for a proof that was not asked for


def improve(
    problem: Problem,
    required: Sequence[str],
    letters: str,
    score: int,
    most_work: float,
    workers: Workers,
    progress: bool,
) -> tuple[str, int, bool]:
    """From a good lettering: the best that holds the words, its score, and whether the search was completed."""
    most_steps = math.inf if most_work == math.inf else MOST_STEPS
    boards: Iterable[str] = _unlike(problem, placements(problem, required, most_steps, lambda: workers.interrupted))
    try:
        if most_work < math.inf:
            boards = list(islice(boards, MOST_PLACEMENTS + 1))
            if len(boards) > MOST_PLACEMENTS:
                return letters, score, False
            most_work /= len(boards)
        for board in tqdm(boards, desc="Proving", unit=" placements", leave=False, delay=0.5, disable=not progress):
            pinned = np.array([FREE if letter == EMPTY else problem.alphabet.index(letter) for letter in board])
            if EMPTY in board:
                one = replace(problem, pinned=pinned)
                letters, score, finished = running.improve(one, letters, score, most_work, workers, False)
            else:
                (spelt,), finished = problem.scores([board]), not workers.interrupted
                if spelt > score:
                    letters, score = board, spelt
            if not finished:
                return letters, score, False
    except GaveUpError:
        return letters, score, False
    return letters, score, True


def _unlike(problem: Problem, boards: Iterator[str]) -> Iterator[str]:
    """Without those that a symmetry of the pinned board turns into an earlier one."""
    alike, seen = symmetries(problem, 65), set[str]()
    while batch := list(islice(boards, 256)):
        for board, form in zip(batch, alike.first_spellings(np.array(list(map(list, batch)))), strict=True):
            if form not in seen:
                seen.add(form)
                yield board
