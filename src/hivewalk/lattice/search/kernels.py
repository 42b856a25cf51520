"""The compiled scorer and annealers. They release the GIL, so threads run them on all cores. One that is given
`stop` returns soon after `stop[0]` is set."""

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from hivewalk.lattice.search.bits import ALL, ONE, ZERO, Bits, Ints, bit, compiled, inlined, size_of, ulowest, usize_of
from hivewalk.lattice.search.problem import END, ENDING, FIRST_CHILD, ONWARD

HOT, COLD = 0.05, 0.01  # temperatures at the start and the end of a run, as shares of the score
LINES_HOT, LINES_COLD = 0.4, 0.15  # and of a run that moves lines, as shares of the words to a line
LETTER_STEPS = 0.15  # the share of that run's steps that change a letter, if both letters and lines can change
ROAMING = 0.85  # the share of a run in which the required words may be broken
PRICE_STEP = 1.002
PREFIX, CIRCLES, TO_TRY = range(3)  # the columns of the scorer's queue
MEMORY = 4096  # letterings whose scores a run keeps


@compiled
def scored(trie: Bits, moves: Bits, options: Bits, queue: Bits, scratch: Bits) -> tuple[int, int]:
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
            holders[ulowest(rest)] |= bit(circle)
            rest &= rest - ONE
        rest, nearby[circle] = moves[circle], 0
        while rest:
            nearby[circle] |= options[ulowest(rest)]
            rest &= rest - ONE

    words = usize_of(trie[0, ENDING] & present)
    queue[0, PREFIX], queue[0, CIRCLES], queue[0, TO_TRY] = 0, ALL, trie[0, ONWARD] & present
    head, tail, work = ZERO, uint64(queue[0, TO_TRY] != 0), 50
    while head < tail:
        prefix, to_try = queue[head, PREFIX], queue[head, TO_TRY]
        letter = to_try & -to_try
        reached = queue[head, CIRCLES] & holders[ulowest(letter)]
        queue[head, TO_TRY] = to_try ^ letter
        head += uint64(to_try == letter)

        first = ulowest(reached)
        reached &= reached - ONE
        second = ulowest(reached) if reached else first
        onward, letters = moves[first] | moves[second], nearby[first] | nearby[second]
        while reached & (reached - ONE):  # a third circle, and more
            reached &= reached - ONE
            onward |= moves[ulowest(reached)]
            letters |= nearby[ulowest(reached)]

        child = trie[prefix, FIRST_CHILD] + usize_of(trie[prefix, ONWARD] & (letter - ONE))
        words += usize_of(trie[child, ENDING] & letters)
        letters &= trie[child, ONWARD]
        queue[tail, PREFIX], queue[tail, CIRCLES], queue[tail, TO_TRY] = child, onward, letters
        tail += uint64(letters != 0)
        work += 1
    return np.int64(words), work  # type: ignore[return-value]


@compiled
def _workspace(trie: Bits) -> tuple[Bits, Bits]:
    return np.empty((len(trie) + 1, 3), np.uint64), np.empty((2, 64), np.uint64)


@compiled
def _as_options(letters: Ints, options: Bits) -> Bits:
    for circle in range(len(letters)):
        options[circle] = bit(letters[circle])
    return options


@compiled
def score_all(trie: Bits, moves: Bits, letterings: Ints) -> Ints:
    """The score of each row of letters."""
    queue, scratch = _workspace(trie)
    scores, options = np.empty(len(letterings), np.int64), np.empty(len(moves), np.uint64)
    for i in range(len(letterings)):
        scores[i] = scored(trie, moves, _as_options(letterings[i], options), queue, scratch)[0]
    return scores


