"""What counts as a word, and what it scores."""

from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral

import numpy as np
from numpy.typing import NDArray

from hivewalk.words import is_letter, lower_letters, upper

MAX_SIZE = 12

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
    banned:        letters that no bee in a survey may have. Solving one bee accepts any.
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
        if not isinstance(self.size, Integral) or not 1 <= self.size <= MAX_SIZE:
            raise ValueError(f"size must be a whole number from 1 to the limit of {MAX_SIZE}, not {self.size!r}.")
        if not isinstance(self.min_length, Integral) or self.min_length < 1:
            raise ValueError(f"min_length must be a whole number, 1 or more, not {self.min_length!r}.")
        if not isinstance(self.pangram_bonus, Integral):
            raise ValueError(f"pangram_bonus must be a whole number, not {self.pangram_bonus!r}.")
        if not callable(self.scoring) and self.scoring not in _SCORINGS:
            raise ValueError(f"scoring must be a function or one of {list(_SCORINGS)}, not {self.scoring!r}.")
        banned = lower_letters("".join(self.banned))
        if not all(map(is_letter, banned)):
            raise ValueError(f'banned must be letters only, as in "sx", not {self.banned!r}.')
        object.__setattr__(self, "banned", "".join(sorted(set(banned))))

    def points(self, lengths: NDArray[np.int32]) -> NDArray[np.int64]:
        """The points for words of these lengths, before any pangram bonus."""
        score = self.scoring if callable(self.scoring) else _SCORINGS[self.scoring]
        present = np.flatnonzero(np.bincount(lengths))
        scores = [score(length) for length in present.tolist()]
        if any(points != int(points) for points in scores):
            raise ValueError("the scoring function must give whole numbers of points.")
        by_length = np.zeros(lengths.max(initial=0) + 1, np.int64)
        by_length[present] = scores
        return by_length[lengths]

    def __str__(self) -> str:
        if self in _NAMES:
            return f"{_NAMES[self]} rules"
        scoring = "custom" if callable(self.scoring) else self.scoring
        banned = f", no {upper(self.banned)}" if self.banned else ""
        return (
            f"hive of {self.size}, words of {self.min_length}+ letters{banned}, "
            f"{scoring} scoring, {self.pangram_bonus:+} for a pangram"
        )


RIDDLER = Rules()
TIMES = Rules(banned="")
MAGAZINE = Rules(min_length=5, banned="", scoring="flat", pangram_bonus=2)
BY_LENGTH = Rules(scoring="length")
_NAMES = {RIDDLER: "Riddler", TIMES: "Times", MAGAZINE: "Magazine", BY_LENGTH: "by-length"}
