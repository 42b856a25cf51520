"""Which bees the editor chooses, out of all that are possible."""

from collections import Counter
from itertools import combinations

import pandas as pd

from hivewalk.credits import credited, derived
from hivewalk.tables import typed_table
from hivewalk.times.origins import about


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
