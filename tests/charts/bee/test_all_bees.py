import numpy as np
import pandas as pd
import pytest
from drawn import dots, in_key, notes, plot, points, rows, shades, spelt_out

from hivewalk import bee, charts

BEES = pd.DataFrame(
    {"letters": "aeginrt", "center": list("aegin"), "words": [2, 2, 5, 11, 30], "score": [10, 10, 11, 40, 179]}
)


def test_score_histogram():
    chart = charts.score_histogram(pd.concat([BEES[:4]] * 25 + [BEES[4:]], ignore_index=True))
    ax = plot(chart)
    assert [row for row in rows(chart.data) if row[1]] == [[10, 75], [40, 25], [178, 1]]
    assert [row[0] for row in rows(chart.data)] == list(range(10, 180, 2))
    assert [[bar.get_x(), bar.get_height()] for bar in ax.patches if bar.get_height()] == [[10, 75], [40, 25], [178, 1]]
    tail, median, _ = ax.lines
    assert list(tail.get_xdata()) == [179]
    assert list(median.get_xdata()) == [11, 11]
    assert {text: x for text, (x, _) in notes(ax).items()} == {"Median: 11": 11, "N/AEGIRT: 179": 179}


def test_cumulative():
    chart = charts.cumulative(BEES, ("I/AEGNRT", 40))
    ax = plot(chart)
    curve, mark = ax.lines
    assert rows(chart.data) == [[10, 0.4], [11, 0.6], [40, 0.8], [179, 1]]
    assert curve.get_xydata()[:-1].tolist() == [[0, 0], *rows(chart.data)]
    assert curve.get_drawstyle() == "steps-post"
    assert points(mark) == [notes(ax)["I/AEGNRT: 40"]] == [(40, 0.6)]
    assert chart.title == "I/AEGNRT outscores 60.0% of the 5 bees shown"


def test_letter_values():
    table = pd.DataFrame({"letter": list("eaz"), "as_center": [90, 70, 5], "as_outer": [60, 65, 30]})
    chart = charts.letter_values(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    assert dots(ax, "As the center") == {"E": 90, "A": 70, "Z": 5}
    assert dots(ax, "As an outer letter") == {"E": 60, "A": 65, "Z": 30}
    assert chart.title == "A bee centered on E averages 90 points; on Z, 5"


def test_pair_values():
    table = pd.DataFrame({"pair": ["ab", "ad", "bc", "cd"], "score": [10, 40, 20, 30]})
    chart = charts.pair_values(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    assert shades(ax) == {("B", "A"): 10, ("D", "A"): 40, ("C", "B"): 20, ("D", "C"): 30}
    assert spelt_out(ax) == {("B", "A"): "AB", ("D", "A"): "AD", ("C", "B"): "BC", ("D", "C"): "CD"}
    assert list(notes(ax)) == ["Richest", "AD  40\nCD  30\nBC  20\nAB  10"]


def test_center_spread():
    chart = charts.center_spread(pd.DataFrame({"low": [4, 4, 1, 0], "ratio": [1.5, 1.5, 6, np.inf]}))
    ax = plot(chart)
    filled = chart.data[chart.data.letter_sets > 0]
    assert list(filled.letter_sets) == [2, 1]
    assert list(filled.ratio_from) == pytest.approx([1.5, 6], rel=0.05)
    assert [bar.get_x() for bar in ax.patches] == pytest.approx(list(chart.data.ratio_from))
    assert [bar.get_height() for bar in ax.patches] == list(chart.data.letter_sets)
    assert list(ax.lines[0].get_xdata()) == [1.5, 1.5]


def test_words_against_points():
    chart = charts.words_against_points(BEES)
    ax = plot(chart)
    assert rows(chart.data) == [[2, 10, 2], [5, 11, 1], [11, 40, 1], [30, 179, 1]]
    (cells,) = ax.collections
    shown = np.array(sorted(np.column_stack([cells.get_offsets(), cells.get_array()]).tolist()))
    assert (abs(shown - chart.data.to_numpy()) <= [0.25, 4, 0]).all()  # to half a cell
    origin, (words, score) = points(in_key(ax, "5.0 points a word"))
    assert origin == (0, 0) and score / words == pytest.approx(5)


@pytest.mark.parametrize("make", [charts.score_histogram, charts.cumulative])
def test_only_a_whole_survey_is_all_bees(make):
    bees = bee.survey(["jukebox", "megaplex", "game"])
    assert "of all bees" in make(bees).title
    assert "of the 7 bees shown" in make(bees[bees.letters == "bejkoux"]).title


def test_ties_go_to_the_first_letter_and_are_counted():
    table = pd.DataFrame({"letter": list("zeqa"), "as_center": [5, 90, 5, 90], "as_outer": 1})
    title = "A bee centered on A averages 90 points (tied with 1 other); on Q, 5 (tied with 1 other)"
    assert charts.letter_values(table).title == title
