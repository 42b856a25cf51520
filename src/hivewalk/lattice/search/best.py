"""`best_lettering`: anneal, then prove if the board is small, then gather some alternatives."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real

import networkx as nx
import numpy as np
import pandas as pd

from hivewalk.arguments import check_switch, kind_of, whole_number
from hivewalk.credits import credited
from hivewalk.errors import BadValueError, NoPuzzleError
from hivewalk.lattice.boards import lettered
from hivewalk.lattice.rules import SIX, Rules, checked_words
from hivewalk.lattice.search.problem import FREE, Problem, pose
from hivewalk.lattice.search.required import as_required, first_placement, named, with_required
from hivewalk.lattice.search.workers import Workers, stoppable
from hivewalk.lattice.solving import solve
from hivewalk.tables import typed_table
from hivewalk.words import ordinary

SMALL = 26**8  # letterings: a proof is tried unasked on boards with no more than these
WORK_FOR_A_PROOF = 1.25e9  # and is given up after this much work, which takes some seconds


@dataclass(frozen=True)
class Lettering:
    """The best `letters` found, in node order, and their `score`: the number of words that they spell.

    proven:       no lettering that meets the same wishes scores more. Otherwise this is only the best known.
    interrupted:  the search was stopped early.
    runs:         what each independent run found: letters, score.
    alternatives: these letters and the next best, no two alike up to a symmetry of the board: letters, score.
    """

    letters: str
    score: int
    proven: bool
    interrupted: bool
    runs: pd.DataFrame = field(repr=False, compare=False)
    alternatives: pd.DataFrame = field(repr=False, compare=False)

    @property
    def status(self) -> str:
        """How sure it is, in words."""
        if self.proven:
            return "proven"
        return "stopped early" if self.interrupted else "best known"


@stoppable()
def best_lettering(
    board: nx.Graph,
    words: Iterable[str],
    rules: Rules = SIX,
    *,
    seed: int = 0,
    require: str | Iterable[str] | None = None,
    pins: Mapping[Hashable, str] | None = None,
    repeats: bool = True,
    target: int | None = None,
    prove: bool | None = None,
    alternatives: int = 5,
    runs: int = 48,
    effort: float = 1.0,
    cores: int | None = None,
    progress: bool = True,
) -> Lettering:
    """The letters that spell the most words on a graph of up to 64 nodes. Its present letters are ignored.

    seed:    the same seed gives the same result, on any number of `cores` (by default, all).
    require: words that every lettering must hold, as in ["garden", "wedges"]. They need not be in the list, and they
             count: scores are those of the list `words | ["garden", "wedges"]`. NoPuzzleError says if they do not fit.
    pins:    letters that must be on given nodes, as in {6: "e"}.
    repeats: whether two circles may hold the same letter.
    target:  aim at this many words instead of the most. Check `.score`: the target may be out of reach.
    prove:   True searches until it has a proof, however long that takes; False never does. By default a
             proof is tried for up to eight unpinned circles, within a fixed amount of work.
    runs, effort: how many independent runs of annealing to make, and a multiplier for the length of each.

    An interrupt (Ctrl-C, or a notebook's stop button) ends the search and returns the best so far.
    """
    words = checked_words(board, words, rules)
    seed = seed if seed is None else whole_number("seed", seed, 0)
    target = None if target is None else min(whole_number("target", target, 0), 2**31)
    runs, alternatives = whole_number("runs", runs, 1), whole_number("alternatives", alternatives, 1)
    check_switch("repeats", repeats)
    check_switch("prove", False if prove is None else prove)
    if target is not None and prove:
        raise BadValueError("target cannot go with prove=True: a proof is of the most words.")
    if not (isinstance(effort, Real) and 0 < effort <= 100):
        raise BadValueError(f"effort must be a number above 0 and at most 100, not {kind_of(effort)}.")
    if pins and not isinstance(pins, Mapping):
        raise BadValueError(f'pins must be a dict from nodes to letters, as in {{6: "e"}}, not {kind_of(pins)}.')
    required = as_required(require, rules)
    words, required = with_required(words, required), list(map(ordinary, required))
    problem = pose(board, words, rules, pins or {}, not repeats)
    placement = first_placement(problem, required, list(board)) if required else None

    def merit(found: tuple[str, int]) -> tuple[int, int]:
        """Lower is better. Of letterings on target, a setter wants one in which every circle plays a part."""
        if target is None:
            return -found[1], 0
        walks = solve(lettered(board, found[0]), words, rules).walk if found[1] == target else []
        return abs(found[1] - target), len(set(board).difference(*walks))

    with Workers(cores) as workers:
        from hivewalk.lattice.search import annealing  # in here, as importing numba can swallow an interrupt

        if required and not placement:
            placement = annealing.place(problem, required, seed, float(effort), workers)
            if not placement and workers.interrupted:
                raise KeyboardInterrupt
            if not placement:
                raise NoPuzzleError(
                    f"the search gave up before it found a way to place {named(required)}, though there may be one. "
                    "Try another seed, more effort or fewer words."
                )
        found = annealing.run_all(problem, target, seed, runs, float(effort), workers, progress, required, placement)
        (letters, score), proven = min(found, key=merit), False
        is_small = min(len(problem.alphabet), 26) ** int((problem.pinned == FREE).sum()) <= SMALL
        if (prove or (prove is None and is_small and target is None)) and not workers.interrupted:
            limit = math.inf if prove else WORK_FOR_A_PROOF
            from hivewalk.lattice.proof.improving import improve

            letters, score, proven = improve(problem, required, letters, score, limit, workers, progress)

    others = _different(board, [(letters, score), *sorted(found, key=merit)], alternatives)
    if len(others) < alternatives and not workers.interrupted:  # the runs agreed: look one letter away
        near = _neighbours(problem, letters, required)
        others = _different(board, sorted([*others, *near], key=merit), alternatives)
        letters, score = others[0]

    def table(rows: list[tuple[str, int]]) -> pd.DataFrame:
        return credited(typed_table(rows, letters="str", score="int64"), words.name, rules)

    return Lettering(
        letters=letters,
        score=score,
        proven=proven,
        interrupted=workers.interrupted,
        runs=table(found),
        alternatives=table(others),
    )


def _neighbours(problem: Problem, letters: str, required: Sequence[str]) -> list[tuple[str, int]]:
    from hivewalk.lattice.search import annealing

    choices = [letter for letter in problem.alphabet if not (problem.distinct and letter in letters)]
    near = [
        letters[:i] + letter + letters[i + 1 :] for i in np.flatnonzero(problem.pinned == FREE) for letter in choices
    ]
    if required:
        near = annealing.holding(problem, required, near)
    return list(zip(near, problem.scores(near), strict=True))


def _different(board: nx.Graph, found: list[tuple[str, int]], count: int) -> list[tuple[str, int]]:
    """The first few letterings that no symmetry of the board turns into an earlier one."""

    def alike(a: tuple[str, int], b: tuple[str, int]) -> bool:
        if a[1] != b[1] or sorted(a[0]) != sorted(b[0]):
            return False
        return nx.is_isomorphic(lettered(board, a[0]), lettered(board, b[0]), lambda x, y: x["letter"] == y["letter"])

    kept: list[tuple[str, int]] = []
    for one in found:
        if len(kept) < count and not any(alike(one, other) for other in kept):
            kept.append(one)
    return kept
