"""Running the exact search in shares, each of which lists its letterings."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np

from hivewalk.errors import BadValueError
from hivewalk.lattice.proof.letter_sets import letter_sets
from hivewalk.lattice.proof.plan import make_plan
from hivewalk.lattice.proof.racks import search_sets
from hivewalk.lattice.proof.records import Share
from hivewalk.lattice.proof.state import Plan, scratch
from hivewalk.lattice.search.bits import Bits, Ints
from hivewalk.lattice.search.problem import Problem
from hivewalk.lattice.search.symmetry import Symmetries, symmetries
from hivewalk.lattice.search.workers import Workers

MAX_LETTERINGS = 1_000_000
MAX_SYMMETRIES = 5000  # not counting the shuffles of twins
MOST_SHARES = 1024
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

    workers.run(run, shares)


def _advanced(search: Search, share: Share, sets: Bits, stop: Ints) -> Share:
    """The share with these sets done too; or as it was, if they were interrupted."""
    s, start = scratch(search.plan, search.at_least, MAX_LETTERINGS + 1, False, math.inf, stop), time.thread_time()
    if not search_sets(search.plan, s, sets):
        if stop[0]:
            return share
        raise BadValueError(TOO_MANY)
    letterings = share.letterings
    if len(found := s.found[: s.tally.found]):
        spelt = search.symmetries.first_spellings(np.array(list(search.problem.alphabet))[found[:, :-1]])
        letterings += tuple(sorted(set(zip(spelt, found[:, -1].tolist(), strict=True))))
    return replace(
        share,
        sets=share.sets + len(sets),
        racks=share.racks + int(s.tally.racks),
        racks_searched=share.racks_searched + int(s.tally.racks_searched),
        placements=share.placements + int(s.tally.placements),
        seconds=share.seconds + time.thread_time() - start,
        letterings=tuple(sorted(letterings)),
    )
