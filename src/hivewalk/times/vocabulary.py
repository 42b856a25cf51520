"""How hard a bee's vocabulary is."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import pandas as pd

from hivewalk.bee import ranks
from hivewalk.errors import BadValueError
from hivewalk.times.scores import times_score
from hivewalk.words import word_sizes


@dataclass(frozen=True)
class Difficulty:
    """A measure of vocabulary, which has not been checked against players.

    genius_grade:   the rarest SCOWL size that is needed to reach Genius, taking the commonest words first.
                    It is infinite if that takes words which SCOWL lacks.
    everyday_share: the share of the points that are in everyday words.
    """

    genius_grade: float
    everyday_share: float


def difficulty(answers: Iterable[str] | pd.DataFrame, everyday: int = 35) -> Difficulty:
    """Grade a bee's answers (words, or a table from `bee.solve`) by the Times's rules. With none, both are NaN.

    `everyday` is the largest SCOWL size that counts as everyday.
    """
    if isinstance(answers, str):
        raise BadValueError(f"expected a bee's answers, not {answers!r}. Pass the table that bee.solve gives.")
    words = list(answers.word if isinstance(answers, pd.DataFrame) else answers)
    if not words:
        return Difficulty(math.nan, math.nan)
    sizes, total = word_sizes(), times_score(words)
    grades = {word: sizes.get(word, math.inf) for word in words}

    def points_up_to(limit: float) -> int:
        return times_score([word for word in words if grades[word] <= limit])

    genius = ranks(total)["Genius"]
    return Difficulty(
        genius_grade=next(grade for grade in sorted(set(grades.values())) if points_up_to(grade) >= genius),
        everyday_share=points_up_to(everyday) / total,
    )
