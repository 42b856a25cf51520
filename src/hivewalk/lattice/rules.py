"""Which words a lattice asks for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import networkx as nx
import numpy as np

from hivewalk.arguments import kind_of, whole_number
from hivewalk.errors import BadValueError
from hivewalk.lattice.boards import check_board
from hivewalk.words import WordList, as_wordlist, one_spelling_each, ordinary

# As printed with Six for a Spell, for its own letters.
RATINGS = {"good": 12, "excellent": 22, "genius": 32}
PRINTED_ANSWERS = 37

_DOUBLES = {
    "never": "no letter twice in a row",
    "walked": "a doubled letter needs two circles",
    "allowed": "a walk may stay on a circle",
    "required": "a doubled letter in every word",
}
has_double = re.compile(r"(.)\1").search


@dataclass(frozen=True)
class Rules:
    """The rules of a lattice. The defaults are those of Six for a Spell.

    min_length, max_length: the lengths of a word; `max_length=None` sets no limit.
    doubles: how a letter may come twice in a row.
        "never":    not at all, even from two joined circles that hold the same letter.
        "walked":   only along a line between two such circles.
        "allowed":  also by staying on a circle.
        "required": as "allowed", and every word must have a doubled letter.
    """

    min_length: int = 6
    max_length: int | None = 6
    doubles: str = "never"

    def __post_init__(self) -> None:
        object.__setattr__(self, "min_length", whole_number("min_length", self.min_length, 1))
        if self.max_length is not None:
            object.__setattr__(self, "max_length", whole_number("max_length", self.max_length, 1))
        if self.max_length is not None and self.max_length < self.min_length:
            raise BadValueError(
                f"max_length is {self.max_length}, but must be a whole number no less than min_length "
                f"({self.min_length}). Set it too, or pass max_length=None for no limit."
            )
        if self.doubles not in list(_DOUBLES):
            raise BadValueError(f"doubles must be one of {list(_DOUBLES)}, not {self.doubles!r}.")

    @property
    def may_stay(self) -> bool:
        return self.doubles in ("allowed", "required")

    def candidates(self, words: WordList, letters: Iterable[str]) -> list[str]:
        """The words that these rules allow and these letters could spell, before any walking."""
        index = words.letter_index
        rows = np.flatnonzero(index.within(letters))
        lengths = index.lengths[rows]
        rows = rows[(lengths >= self.min_length) & (lengths <= (self.max_length or lengths))]
        found = one_spelling_each([words.words[row] for row in rows.tolist()])
        if self.doubles == "never":
            return [word for word in found if not has_double(ordinary(word))]
        if self.doubles == "required":
            return [word for word in found if has_double(ordinary(word))]
        return found

    def playable(self, words: WordList) -> list[str]:
        """The words that these rules allow, as a board's letters would spell them."""
        return [ordinary(word) for word in self.candidates(words, words.alphabet)]

    @property
    def lengths(self) -> str:
        if self.max_length is None:
            return f"words of {self.min_length} letters or more" if self.min_length > 1 else "words of any length"
        if self.max_length == self.min_length:
            return f"words of {self.min_length} letters"
        return f"words of {self.min_length} to {self.max_length} letters"

    def __str__(self) -> str:
        return f"{self.lengths}, {_DOUBLES[self.doubles]}"


SIX = Rules()
SIT = Rules(max_length=None, doubles="required")


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise BadValueError(
            f"rules must be lattice.SIX, lattice.SIT or a lattice.Rules(...), not {kind_of(rules)}. "
            "They come after the board and the words."
        )


def checked_words(board: nx.Graph, words: Iterable[str], rules: Rules) -> WordList:
    """The words as a WordList, once the three arguments that most functions begin with are seen to be in order."""
    check_board(board)
    if type(words).__name__ == "Rules" or isinstance(words, nx.Graph) or words is None:
        raise BadValueError(
            f"words must be a word list, as from load_words, not {kind_of(words)}. The order is board, words, rules."
        )
    check_rules(rules)
    return as_wordlist(words)
