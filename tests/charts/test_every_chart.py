"""Every chart can be read on any background, follows the style, and ignores the order of its table's rows."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from drawn import caption, plot
from example_charts import all_charts, on_one_axes
from legibility import DPI, exported, faint, layout_faults
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure

from hivewalk import bee, charts, load_words
from hivewalk.credits import credited

HOUSE = {"figure.facecolor": "#141414", "font.family": "serif", "axes.prop_cycle": "cycler(color=['#ff4040'])"}


@pytest.fixture(scope="module")
def lists():
    """Small, and full of ties."""
    words = "jukebox megaplex game example machine chain each acacia candle candor rococo people granite rain".split()
    return [load_words(some, name=name) for name, some in [("b", words), ("c", words[:-3]), ("a", words[2:])]]


@pytest.fixture(scope="module")
def examples(lists):
    return all_charts(lists)


@pytest.mark.parametrize("style", [None, "dark_background"])
def test_all_that_is_drawn_stands_out(examples, style):
    with charts.styled(style):
        assert {name: found for name, make in examples.items() if (found := faint(make()))} == {}


@pytest.mark.parametrize("page", ["#10151c", "white"])
def test_all_stands_out_on_a_callers_dark_axes(examples, page):
    makers = on_one_axes(examples)
    made = {name: make(ax=Figure(facecolor=page).add_subplot(facecolor="#10151c")) for name, make in makers.items()}
    assert {name: found for name, ax in made.items() if (found := faint(ax, size=None))} == {}


def test_the_contrast_check_sees_faults(examples):
    with charts.styled("dark_background"):
        ax = examples["score_histogram"]()
        ax.figure.text(0.5, 0.5, "dim", color="#333333")
        line, *_ = ax.plot([0, 1], color="navy")
        assert faint(ax) == [("faint", "dim"), ("faint", line)]


def test_a_house_style_gives_every_font_and_hue(examples):
    for name, make in examples.items():
        with charts.styled(HOUSE):
            picture, texts = exported(make(), letters=False)
        red, green, blue = picture[np.ptp(picture, axis=2) > 0.1].T  # all that is not grey
        assert {one.family for one in texts} == {"serif"}, name
        assert (red > green).all() and np.allclose(green, blue, atol=0.03), name
        assert tuple(picture[0, 0]) == to_rgb(HOUSE["figure.facecolor"]), name


def test_the_order_of_rows_changes_nothing(lists, examples):
    def shuffled(table):
        """Never the same order, even for two rows."""
        order = np.random.default_rng(0).permutation(len(table)) if len(table) > 9 else np.arange(len(table))[::-1]
        other = credited(table.iloc[order].reset_index(drop=True), ())  # or it would have a changed table's source line
        other.attrs = table.attrs
        return other

    for name, make in all_charts(lists, shuffled).items():
        chart, expected = make(), examples[name]()
        assert caption(chart).alt == caption(expected).alt, name
        assert np.array_equal(exported(chart)[0], exported(expected)[0]), name
        plt.close("all")


@pytest.mark.parametrize("name", ["gap", "score_histogram", "score_ranges", "score_distributions", "published_scores"])
def test_a_reader_changes_the_range_and_the_title_and_adds_a_note(examples, name):
    ax = examples[name]()
    ax.set_xlim(2, 5)
    ax.set_title("A title of my own, long enough to cross the plot")
    ax.annotate("mine", (0.5, 0.02), xycoords="axes fraction")
    for size in (None, "blog", "slide"):
        assert layout_faults(ax, size) == []
        assert {"mine", "A title of my own, long enough to cross the plot"} <= {
            one.text for one in exported(ax, size)[1]
        }
    assert plot(ax).get_position().width > 0.6


def test_a_note_leaves_with_its_point():
    ax = charts.score_histogram(pd.DataFrame({"letters": "aeginrt", "center": "r", "score": [*range(100), 3000]}))
    assert {"Median: 50", "R/AEGINT: 3,000"} <= {one.text for one in exported(ax)[1]}
    ax.set_xlim(0, 500)
    pixels, texts = exported(ax)
    assert [one.text for one in texts if ": " in one.text] == ["Median: 50"]
    assert pixels.shape[1] == 6.4 * DPI and plot(ax).get_position().width > 0.8


def test_a_chart_names_the_list_of_its_own_table(lists):
    bees = bee.survey(lists[0])
    bee.survey(lists[1])
    for ax in (charts.score_histogram(bees), charts.pair_values(bee.pair_values(bees))):
        assert caption(ax).source == "Dictionary: b. Riddler rules."
