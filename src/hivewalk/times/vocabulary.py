"""How hard a bee's vocabulary is."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from hivewalk.bee import TIMES, ranks
from hivewalk.errors import BadValueError
from hivewalk.words import ordinary, word_sizes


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
    sizes, by_grade = word_sizes(), Counter[float]()
    for word, points in zip(words, TIMES.points(np.array(list(map(len, words)), np.int32)).tolist(), strict=True):
        bonus = TIMES.pangram_bonus if len(set(ordinary(word))) == TIMES.size else 0
        by_grade[sizes.get(word, math.inf)] += points + bonus

    def points_up_to(limit: float) -> int:
        return sum(points for grade, points in by_grade.items() if grade <= limit)

    genius = ranks(by_grade.total())["Genius"]
    return Difficulty(
        genius_grade=min(grade for grade in by_grade if points_up_to(grade) >= genius),
        everyday_share=points_up_to(everyday) / by_grade.total(),
    )