@compiled
def breaks(moves: Bits, letters: Ints, required: Ints, holders: Bits) -> int:
    """How far a lettering is from holding the words: one for each jump that their walks need, two for a lost letter."""
    if not len(required):
        return 0
    holders[:] = 0
    for circle in range(len(letters)):
        holders[letters[circle]] |= bit(circle)
    found, reachable = 0, ALL
    for letter in required:
        if letter == END:
            reachable = ALL
        elif not holders[letter]:
            found, reachable = found + 2, ALL
        else:
            reached = reachable & holders[letter]
            if not reached:
                found, reached = found + 1, holders[letter]
            reachable = ZERO
            while reached:
                reachable |= moves[ulowest(reached)]
                reached &= reached - ONE
    return found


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
    required: Ints,
    best: Ints,
) -> int:
    """Anneal from `letters`, improving `best` in place with letterings that hold the `required` words. Returns its
    score: as high as can be, or near `target` if that is not -1; or -1 if it does not hold the words.

    Step i changes a free circle to proposals[i], or swaps two, as dice[i] decides. A worse lettering is kept with
    a chance that depends on the share of the score lost, so one schedule suits small scores and large.
    The run cools as it uses up its steps or its work, whichever goes faster. A cool run tries the same few letterings
    again and again, so recent scores are remembered. Their work still counts, so the memory changes no result.

    A required word can move only by coming apart, so breaks are allowed, at a price that rises while the words are
    broken and falls while they are whole. Such a run ends by going back to its best and polishing it, words whole.
    """
    queue, scratch = _workspace(trie)
    trial, options, holders = letters.copy(), np.empty(len(moves), np.uint64), np.empty(64, np.uint64)
    seen, results = np.full((MEMORY, len(letters)), END, np.int64), np.empty((MEMORY, 2), np.int64)
    best_score = -1
    if not breaks(moves, best, required, holders):
        best_score = scored(trie, moves, _as_options(best, options), queue, scratch)[0]
    score, work = scored(trie, moves, _as_options(letters, options), queue, scratch)
    broken, price, roaming = breaks(moves, letters, required, holders), 1.0, len(required) > 0
    for step in range(len(dice) if len(free) else 0):
        spent = max(step / len(dice), work / most_work)
        if stop[0] or spent >= 1 or 0 <= best_score == target:
            break
        if roaming and spent > ROAMING and best_score >= 0:
            letters[:], score, broken, roaming = best, best_score, 0, False
        price = min(price * PRICE_STEP, 6 + 40 * spent) if broken else max(price / PRICE_STEP, 0.5)
        trial[:] = letters
        circle, other = free[int(dice[step, 0] * len(free))], free[int(dice[step, 1] * len(free))]
        if dice[step, 2] < 0.5:
            trial[circle], trial[other] = letters[other], letters[circle]
        elif not (distinct and proposals[step] in letters):
            trial[circle] = proposals[step]
        if trial[circle] == letters[circle]:
            continue
        now_broken = breaks(moves, trial, required, holders)
        if now_broken and not roaming:
            continue
        slot = _slot_of(trial)
        if not _is_same(seen[slot], trial):
            seen[slot] = trial
            results[slot] = scored(trie, moves, _as_options(trial, options), queue, scratch)
        new, cost = results[slot, 0], results[slot, 1]
        work += cost
        is_better = new > best_score if target < 0 else abs(new - target) < abs(best_score - target)
        if not now_broken and (is_better or best_score < 0):
            best[:], best_score = trial, new
        gain = new - score if target < 0 else abs(score - target) - abs(new - target)
        temperature = HOT * (COLD / HOT) ** spent * (score + 5)
        if gain / temperature + price * (broken - now_broken) >= np.log(dice[step, 3]):
            letters[:], score, broken = trial, new, now_broken
    return best_score


@inlined
def _slot_of(letters: Ints) -> int:
    code = 0
    for letter in letters:
        code = code * 1_000_003 + letter
    return (code ^ code >> 17) % MEMORY


@inlined
def _is_same(these: Ints, those: Ints) -> bool:
    differences = 0
    for circle in range(len(these)):
        differences |= these[circle] ^ those[circle]
    return differences == 0


