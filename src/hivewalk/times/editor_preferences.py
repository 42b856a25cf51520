"""Which bees the editor chooses, out of all that are possible."""

from collections import Counter
from itertools import combinations

import pandas as pd

from hivewalk.credits import credited, derived
from hivewalk.tables import typed_table
from hivewalk.times.accuracy import count_pangrams, times_score
from hivewalk.times.origins import about


def published(archive: pd.DataFrame) -> pd.DataFrame:
    """The puzzles as the Times scored them, shaped like a survey: date, letters, center, score, words, pangrams."""
    rows = [
        (p.date, p.letters, p.center, times_score(p.answers), len(p.answers), count_pangrams(p.answers))
        for p in archive.itertuples()
    ]
    table = typed_table(
        rows, date="datetime64[us]", letters="str", center="str", score="int64", words="int64", pangrams="int64"
    )
    return credited(table, (), about(archive))


def preferences(archive: pd.DataFrame, bees: pd.DataFrame) -> pd.DataFrame:
    """The share of published puzzles, and of a survey's bees, with each letter, center and pair.

    The columns are kind ("letter", "center" or "pair"), letters, published, possible, ratio.
    """

    def shares(table: pd.DataFrame) -> dict[tuple[str, str], float]:
        counts = Counter({("center", center): n for center, n in table.center.value_counts().items()})
        for letters, n in table.letters.value_counts().items():
            counts.update(
                {("letter", c): n for c in letters} | {("pair", a + b): n for a, b in combinations(letters, 2)}
            )
        return {feature: n / len(table) for feature, n in counts.items()}

    chosen, possible = shares(archive), shares(bees)
    rows = [(*feature, chosen.get(feature, 0), possible.get(feature, 0)) for feature in sorted(chosen | possible)]
    table = typed_table(rows, kind="str", letters="str", published="float64", possible="float64")
    table["ratio"] = table.published / table.possible.where(table.possible > 0)
    return derived(table, bees, credited(archive.copy(deep=False), (), about(archive)))
