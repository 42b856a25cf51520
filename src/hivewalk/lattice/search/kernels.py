"""The compiled loops. They release the GIL, so threads run them on all cores, and each returns soon after
`stop[0]` is set. They share one file because numba's cache notices changes only to the file that it compiles."""

from typing import Any

import numpy as np
from numba import boolean, njit, uint64
from numba.extending import intrinsic
from numpy.typing import NDArray

Bits = NDArray[np.uint64]
Ints = NDArray[np.int64]
ZERO, ONE, ALL = np.uint64(0), np.uint64(1), ~np.uint64(0)
HOT, COLD = 0.05, 0.01  # temperatures at the start and the end of a run, as shares of the score


def compiled(function: Any) -> Any:
    """numba compiles it at its first call, and keeps the result on disk if there is a folder that it may write in."""
    options = {"nogil": True, "error_model": "numpy"}
    try:
        return njit(cache=True, **options)(function)
    except RuntimeError:  # "no locator available": the install and the home folder are both read-only
        return njit(**options)(function)


@intrinsic
def _count(_: Any, bits: Any) -> Any:
    return uint64(uint64), lambda context, builder, signature, args: builder.ctpop(args[0])


@intrinsic
def _lowest(_: Any, bits: Any) -> Any:
    return uint64(uint64), lambda context, builder, signature, args: builder.cttz(
        args[0], context.get_constant(boolean, True)
    )


@compiled
def _score(trie: Bits, moves: Bits, options: Bits, queue: Bits, scratch: Bits) -> tuple[int, int]:
    """The number of words on a board where circle c may hold any letter of options[c]; and the work that took.

    With one letter a circle this is the score. With more, it bounds the score of every lettering that fits.

    The trie is walked breadth first. An entry of the queue is a prefix, the circles that can come next, and the
    letters on those circles that are still to be tried. Taking one letter a turn, and always writing the next
    entry whether or not it is kept, leaves the processor almost no branches to guess.
    """
    holders, nearby, present = scratch[0], scratch[1], ZERO
    holders[:] = 0
    for circle in range(len(moves)):
        present |= options[circle]
        rest = options[circle]
        while rest:
            holders[_lowest(rest)] |= ONE << uint64(circle)
            rest &= rest - ONE
        rest, nearby[circle] = moves[circle], 0
        while rest:
            nearby[circle] |= options[_lowest(rest)]
            rest &= rest - ONE

    words = _count(trie[0, 0] & present)
    queue[0, 0], queue[0, 1], queue[0, 2] = 0, ALL, trie[0, 1] & present
    head, tail, work = ZERO, uint64(queue[0, 2] != 0), 50
    while head < tail:
        prefix, to_try = queue[head, 0], queue[head, 2]
        letter = to_try & -to_try
        reached = queue[head, 1] & holders[_lowest(letter)]
        queue[head, 2] = to_try ^ letter
        head += uint64(to_try == letter)

        first = _lowest(reached)
        reached &= reached - ONE
        second = _lowest(reached) if reached else first
        onward, letters = moves[first] | moves[second], nearby[first] | nearby[second]
        while reached & (reached - ONE):  # a third circle, and more
            reached &= reached - ONE
            onward |= moves[_lowest(reached)]
            letters |= nearby[_lowest(reached)]

        child = trie[prefix, 2] + _count(trie[prefix, 1] & (letter - ONE))
        words += _count(trie[child, 0] & letters)
        letters &= trie[child, 1]
        queue[tail, 0], queue[tail, 1], queue[tail, 2] = child, onward, letters
        tail += uint64(letters != 0)
        work += 1
    return np.int64(words), work  # type: ignore[return-value]


@compiled
def _workspace(trie: Bits) -> tuple[Bits, Bits]:
    return np.empty((len(trie) + 1, 3), np.uint64), np.empty((2, 64), np.uint64)


@compiled
def _as_options(letters: Ints, options: Bits) -> Bits:
    for circle in range(len(letters)):
        options[circle] = ONE << uint64(letters[circle])
    return options


@compiled
def score_all(trie: Bits, moves: Bits, letterings: Ints) -> Ints:
    """The score of each row of letters."""
    queue, scratch = _workspace(trie)
    scores, options = np.empty(len(letterings), np.int64), np.empty(len(moves), np.uint64)
    for i in range(len(letterings)):
        scores[i] = _score(trie, moves, _as_options(letterings[i], options), queue, scratch)[0]
    return scores


@compiled
def anneal(
    trie: Bits,
    moves: Bits,
    letters: Ints,
    free: Ints,
    distinct: bool,
    target: int,
    dice: NDArray[np.float64],
    proposals: Ints,
    most_work: float,
    stop: Ints,
) -> int:
    """Improve `letters` in place, and return their score: as high as can be, or near `target` if that is not -1.

    Step i changes a free circle to proposals[i], or swaps two, as dice[i] decides. A worse lettering is kept with
    a chance that depends on the share of the score lost, so one schedule suits small scores and large.
    The run cools as it uses up its steps or its work, whichever goes faster.
    """
    queue, scratch = _workspace(trie)
    trial, best, options = letters.copy(), letters.copy(), np.empty(len(moves), np.uint64)
    score, work = _score(trie, moves, _as_options(letters, options), queue, scratch)
    best_score = score
    for step in range(len(dice) if len(free) else 0):
        spent = max(step / len(dice), work / most_work)
        if stop[0] or spent >= 1 or best_score == target:
            break
        trial[:] = letters
        circle, other = free[int(dice[step, 0] * len(free))], free[int(dice[step, 1] * len(free))]
        if dice[step, 2] < 0.5:
            trial[circle], trial[other] = letters[other], letters[circle]
        elif not (distinct and _has(letters, proposals[step])):
            trial[circle] = proposals[step]
        if trial[circle] == letters[circle]:
            continue
        new, cost = _score(trie, moves, _as_options(trial, options), queue, scratch)
        work += cost
        gain = new - score if target < 0 else abs(score - target) - abs(new - target)
        temperature = HOT * (COLD / HOT) ** spent * (score + 5)
        if gain >= 0 or gain > temperature * np.log(dice[step, 3]):
            letters[:], score = trial, new
            if score > best_score if target < 0 else abs(score - target) < abs(best_score - target):
                best[:], best_score = letters, score
    letters[:] = best
    return best_score


@compiled
def _has(letters: Ints, letter: int) -> bool:
    found = False
    for held in letters:
        found |= held == letter
    return found