@compiled
def anneal_lines(
    trie: Bits,
    spellings: Ints,
    masks: Bits,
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

    A new letter is scored by the trie. A moved line is scored many times faster by `_needs`, which is made again
    whenever the letters change.
    """
    queue, scratch = _workspace(trie)
    now_letters, now_pairs, options = letters.copy(), pairs.copy(), np.empty(len(letters), np.uint64)
    needs, possible = _needs(spellings, masks, stays, letters)
    left = possible.copy()
    score = best = _spelt(needs, possible, pairs, lines, left)
    may_move = 0 < lines < len(pairs)
    for step in range(len(dice) if may_move or may_reletter else 0):
        temperature = LINES_HOT * (LINES_COLD / LINES_HOT) ** (step / len(dice)) * (score + 5) / max(lines, 1)
        least_gain = temperature * np.log(dice[step, 3])
        if may_reletter and (dice[step, 0] < LETTER_STEPS or not may_move):
            if proposals[step] in now_letters:
                continue
            circle = int(dice[step, 1] * len(letters))
            _as_options(now_letters, options)[circle] = bit(proposals[step])
            new = scored(trie, _moves(stays, now_pairs, lines), options, queue, scratch)[0]
            if new - score < least_gain:
                continue
            now_letters[circle] = proposals[step]
            needs, possible = _needs(spellings, masks, stays, now_letters)
            left = possible.copy()
        else:
            on, off = int(dice[step, 1] * lines), lines + int(dice[step, 2] * (len(pairs) - lines))
            _swap_rows(now_pairs, on, off)
            new = _spelt(needs, possible, now_pairs, lines, left)
            if new - score < least_gain:
                _swap_rows(now_pairs, on, off)
                continue
        score = new
        if new > best:
            letters[:], pairs[:], best = now_letters, now_pairs, new
    return best


@compiled
def _needs(spellings: Ints, masks: Bits, stays: Bits, letters: Ints) -> tuple[Bits, Bits]:
    """Among the words made of these letters, as bits: those that need a line between each two circles, and those
    that could be spelt if every line were there."""
    circle_of, present = np.zeros(64, np.int64), ZERO
    for circle in range(len(letters)):
        circle_of[letters[circle]] = circle
        present |= bit(letters[circle])
    within, size = np.empty(len(masks) + 1, np.int64), 0
    for word in range(len(masks)):
        within[size] = word
        size += masks[word] & ~present == 0
    needs = np.zeros((len(letters), len(letters), size // 64 + 1), np.uint64)
    possible = np.zeros(size // 64 + 1, np.uint64)
    for i in range(size):
        possible[i // 64] |= bit(i % 64)
        for place in range(1, spellings.shape[1]):
            if spellings[within[i], place] == END:
                break
            a, b = circle_of[spellings[within[i], place - 1]], circle_of[spellings[within[i], place]]
            needs[min(a, b), max(a, b), i // 64] |= bit(i % 64)
            if a == b and not stays[a]:
                possible[i // 64] &= ~bit(i % 64)
    return needs, possible


@inlined
def _spelt(needs: Bits, possible: Bits, pairs: Ints, lines: int, left: Bits) -> int:
    """How many of the possible words need none of the pairs that are not joined."""
    for block in range(len(left)):
        left[block] = possible[block]
    for pair in range(lines, len(pairs)):
        lost = needs[pairs[pair, 0], pairs[pair, 1]]
        for block in range(len(left)):
            left[block] &= ~lost[block]
    words = 0
    for block in range(len(left)):
        words += size_of(left[block])
    return words


@inlined
def _swap_rows(pairs: Ints, i: int, j: int) -> None:
    for end in range(2):
        pairs[i, end], pairs[j, end] = pairs[j, end], pairs[i, end]


@compiled
def _moves(stays: Bits, pairs: Ints, lines: int) -> Bits:
    moves = stays.copy()
    for pair in range(lines):
        moves[pairs[pair, 0]] |= bit(pairs[pair, 1])
        moves[pairs[pair, 1]] |= bit(pairs[pair, 0])
    return moves
