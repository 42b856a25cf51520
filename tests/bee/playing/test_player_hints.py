from itertools import permutations

import pandas as pd
import pytest
import reference

from hivewalk import bee

WORDS = ["allegep", "exemplag", "game", "glam", "gleam", "legmapx", "megaplex", "page", "xeg"]


def test_ranks():
    assert list(bee.ranks(269)) == [0, 5, 13, 22, 40, 67, 108, 135, 188, 269]
    assert list(bee.ranks(269).index[[0, 1, -2, -1]]) == ["Beginner", "Good Start", "Genius", "Queen Bee"]
    assert [bee.ranks(maximum)["Genius"] for maximum in (75, 85, 165, 245)] == [53, 59, 115, 172]


def test_hints():
    hints = bee.hints("G/AELMPX", WORDS)
    assert (hints.words, hints.points, hints.pangrams, hints.perfect_pangrams, hints.bingo) == (8, 59, 3, 1, False)
    assert hints.grid.loc["g"].to_dict() == {4: 2, 5: 1, 7: 0, 8: 0} and not hints.grid.loc["x"].any()
    assert reference.rows(hints.two_letters)[2:4] == [("ga", 1), ("gl", 2)]
    assert bee.hints("G/AELMPX", [*WORDS, "xegg"]).bingo


def test_hints_count_as_pandas_does(known):
    words = known("unix")
    for _, row in bee.survey(words).sample(15, random_state=0).iterrows():
        hints, answers = bee.hints(row, words), bee.solve(row, words).word
        grid = pd.crosstab(answers.str[0].rename("letter"), answers.str.len().rename("length"))
        pd.testing.assert_frame_equal(hints.grid, grid.reindex(list(row.letters), fill_value=0))
        assert reference.rows(hints.two_letters) == sorted(answers.str[:2].value_counts().items())
        assert (hints.words, hints.points, hints.pangrams) == (row.words, row.score, row.pangrams)


@pytest.mark.parametrize("words", [WORDS[:6], WORDS[2:5], WORDS[2:4], WORDS[3:]])
def test_genius_against_every_order_of_play(words):
    answers = bee.solve("G/AELMPX", words)
    genius = bee.genius(answers)
    counts = {next(n for n in range(9) if sum(order[:n]) >= genius.points) for order in permutations(answers.points)}
    assert (genius.fewest, genius.most) == (min(counts), max(counts))
    assert genius.without_four_letter_words == (words != WORDS[2:4])


def test_progress():
    state = bee.progress("G/AELMPX", "Game, game gem zigzag meal gape MEGAPLEX", WORDS)
    assert (state.score, state.rank, state.next_rank, state.points_to_next) == (16, "Nice", "Great", 8)
    reasons = ["already found", "too short", "not in the hive: I, Z", "missing the center", "not in the word list"]
    assert list(state.refused.reason) == reasons
    assert (state.hints.words, state.hints.points, state.hints.pangrams) == (6, 43, 2)


def test_the_start_and_the_end():
    start, end = bee.progress("G/AELMPX", [], WORDS), bee.progress("G/AELMPX", WORDS, WORDS)
    assert (start.rank, end.rank, end.next_rank, end.hints.words) == ("Beginner", "Queen Bee", None, 0)
