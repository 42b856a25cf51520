import numpy as np
import pandas as pd
import pytest

from hivewalk import bee
from hivewalk.bee.setting.print_levels import GOOD, STEP, levels
from hivewalk.locations import fetched


def test_a_typical_bee():
    assert bee.print_ratings(22).to_dict() == {"Good": 7, "Excellent": 13, "Genius": 19}


def test_levels_rise_evenly_and_stay_within_reach():
    totals = np.array([*range(3, 200), 1269, 10**6, 10**15])
    table = np.array([bee.print_ratings(total) for total in totals])
    good, excellent, genius = table.T
    assert (good > 0).all() and (excellent > good).all() and (genius <= totals).all()
    assert (genius - excellent == excellent - good).all()
    assert (np.diff(table, axis=0) >= 0).all()  # a larger bee never asks for less
    assert [list(bee.print_ratings(total)) for total in range(3)] == [[0, 0, 0], [1, 1, 1], [1, 1, 1]]


def fit(totals, published):
    targets = published[:, 0], (published[:, 2] - published[:, 0]) / 2
    return [(np.exp(a), b) for b, a in (np.polyfit(np.log(totals), np.log(target), 1) for target in targets)]


def test_the_coefficients_and_their_stated_error(known):
    if not fetched("print-ratings.csv").is_file():
        pytest.skip("the published ratings are not installed")
    table = pd.read_csv(fetched("print-ratings.csv"), comment="#", header=None)
    published = table[[2, 3, 4]].to_numpy()
    totals = np.array([bee.solve(hive, known("unix"), bee.MAGAZINE).points.sum() for hive in table[0] + "/" + table[1]])
    assert len(totals) == 114
    np.testing.assert_allclose(fit(totals, published), [GOOD, STEP], atol=1e-4)

    guesses = [levels(n, *fit(np.delete(totals, i), np.delete(published, i, 0))) for i, n in enumerate(totals)]
    assert np.abs(np.array(guesses) - published).mean(axis=0).round(2).tolist() == [0.74, 0.94, 1.35]


@pytest.mark.parametrize(
    ("name", "stated"), [("unix", 0.82), ("scowl-50", 0.8), ("scowl-60", 0.8), ("hunspell", 0.71), ("wordnet", 0.62)]
)
def test_how_well_each_list_follows_the_published_levels(known, name, stated):
    if not fetched("print-ratings.csv").is_file():
        pytest.skip("the published ratings are not installed")
    table = pd.read_csv(fetched("print-ratings.csv"), comment="#", header=None)
    totals = [bee.solve(hive, known(name), bee.MAGAZINE).points.sum() for hive in table[0] + "/" + table[1]]
    assert np.corrcoef(np.log(totals), np.log(table[4]))[0, 1].round(2) == stated
