"""Running the exact search: in shares that list letterings, or to beat a score."""

import math
import time
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np
from tqdm import tqdm

from hivewalk.errors import BadValueError
from hivewalk.lattice.search.exact import entry
from hivewalk.lattice.search.exact.letter_sets import TooManySetsError, letter_sets
from hivewalk.lattice.search.exact.plan import make_plan
from hivewalk.lattice.search.exact.state import FOUND, PLACEMENTS, RACKS, SEARCHED, WORK, Plan, Scratch, scratch
from hivewalk.lattice.search.exact.symmetry import Symmetries, symmetries
from hivewalk.lattice.search.kernels import Bits, Ints
from hivewalk.lattice.search.problem import FREE, Problem
from hivewalk.lattice.search.records import Share
from hivewalk.lattice.search.workers import Workers

MAX_LETTERINGS = 1_000_000
MAX_SYMMETRIES = 5000  # not counting the shuffles of twins
MOST_SHARES = 1024
SETS_A_WAVE, JOBS_A_WAVE = 4096, 32  # the score to beat is updated between waves, the same on any number of cores
TOO_MANY = f"over {MAX_LETTERINGS:,} letterings reach that score, which is the limit. Raise at_least."


@dataclass(frozen=True, eq=False)
class Search:
    """The search for every lettering of a problem that spells `at_least` words. Share i of n is sets[i::n]."""

    problem: Problem
    at_least: int
    symmetries: Symmetries
    plan: Plan
    sets: Bits

    @property
    def shares(self) -> int:
        return min(max(len(self.sets), 1), MOST_SHARES)


def prepare(problem: Problem, letters: str, at_least: int, stop: Ints) -> Search:
    """The search of the letterings that are drawn from `letters`."""
    alike = symmetries(problem, MAX_SYMMETRIES + 1)
    if len(alike.images) > MAX_SYMMETRIES:
        raise BadValueError(
            f"the board has over {MAX_SYMMETRIES:,} symmetries, which is the limit for listing letterings without "
            "their twins. Use best_lettering(..., prove=True), or search its like parts one at a time."
        )
    return Search(problem, at_least, alike, make_plan(problem, alike), letter_sets(problem, letters, at_least, stop))


def run_shares(
    search: Search, shares: Iterable[tuple[int, Share]], workers: Workers, note: Callable[[int, Share], object]
) -> None:
    """Take each numbered share on from where it stands. Its thread calls `note` with it after every few sets."""
    listed: dict[int, int] = {}

    def run(job: tuple[int, Share]) -> None:
        number, share = job
        sets, batch = search.sets[number :: search.shares], 1
        while share.sets < len(sets) and not workers.interrupted:
            before = share
            share = _advanced(search, share, sets[share.sets : share.sets + batch].copy(), workers.stop)
            batch = 2 * batch if share.seconds - before.seconds < 0.05 else max(batch // 2, 1)
            if share.letterings:
                listed[number] = len(share.letterings)
                if sum(listed.copy().values()) > MAX_LETTERINGS:
                    raise BadValueError(TOO_MANY)
            note(number, share)

    workers.run(run, shares, lambda: None)


def _advanced(search: Search, share: Share, sets: Bits, stop: Ints) -> Share:
    """The share with these sets done too; or as it was, if they were interrupted."""
    s, start = scratch(search.plan, search.at_least, MAX_LETTERINGS + 1, False, math.inf, stop), time.thread_time()
    if not entry.search(search.plan, s, sets):
        if stop[0]:
            return share
        raise BadValueError(TOO_MANY)
    letterings = share.letterings
    if len(found := s.found[: s.tally[FOUND]]):
        spelt = search.symmetries.first_spellings(np.array(list(search.problem.alphabet))[found[:, :-1]])
        letterings += tuple(sorted(set(zip(spelt, found[:, -1].tolist(), strict=True))))
    return replace(
        share,
        sets=share.sets + len(sets),
        racks=share.racks + int(s.tally[RACKS]),
        racks_searched=share.racks_searched + int(s.tally[SEARCHED]),
        placements=share.placements + int(s.tally[PLACEMENTS]),
        seconds=share.seconds + time.thread_time() - start,
        letterings=tuple(sorted(letterings)),
    )


def improve(
    problem: Problem, letters: str, score: int, most_work: float, workers: Workers, progress: bool
) -> tuple[str, int, bool]:
    """Starting from a good lettering: the best one, its score, and whether the search was completed."""
    if FREE not in problem.pinned:
        return letters, score, True
    try:
        sets = letter_sets(problem, problem.alphabet, score + 1, workers.stop)
    except TooManySetsError as error:
        if most_work == math.inf:
            warnings.warn(f"No proof was tried: {error}", stacklevel=3)
        return letters, score, False
    plan, work = make_plan(problem, symmetries(problem, 65)), 0

    def job(some: Bits) -> tuple[Scratch, bool]:
        s = scratch(plan, score + 1, 1, True, (most_work - work) / 4, workers.stop)
        return s, entry.search(plan, s, some)

    waves = math.ceil(len(sets) / SETS_A_WAVE)
    with tqdm(total=len(sets), desc="Proving", unit=" sets", leave=False, delay=0.5, disable=not progress) as bar:
        for wave in (sets[i::waves] for i in range(waves)):
            jobs = [wave[i::JOBS_A_WAVE].copy() for i in range(min(JOBS_A_WAVE, len(wave)))]
            results = workers.run(job, jobs, lambda: None)
            for s, _ in results:
                work += int(s.tally[WORK])
                if s.tally[FOUND] and s.found[0, -1] > score:
                    letters, score = problem.decode(s.found[0, :-1].astype(np.int64)), int(s.found[0, -1])
            if workers.interrupted or work > most_work or not all(finished for _, finished in results):
                return letters, score, False
            bar.update(len(wave))
    return letters, score, not workers.interrupted
