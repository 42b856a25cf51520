"""The owners' bound: deal each word to one of its letters, and add up the most that each letter can save."""

import numpy as np
from numba import uint64

from hivewalk.lattice.proof.bit_blocks import larger_by_half_lane, load, store, zeros
from hivewalk.lattice.proof.state import END, GAINS, HIGH, LOW, MAX_TILES, NO_HUB, OWNER, PLACES, SAVED, Plan, Scratch
from hivewalk.lattice.search.bits import ONE, ZERO, bit, inlined, inner, ulowest

_PRIOR = 2.5  # an owner's pull on a neighbour before any word is dealt
_DEALS = 4  # at most, for one rack and hub
_HOPELESS = 1.2  # a bound this many times the threshold is not worth another deal
_BARRED = 2**61  # added to a claim's chance, so that it is chosen only if the word has no owner
_OPENING = PLACES  # the row of `Scratch.dealt` for the words that an opening leaves


@inlined
def may_suffice(plan: Plan, s: Scratch, hub: int, owners: np.uint64) -> bool:
    """The owners' bound on a rack. The deal that was made for the last rack of the set is tried first."""
    if len(plan.moves) > MAX_TILES:
        return True
    if not s.tally.claims:
        _list_claims(plan, s)
    places = places_of(s, owners)
    if s.tally.dealt >> hub & 1 and s.tally.words - _lost(s, hub, places) < s.tally.at_least:
        return False
    return _passes_owners(plan, s, hub, places)


@inner
def _passes_owners(plan: Plan, s: Scratch, hub: int, owners: np.uint64) -> bool:
    """Deal the words to their owners, and say whether enough may survive.

    While the bound only just fails to rule that out, each word is dealt again, now that the others are known.
    """
    words, hand = s.tally.words, s.hands[hub]
    s.tally.dealt |= 1 << hub
    _clear_tables(s)
    for owner in range(MAX_TILES):
        s.barred[owner], s.scales[owner] = 0 if owners & bit(owner) else _BARRED, 1
        for neighbour in range(PLACES):
            s.pulls[owner * PLACES + neighbour] = _PRIOR
    for turn in range(_DEALS):
        for i in range(words):
            if turn:
                _count_claim(s, hand[i], hub, -1)
            hand[i] = _best_claim(s, i)
            _count_claim(s, hand[i], hub, 1)
        s.tally.work += 2 * words
        _save_most(plan, s, hub, hub)
        bound = words - _lost(s, hub, owners)
        if bound < s.tally.at_least or bound > _HOPELESS * s.tally.at_least:
            break
    return bound >= s.tally.at_least


@inner
def must_lose(plan: Plan, s: Scratch, hub: int, owners: np.uint64, row: int) -> int:
    """How many of the words that are alive in a row must yet be lost, as they were dealt for this rack and hub."""
    _clear_tables(s)
    for i in range(s.tally.words):
        spellings, first, claim = s.words[i].spellings, uint64(s.words[i].first_bit), uint64(s.hands[hub, i])
        lane = s.rows[uint64(row) + (first >> uint64(6))] >> (first & uint64(63))
        is_alive = (lane << uint64(64 - spellings & 63) != 0) | (spellings == 0)
        s.tables[uint64(_entry(s.claims[claim, LOW], s.claims[claim, HIGH]) + s.claims[claim, OWNER])] += is_alive
    owned = load(s.tables, _entry(END, END))
    for a in range(s.tally.letters):
        owned = owned + load(s.tables, _entry(a, END))
        for b in range(a + 1, s.tally.letters):
            owned = owned + load(s.tables, _entry(a, b))
    store(s.tables, SAVED, owned)
    for owner in range(MAX_TILES):
        s.owned[owner] = s.tables[SAVED + owner]
    _save_most(plan, s, np.int64(_OPENING), hub)
    s.tally.work += s.tally.words // 2
    return _lost(s, _OPENING, owners)


@inner
def _list_claims(plan: Plan, s: Scratch) -> None:
    """Each letter of a word may own it, and would need the letters on either side: two, or one and `END`."""
    claim = 0
    for i in range(s.tally.words):
        start, end = plan.word_starts[s.words[i].number], plan.word_starts[s.words[i].number + 1]
        s.words[i].first_claim, before, owner = claim, END, s.place[plan.word_letters[start]]
        for j in range(start + 1, end + 1):
            after = s.place[plan.word_letters[j]] if j < end else END
            a = END if before == owner else before
            b = END if after in (owner, a) else after
            s.claims[claim, OWNER], s.claims[claim, LOW], s.claims[claim, HIGH] = owner, min(a, b), max(a, b)
            claim, before, owner = claim + 1, owner, after
        s.words[i].end_claim = claim
    s.tally.claims = claim


