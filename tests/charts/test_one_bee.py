import numpy as np
import pandas as pd
import pytest
from drawn import caption, notes, plot, rows, text_near
from legibility import exported
from matplotlib.colors import to_hex, to_rgb

from hivewalk import bee, charts, load_words
from hivewalk.publish.colours import HONEY

ANSWERS = bee.solve("R/AEGINT", ["rain", "rant", "ranger", "granite", "terrain"])


def test_honeycomb():
    chart = charts.honeycomb("R/AEGINT", ANSWERS)
    ax = plot(chart)
    assert caption(chart).data.equals(ANSWERS)
    assert [text_near(ax, cell.xy) for cell in ax.patches] == list("RAEGINT")
    assert [cell.xy for cell in ax.patches if to_hex(cell.get_facecolor()) == HONEY] == [(0, 0)]
    assert text_near(ax, (0, 0)) == "R"
    assert caption(chart).title.endswith("scores 29 points from 5 words")
    assert rows(caption(charts.honeycomb("R/AEGINT")).data) == [["aeginrt", "r"]]


def test_gap():
    first = load_words(["tear", "rain", "ranger", "terrain"], name="Unix")
    second = load_words(["tear", "granite", "train"], name="ENABLE")
    table = bee.gap("R/AEGINT", first, second)
    chart = charts.gap(table, top=2)
    ax = plot(chart)
    pd.testing.assert_frame_equal(caption(chart).data, table)
    blocks = [[(bar.get_center()[1], bar.get_x(), bar.get_width()) for bar in bars] for bars in ax.containers]
    assert blocks == [[(0, 0, 7), (0, 7, 6)], [(0, 13, 1)], [(1, 0, 14), (1, 14, 5)], [(1, 19, 0)]]
    assert {text: round(y) for text, (_, y) in notes(ax).items()} == {
        "Only in Unix: 3 words, 14 points": 0,
        "TERRAIN (7), RANGER (6), and 1 more": 0,
        "Only in ENABLE: 2 words, 19 points": 1,
        "GRANITE (14), TRAIN (5)": 1,
    }
    assert to_hex(ax.containers[2][0].get_facecolor()) == charts.colour("ENABLE")
    assert caption(chart).title.startswith("ENABLE leads by 5 points")


def test_a_hives_letters_keep_their_share_of_a_cell_at_any_size():
    def shares(size):
        pixels, texts = exported(charts.honeycomb("R/AEGINT"), size)
        cell = np.ptp(np.nonzero((abs(pixels - to_rgb(HONEY)) < 0.01).all(axis=2))[0])
        return cell, next(one.points for one in texts if one.text == "R") / cell

    (small, share), (large, on_a_slide) = shares("blog"), shares("slide")
    assert large > 1.4 * small and on_a_slide == pytest.approx(share, rel=0.05)
