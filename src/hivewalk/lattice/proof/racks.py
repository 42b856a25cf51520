"""From a set of letters to the racks that are worth placing."""

import numpy as np
from numba import uint64

from hivewalk.lattice.proof.openings import choose_neighbours, open_rack
from hivewalk.lattice.proof.owners import may_suffice
from hivewalk.lattice.proof.spellings import spell_words
from hivewalk.lattice.proof.state import MAX_TILES, NO_HUB, Plan, Scratch, must_stop
from hivewalk.lattice.search.bits import ONE, ZERO, Bits, below, bit, compiled, inner, lowest, size_of, ulowest


@compiled
def search_sets(plan: Plan, s: Scratch, sets: Bits) -> bool:
    """Write the letterings of these letter sets that are good enough, some of them twins. False if cut short."""
    for letter_set in sets:
        _search_set(plan, s, letter_set)
        if must_stop(s):
            return False
    return True


@inner
def _search_set(plan: Plan, s: Scratch, letter_set: np.uint64) -> None:
    """Search each rack of a set that the bounds let through. Pinned letters have the last tiles of a rack."""
    _gather_words(plan, s, letter_set)
    if s.tally.words < s.tally.at_least:  # the bar has risen since the set was listed
        return
    needy, pins, free = _needy_letters(plan, s, letter_set), ZERO, 0
    for circle in range(len(plan.pinned)):
        if plan.pinned[circle] < 0:
            s.repeats[free] = lowest(letter_set)
            free += 1
        else:
            pins |= bit(plan.pinned[circle])
            s.rack[len(s.rack) - 1 - (circle - free)] = plan.pinned[circle]

    spare = free - size_of(letter_set & ~pins)  # so many letters are repeats, in rising order
    while not must_stop(s):
        single = _fill_rack(s, letter_set, pins, spare)
        s.tally.racks += 1
        s.tally.work += 1
        hubs = _hopeful_hubs(plan, s, letter_set, needy & single, single)
        if hubs:
            s.tally.racks_searched += 1
            spell_words(plan, s, len(s.rack), plan.may_stay)
            open_rack(plan, s, free, single, hubs)

        last = spare - 1
        while last >= 0 and letter_set >> uint64(s.repeats[last]) == ONE:
            last -= 1
        if last < 0:
            return
        following = lowest(letter_set & ~below(s.repeats[last] + 1))
        for i in range(last, spare):
            s.repeats[i] = following


@inner
def _gather_words(plan: Plan, s: Scratch, letter_set: np.uint64) -> None:
    count = 0
    for letter in range(64):
        s.uses[letter], s.place[letter] = 0, size_of(letter_set & below(letter))
    for word in range(len(plan.word_masks)):
        letters = plan.word_masks[word]
        if not letters & ~letter_set:
            s.words[count].number = word
            count += 1
            while letters:
                s.uses[ulowest(letters)] += 1
                letters &= letters - ONE
    s.tally.words, s.tally.letters, s.tally.claims, s.tally.dealt = count, size_of(letter_set), 0, 0
    s.tally.work += len(plan.word_masks) // 10


@inner
def _fill_rack(s: Scratch, letters: np.uint64, pins: np.uint64, spare: int) -> np.uint64:
    """Lay out the free tiles: each letter that is not pinned, and the repeats. Returns the letters with one tile."""
    start, repeat, single = 0, 0, ZERO
    while letters:
        letter, letters = lowest(letters), letters & (letters - ONE)
        copies = 0 if pins & bit(letter) else 1
        while repeat < spare and s.repeats[repeat] == letter:
            copies, repeat = copies + 1, repeat + 1
        if copies == 1 and not pins & bit(letter):  # a pinned letter with one free tile has two
            single |= bit(letter)
        for tile in range(start, start + copies):
            s.rack[tile], s.alike[tile] = letter, below(start + copies) ^ below(start)
        start += copies
    return single


@inner
def _needy_letters(plan: Plan, s: Scratch, letter_set: np.uint64) -> np.uint64:
    """The letters that, with one tile on an ordinary circle, leave too few words: the bound on racks."""
    needy, size = ZERO, size_of(letter_set)
    if len(plan.moves) > MAX_TILES:
        return needy
    _fill_rack(s, letter_set, ZERO, np.int64(0))
    spell_words(plan, s, size, np.bool_(True))
    for tile in range(size):
        if not choose_neighbours(s, tile, below(size) ^ bit(tile), min(plan.degree, size - 1), np.int64(1)):
            needy |= bit(s.rack[tile])
    return needy


@inner
def _hopeful_hubs(plan: Plan, s: Scratch, letters: np.uint64, needy: np.uint64, single: np.uint64) -> np.uint64:
    """The letters that the bounds allow on the hub, for this rack. On a board without a hub: all, or none."""
    if size_of(needy) > (1 if plan.hub >= 0 else 0):
        return ZERO
    if plan.hub < 0:
        return letters if may_suffice(plan, s, np.int64(NO_HUB), single) else ZERO
    hubs, rest = ZERO, needy if needy else letters
    while rest:
        hub, rest = lowest(rest), rest & (rest - ONE)
        if may_suffice(plan, s, s.place[hub], single & ~bit(hub)):
            hubs |= bit(hub)
    return hubs
