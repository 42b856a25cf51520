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
from hivewalk.words import MAX_ALPHABET, WordList

MAX_CIRCLES = 64
FREE = -1
END = -1  # follows each word, in an array of words' letters
ENDING, ONWARD, FIRST_CHILD = range(3)  # the columns of a trie


@dataclass(frozen=True, eq=False)
class Problem:
    """Letters are numbered from the commonest, and circles in node order; sets of either are bit masks."""

    alphabet: str
    words: list[str]  # those that the rules allow, if they have no more letters than the board has circles
    frequency: NDArray[np.float64]  # of each letter in those words
    spellings: NDArray[np.int64]  # see `_spellings`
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

    spellings = _spellings(allowed, alphabet)
    bits = np.where(spellings == END, 0, np.uint64(1) << spellings.astype(np.uint64))
    return Problem(
        alphabet=alphabet,
        words=allowed,
        frequency=np.array([counts[letter] for letter in alphabet], float),
        spellings=spellings,
        word_masks=np.bitwise_or.reduce(bits, axis=1),
        trie=_trie(spellings),
        moves=np.array(moves(board, rules.may_stay), np.uint64),
        pinned=np.array([alphabet.index(pins[node]) if node in pins else FREE for node in board], np.int64),
        distinct=distinct,
    )


def _spellings(words: list[str], alphabet: str) -> NDArray[np.int64]:
    """A row for each word, with the numbers of its letters, and then END."""
    number = {ord(letter): i for i, letter in enumerate(alphabet)}
    lengths = np.array(list(map(len, words)), np.int64)
    rows = np.full((len(lengths), lengths.max(initial=0)), END, np.int64)
    rows[np.arange(rows.shape[1]) < lengths[:, None]] = bytearray("".join(words).translate(number), "ascii")
    return rows


def _trie(spellings: NDArray[np.int64]) -> NDArray[np.uint64]:
    """A row for each prefix of a longer word: the letters that end a word there, those that lead on, and the row
    of the first prefix that they lead to. The others follow it in order. Row 0 is the empty prefix."""
    lengths = (spellings != END).sum(axis=1)
    words = np.arange(len(spellings))  # those that reach this depth
    prefix = np.zeros(len(words), np.int64)  # each one's row in this level
    levels, size, total = [], 1, 1
    for depth in range(max(spellings.shape[1], 1)):
        letters = spellings[words, depth : depth + 1].ravel()
        goes_on = lengths[words] > depth + 1
        level = np.zeros((size, 3), np.uint64)
        np.bitwise_or.at(level, (prefix, np.where(goes_on, ONWARD, ENDING)), np.uint64(1) << letters.astype(np.uint64))
        children = np.bitwise_count(level[:, ONWARD])
        level[:, FIRST_CHILD] = total + children.cumsum() - children
        levels.append(level)
        longer, prefix = np.unique((prefix * MAX_ALPHABET + letters)[goes_on], return_inverse=True)
        words, size, total = words[goes_on], len(longer), total + len(longer)
    return np.concatenate(levels)
