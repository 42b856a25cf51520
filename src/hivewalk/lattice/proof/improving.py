"""Running the exact search to beat a score, with or without required words."""

import math
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from hivewalk.errors import HivewalkWarning
from hivewalk.lattice.proof.letter_sets import TooManySetsError, letter_sets
from hivewalk.lattice.proof.plan import make_plan
from hivewalk.lattice.proof.racks import search_sets
from hivewalk.lattice.proof.state import Scratch, scratch
from hivewalk.lattice.search.bits import Bits
from hivewalk.lattice.search.problem import FREE, Problem
from hivewalk.lattice.search.required import MOST_STEPS, GaveUpError, as_pins, placements
from hivewalk.lattice.search.symmetry import symmetries
from hivewalk.lattice.search.workers import Workers, progress_bar

MOST_PLACEMENTS = 400  # for a proof that was not asked for
SETS_A_WAVE, JOBS_A_WAVE = 4096, 32  # the score to beat is updated between waves, the same on any number of cores


def improve(
    problem: Problem,
    required: Sequence[str],
    letters: str,
    score: int,
    most_work: float,
    workers: Workers,
    progress: bool,
) -> tuple[str, int, bool]:
    """Starting from a good lettering: the best that holds the words, its score, and whether the search was completed.

    Each placement of the words is searched as a set of pins. With no words there is just one: the pins as they are.
    """
    by_sets = progress and not required
    most_steps = math.inf if most_work == math.inf else MOST_STEPS
    boards: Iterable[str] = _unlike(problem, placements(problem, required, most_steps, lambda: workers.interrupted))
    try:
        if most_work < math.inf:
            boards = list(islice(boards, MOST_PLACEMENTS + 1))
            if len(boards) > MOST_PLACEMENTS:
                return letters, score, False
            most_work /= len(boards)
        for board in progress_bar(boards, desc="Proving", unit=" placements", disable=not (progress and required)):
            one = replace(problem, pinned=as_pins(problem, board))
            letters, score, finished = _improve_pinned(one, letters, score, most_work, workers, by_sets)
            if not finished:
                return letters, score, False
    except GaveUpError:
        return letters, score, False
    return letters, score, True


def _improve_pinned(
    problem: Problem, letters: str, score: int, most_work: float, workers: Workers, progress: bool
) -> tuple[str, int, bool]:
    """As `improve`, with no wishes but the problem's own."""
    if FREE not in problem.pinned:
        pinned = problem.decode(problem.pinned)
        if (spelt := problem.scores([pinned])[0]) > score:
            letters, score = pinned, spelt
        return letters, score, not workers.interrupted
    try:
        sets = letter_sets(problem, problem.alphabet, score + 1, workers.stop)
    except TooManySetsError as error:
        if most_work == math.inf:
            warnings.warn(f"No proof was tried: {error}", HivewalkWarning, stacklevel=4)
        return letters, score, False
    plan, work = make_plan(problem, symmetries(problem)), 0

    def job(some: Bits) -> tuple[Scratch, bool]:
        s = scratch(plan, score + 1, 1, True, (most_work - work) / 4, workers.stop)
        return s, search_sets(plan, s, some)

    waves = math.ceil(len(sets) / SETS_A_WAVE)
    with progress_bar(total=len(sets), desc="Proving", unit=" sets", disable=not progress) as bar:
        for wave in (sets[i::waves] for i in range(waves)):
            jobs = [wave[i::JOBS_A_WAVE].copy() for i in range(min(JOBS_A_WAVE, len(wave)))]
            results = workers.run(job, jobs)
            for s, _ in results:
                work += int(s.tally.work)
                if s.tally.found and s.found[0, -1] > score:
                    letters, score = problem.decode(s.found[0, :-1].astype(np.int64)), int(s.found[0, -1])
            if workers.interrupted or work > most_work or not all(finished for _, finished in results):
                return letters, score, False
            bar.update(len(wave))
    return letters, score, not workers.interrupted


def _unlike(problem: Problem, boards: Iterator[str]) -> Iterator[str]:
    """Without those that a symmetry of the pinned board turns into an earlier one."""
    alike, seen = symmetries(problem), set[str]()
    while batch := list(islice(boards, 256)):
        for board, form in zip(batch, alike.first_spellings(np.array(list(map(list, batch)))), strict=True):
            if form not in seen:
                seen.add(form)
                yield board
