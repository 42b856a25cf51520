"""The sets of letters that make enough words to be worth putting on a board."""

import numpy as np
from numpy.typing import NDArray

from hivewalk.errors import BadValueError
from hivewalk.lattice.search.bits import Bits, Ints, compiled, usize_of
from hivewalk.lattice.search.problem import FREE, Problem

MAX_SETS = 30_000_000


class TooManySetsError(BadValueError):
    """An exact search would have more sets of letters to go through than it can list."""


def letter_sets(problem: Problem, letters: str, at_least: int, stop: Ints) -> Bits:
    """In rising order, each set that a board lettered from `letters` could have, if it makes enough words."""
    pins = np.uint64(sum({1 << letter for letter in problem.pinned.tolist() if letter != FREE}))
    room = int((problem.pinned == FREE).sum())
    bits = np.array([1 << i for i, letter in enumerate(problem.alphabet) if letter in letters], np.uint64)
    lacking, counts = np.unique(problem.word_masks & ~pins, return_counts=True)
    masks = np.tile(lacking[lacking != 0], (room + 1, 1))
    weights = np.tile(counts[lacking != 0], (room + 1, 1))
    stack = np.tile(np.array([masks.shape[1], 0, counts[lacking == 0].sum()], np.int64), (room + 1, 1))
    chosen, sets = np.full(room + 1, pins), np.empty(MAX_SETS + 1, np.uint64)
    written = _extend(masks, weights, stack, chosen, bits[bits & pins == 0], problem.distinct, at_least, sets, stop)
    if written > MAX_SETS:
        raise TooManySetsError(
            f"over {MAX_SETS:,} sets of letters make {at_least} words or more, and that is the limit for an exact "
            "search. Ask for more words, or use a smaller board or alphabet."
        )
    sets[:written].sort()
    return sets[:written]


_WORDS, _TRIED, _MADE = range(3)


@compiled
def _extend(
    masks: Bits,
    weights: Ints,
    stack: Ints,
    chosen: NDArray[np.uint64],
    letters: Bits,
    must_fill: bool,
    at_least: int,
    sets: Bits,
    stop: Ints,
) -> int:
    """Add letters depth first, writing the sets and returning how many.

    At each depth, weights[i] words still lack the letters masks[i]. The stack has the number of such masks, the
    number of letters tried, and the words that the `chosen` letters make.
    """
    room, depth, written, is_new = len(stack) - 1, 0, 0, True
    while depth >= 0 and written < len(sets) and not stop[0]:
        if is_new and chosen[depth] and stack[depth, _MADE] >= at_least and (depth == room or not must_fill):
            sets[written] = chosen[depth]
            written += 1
        is_new = False
        if depth == room or stack[depth, _TRIED] == len(letters):
            depth -= 1
            continue

        # Words that could still be made go on with this letter. Those that do without it stay for the later ones.
        letter, going, staying = letters[stack[depth, _TRIED]], 0, 0
        made = hope_with = hope_without = stack[depth, _MADE]
        for i in range(stack[depth, _WORDS]):
            mask, weight = masks[depth, i], weights[depth, i]
            rest = mask & ~letter
            fits = np.int64(usize_of(rest)) < room - depth
            masks[depth + 1, going], weights[depth + 1, going] = rest, weight
            masks[depth, staying], weights[depth, staying] = mask, weight
            going += 1 if fits and rest else 0
            staying += 1 if rest == mask else 0
            made += 0 if rest else weight
            hope_with += weight if fits else 0
            hope_without += weight if rest == mask else 0
        tried = stack[depth, _TRIED] + 1
        stack[depth, _WORDS], stack[depth, _TRIED] = staying, tried if hope_without >= at_least else len(letters)
        if hope_with >= at_least:
            depth, is_new = depth + 1, True
            stack[depth, _WORDS], stack[depth, _TRIED], stack[depth, _MADE] = going, tried, made
            chosen[depth] = chosen[depth - 1] | letter
    return written