@inlined
def _best_claim(s: Scratch, word: int) -> int:
    """The claim on a word that seems least likely to save it: its owner's other words want other neighbours."""
    least = 2 * _BARRED - 1
    for claim in range(s.words[word].first_claim, s.words[word].end_claim):
        owner, a, b = s.claims[uint64(claim), OWNER], s.claims[uint64(claim), LOW], s.claims[uint64(claim), HIGH]
        chance = s.pulls[uint64(owner * PLACES + a)] * s.pulls[uint64(owner * PLACES + b)] * s.scales[owner]
        rank = np.int64(min(chance, 1e4) * 4096) << 32 | s.barred[owner]
        least = min(least, rank | claim)  # the claim rides in the low bits, which leaves no branch to guess wrongly
    return least & 0xFFFFFFFF


@inlined
def _count_claim(s: Scratch, claim: int, hub: int, change: int) -> None:
    """An owner's pull on a neighbour, scaled by its average pull, stands for the chance that they will be adjacent.
    The hub and the end of a word cost it no neighbour, so they count as likely. The constants were
    tuned on a sample of racks.
    """
    owner, a, b = s.claims[uint64(claim), OWNER], s.claims[uint64(claim), LOW], s.claims[uint64(claim), HIGH]
    pull = 2 * change if hub in (a, b) or b == END else change
    s.tables[uint64(_entry(a, b) + owner)] += change
    s.owned[owner] += change
    s.pulls[uint64(owner * PLACES + a)] += pull
    s.pulls[uint64(owner * PLACES + b)] += pull
    average = 1 + s.owned[owner] / 6
    s.pulls[uint64(owner * PLACES + hub)] = s.pulls[uint64(owner * PLACES + END)] = _PRIOR * average
    s.scales[owner] = 1 / (average * average)


@inner
def _save_most(plan: Plan, s: Scratch, deal: int, hub: int) -> None:
    """Note each owner's words, and the most that any set of neighbours saves. All owners go through the sets together.

    At each depth there are the words saved so far, and what each further neighbour would add.
    """
    tables, size, tried, depth = s.tables, s.tally.letters, s.next_neighbour, 0
    neighbours, best = plan.degree - (1 if plan.hub >= 0 else 0), load(tables, _entry(END, END))
    for a in range(size):
        store(tables, GAINS + _entry(0, a), load(tables, _entry(a, END)))
    if hub != NO_HUB:  # it is a neighbour already
        best = best + load(tables, _entry(hub, END))
        for a in range(size):
            gain = load(tables, _entry(a, END)) + load(tables, _entry(min(a, hub), max(a, hub)))
            store(tables, GAINS + _entry(0, a), gain)
    store(tables, SAVED, best)
    tried[0] = 0
    while depth >= 0 and neighbours > 0:
        a, saved = tried[depth] + (tried[depth] == hub), load(tables, SAVED + _entry(0, depth))
        best = larger_by_half_lane(best, saved)
        if depth == neighbours - 1 or a >= size:
            for last in range(a, size):
                if last != hub:
                    best = larger_by_half_lane(best, saved + load(tables, GAINS + _entry(depth, last)))
            depth -= 1
        else:
            store(tables, SAVED + _entry(0, depth + 1), saved + load(tables, GAINS + _entry(depth, a)))
            for b in range(a + 1, size):
                gain = load(tables, GAINS + _entry(depth, b)) + load(tables, _entry(a, b))
                store(tables, GAINS + _entry(depth + 1, b), gain)
            tried[depth] = tried[depth + 1] = a + 1
            depth += 1
    store(tables, SAVED, best)
    for owner in range(MAX_TILES):
        s.dealt[deal, owner].words, s.dealt[deal, owner].most_saved = s.owned[owner], tables[SAVED + owner]


@inlined
def _clear_tables(s: Scratch) -> None:
    for a in range(s.tally.letters):
        for b in range(a, s.tally.letters):
            store(s.tables, _entry(a, b), zeros())
        store(s.tables, _entry(a, END), zeros())
    store(s.tables, _entry(END, END), zeros())
    for owner in range(MAX_TILES):
        s.owned[owner] = 0


@inlined
def _entry(a: int, b: int) -> int:
    """Where the block for a pair of places starts in `Scratch.tables`."""
    return (a * PLACES + b) * MAX_TILES


@inlined
def places_of(s: Scratch, letters: np.uint64) -> np.uint64:
    places = ZERO
    while letters:
        places, letters = places | bit(s.place[ulowest(letters)]), letters & (letters - ONE)
    return places


@inlined
def _lost(s: Scratch, deal: int, owners: np.uint64) -> int:
    """The fewest words that these owners can lose between them."""
    lost = 0
    while owners:
        owner, owners = ulowest(owners), owners & (owners - ONE)
        lost += s.dealt[deal, owner].words - s.dealt[deal, owner].most_saved
    return lost
