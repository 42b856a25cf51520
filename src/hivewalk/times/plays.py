"""Solving every puzzle of an archive at once, with the words of several lists."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain, product

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from hivewalk.bee import TIMES, Bee
from hivewalk.times.scores import check_archive
from hivewalk.words import WordList

# A row for each choice among a bee's letters that includes the first, its center.
_CHOICES = np.array([(1, *outer) for outer in product((0, 1), repeat=TIMES.size - 1)], np.uint64)


@dataclass(frozen=True)
class Plays:
    """Each time that a word of some list, or any puzzle's answer, fits a puzzle: in order of puzzle, then of word."""

    words: NDArray[np.object_]  # each once, sorted
    puzzle: NDArray[np.intp]  # for each play, a position in the archive
    word: NDArray[np.intp]  # and a position in `words`
    accepted: NDArray[np.bool_]
    offered: list[NDArray[np.bool_]]  # for each list, whether it has the word


def plays(lists: Iterable[WordList], archive: pd.DataFrame) -> Plays:
    check_archive(archive)
    letters = np.array(list(map(_center_first, archive.letters, archive.center)), "U1").reshape(-1, TIMES.size)
    answers = list(chain.from_iterable(archive.answers))
    fitting = [_fitting(words, letters) for words in lists]
    words = WordList(tuple(sorted(set(answers).union(*fitting))), "playable")
    puzzle, word = _solved(words, letters)

    position = {one: row for row, one in enumerate(words)}
    puzzle_of_answer = np.arange(len(archive)).repeat([len(some) for some in archive.answers])
    published = puzzle_of_answer * len(words) + np.fromiter(map(position.get, answers), np.intp)
    accepted = pd.Index(puzzle * len(words) + word).isin(published)
    offered = [np.fromiter(map(some.__contains__, words), bool)[word] for some in fitting]
    return Plays(np.array(words.words, object), puzzle, word, accepted, offered)


@cache  # a notebook solves the same few thousand puzzles again and again
def _center_first(letters: str, center: str) -> tuple[str, ...]:
    bee = Bee(letters, center)
    return bee.center, *bee.letters.replace(bee.center, "")


def _letter_sets(words: WordList, letters: NDArray[np.str_]) -> NDArray[np.uint64]:
    """For each puzzle, the masks that its answers can have. A mask is 0 if the list lacks one of its letters."""
    bits = np.zeros(letters.shape, np.uint64)
    for letter in words.alphabet:
        bits[letters == letter] = words.letter_index.mask(letter)
    masks = bits @ _CHOICES.T
    return masks * (np.bitwise_count(masks) == _CHOICES.sum(axis=1))


def _fitting(words: WordList, letters: NDArray[np.str_]) -> set[str]:
    """The few words of a list that fit any of the puzzles."""
    index = words.letter_index
    fits = pd.Index(index.masks).isin(_letter_sets(words, letters).ravel()) & (index.lengths >= TIMES.min_length)
    return {words.words[row] for row in np.flatnonzero(fits).tolist()}


def _solved(words: WordList, letters: NDArray[np.str_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The positions of a puzzle and of a word, for each word that fits each puzzle."""
    wanted = pd.DataFrame({"mask": _letter_sets(words, letters).ravel()})
    wanted["puzzle"] = wanted.index // len(_CHOICES)
    pairs = wanted.merge(pd.DataFrame({"mask": words.letter_index.masks, "word": np.arange(len(words))}))
    return np.divmod(np.sort(pairs.puzzle * len(words) + pairs.word), max(len(words), 1))
