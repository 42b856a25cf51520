"""After `start`, matplotlib behaves as it does anywhere else, and `show` takes what its calls return."""

from types import SimpleNamespace

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from legibility import exported, layout_faults
from mpl_toolkits.axes_grid1.axes_divider import make_axes_area_auto_adjustable

from hivewalk import charts
from hivewalk.notebook import start
from hivewalk.publish import caption_of, figure_of
from hivewalk.publish.frame import framed
from hivewalk.words import offensive_words

pytestmark = pytest.mark.filterwarnings("error")
TABLE = pd.DataFrame({"kind": list("aabb"), "n": [1, 2, 3, 4]})
BEES = pd.DataFrame({"letters": "aeglmpx", "center": "g", "score": [10] * 200 + [50] * 20 + [90] * 2})
AXES = {"own": lambda: plt.subplots()[1], "chart": lambda: charts.score_histogram(BEES)}


@pytest.fixture
def show(tmp_path):
    return start(export=tmp_path)


def places(figure):
    return [ax.get_position(original=True).bounds for ax in figure.axes]


def places_when_framed(figure):
    with framed(figure, caption_of(figure), "blog"):
        return places(figure)


@pytest.mark.parametrize("kind", AXES)
def test_a_colour_bar_and_then_a_tight_layout(show, kind):
    figure = (ax := AXES[kind]()).figure
    figure.colorbar(ax.scatter([1, 2], [1, 2], c=[1, 2]))
    figure.tight_layout()
    assert places(figure) == places_when_framed(figure)


@pytest.mark.parametrize("kind", AXES)
def test_subplots_adjust_is_obeyed(show, kind):
    figure = AXES[kind]().figure
    figure.subplots_adjust(left=0.4)
    figure.draw_without_rendering()
    assert places(figure)[0][0] == places_when_framed(figure)[0][0] == 0.4


@pytest.mark.parametrize(
    "arrange",
    [
        lambda figure: figure.text(0.5, 0.01, "A note"),
        lambda figure: figure.add_axes((0.7, 0.7, 0.1, 0.1)),
        lambda figure: figure.axes[0].set_position((0.2, 0.2, 0.2, 0.2)),
        lambda figure: figure.axes[0].get_gridspec().update(wspace=0),
    ],
)
def test_a_figure_that_the_reader_has_arranged_is_left_alone(show, arrange):
    figure, _ = plt.subplots(1, 2)
    arrange(figure)
    assert places(figure) == places_when_framed(figure)


def test_any_other_is_laid_out_only_while_it_is_framed(show):
    figure, plots = plt.subplots(2, 2)
    for ax in plots.flat:
        ax.set(title="A title", xlabel="Across", ylabel="Up")
    before = places(figure)
    assert layout_faults(figure, size=None) and not layout_faults(figure)
    assert places(figure) == before and figure.get_layout_engine() is None


def test_axes_that_measure_their_own_labels(show, tmp_path):
    make_axes_area_auto_adjustable(ax := plt.axes((0, 0, 1, 1)))
    show(ax, "x")
    assert (tmp_path / "x.png").exists() and ax.figure.get_layout_engine() is None


def test_tick_labels_may_be_numbers(show):
    _, ax = plt.subplots()
    ax.set_xticks([0, 0.5, 1], [2019, 2020, rude := max(offensive_words(), key=len)])
    texts = {one.text for one in exported(ax)[1]}
    assert {"2019", "2020"} <= texts and rude not in texts


PLOTS = {
    "lines": lambda: plt.plot([1, 2]),
    "histogram": lambda: plt.hist([1, 2]),
    "boxes": lambda: plt.boxplot([[1, 2], [2, 3]]),
    "image": lambda: plt.imshow([[1, 2]]),
    "colour bar": lambda: plt.colorbar(plt.imshow([[1, 2]])),
    "groups": lambda: TABLE.groupby("kind").n.plot(),
    "subplots": lambda: plt.subplots(2, 2),
    "subfigure": lambda: plt.figure().subfigures(2)[0],
    "seaborn's grid": lambda: SimpleNamespace(figure=plt.figure()),
}


@pytest.mark.parametrize("kind", PLOTS)
def test_anything_with_one_figure_gives_it(kind):
    assert figure_of(PLOTS[kind]()) is plt.gcf()


def test_the_plots_of_a_groupby_are_saved_as_a_picture(show, tmp_path):
    show(PLOTS["groups"](), "x")
    assert (tmp_path / "x.png").exists() and not (tmp_path / "x.csv").exists()


@pytest.mark.parametrize(
    ("make", "cause"), [(lambda: TABLE.groupby("kind").plot(), "2 figures"), (lambda: ["a word"], "list holds none")]
)
def test_the_rest_is_refused(show, tmp_path, make, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        show(make(), "x")
    assert not list(tmp_path.glob("x*"))


@pytest.mark.parametrize("scale", ["xscale", "yscale"])
def test_the_histogram_takes_a_log_scale(scale):
    ax = charts.score_histogram(BEES)
    assert ax.get_xlim()[0] == ax.get_ylim()[0] == 0
    ax.set(**{scale: "log"})
    ax.figure.draw_without_rendering()
    bars = [bar for bar in ax.patches if bar.get_height()]
    corners = (ax.transData + ax.transAxes.inverted()).transform([(bar.get_x(), bar.get_height()) for bar in bars])
    assert corners.min() >= 0 and corners.max() < 1
    assert abs(corners[0] - corners[1]).min() > 0.2
