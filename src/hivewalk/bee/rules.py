"""What counts as a word, and what it scores."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hivewalk.arguments import is_whole, kind_of, whole_number
from hivewalk.errors import BadValueError
from hivewalk.words import is_letter, lower_letters, ordinary, upper

MAX_SIZE = 12
MAX_BONUS = 10**15
MAX_TOTAL = 2**62  # scores, and the differences between them, are 64-bit integers

_SCORINGS: dict[str, Callable[[int], int]] = {
    "standard": lambda length: 1 if length <= 4 else length,
    "length": lambda length: length,
    "flat": lambda length: 1,
}


@dataclass(frozen=True)
class Rules:
    """The rules of a bee. The defaults are the Riddler's.

    size:          letters in the hive.
    min_length:    the shortest word.
    banned:        letters that no bee in a survey may have, as in "sx". Solving one bee accepts any.
    scoring:       "standard" (1 point up to four letters, else the length), "length", "flat" (1 a word),
                   or a function from a word's length to its points.
    pangram_bonus: extra points for using every letter.
    """

    size: int = 7
    min_length: int = 4
    banned: str = "s"
    scoring: str | Callable[[int], int] = "standard"
    pangram_bonus: int = 7

    def __post_init__(self) -> None:
        checked = {
            "size": whole_number("size", self.size, 1, MAX_SIZE),
            "min_length": whole_number("min_length", self.min_length, 1),
            "banned": letter_set("banned", self.banned),
            "pangram_bonus": whole_number("pangram_bonus", self.pangram_bonus, -MAX_BONUS, MAX_BONUS),
        }
        if not callable(self.scoring) and self.scoring not in list(_SCORINGS):
            raise BadValueError(f"scoring must be a function or one of {list(_SCORINGS)}, not {self.scoring!r}.")
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def is_pangram(self, word: str) -> bool:
        """Whether an answer uses every letter of its hive."""
        return len(set(ordinary(word))) == self.size

    def score(self, word: str) -> int:
        """The points for one answer, with its bonus if it is a pangram. A word that is too short gets none."""
        if len(word) < self.min_length:
            return 0
        return self._score(len(word)) + self.pangram_bonus * self.is_pangram(word)

    def points(self, lengths: NDArray[np.int32], pangram: NDArray[np.bool_] | bool = False) -> NDArray[np.int64]:
        """`score` for many answers, from their lengths and which are pangrams. Any total of them is safe to take."""
        words = np.bincount(lengths)
        scores = {length: self._score(length) for length in np.flatnonzero(words).tolist()}
        bonuses = abs(self.pangram_bonus) * len(lengths)
        total = sum(abs(points) * int(words[length]) for length, points in scores.items())
        if total + bonuses > MAX_TOTAL:
            cause = "pangram_bonus" if bonuses > total else "the scoring function"
            raise BadValueError(f"{cause} could take a total past the limit of {MAX_TOTAL:.1e}. Give fewer points.")
        by_length = np.zeros(lengths.max(initial=0) + 1, np.int64)
        by_length[list(scores)] = list(scores.values())
        return by_length[lengths] + self.pangram_bonus * pangram

    def _score(self, length: int) -> int:
        score = self.scoring if callable(self.scoring) else _SCORINGS[self.scoring]
        try:
            points = score(length)
        except (TypeError, AttributeError, LookupError, ArithmeticError) as error:
            raise BadValueError(
                f"the scoring function must take a word's length, and fails on {length}: {error!r}."
            ) from error
        if not (is_whole(points) or isinstance(points, np.bool_)):
            raise BadValueError(
                f"the scoring function must give whole numbers of points, not {points!r} for a length of {length}."
            )
        return int(points)

    def __str__(self) -> str:
        if self in _NAMES:
            return f"{_NAMES[self]} rules"
        scoring = "custom" if callable(self.scoring) else self.scoring
        banned = f", no {upper(self.banned)}" if self.banned else ""
        return (
            f"hive of {self.size}, words of {self.min_length}+ letters{banned}, "
            f"{scoring} scoring, {self.pangram_bonus:+} for a pangram"
        )


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise BadValueError(f"rules must be a bee's, such as bee.TIMES or bee.Rules(size=8), not {kind_of(rules)}.")


def letter_set(name: str, value: Any) -> str:
    """Distinct letters, sorted, from "er", "E, R", ["e", "r"] or None."""
    items = list(value) if isinstance(value, Iterable) else [value or ""]
    if all(isinstance(item, str) for item in items):
        groups = re.split(r"[\s,;/]+", lower_letters("".join(items)).strip())
        is_phrase = not {"and", "or"}.isdisjoint(groups[1:-1])
        if all(map(is_letter, letters := "".join(groups))) and not is_phrase:
            return "".join(sorted(set(letters)))
    raise BadValueError(f'{name} must be letters only, as in "er" or "e, r", not {kind_of(value)}.')


RIDDLER = Rules()
TIMES = Rules(banned="")
MAGAZINE = Rules(min_length=5, banned="", scoring="flat", pangram_bonus=2)
BY_LENGTH = Rules(scoring="length")
_NAMES = {RIDDLER: "Riddler", TIMES: "Times", MAGAZINE: "Magazine", BY_LENGTH: "by-length"}
