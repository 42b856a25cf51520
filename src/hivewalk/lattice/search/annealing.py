"""Independent runs of simulated annealing."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from hivewalk.lattice.search import kernels
from hivewalk.lattice.search.bits import Ints
from hivewalk.lattice.search.problem import END, FREE, Problem
from hivewalk.lattice.search.required import as_pins
from hivewalk.lattice.search.workers import Workers, progress_bar

STEPS_A_CIRCLE = 5000
WORK_A_RUN = 2e8  # prefixes visited. It caps a run at about a second on boards that spell thousands of words.


def run_all(
    problem: Problem,
    target: int | None,
    seed: int | None,
    runs: int,
    effort: float,
    workers: Workers,
    progress: bool,
    required: Sequence[str] = (),
    placement: str | None = None,
) -> list[tuple[str, int]]:
    """The best letters of each run, and their score. Each run has its own dice, whichever thread it is on.

    A run that finds nothing better to hold the `required` words falls back on `placement`, or else scores -1.
    """
    free = np.flatnonzero(problem.pinned == FREE)
    steps = max(int(effort * STEPS_A_CIRCLE * len(free) * min(len(free) / 13, 1)), 1)
    weights = np.sqrt(problem.frequency + 1)  # common letters are tried more often, but rare ones are not starved
    tries, spelling = weights.copy(), _spelling(problem, required)
    if required:  # however rare its letters, a broken word must be able to get them back
        needed = spelling[spelling != END]
        tries[needed] = np.maximum(tries[needed], tries.mean())
    fallback = as_pins(problem, placement) if placement else problem.pinned

    def filled(start: Ints, rng: np.random.Generator) -> Ints:
        letters, odds, empty = start.copy(), weights**2, np.flatnonzero(start == FREE)
        if problem.distinct:
            odds[letters[letters != FREE]] = 0
        if len(empty):
            letters[empty] = rng.choice(len(odds), len(empty), not problem.distinct, odds / odds.sum())
        return letters

    def run(seeds: np.random.SeedSequence) -> tuple[str, int]:
        rng = np.random.default_rng(seeds)
        letters = filled(problem.pinned, rng)
        dice, proposals = rng.random((steps, 4)), rng.choice(len(tries), steps, p=tries / tries.sum())
        goal = -1 if target is None else target
        best = filled(fallback, rng) if required else letters.copy()
        start = (problem.trie, problem.moves, letters, free, problem.distinct)
        score = kernels.anneal(*start, goal, dice, proposals, effort * WORK_A_RUN, workers.stop, spelling, best)
        return problem.decode(best), score

    with progress_bar(total=runs, desc="Annealing", unit="run", disable=not progress) as bar:
        return workers.run(run, np.random.SeedSequence(seed).spawn(runs), bar)


def place(problem: Problem, required: Sequence[str], seed: int | None, effort: float, workers: Workers) -> str | None:
    """A lettering that holds the words, if annealing for them alone finds one."""
    wanted = np.array([1e4 if letter in "".join(required) else 0 for letter in problem.alphabet])
    wordless = replace(problem, trie=np.zeros((1, 3), np.uint64), frequency=wanted)
    found = run_all(wordless, 0, seed, 48, max(effort, 2), workers, False, required)
    return next((letters for letters, score in found if score == 0), None)


def holding(problem: Problem, required: Sequence[str], letterings: list[str]) -> list[str]:
    """The letterings that hold all the required words."""
    spelling, scratch = _spelling(problem, required), np.empty(64, np.uint64)
    rows = zip(letterings, problem.encode(letterings), strict=True)
    return [letters for letters, row in rows if not kernels.breaks(problem.moves, row, spelling, scratch)]


def _spelling(problem: Problem, words: Sequence[str]) -> Ints:
    return np.array([n for word in words for n in (*map(problem.alphabet.index, word), END)], np.int64)
