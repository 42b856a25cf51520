import pandas as pd
import pytest
from drawn import dots, in_key, notes, plot, points, row_names, row_notes, rows, shades, spelt_out, spread_bars, ticks

from hivewalk import charts

PREFERENCES = pd.DataFrame(
    [
        ("letter", "s", 0.0, 0.5),
        ("letter", "o", 0.75, 0.25),
        ("center", "e", 0.1, 0.3),
        ("center", "t", 0.4, 0.2),
        ("pair", "ab", 0.5, 0.25),
        ("pair", "ac", 0.25, 0.75),
        ("pair", "bc", 0.5, 0.5),
    ],
    columns=["kind", "letters", "published", "possible"],
)


def test_precision_recall():
    table = pd.DataFrame(
        [("scowl-50", 0.7, 0.9, 0.788), ("unix", 0.4, 0.6, 0.48), ("scowl-35", 0.95, 0.5, 0.655)],
        columns=["dictionary", "precision", "recall", "f1"],
    )
    chart = charts.precision_recall(table)
    ax = plot(chart)
    curve, *marks = ax.lines
    assert chart.data.equals(table)
    assert ax.get_xlabel().startswith("Recall") and ax.get_ylabel().startswith("Precision")
    assert points(curve) == [(0.5, 0.95), (0.9, 0.7)]
    assert [points(mark) for mark in marks] == [[(0.9, 0.7)], [(0.5, 0.95)], [(0.6, 0.4)]]
    assert notes(ax) == {"SCOWL-50: 0.788": (0.9, 0.7), "Unix: 0.480": (0.6, 0.4), "SCOWL-35: 0.655": (0.5, 0.95)}


def test_score_errors():
    errors = [("high", n / 100) for n in range(101)] + [("low", -n / 500) for n in range(101)]
    chart = charts.score_errors(pd.DataFrame(errors, columns=["dictionary", "error"]))
    ax = plot(chart)
    data = chart.data.set_index("dictionary")
    assert list(data.loc["high"]) == pytest.approx([0.05, 0.25, 0.5, 0.75, 0.95, 0.5])
    assert list(data.loc["low"]) == pytest.approx([-0.19, -0.15, -0.1, -0.05, -0.01, 0.1])
    assert row_names(ax) == ["low", "high"]
    assert spread_bars(ax) == {name: list(row["p5":"p95"]) for name, row in data.iterrows()}
    assert row_notes(ax) == {"low": "10%", "high": "50%"}


def test_published_scores():
    chart = charts.published_scores(pd.DataFrame({"score": [25, 55]}), pd.DataFrame({"score": [5, 5, 5, 45]}))
    ax = plot(chart)
    assert rows(chart.data) == [[0, 0, 0.75], [20, 0.5, 0], [40, 0.5, 0.25]]
    for column, label in [("published", "2 published puzzles"), ("possible", "4 bees for comparison")]:
        heights, edges, _ = in_key(ax, label).get_data()
        assert list(heights) == list(chart.data[column])
        assert list(edges) == [0, 20, 40, 60]


@pytest.mark.parametrize(("kind", "order"), [("letter", ["o", "s"]), ("center", ["t", "e"])])
def test_editor_letters(kind, order):
    chart = charts.editor_letters(PREFERENCES, kind)
    ax = plot(chart)
    data = chart.data.set_index("letters")
    assert data.equals(PREFERENCES.set_index("letters").loc[order])
    assert dots(ax, "Published puzzles") == data.published.rename(str.upper).to_dict()
    assert dots(ax, "Bees for comparison") == data.possible.rename(str.upper).to_dict()
    assert f"{order[0].upper()} is the most over-represented and {order[1].upper()} the most under" in chart.title
    assert "One pair" not in chart.subtitle


@pytest.mark.parametrize(("together", "is_named"), [(0.0, True), (0.1, False)])
def test_a_letter_that_is_scarce_only_beside_another(together, is_named):
    table = [("letter", "e", 0.5, 0.5), ("letter", "r", 0.2, 0.45), ("pair", "er", together, 0.25)]
    chart = charts.editor_letters(pd.DataFrame(table, columns=PREFERENCES.columns))
    assert ("no published puzzle has both E and R, but 25% of the bees do" in chart.subtitle) == is_named


@pytest.mark.parametrize(("score", "share"), [(25, "0%"), (30, "50%"), (900, "100%")])
def test_a_bee_marked_among_the_published(score, share):
    published, bees = pd.DataFrame({"score": [25, 55]}), pd.DataFrame({"score": [5, 45]})
    chart = charts.published_scores(published, bees, mark=("aeGlmpx", score))
    ax = plot(chart)
    assert chart.title == f"G/AELMPX outscores {share} of 2 published puzzles"
    assert list(ax.lines[0].get_xdata()) == [score, score] and score < ax.get_xlim()[1]
    assert notes(ax)[f"G/AELMPX: {score}"][0] == score
    with pytest.raises(ValueError, match="a bee and its score"):
        charts.published_scores(published, bees, mark="G/AELMPX")


def test_editor_pairs():
    chart = charts.editor_pairs(PREFERENCES)
    ax = plot(chart)
    assert chart.data.equals(PREFERENCES[4:].assign(difference_in_points=[25.0, -50, 0]))
    assert shades(ax) == {("B", "A"): 25, ("C", "A"): -50, ("C", "B"): 0}
    assert spelt_out(ax) == {("B", "A"): "AB", ("C", "A"): "AC"}
    places = notes(ax)
    assert places["Avoided"] == places["AC  −50.0"] != places["Favoured"] == places["AB  +25.0"]


def test_learning_curve():
    table = pd.DataFrame({"puzzles": [0, 10], "precision": [0.5, 0.7], "recall": [0.8, 0.9], "f1": [0.6, 0.79]})
    chart = charts.learning_curve(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    curves, leaders = ax.lines[::2], ax.lines[1::2]
    for column, label in [("precision", "Precision 0.700"), ("recall", "Recall 0.900"), ("f1", "F1 0.790")]:
        (start,) = (points(leader)[0] for leader in leaders if points(leader)[-1] == notes(ax)[label])
        (curve,) = (curve for curve in curves if points(curve)[-1] == start)
        assert curve.get_xydata().tolist() == rows(table[["puzzles", column]])


def test_an_error_between_whole_percents_is_not_rounded():
    ax = plot(charts.score_errors(pd.DataFrame({"dictionary": "a", "error": [-0.05, 0.05]})))
    ax.set_xticks([-0.025, 0, 0.025])
    assert list(ticks(ax.xaxis).values()) == ["−2.5%", "0%", "+2.5%"]


@pytest.mark.parametrize(("lower", "share"), [(0, "100%"), (1, "over 99%"), (500, "50%")])
def test_a_share_of_possible_bees_is_not_rounded_up_to_all(lower, share):
    published, bees = pd.DataFrame({"score": [20]}), pd.DataFrame({"score": [5] * lower + [50] * (1000 - lower)})
    bees.attrs["bees"] = 1000
    assert f"but {share} of all bees" in charts.published_scores(published, bees).title
    assert "of the 900 bees shown" in charts.published_scores(published, bees[100:]).title
