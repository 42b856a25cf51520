import pandas as pd
from drawn import in_key, notes, plot, rows, text_near, ticks
from matplotlib.colors import to_hex

from hivewalk import bee, charts, load_words
from hivewalk.publish.colours import HONEY

ANSWERS = bee.solve("R/AEGINT", ["rain", "rant", "ranger", "granite", "terrain"])


def test_honeycomb():
    chart = charts.honeycomb("R/AEGINT", ANSWERS)
    ax = plot(chart)
    assert chart.data.equals(ANSWERS)
    assert [text_near(ax, cell.xy) for cell in ax.patches] == list("RAEGINT")
    assert [cell.xy for cell in ax.patches if to_hex(cell.get_facecolor()) == HONEY] == [(0, 0)]
    assert text_near(ax, (0, 0)) == "R"
    assert chart.title.endswith("scores 29 points from 5 words")
    assert rows(charts.honeycomb("R/AEGINT").data) == [["aeginrt", "r"]]


def test_points_by_length():
    chart = charts.points_by_length(ANSWERS)
    ax = plot(chart)
    assert list(chart.data) == ["length", "words", "points", "from_pangrams"]
    assert rows(chart.data) == [[4, 2, 2, 0], [6, 1, 6, 0], [7, 2, 21, 14]]

    def spans(label):
        return {
            round(bar.get_center()[0], 6): (bar.get_y(), bar.get_y() + bar.get_height()) for bar in in_key(ax, label)
        }

    assert spans("Pangrams") == {4: (0, 0), 6: (0, 0), 7: (0, 14)}
    assert spans("Other words") == {4: (0, 2), 6: (0, 6), 7: (14, 21)}
    assert ticks(ax.xaxis) == {4: "4\n(2)", 6: "6\n(1)", 7: "7\n(2)"}
    assert notes(ax) == {"2": (4, 2), "6": (6, 6), "21": (7, 21)}


def test_gap():
    first = load_words(["tear", "rain", "ranger", "terrain"], name="Unix")
    second = load_words(["tear", "granite", "train"], name="ENABLE")
    table = bee.gap("R/AEGINT", first, second)
    chart = charts.gap(table, top=2)
    ax = plot(chart)
    pd.testing.assert_frame_equal(chart.data, table)
    blocks = [[(bar.get_center()[1], bar.get_x(), bar.get_width()) for bar in bars] for bars in ax.containers]
    assert blocks == [[(0, 0, 7), (0, 7, 6)], [(0, 13, 1)], [(1, 0, 14), (1, 14, 5)], [(1, 19, 0)]]
    assert {text: round(y) for text, (_, y) in notes(ax).items()} == {
        "Only in Unix: 3 words, 14 points": 0,
        "TERRAIN (7), RANGER (6), and 1 more": 0,
        "Only in ENABLE: 2 words, 19 points": 1,
        "GRANITE (14), TRAIN (5)": 1,
    }
    assert to_hex(ax.containers[2][0].get_facecolor()) == charts.colour("ENABLE")
    assert chart.title.startswith("ENABLE leads by 5 points")
