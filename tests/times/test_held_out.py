"""The published puzzles as a list that has not seen them would."""

import random

import pandas as pd
import pytest

from hivewalk import bee, times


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
