"""A table that has been sorted, shuffled or joined gives the same answers."""

import pandas as pd
import pytest

from hivewalk import bee, lattice

WORDS = ["jukebox", "landmark", "karma", "dark", "mark", "book", "creation", "trace", "tarot"]


def shuffled(table, seed):
    return table.sample(frac=1, random_state=seed).reset_index(drop=True)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("words", [WORDS, ["jukebox"], ["jukebox", "landmark"]])
def test_surveys(words, seed):
    surveys = {"a": bee.survey(words), "b": bee.survey(words[:3])}
    mixed = {name: shuffled(bees, seed) for name, bees in surveys.items()}
    assert bee.best(mixed["a"]) == bee.Bee(surveys["a"].letters[0], surveys["a"].center[0])
    for function in (bee.summary, bee.top_ranks, bee.score_counts, bee.rank_correlation):
        pd.testing.assert_frame_equal(function(mixed), function(surveys))
    for function in (bee.letter_values, bee.pair_values, bee.center_spread):
        pd.testing.assert_frame_equal(function(mixed["a"]), function(surveys["a"]))


def test_every_tie_for_first_is_ranked():
    surveys = {"a": bee.survey(["jukebox"])}
    assert bee.top_ranks(surveys)["rank"].tolist() == [1] * 7


def test_answers():
    answers = bee.solve("G/AELMPX", WORDS)
    assert bee.genius(answers[::-1]) == bee.genius(answers)
    board = lattice.shortz()
    walks = lattice.solve(board, ["candle", "people", "reader"])
    for mixed, plain in zip(lattice.usage(board, walks[::-1]), lattice.usage(board, walks), strict=True):
        pd.testing.assert_frame_equal(mixed, plain)


def test_a_bee_that_is_in_a_table_twice():
    bees = bee.survey(WORDS)
    twice = {"once": bees, "twice": pd.concat([bees, bees])}
    ranks = bee.top_ranks(twice, 1)
    assert set(ranks["rank"]) == {1} and not ranks.duplicated().any()
    assert bee.rank_correlation(twice).rho.tolist() == pytest.approx([1] * 4)


def test_a_table_without_scores_has_no_best():
    with pytest.raises(ValueError, match="no 'score' column"):
        bee.best(bee.survey(WORDS).drop(columns="score"))
