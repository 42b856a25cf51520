"""Surveys side by side. Each function takes a mapping from a name (of a dictionary, say) to its survey."""

from collections.abc import Iterable, Mapping

import pandas as pd

from hivewalk.bee.analysis.statistics import best, labelled, leaders
from hivewalk.bee.rules import RIDDLER, Rules
from hivewalk.bee.solving import Bee, as_bee, solve
from hivewalk.credits import derived
from hivewalk.tables import typed_table
from hivewalk.words import as_wordlist

Surveys = Mapping[str, pd.DataFrame]
_QUANTILES = {"lowest": 0, "p25": 0.25, "median": 0.5, "p75": 0.75, "p99": 0.99, "highest": 1}


def _table(rows: list[tuple], surveys: Surveys, **dtypes: str) -> pd.DataFrame:
    table = derived(typed_table(rows, **dtypes), *surveys.values())
    table.attrs["names"] = tuple(surveys)  # their order, which sorting the rows would lose
    return table


def summary(surveys: Surveys) -> pd.DataFrame:
    """One row a survey: name, bees, lowest, p25, median, p75, p99, highest, best.

    A quantile is the score of an actual bee: the lower of two, where it falls between them.
    """
    rows = [
        (name, len(bees), *bees.score.quantile(list(_QUANTILES.values()), "lower"), str(best(bees) or ""))
        for name, bees in surveys.items()
    ]
    return _table(rows, surveys, name="str", bees="int64", **dict.fromkeys(_QUANTILES, "Int64"), best="str")


def score_counts(surveys: Surveys) -> pd.DataFrame:
    """How many bees have each score: name, score, bees."""
    rows = [(name, *pair) for name, bees in surveys.items() for pair in bees.groupby("score").size().items()]
    return _table(rows, surveys, name="str", score="int64", bees="int64")


def top_ranks(surveys: Surveys, top: int = 3) -> pd.DataFrame:
    """The bees in any survey's top few, ranked in each: bee, name, rank (missing where it has no pangram).

    Every bee that ties for first place is included.
    """
    tops = (leaders(bees, max(top, (bees.score == bees.score.max()).sum())) for bees in surveys.values())
    chosen = dict.fromkeys(as_bee(row) for table in tops for row in table.itertuples())
    rows = []
    for name, bees in surveys.items():
        ranked = bees.assign(rank=bees.score.rank(method="min", ascending=False))
        ranks = labelled(ranked[ranked.letters.isin([bee.letters for bee in chosen])]).groupby("bee")["rank"].min()
        rows += [(str(bee), name, ranks.get(str(bee))) for bee in chosen]
    return _table(rows, surveys, bee="str", name="str", rank="Int64")


def rank_correlation(surveys: Surveys) -> pd.DataFrame:
    """For each ordered pair, Spearman's correlation of scores on the bees in both: name, other, shared, rho."""
    scores = {
        name: bees.score.groupby((bees.letters + bees.center).to_numpy(), sort=False).max()
        for name, bees in surveys.items()
    }
    rows = []
    for name, ours in scores.items():
        for other, theirs in scores.items():
            both = pd.concat([ours, theirs], axis=1, join="inner")
            rows.append((name, other, len(both), both.corr("spearman").iloc[0, 1]))
    return _table(rows, surveys, name="str", other="str", shared="int64", rho="float64")


def gap(bee: Bee | str, first: Iterable[str], second: Iterable[str], rules: Rules = RIDDLER) -> pd.DataFrame:
    """The answers that only one of two lists has: word, points, pangram, only_in, difference.

    `difference` is positive for the first list, and sums to the gap between the two scores.
    """
    first, second = as_wordlist(first), as_wordlist(second)
    ours, theirs = solve(bee, first, rules), solve(bee, second, rules)
    sides = [
        ours.assign(only_in=first.name, difference=ours.points),
        theirs.assign(only_in=second.name, difference=-theirs.points),
    ]
    table = pd.concat(sides).drop_duplicates("word", keep=False).astype({"only_in": "str"})
    table = derived(table.sort_values(["points", "word"], ascending=[False, True], ignore_index=True), ours, theirs)
    table.attrs["bee"] = str(as_bee(bee))
    return table
