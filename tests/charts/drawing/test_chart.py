import io

import pandas as pd
import pytest

from hivewalk import charts


def draw(ax):
    ax.barh(["a row with a long name", "b"], [3, 5])
    ax.set_xlabel("Words")


CHART = charts.Chart("Title", "Subtitle", "Source.", pd.DataFrame(), draw, 2.0)


def test_the_fields_may_be_given_in_order():
    assert (CHART.alt, CHART.draw, CHART.height, CHART.is_empty) == ("Title. Subtitle. Source.", draw, 2.0, False)


@pytest.mark.parametrize("size", ["blog", "slide"])
def test_the_plot_and_its_labels_fill_the_room_between_the_words(size):
    figure = CHART.figure(size)
    plot = figure.axes[0].get_tightbbox()
    _, subtitle, source = (text.get_window_extent() for text in figure.texts)
    assert (plot.x0, figure.bbox.x1 - plot.x1) == pytest.approx((16, 16), abs=2)
    assert 0 < subtitle.y0 - plot.y1 < 20 and 0 < plot.y0 - source.y1 < 20


def test_annotating_and_saving_moves_nothing():
    figure = CHART.figure()
    ax = figure.axes[0]
    before = ax.get_position().bounds
    ax.annotate("a remark beyond the edge", (5, 1), annotation_clip=False)
    for kind, dpi in [("png", 50), ("svg", 72), ("png", 120)]:
        figure.savefig(io.BytesIO(), format=kind, dpi=dpi)
        assert ax.get_position().bounds == before


def test_an_unknown_size_is_refused():
    with pytest.raises(ValueError, match=r"blog.*slide"):
        CHART.figure("poster")
