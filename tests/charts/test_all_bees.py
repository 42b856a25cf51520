import pandas as pd
from drawn import caption, notes, plot, rows, shades, ticks

from hivewalk import bee, charts

BEES = pd.DataFrame(
    {"letters": "aeginrt", "center": list("aegin"), "words": [2, 2, 5, 11, 30], "score": [10, 10, 11, 40, 179]}
)


def test_score_histogram():
    chart = charts.score_histogram(pd.concat([BEES[:4]] * 25 + [BEES[4:]], ignore_index=True))
    ax = plot(chart)
    assert [row for row in rows(caption(chart).data) if row[1]] == [[10, 75], [40, 25], [178, 1]]
    assert [row[0] for row in rows(caption(chart).data)] == list(range(10, 180, 2))
    assert [[bar.get_x(), bar.get_height()] for bar in ax.patches if bar.get_height()] == [[10, 75], [40, 25], [178, 1]]
    tail, median, _ = ax.lines
    assert list(tail.get_xdata()) == [179]
    assert list(median.get_xdata()) == [11, 11]
    assert {text: x for text, (x, _) in notes(ax).items()} == {"Median: 11": 11, "N/AEGIRT: 179": 179}


def test_pair_values():
    table = pd.DataFrame({"pair": ["ab", "ad", "bc", "cd"], "score": [10, 40, 20, 30]})
    chart = charts.pair_values(table)
    ax = plot(chart)
    assert caption(chart).data.equals(table)
    assert shades(ax) == {("B", "A"): 10, ("D", "A"): 40, ("C", "B"): 20, ("D", "C"): 30}
    heading, richest, *in_cells = notes(ax).items()
    spelt_out = {(ticks(ax.yaxis)[y], ticks(ax.xaxis)[x]): text for text, (x, y) in in_cells}
    assert spelt_out == {("B", "A"): "AB", ("D", "A"): "AD", ("C", "B"): "BC", ("D", "C"): "CD"}
    assert [heading[0], richest[0]] == ["Richest", "AD  40\nCD  30\nBC  20\nAB  10"]


def test_only_a_whole_survey_is_all_bees():
    bees = bee.survey(["jukebox", "megaplex", "game"])
    assert "of all bees" in caption(charts.score_histogram(bees)).title
    assert "of the 7 bees shown" in caption(charts.score_histogram(bees[bees.letters == "bejkoux"])).title


def test_ties_go_to_the_first_pair():
    table = pd.DataFrame({"pair": ["bc", "ac", "ab"], "score": [90, 90, 5]})
    title = "No pair is richer than A with C, at 90 points a bee"
    assert caption(charts.pair_values(table)).title == title
