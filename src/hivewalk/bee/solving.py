"""One bee and its words."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from hivewalk.bee.rules import RIDDLER, Rules, check_rules
from hivewalk.bee.typed_text import as_listed, read_bee
from hivewalk.credits import credited
from hivewalk.errors import IN_PYTHON, BadValueError
from hivewalk.prose import series
from hivewalk.words import WordList, as_wordlist, is_letter, lower, lower_letters, ordinary, upper, warn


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
            raise BadValueError(f"a bee is made of letters, and {strays[0]!r} is not one. Write it like R/AEGINT.")
        if repeats := [c for c in letters if letters.count(c) > 1]:
            raise BadValueError(f"{upper(repeats[0])} is repeated. Give each letter once, the center included.")
        if len(center) != 1 or center not in letters:
            raise BadValueError(f"the center must be one of the hive's letters, {upper(letters)}, not {self.center!r}.")
        object.__setattr__(self, "letters", letters)
        object.__setattr__(self, "center", center)

    @classmethod
    def parse(cls, text: str, words: Iterable[str] | None = None) -> "Bee":
        """A bee as people type it: "K/ADLMNR", "k adlmnr", "adKlmnr", "ad[k]lmnr" or "k,a,d,l,m,n,r".

        The letter that is set apart is the center; with none, the first is.
        Given a list, accents are treated as its own were: É is E, unless the list has É.
        """
        letters, center = read_bee(text)
        typed = cls(letters, center or letters[0])
        return typed if words is None else typed._as_listed(as_wordlist(words))

    @staticmethod
    def marks_center(text: str) -> bool:
        """Whether a typed bee sets a letter apart. If not, `parse` takes the first as the center."""
        return read_bee(text)[1] is not None

    def _as_listed(self, words: WordList) -> "Bee":
        spellings = {c: plain if len(plain := as_listed(c, words)) == 1 else c for c in self.letters}
        if len(set(spellings.values())) < len(self.letters):
            lacking = ", ".join(upper(c) for c in self.letters if spellings[c] != c)
            warn(f"{words.name} has no {lacking}, and without accents {self} would repeat a letter, so it keeps them.")
            return self
        return Bee("".join(spellings.values()), spellings[self.center])

    @property
    def outer(self) -> str:
        return self.letters.replace(self.center, "")

    def __str__(self) -> str:
        return upper(f"{self.center}/{self.outer}")


def as_bee(bee: Bee | str | pd.Series, rules: Rules | None = None, words: WordList | None = None) -> Bee:
    """A Bee from itself, typed text, or a row of a survey, labelled or not; of the right size, if rules are given.

    Only typed text has its accents fitted to `words`: a row's letters are those of the list that it came from.
    """
    if rules is not None:
        check_rules(rules)
    if isinstance(bee, str):
        bee = Bee.parse(bee, words)
    elif not isinstance(bee, Bee):
        bee = _from_row(bee)
    if rules and len(bee.letters) != rules.size:
        raise BadValueError(
            f"{bee} has {len(bee.letters)} letters, and these rules need {rules.size}. "
            f"Check the letters.{IN_PYTHON}Rules(size={len(bee.letters)}) would allow them."
        )
    return bee


def _from_row(row: object) -> Bee:
    letters, center, label = (getattr(row, name, None) for name in ("letters", "center", "bee"))
    if isinstance(center, str) and letters is not None:
        return Bee(letters, center)
    if isinstance(label, str):
        return Bee.parse(label)
    what = "a whole table" if isinstance(row, pd.DataFrame) else repr(row)
    raise BadValueError(f'{what} is not a bee. Pass text like "R/AEGINT", a Bee, or one row of a survey.')


def playable(bee: Bee, words: WordList, rules: Rules) -> NDArray[np.intp]:
    """The positions of the bee's answers in the list."""
    index = words.letter_index
    rows = np.flatnonzero(index.within(bee.letters))
    return rows[((index.masks[rows] & index.mask(bee.center)) != 0) & (index.lengths[rows] >= rules.min_length)]


def solve(bee: Bee | str | pd.Series, words: Iterable[str], rules: Rules = RIDDLER) -> pd.DataFrame:
    """The bee's answers in alphabetical order: word, points, pangram."""
    check_rules(rules)
    words = as_wordlist(words)
    bee = as_bee(bee, rules, words)
    index, rows = words.letter_index, playable(bee, words, rules)
    pangram = np.bitwise_count(index.masks[rows]) == rules.size
    answers = pd.DataFrame(
        {
            "word": pd.Series([words[row] for row in rows.tolist()], dtype=str),
            "points": rules.points(index.lengths[rows], pangram),
            "pangram": pangram,
        }
    )
    banned = series([upper(letter) for letter in bee.letters if letter in rules.banned])
    credit = f"scored as by {rules}, which do not allow a bee with {banned}" if banned else rules
    return credited(answers, words.name, credit, bee=str(bee))
