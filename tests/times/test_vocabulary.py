"""Grading a bee, and the published puzzles as a list that has not seen them would."""

import math
import random

import pandas as pd
import pytest

from hivewalk import bee, times
from hivewalk.words import commonness


def test_difficulty():
    assert list(commonness(["game", "example", "abalone"]).fillna(0))[:2] == [10, 10]
    rare = commonness("abalone")[0]
    assert rare > 10 and commonness("gaelmpx").isna().all()
    assert times.difficulty(["game", "example", "abalone"], everyday=10) == times.Difficulty(rare, 8 / 15)
    assert times.difficulty(["game", "gaelmpx"]) == times.Difficulty(math.inf, 1 / 15)
    assert times.difficulty(["example", "xxxx", "xxxa", "xxxe"]).genius_grade == 10  # exactly Genius
    assert times.difficulty(bee.solve("G/AELMPX", ["game"])) == times.Difficulty(10, 1)
    assert math.isnan(times.difficulty([]).everyday_share)
    with pytest.raises(ValueError, match="answers"):
        times.difficulty("G/AELMPX")


@pytest.mark.parametrize("seed", range(3))
def test_held_out_is_calibrating_on_all_the_others(seed):
    pick = random.Random(seed)
    pool = sorted({"".join(pick.choices("abcdefgh", k=4)) for _ in range(60)})
    words, rows = pick.sample(pool, 30), []
    for day in pick.sample(range(1, 29), 6):
        letters = "".join(sorted(pick.sample("abcdefgh", 7)))
        playable = bee.solve(bee.Bee(letters, letters[0]), pool).word
        rows.append(
            (pd.Timestamp(2024, 1, day), letters, letters[0], tuple(w for w in playable if pick.random() < 0.6))
        )
    archive = pd.DataFrame(rows, columns=["date", "letters", "center", "answers"])
    unseen = times.held_out(words, archive)
    assert len(unseen) == len(archive)
    for row in unseen.itertuples():
        assert row.answers == tuple(bee.solve(row, times.calibrate(words, archive.drop(row.Index))).word)
