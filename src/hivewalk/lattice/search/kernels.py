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
compiled = njit(cache=True, nogil=True, error_model="numpy")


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


@compiled
def arrange(
    trie: Bits,
    moves: Bits,
    pinned: Ints,
    symmetries: Ints,
    racks: Ints,
    best: Ints,
    best_score: int,
    most_work: float,
    stop: Ints,
) -> tuple[int, int, bool]:
    """Try every way to put each rack's letters on the free circles. A rack is sorted, commonest letter first.

    A lettering that beats `best_score` replaces `best`. Returns the best score, the work, and whether all was tried.
    A part-lettered board is abandoned if it cannot win even when each empty circle holds all the letters left.
    Placing the commonest letters first makes that bound fall fastest.
    """
    queue, scratch = _workspace(trie)
    free, size, work = np.flatnonzero(pinned < 0), racks.shape[1], 0
    options = _as_options(np.maximum(pinned, 0), np.empty(len(moves), np.uint64))
    placed = np.empty(size, np.int64)  # the circle of each letter so far
    empty, to_try, left = np.zeros(size, np.uint64), np.zeros(size, np.uint64), np.zeros(size, np.uint64)
    for circle in free:
        empty[0] |= ONE << uint64(circle)
    for rack in racks:
        for i in range(size - 1, 0, -1):
            left[i - 1] = left[i] | ONE << uint64(rack[i])
        depth, to_try[0] = 0, empty[0]
        while depth >= 0:
            if stop[0] or work > most_work:
                return best_score, work, False
            if not to_try[depth]:
                depth -= 1
                continue
            chosen = to_try[depth] & -to_try[depth]
            to_try[depth] ^= chosen
            placed[depth] = _lowest(chosen)
            if not _is_first_of_its_kind(rack, placed, depth, symmetries):
                continue
            for circle in free:
                options[circle] = left[depth]
            for i in range(depth + 1):
                options[placed[i]] = ONE << uint64(rack[i])
            bound, cost = _score(trie, moves, options, queue, scratch)
            work += cost
            if bound > best_score and depth == size - 1:
                best[placed], best_score = rack, bound
            elif bound > best_score:
                depth += 1
                empty[depth] = empty[depth - 1] ^ chosen
                # Copies of a letter are alike, so each goes on a later circle than the last.
                to_try[depth] = to_try[depth - 1] if rack[depth] == rack[depth - 1] else empty[depth]
    return best_score, work, True


@compiled
def _is_first_of_its_kind(rack: Ints, placed: Ints, depth: int, symmetries: Ints) -> bool:
    """False if a symmetry moves the letters so far to earlier circles: that twin is searched instead."""
    for image in symmetries:
        ours = theirs = ZERO
        for i in range(depth + 1):
            ours |= ONE << uint64(placed[i])
            theirs |= ONE << uint64(image[placed[i]])
            if ours != theirs and (i + 1 == len(rack) or rack[i + 1] != rack[i]):  # all of this letter's copies are in
                if theirs < ours:
                    return False
                break
    return True
