import re
from datetime import date
from itertools import pairwise

import numpy as np
import pytest

from hivewalk import NoPuzzleError, bee, times
from hivewalk.bee.setting import seasons
from hivewalk.words import coarse_words, offensive_words


def most_shared(answers):
    return max(len(a & b) / min(len(a), len(b)) for a, b in pairwise(map(set, answers)))


@pytest.fixture
def words(known):
    return known("scowl-35")


@pytest.fixture
def quickly(monkeypatch, words):
    """The bees that fit are found once."""
    fitting = bee.choose(words, None, apart="er")
    monkeypatch.setattr(seasons, "choose", lambda _, count, **__: fitting if count is None else fitting[:count])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["times-like", "scowl-60"])
def test_a_default_year_for_ten_seeds(known, name):
    words, exclude = known(name) - coarse_words(), times.load_archive() if name == "times-like" else None
    for seed in range(10):
        year = bee.season(words, 365, seed=seed, avoid=offensive_words(), exclude=exclude)
        assert year.letters.nunique() == len(year) == 365 and most_shared(year.answers) <= 0.25
        assert not year.letters.map(set("er").issubset).any()


def test_the_defaults_can_be_lifted(words):
    free = bee.season(words, 200, overlap=None, apart=None)
    assert free.equals(bee.choose(words, 200))
    assert most_shared(free.answers) > 0.25 and free.letters.map(set("er").issubset).any()


def test_the_first_day_differs_from_those_before(words, quickly):
    eves = list(bee.season(words, 3).answers)
    first = bee.season(words, 1, after=eves).answers[0]
    assert all(most_shared([eve, first]) <= 0.25 for eve in eves)


@pytest.mark.parametrize("days", [28, 200])
def test_each_struck_word_changes_only_its_days_and_their_neighbours(words, quickly, days):
    dice, struck, before = np.random.default_rng(0), [], bee.season(words, days)
    for _ in range(8):
        struck.append(dice.choice(before.answers[dice.integers(days)]))
        after = bee.season(words, days, strike=struck)
        has_it = before.answers.map(lambda answers: struck[-1] in answers)
        is_near = has_it.rolling(3, center=True, min_periods=1).max() > 0
        changed = after.answers != before.answers
        assert changed[has_it].all() and not changed[~is_near].any()
        assert after.letters.is_unique and most_shared(after.answers) <= 0.25
        assert set(struck).isdisjoint(word for answers in after.answers for word in answers)
        before = after


@pytest.mark.parametrize("wishes", [{}, {"strike": ["noon", "toot", "deed"]}, {"required": "ing"}, {"overlap": 0}])
def test_a_refusal_gives_the_number_of_days_that_works(words, wishes):
    with pytest.raises(NoPuzzleError, match="a season can have") as refusal:
        bee.season(words, 5000, **wishes)
    most = int(re.search(r"\d+", str(refusal.value).replace(",", ""))[0])
    assert len(bee.season(words, most, **wishes)) == most > 0
    with pytest.raises(NoPuzzleError, match=f"can have {most:,} day"):
        bee.season(words, most + 1, **wishes)


def test_a_taken_hive_changes_only_its_day(words, quickly):
    before = bee.season(words, 28)
    for day in range(28):
        after = bee.season(words, 28, taken=[before.letters[day]])
        assert list(after.index[after.answers != before.answers]) == [day]
        assert before.letters[day] not in set(after.letters) and most_shared(after.answers) <= 0.25


def test_a_hive_that_no_day_has_changes_nothing_even_when_every_day_is_a_spare(words, quickly):
    taken = list(bee.season(words, 28).letters)
    spares = bee.season(words, 28, taken=taken)
    others = set(seasons.choose(words, None).letters) - set(spares.letters)
    assert set(taken) < others and bee.season(words, 28, taken=others).equals(spares)


def test_a_date_keeps_its_bee_whatever_the_start_and_length(words, quickly):
    both = bee.season(words, 59, start=date(2027, 2, 1))
    assert list(bee.season(words, 30, start=date(2027, 3, 1)).answers) == list(both.answers[28:58])
    with pytest.raises(TypeError, match="start must be a date"):
        bee.season(words, 1, start=2001)


def test_the_last_day_differs_from_those_after(words, quickly):
    alone = bee.season(words, 3).answers
    fitted = bee.season(words, 3, before=[alone[2]]).answers
    assert list(fitted[:2]) == list(alone[:2]) and most_shared([fitted[2], alone[2]]) <= 0.25
