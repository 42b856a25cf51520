"""A problem as the arrays that the exact search works on."""

from collections.abc import Iterable

import numpy as np

from hivewalk.lattice.proof.spellings import copy_patterns
from hivewalk.lattice.proof.state import Plan
from hivewalk.lattice.search.problem import FREE, Problem
from hivewalk.lattice.search.symmetry import MOST_IMAGES, Symmetries


def make_plan(problem: Problem, symmetries: Symmetries) -> Plan:
    moves, circles = problem.moves.tolist(), range(len(problem.moves))
    near = [{b for b in circles if b != a and (moves[a] >> b & 1 or moves[b] >> a & 1)} for a in circles]
    free = {circle for circle in circles if problem.pinned[circle] == FREE}
    central = [circle for circle in circles if len(near[circle]) == len(circles) - 1]
    hub = central[0] if len(central) == 1 and central[0] in free and len(free) > 2 else -1

    kinds = [circle for circle in symmetries.kinds() if circle in free and circle != hub]
    starts = np.full((len(kinds), len(circles)), -1, np.int64)
    for row, circle in zip(starts, kinds, strict=True):
        order = [circle, *_filling_order(near[circle] & free, near, hub)]
        row[: len(order)] = order

    images = symmetries.images[1:MOST_IMAGES]  # the first is the identity
    twins = {circle: _bits(group) for group in symmetries.twins for circle in group}
    numbers = str.maketrans({letter: chr(number) for number, letter in enumerate(problem.alphabet)})
    return Plan(
        word_masks=problem.word_masks,
        word_starts=np.cumsum([0, *map(len, problem.words)], dtype=np.int64),
        word_letters=np.frombuffer("".join(problem.words).translate(numbers).encode("ascii"), np.uint8).copy(),
        trie=problem.trie,
        moves=problem.moves,
        pinned=problem.pinned,
        near=np.array(list(map(_bits, near)), np.uint64),
        one_way=any(not moves[a] >> b & 1 for a in circles for b in near[a]),
        may_stay=any(moves[circle] >> circle & 1 for circle in circles),
        hub=hub,
        degree=max((len(near[circle]) for circle in kinds), default=0),
        starts=starts,
        twins=np.array([twins[circle] for circle in circles], np.uint64),
        images=images,
        fixing=np.array([_bits(np.flatnonzero(images[:, c] == c).tolist()) for c in circles], np.uint64),
        copy_patterns=copy_patterns(),
    )


def _filling_order(circles: set[int], near: list[set[int]], hub: int) -> list[int]:
    """The hub, and then circles with few lines to the rest of these: tiles that land apart cut the search short."""
    return sorted(circles, key=lambda circle: (circle != hub, len(near[circle] & circles), circle))


def _bits(members: Iterable[int]) -> int:
    return sum(1 << member for member in members)
