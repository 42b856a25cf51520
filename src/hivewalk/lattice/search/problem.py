"""A board, a word list and the setter's wishes, as the arrays that the kernels work on."""

import string
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from hivewalk.errors import BadValueError, NoPuzzleError
from hivewalk.lattice.boards import as_letter, moves
from hivewalk.lattice.rules import Rules
from hivewalk.words import MAX_ALPHABET, WordList, index_letters

MAX_CIRCLES = 64
FREE = -1


@dataclass(frozen=True, eq=False)
class Problem:
    """Letters are numbered from the commonest, and circles in node order; sets of either are bit masks."""

    alphabet: str
    words: list[str]  # those that the rules allow, if they have no more letters than the board has circles
    frequency: NDArray[np.float64]  # of each letter in those words
    word_masks: NDArray[np.uint64]  # each one's letters
    trie: NDArray[np.uint64]  # see `_trie`
    moves: NDArray[np.uint64]  # for each circle, the circles that can come next
    pinned: NDArray[np.int64]  # for each circle, its letter or FREE
    distinct: bool  # no letter may be on two circles

    def decode(self, letters: NDArray[np.int64]) -> str:
        return "".join(self.alphabet[letter] for letter in letters)

    def encode(self, letterings: Iterable[str]) -> NDArray[np.int64]:
        rows = [[self.alphabet.index(letter) for letter in letters] for letters in letterings]
        return np.array(rows, np.int64).reshape(len(rows), len(self.moves))

    def scores(self, letterings: Iterable[str]) -> list[int]:
        from hivewalk.lattice.search import kernels

        return kernels.score_all(self.trie, self.moves, self.encode(letterings)).tolist()


def pose(board: nx.Graph, words: WordList, rules: Rules, pins: Mapping[Hashable, str], distinct: bool) -> Problem:
    if not 1 <= len(board) <= MAX_CIRCLES:
        raise BadValueError(
            f"the board has {len(board)} circles, and a search needs from 1 to the limit of {MAX_CIRCLES}."
        )
    if strays := [node for node in pins if node not in board]:
        raise BadValueError(f"the board has no node {strays[0]!r} to pin a letter to. Its nodes are {list(board)}.")
    pins = {node: as_letter(letter, node) for node, letter in pins.items()}
    if distinct and len(set(pins.values())) < len(pins):
        raise NoPuzzleError("one letter is pinned to two circles, but repeats are forbidden. Change one or the other.")

    allowed = [word for word in rules.playable(words) if len(set(word)) <= len(board)]
    counts = Counter("".join(allowed))
    letters = set(words.alphabet).union(pins.values())
    needed = len(board) if distinct else 1
    letters.update([c for c in string.ascii_lowercase if c not in letters][: max(needed - len(letters), 0)])
    if len(letters) < needed:
        raise NoPuzzleError(f"{len(board)} circles cannot all differ with only {len(letters)} letters. Allow repeats.")
    if len(letters) > MAX_ALPHABET:
        raise BadValueError(
            f"the words and pins use over {MAX_ALPHABET} letters, which is the limit. Pin letters of the list."
        )
    alphabet = "".join(sorted(letters, key=lambda letter: (-counts[letter], letter)))

    index = index_letters(allowed)
    masks = np.zeros(len(allowed), np.uint64)
    for bit, letter in enumerate(index.alphabet):
        masks |= (index.masks >> np.uint64(bit) & np.uint64(1)) << np.uint64(alphabet.index(letter))
    return Problem(
        alphabet=alphabet,
        words=allowed,
        frequency=np.array([counts[letter] for letter in alphabet], float),
        word_masks=masks,
        trie=_trie(allowed, alphabet),
        moves=np.array(moves(board, rules.may_stay), np.uint64),
        pinned=np.array([alphabet.index(pins[node]) if node in pins else FREE for node in board], np.int64),
        distinct=distinct,
    )


def _trie(words: list[str], alphabet: str) -> NDArray[np.uint64]:
    """A row for each prefix of a longer word: the letters that end a word there, those that lead on, and the row
    of the first prefix that they lead to. The others follow it in order. Row 0 is the empty prefix."""
    bit = {letter: 1 << i for i, letter in enumerate(alphabet)}
    rows: list[tuple[int, int, int]] = []
    level, depth = [words], 0
    while level:
        deeper: list[list[str]] = []
        first = len(rows) + len(level)
        for group in level:
            ending, onward = 0, dict[int, list[str]]()
            for word in group:
                if len(word) == depth + 1:
                    ending |= bit[word[depth]]
                else:
                    onward.setdefault(bit[word[depth]], []).append(word)
            rows.append((ending, sum(onward), first + len(deeper)))
            deeper += [onward[letter] for letter in sorted(onward)]
        level, depth = deeper, depth + 1
    return np.array(rows, np.uint64)
