import numpy as np
import pandas as pd
import pytest
from drawn import cell_texts, notes, plot, row_names, row_notes, shades, spread_bars, ticks

from hivewalk import charts


def test_score_ranges():
    table = pd.DataFrame(
        [("a", 9, 2, 10, 20, 40, 90, "A/BCDEFG"), ("b", 9, 5, 30, 50, 70, 300, "B/ACDEFG")],
        columns=["name", "bees", "lowest", "p25", "median", "p75", "highest", "best"],
    )
    chart = charts.score_ranges(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    assert spread_bars(ax) == {"a": [2, 10, 20, 40, 90], "b": [5, 30, 50, 70, 300]}
    assert notes(ax) == {"A/BCDEFG 90": (90, 0), "B/ACDEFG 300": (300, 1)}
    assert chart.title == "The best score runs from 90 (a) to 300 (b)"


def test_score_distributions():
    table = pd.DataFrame([("a", 10, 3), ("a", 90, 1), ("b", 40, 2)], columns=["name", "score", "bees"])
    chart = charts.score_distributions(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    areas = {}
    for shape in ax.patches:
        tops, edges, baseline = shape.get_data()
        name = ticks(ax.yaxis)[round(float(baseline))]
        bands = (baseline - tops) * np.diff(np.log(edges))
        areas[name] = bands[np.searchsorted(edges, table.score[table.name == name]) - 1]
        assert areas[name].sum() == pytest.approx(bands.sum())
    assert areas["a"] / areas["b"].sum() == pytest.approx([0.75, 0.25])
    assert [line.get_xdata()[0] for line in ax.lines] == [10, 40]
    assert row_notes(ax) == {"a": "median 10\n4 bees", "b": "median 40\n2 bees"}


def test_rank_changes():
    ranks = {("X", "a"): 1, ("X", "b"): 25, ("Y", "a"): 3, ("Y", "b"): 1, ("Z", "a"): 2}
    table = pd.DataFrame([(*cell, rank) for cell, rank in ranks.items()], columns=["bee", "name", "rank"])
    chart = charts.rank_changes(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    assert row_names(ax) == ["Y", "X", "Z"]
    assert cell_texts(ax) == {cell: str(rank) for cell, rank in ranks.items()} | {("Z", "b"): "–"}
    assert shades(ax) == pytest.approx({cell: -np.log(rank) for cell, rank in ranks.items()})
    assert chart.title == "First place goes to 2 bees, but Y is always in the top 3"


def test_rank_correlation():
    table = pd.DataFrame(
        [("a", "a", 1, 9), ("a", "b", 0.5, 7), ("a", "c", 0.9, 8), ("b", "a", 0.5, 7), ("b", "c", -0.2, 6)],
        columns=["name", "other", "rho", "shared"],
    )
    chart = charts.rank_correlation(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    assert shades(ax) == {("a", "b"): 0.5, ("a", "c"): 0.9, ("b", "c"): -0.2}
    written = [text.get_text() for text in ax.texts if text.get_text()]
    assert written == ["0.500", "7 bees", "0.900", "8 bees", "−0.200", "6 bees"]
    assert chart.title == "a and c rank bees most alike, at 0.900; b and c least, at −0.200"


def test_only_bees_that_are_first_in_every_list_tie_for_that():
    ranks = [("X", "a", 1), ("X", "b", 1), ("Y", "a", 1), ("Y", "b", 1), ("Z", "a", 1), ("Z", "b", 3)]
    chart = charts.rank_changes(pd.DataFrame(ranks, columns=["bee", "name", "rank"]))
    assert chart.title == "X comes first in every list (tied with 1 other)"


def test_the_first_survey_is_the_one_to_compare_with_in_any_row_order():
    columns = ["name", "bees", "lowest", "p25", "median", "p75", "highest", "best"]
    table = pd.DataFrame([(name, 9, 1, 2, 3, 4, 5, "A/BCDEFG") for name in ("flat", "usual")], columns=columns)
    table.attrs = {"dictionaries": ("unix",), "names": ("usual", "flat")}
    ax = plot(charts.score_ranges(table))
    assert row_names(ax) == ["usual", "flat"]
    assert ax.lines[0].get_color() == charts.colour("unix") != ax.lines[-1].get_color()


def test_two_lists_are_named_in_full():
    table = pd.DataFrame([("scowl-35", "scowl-50", 0.9, 7)], columns=["name", "other", "rho", "shared"])
    assert shades(plot(charts.rank_correlation(table))) == {("SCOWL-35", "SCOWL-50"): 0.9}
