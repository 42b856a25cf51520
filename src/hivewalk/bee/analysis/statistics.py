"""Questions to put to a survey."""

from itertools import combinations

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from hivewalk.bee.analysis.labels import labels
from hivewalk.bee.solving import Bee, as_bee
from hivewalk.credits import derived
from hivewalk.errors import BadValueError
from hivewalk.tables import typed_table


def labelled(bees: pd.DataFrame) -> pd.DataFrame:
    """The rows with `letters` and `center` replaced by one column, `bee`, as in R/AEGINT."""
    if _is_labelled(bees):
        return bees.copy()
    table = bees.drop(columns=["letters", "center"])
    table.insert(0, "bee", pd.Series(labels(bees.letters, bees.center), bees.index, dtype=str))
    return table


def _is_labelled(bees: pd.DataFrame) -> bool:
    return "bee" in bees and not {"letters", "center"} <= set(bees)


def best(bees: pd.DataFrame) -> Bee | None:
    """The bee with the highest score, or None if there are no bees. A tie goes to the first by letters, then center."""
    return as_bee(leaders(bees, 1).iloc[0]) if len(bees) else None


def leaders(bees: pd.DataFrame, number: int) -> pd.DataFrame:
    """The best few rows, in the order of a fresh survey, whatever order the table is in."""
    needed = ("score",) if _is_labelled(bees) else ("letters", "center", "score")
    if lacking := [name for name in needed if name not in bees]:
        raise BadValueError(f"the table has no {lacking[0]!r} column. Pass rows of bee.survey or times.published.")
    top = bees.nlargest(number, "score", keep="all")
    if _is_labelled(top):
        hives = [Bee.parse(label) for label in top.bee]
        top = top.assign(letters=[hive.letters for hive in hives], center=[hive.center for hive in hives])
    return top.sort_values(["score", "letters", "center"], ascending=[False, True, True]).head(number)


def standing(score: int, bees: pd.DataFrame) -> tuple[int, float]:
    """A score's rank in a survey (ties share the better rank), and the share of bees that score less."""
    return int((bees.score > score).sum()) + 1, float((bees.score < score).sum() / max(len(bees), 1))


def letter_matrix(bees: pd.DataFrame) -> tuple[list[str], NDArray[np.bool_]]:
    """The letters that occur, and for each bee a row that says which of them it has."""
    hive, hives = pd.factorize(bees.letters)
    alphabet = sorted(set("".join(hives.tolist())))
    has = np.strings.find(np.array(hives.tolist(), "U")[:, None], np.array(alphabet, "U")) >= 0
    return alphabet, has[hive]


def letter_values(bees: pd.DataFrame) -> pd.DataFrame:
    """The mean score of the bees with each letter, best first: letter, bees, as_center, as_outer."""
    alphabet, has = letter_matrix(bees)
    centers = bees.center.to_numpy("U1")
    rows = [
        (letter, mine.sum(), bees.score[centers == letter].mean(), bees.score[mine & (centers != letter)].mean())
        for letter, mine in zip(alphabet, has.T, strict=True)
    ]
    table = typed_table(rows, letter="str", bees="int64", as_center="float64", as_outer="float64")
    return derived(table.sort_values(["as_center", "letter"], ascending=[False, True], ignore_index=True), bees)


def pair_values(bees: pd.DataFrame) -> pd.DataFrame:
    """The mean score of the bees with each pair of letters, best first: pair, bees, score."""
    alphabet, has = letter_matrix(bees)
    ones = has.astype(float)
    counts, totals = ones.T @ ones, ones.T @ (ones * bees.score.to_numpy()[:, None])
    pairs = [(i, j) for i, j in combinations(range(len(alphabet)), 2) if counts[i, j]]
    rows = [(alphabet[i] + alphabet[j], counts[i, j], totals[i, j] / counts[i, j]) for i, j in pairs]
    table = typed_table(rows, pair="str", bees="int64", score="float64")
    return derived(table.sort_values(["score", "pair"], ascending=[False, True], ignore_index=True), bees)


def center_spread(bees: pd.DataFrame) -> pd.DataFrame:
    """For each letter set, the scores of its worst and best centers: letters, low, high, ratio."""
    table = bees.groupby("letters", as_index=False).agg(low=("score", "min"), high=("score", "max"))
    table["ratio"] = table.high / table.low
    return derived(table.sort_values(["ratio", "letters"], ascending=[False, True], ignore_index=True), bees)
