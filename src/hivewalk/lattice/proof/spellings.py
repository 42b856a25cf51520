"""A rack's words as rows of bits: one bit for each way to spell a word from the tiles."""

from functools import cache
from typing import Any

import numpy as np
from numba import uint64

from hivewalk.lattice.proof.bit_blocks import LANES, load, ones_by_lane, store, sum_of_lanes, zeros
from hivewalk.lattice.proof.state import CHOOSING, MAX_TILES, MAX_WIDTH, PAIRS, SPELLINGS, TOPS, Plan, Scratch
from hivewalk.lattice.search.bits import ONE, Bits, below, bit, inlined, inner, ulowest


@cache
def copy_patterns() -> Bits:
    """A word's spellings are counted as on an odometer.

    At [stride, copies, copy] are those in which a wheel with that stride and so many copies shows this one.
    """
    spelling, stride, copies, copy = np.ogrid[:64, :65, : MAX_TILES + 1, :MAX_TILES]
    shows = spelling // np.maximum(stride, 1) % np.maximum(copies, 1) == copy
    return np.bitwise_or.reduce(shows.astype(np.uint64) << spelling.astype(np.uint64))


@inlined
def words_alive(spellings: Any, tops: Any) -> Any:
    """How many words of each lane have a live spelling. Adding carries any of a word's bits into its top one."""
    return ones_by_lane((((spellings & ~tops) + ~tops) | spellings) & tops)


@inner
def spell_words(plan: Plan, s: Scratch, tiles: int, may_stay: bool) -> None:
    """Fill the rows of pairs, of tops and of all spellings, for the first few tiles. A word's bits share a lane."""
    rows, words, copies, starts, letters = s.rows, s.words, s.copies, plan.word_starts, plan.word_letters
    s.tally.width, s.tally.always = 0, s.tally.words
    if len(plan.moves) > MAX_TILES:
        return
    for tile in range(tiles):
        copies[s.rack[tile]] = 0
    for tile in range(tiles):
        letter = s.rack[tile]
        s.tiles_of[letter, copies[letter]] = tile
        copies[letter] += 1

    end = 0
    for i in range(s.tally.words):
        size = 1
        for j in range(starts[words[i].number], starts[words[i].number + 1]):
            size = min(size * copies[letters[j]], 65)
        place = end if (end & 63) + size <= 64 else (end | 63) + 1
        words[i].spellings = 0
        if size <= 64 and place + size <= 64 * MAX_WIDTH:
            words[i].spellings, words[i].first_bit, end = size, place, place + size
            s.tally.always -= 1
    width = s.tally.width = -(-end // (64 * LANES)) * LANES
    s.tally.work += 4 * s.tally.words

    at = PAIRS * width
    for a in range(tiles):
        for b in range(a + 1):
            s.pair_at[a, b] = s.pair_at[b, a] = at
            at += width
    for i in range(0, CHOOSING * width, LANES):
        store(rows, i, zeros())
    for i in range(PAIRS * width, at, LANES):
        store(rows, i, zeros())
    for i in range(s.tally.words):
        if words[i].spellings:
            _spell_word(plan, s, words[i].number, words[i].spellings, words[i].first_bit)
    for tile in range(0 if may_stay else tiles):
        part_tiles(s, SPELLINGS * width, SPELLINGS * width, tile, bit(tile))


@inlined
def _spell_word(plan: Plan, s: Scratch, word: int, size: int, place: int) -> None:
    lane, shift, stride, patterns = place >> 6, uint64(place & 63), 1, plan.copy_patterns
    s.rows[SPELLINGS * s.tally.width + lane] |= below(size) << shift
    s.rows[TOPS * s.tally.width + lane] |= bit(size - 1) << shift
    for j in range(plan.word_starts[word], plan.word_starts[word + 1] - 1):
        a, b = plan.word_letters[j], plan.word_letters[j + 1]
        copies_a, copies_b = s.copies[a], s.copies[b]
        for copy_a in range(copies_a):
            with_a = below(size) & patterns[stride, copies_a, copy_a]
            for copy_b in range(copies_b):
                with_both = with_a & patterns[stride * copies_a, copies_b, copy_b]
                s.rows[s.pair_at[s.tiles_of[a, copy_a], s.tiles_of[b, copy_b]] + lane] |= with_both << shift
        stride *= copies_a


@inlined
def part_tiles(s: Scratch, source: int, target: int, tile: int, others: np.uint64) -> int:
    """Copy a row of spellings, less those that step between a tile and some others. Returns the words alive."""
    rows, width, total = s.rows, s.tally.width, zeros()
    for i in range(0, width, LANES):
        spellings, rest = load(rows, source + i), others
        while rest:
            spellings, rest = spellings & ~load(rows, s.pair_at[tile, ulowest(rest)] + i), rest & (rest - ONE)
        store(rows, target + i, spellings)
        total = total + words_alive(spellings, load(rows, TOPS * width + i))
    return sum_of_lanes(total) + s.tally.always
