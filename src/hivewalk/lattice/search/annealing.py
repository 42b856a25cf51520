"""Independent runs of simulated annealing."""

import numpy as np
from tqdm import tqdm

from hivewalk.lattice.search import kernels
from hivewalk.lattice.search.problem import FREE, Problem
from hivewalk.lattice.search.workers import Workers

STEPS_A_CIRCLE = 5000
WORK_A_RUN = 2e8  # prefixes visited. It caps a run at about a second on boards that spell thousands of words.


def run_all(
    problem: Problem, target: int | None, seed: int, runs: int, effort: float, workers: Workers, progress: bool
) -> list[tuple[str, int]]:
    """The best letters of each run, and their score. Each run has its own dice, whichever thread it is on."""
    free = np.flatnonzero(problem.pinned == FREE)
    steps = max(int(effort * STEPS_A_CIRCLE * len(free) * min(len(free) / 13, 1)), 1)
    weights = np.sqrt(problem.frequency + 1)  # common letters are tried more often, but rare ones are not starved

    def run(seeds: np.random.SeedSequence) -> tuple[str, int]:
        rng, letters, odds = np.random.default_rng(seeds), problem.pinned.copy(), weights**2
        if problem.distinct:
            odds[letters[letters != FREE]] = 0
        if len(free):
            letters[free] = rng.choice(len(odds), len(free), not problem.distinct, odds / odds.sum())
        dice, proposals = rng.random((steps, 4)), rng.choice(len(weights), steps, p=weights / weights.sum())
        goal = -1 if target is None else int(target)
        arrays = (problem.trie, problem.moves, letters, free)
        score = kernels.anneal(*arrays, problem.distinct, goal, dice, proposals, effort * WORK_A_RUN, workers.stop)
        return problem.decode(letters), score

    with tqdm(total=runs, desc="Annealing", unit="run", leave=False, delay=0.5, disable=not progress) as bar:
        return workers.run(run, np.random.SeedSequence(seed).spawn(runs), bar.update)
