"""One bee and its words."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from hivewalk.bee.rules import RIDDLER, Rules
from hivewalk.tables import credited
from hivewalk.words import WordList, as_wordlist, is_letter, lower, lower_letters, ordinary, upper


@dataclass(frozen=True)
class Bee:
    """Distinct `letters`, sorted, one of which is the `center`. It is written center first: R/AEGINT."""

    letters: str
    center: str

    def __post_init__(self) -> None:
        typed = "".join(self.letters)
        letters = "".join(sorted(lower_letters(typed)))
        center = ordinary(lower(self.center, turkish="İ" in typed))
        if strays := [c for c in letters if not is_letter(c)]:
            raise ValueError(f"a bee is made of letters, and {strays[0]!r} is not one. Write it like R/AEGINT.")
        if repeats := [c for c in letters if letters.count(c) > 1]:
            raise ValueError(f"{upper(repeats[0])} is repeated. Give each letter once, the center included.")
        if len(center) != 1 or center not in letters:
            raise ValueError(f"the center must be one of the hive's letters, {upper(letters)}, not {self.center!r}.")
        object.__setattr__(self, "letters", letters)
        object.__setattr__(self, "center", center)

    @classmethod
    def parse(cls, text: str) -> "Bee":
        """The bee written as "R/AEGINT", in either case."""
        center, slash, outer = lower_letters("".join(text.split())).partition("/")
        if not slash or len(center) != 1:
            raise ValueError(f"{text!r} is not a bee. Write one center letter, a slash, and the rest: R/AEGINT.")
        return cls(center + outer, center)

    @property
    def outer(self) -> str:
        return self.letters.replace(self.center, "")

    def __str__(self) -> str:
        return upper(f"{self.center}/{self.outer}")


def as_bee(bee: Bee | str | pd.Series, rules: Rules | None = None) -> Bee:
    """A Bee from itself, its written form or a row of a survey; of the right size, if rules are given."""
    if isinstance(bee, str):
        bee = Bee.parse(bee)
    elif not isinstance(bee, Bee):
        if not (hasattr(bee, "letters") and hasattr(bee, "center")):
            raise ValueError(f'{bee!r} is not a bee. Pass text like "R/AEGINT", a Bee, or one row of a survey.')
        bee = Bee(bee.letters, bee.center)
    if rules and len(bee.letters) != rules.size:
        raise ValueError(
            f"{bee} has {len(bee.letters)} letters, and these rules need {rules.size}. "
            f"Check the letters, or pass Rules(size={len(bee.letters)})."
        )
    return bee


def playable(bee: Bee, words: WordList, rules: Rules) -> NDArray[np.intp]:
    """The positions of the bee's answers in the list."""
    index = words.letter_index
    rows = np.flatnonzero(index.within(bee.letters))
    return rows[((index.masks[rows] & index.mask(bee.center)) != 0) & (index.lengths[rows] >= rules.min_length)]


def solve(bee: Bee | str | pd.Series, words: Iterable[str], rules: Rules = RIDDLER) -> pd.DataFrame:
    """The bee's answers in alphabetical order: word, points, pangram."""
    bee, words = as_bee(bee, rules), as_wordlist(words)
    index, rows = words.letter_index, playable(bee, words, rules)
    pangram = np.bitwise_count(index.masks[rows]) == rules.size
    answers = pd.DataFrame(
        {
            "word": pd.Series([words[row] for row in rows.tolist()], dtype=str),
            "points": rules.points(index.lengths[rows]) + rules.pangram_bonus * pangram,
            "pangram": pangram,
        }
    )
    return credited(answers, words.name, rules)
