"""Solving every puzzle of an archive at once, with the words of several lists."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, product, starmap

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


@dataclass(frozen=True)
class _LetterSets:
    """The sets of letters that each puzzle's answers can have, as masks."""

    masks: pd.Index  # each once
    choices: NDArray[np.intp]  # a row for each puzzle, of positions in `masks`


def plays(lists: Iterable[WordList], archive: pd.DataFrame) -> Plays:
    check_archive(archive)
    bees = tuple(zip(archive.letters.tolist(), archive.center.tolist(), strict=True))
    answers = list(chain.from_iterable(archive.answers))
    letter_sets = cache(partial(_letter_sets, bees))  # most lists have the same alphabet
    fitting = [_fitting(words, letter_sets(words.alphabet)) for words in lists]
    words = WordList(tuple(sorted(set(answers).union(*fitting))), "playable")
    puzzle, word = _solved(words, letter_sets(words.alphabet))

    position = {one: row for row, one in enumerate(words)}
    puzzle_of_answer = np.arange(len(archive)).repeat([len(some) for some in archive.answers])
    published = puzzle_of_answer * len(words) + np.fromiter(map(position.get, answers), np.intp)
    accepted = pd.Index(puzzle * len(words) + word).isin(published)
    is_listed = np.zeros((len(fitting), len(words)), bool)
    for row, some in zip(is_listed, fitting, strict=True):
        row[np.fromiter(map(position.get, some), np.intp)] = True
    offered = [row[word] for row in is_listed]
    return Plays(np.array(words.words, object), puzzle, word, accepted, offered)


@cache  # a notebook solves the same few thousand puzzles again and again
def _center_first(letters: str, center: str) -> str:
    bee = Bee(letters, center)
    return bee.center + bee.letters.replace(bee.center, "")


def _letter_sets(bees: tuple[tuple[str, str], ...], alphabet: str) -> _LetterSets:
    """A mask is 0 if the alphabet lacks one of its letters."""
    text = "".join(starmap(_center_first, bees))
    letters = np.frombuffer(text.encode("utf-32-le"), np.uint32).reshape(-1, TIMES.size)
    bits = np.zeros(letters.shape, np.uint64)
    for place, letter in enumerate(alphabet):
        bits[letters == ord(letter)] = 1 << place
    masks = bits @ _CHOICES.T
    masks *= np.bitwise_count(masks) == _CHOICES.sum(axis=1)
    choices, distinct = pd.factorize(masks.ravel())
    return _LetterSets(pd.Index(distinct), choices.reshape(masks.shape))


def _fitting(words: WordList, sets: _LetterSets) -> list[str]:
    """The few words of a list that fit any of the puzzles."""
    index = words.letter_index
    fits = (sets.masks.get_indexer(pd.Index(index.masks)) >= 0) & (index.lengths >= TIMES.min_length)
    return [words.words[row] for row in np.flatnonzero(fits).tolist()]


def _solved(words: WordList, sets: _LetterSets) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The positions of a puzzle and of a word, for each word that fits each puzzle."""
    set_of_word = sets.masks.get_indexer(pd.Index(words.letter_index.masks))
    by_set = np.argsort(set_of_word)
    bounds = np.searchsorted(set_of_word[by_set], np.arange(len(sets.masks) + 1))
    firsts, sizes = bounds[sets.choices], np.diff(bounds)[sets.choices]  # of each choice's words, in `by_set`
    puzzle = np.arange(len(sizes)).repeat(sizes.sum(axis=1))
    earlier = sizes.cumsum() - sizes.ravel()
    word = by_set[np.arange(len(puzzle)) + (firsts.ravel() - earlier).repeat(sizes.ravel())]
    return np.divmod(np.sort(puzzle * len(words) + word), max(len(words), 1))
