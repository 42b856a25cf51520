"""The compiled annealer of `best_lines`."""

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from hivewalk.lattice.search.kernels import ONE, Bits, Ints, _as_options, _has, _score, _workspace, compiled

HOT, COLD = 0.4, 0.15  # temperatures at the start and the end of a run, as shares of the words to a line
LETTER_STEPS = 0.15  # the share of steps that change a letter, if both letters and lines can change


@compiled
def anneal_lines(
    trie: Bits,
    stays: Bits,
    letters: Ints,
    may_reletter: bool,
    pairs: Ints,
    lines: int,
    dice: NDArray[np.float64],
    proposals: Ints,
) -> int:
    """Leaves the best board that it meets in `letters` and `pairs`, and returns its score.

    `pairs` holds every pair of circles, and the first `lines` of them are joined. `stays` are the moves that need no
    line. Step i gives a circle the letter proposals[i], or moves a line, as dice[i] decides.
    """
    queue, scratch = _workspace(trie)
    now_letters, now_pairs, options = letters.copy(), pairs.copy(), np.empty(len(letters), np.uint64)
    score = best = _score(trie, _moves(stays, pairs[:lines]), _as_options(letters, options), queue, scratch)[0]
    may_move = 0 < lines < len(pairs)
    for step in range(len(dice) if may_move or may_reletter else 0):
        new_letters, new_pairs = now_letters.copy(), now_pairs.copy()
        if may_reletter and (dice[step, 0] < LETTER_STEPS or not may_move):
            if _has(now_letters, proposals[step]):
                continue
            new_letters[int(dice[step, 1] * len(letters))] = proposals[step]
        else:
            on, off = int(dice[step, 1] * lines), lines + int(dice[step, 2] * (len(pairs) - lines))
            new_pairs[on], new_pairs[off] = now_pairs[off], now_pairs[on]
        new = _score(trie, _moves(stays, new_pairs[:lines]), _as_options(new_letters, options), queue, scratch)[0]
        temperature = HOT * (COLD / HOT) ** (step / len(dice)) * (score + 5) / max(lines, 1)
        if new - score >= temperature * np.log(dice[step, 3]):
            now_letters, now_pairs, score = new_letters, new_pairs, new
        if new > best:
            letters[:], pairs[:], best = new_letters, new_pairs, new
    return best


@compiled
def _moves(stays: Bits, lines: Ints) -> Bits:
    moves = stays.copy()
    for a, b in lines:
        moves[a] |= ONE << uint64(b)
        moves[b] |= ONE << uint64(a)
    return moves
