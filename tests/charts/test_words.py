import pandas as pd
from drawn import bar_lengths, cell_texts, notes, plot, points, row_names, row_notes, shades, ticks
from matplotlib.colors import to_hex

from hivewalk import charts


def test_list_sizes():
    table = pd.DataFrame(
        [("Unix", "kept", 3), ("Unix", "names", 9), ("ENABLE", "kept", 7), ("ENABLE", "names", 1)],
        columns=["dictionary", "fate", "entries"],
    )
    chart = charts.list_sizes(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    assert row_names(ax) == ["ENABLE", "Unix"]
    assert bar_lengths(ax, 0) == {"ENABLE": 8, "Unix": 12}
    assert bar_lengths(ax, 1) == {"ENABLE": 7, "Unix": 3}
    assert row_notes(ax) == {"ENABLE": "7", "Unix": "3"}
    assert [to_hex(bar.get_facecolor()) for bar in ax.containers[1]] == [charts.colour("ENABLE"), charts.colour("Unix")]
    assert chart.title == "ENABLE has 7 words; Unix has 3"


def test_word_lengths():
    table = pd.DataFrame([("Unix", 2, 3), ("Unix", 4, 1), ("ENABLE", 3, 5)], columns=["dictionary", "length", "words"])
    chart = charts.word_lengths(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    for name, mean, shares in [("Unix", 2.5, [0, 0.75, 0, 0.25, 0]), ("ENABLE", 3.0, [0, 0, 1, 0, 0])]:
        curve, swatch = (line for line in ax.lines if line.get_color() == charts.colour(name))
        assert points(curve) == list(enumerate(shares, 1))
        assert notes(ax)[f"{name}: {mean}"] == points(swatch)[-1]


def test_overlap():
    table = pd.DataFrame(
        [("a", "a", 1), ("a", "b", 0.25), ("b", "a", 0.999), ("b", "b", 1)], columns=["dictionary", "other", "share"]
    )
    chart = charts.overlap(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    assert shades(ax) == {("a", "b"): 0.25, ("b", "a"): 0.999}
    assert cell_texts(ax) == {("a", "a"): "–", ("a", "b"): "25%", ("b", "a"): "99%", ("b", "b"): "–"}
    assert chart.title.startswith("a has 99% of the words in b, the closest")


def test_a_tick_between_whole_percents_is_not_rounded():
    ax = plot(charts.word_lengths(pd.DataFrame({"dictionary": "a", "length": range(1, 7), "words": 1})))
    ax.set_yticks([0, 0.025, 0.05, 0.075])
    assert list(ticks(ax.yaxis).values()) == ["0%", "2.5%", "5%", "7.5%"]
