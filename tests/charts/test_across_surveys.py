import numpy as np
import pandas as pd
import pytest
from drawn import caption, notes, plot, row_names, row_notes, spread_bars, ticks

from hivewalk import bee, charts, load_words


def test_score_ranges():
    table = pd.DataFrame(
        [("a", 9, 2, 10, 20, 40, 90, "A/BCDEFG"), ("b", 9, 5, 30, 50, 70, 300, "B/ACDEFG")],
        columns=["name", "bees", "lowest", "p25", "median", "p75", "highest", "best"],
    )
    chart = charts.score_ranges(table)
    ax = plot(chart)
    assert caption(chart).data.equals(table)
    assert spread_bars(ax) == {"a": [2, 10, 20, 40, 90], "b": [5, 30, 50, 70, 300]}
    assert notes(ax) == {"A/BCDEFG 90": (90, 0), "B/ACDEFG 300": (300, 1)}
    assert caption(chart).title == "The best score runs from 90 (a) to 300 (b)"


def test_score_distributions():
    table = pd.DataFrame([("a", 10, 3), ("a", 90, 1), ("b", 40, 2)], columns=["name", "score", "bees"])
    chart = charts.score_distributions(table)
    ax = plot(chart)
    assert caption(chart).data.equals(table)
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


def test_the_first_survey_is_the_one_to_compare_with_in_any_row_order():
    columns = ["name", "bees", "lowest", "p25", "median", "p75", "highest", "best"]
    table = pd.DataFrame([(name, 9, 1, 2, 3, 4, 5, "A/BCDEFG") for name in ("flat", "usual")], columns=columns)
    table.attrs = {"dictionaries": ("unix",), "names": ("usual", "flat")}
    ax = plot(charts.score_ranges(table))
    assert row_names(ax) == ["usual", "flat"]
    assert ax.lines[0].get_color() == charts.colour("unix") != ax.lines[3].get_color()


def test_several_sets_of_rules_are_left_to_the_labels():
    words = load_words(["jukebox", "megaplex", "game"], name="Ours")
    table = bee.summary({"Riddler": bee.survey(words), "Times": bee.survey(words, bee.TIMES)})
    assert caption(charts.score_ranges(table)).source == "Dictionary: Ours. Rules as labelled."
