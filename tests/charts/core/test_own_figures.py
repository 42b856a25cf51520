"""Exporting a reader's own figure, and a chart that has been annotated."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from PIL import Image
from pypdf import PdfReader

from hivewalk import charts
from hivewalk.tables import credited
from hivewalk.words import offensive_words

DATA = credited(pd.DataFrame({"word": ["game", "glam"], "points": [3, 5]}), "mine")
LONG = "A title that goes on and on " * 4 + "to its end"
CHART = charts.Chart("Title", "Subtitle", "Source.", DATA, lambda ax: ax.plot([1, 2]))


def axes(title="Mine"):
    with charts.styled():
        ax = Figure().subplots()
        ax.barh(DATA.word, DATA.points)
        ax.set_title(title)
    return ax


def text(paths):
    return " ".join(PdfReader(paths[2]).pages[0].extract_text().split())


def test_a_figure_gets_its_source_once_and_is_not_spoilt(tmp_path):
    ax = axes(LONG)
    data = DATA.groupby("word").points.sum()
    first, second = (charts.export(one, tmp_path / n, "x", data=data) for one, n in [(ax, "a"), (ax.figure, "b")])
    assert [path.read_bytes() for path in first] == [path.read_bytes() for path in second]
    assert text(second).count("Dictionary: mine.") == 1 and LONG in text(second)
    assert first[3].read_text() == "word,points\ngame,3\nglam,5\n"
    assert (ax.get_title("left"), ax.figure.texts) == (LONG, [])


def test_all_its_text_is_masked(tmp_path):
    rude = max(offensive_words(), key=len)
    ax = axes(rude)
    ax.barh([rude], [1], label=rude)
    ax.legend()
    paths = charts.export(ax, tmp_path)
    assert text(paths).count("*" * (len(rude) - 1)) == 3
    assert rude not in paths[1].read_text() + paths[-1].read_text() + paths[0].name


@pytest.mark.parametrize("kind", ["own", "colour bar", "chart", "chart's figure"])
def test_a_small_dark_picture_is_that_size_and_nothing_is_clipped(tmp_path, kind):
    drawing = {"chart": CHART, "chart's figure": CHART.figure()}.get(kind) or axes(LONG)
    if kind == "colour bar":
        drawing.figure.colorbar(drawing.scatter([1, 2], [0, 1], c=[1, 2]), label="Heat")
    paths = charts.export(drawing, tmp_path, "x", size=(3.3, 2.5), style="dark_background")
    pixels = np.array(Image.open(paths[0]).convert("L"))
    assert pixels.shape == (750, 990) and pixels[:150].max() > 200
    assert pixels[[0, -1]].max() == pixels[:, [0, -1]].max() == 0


def test_an_annotated_figure_keeps_its_charts_data_and_alt_text(tmp_path):
    figure = CHART.figure(style="dark_background")
    figure.axes[0].text(0, 1, "My note")
    for size in ("blog", "slide"):
        paths = charts.export(figure, tmp_path, "x", size)
        assert [text(paths).count(words) for words in ("My note", "Source.", "Subtitle")] == [1, 1, 1]
        assert paths[3].read_text().startswith("word,points") and paths[4].read_text().strip() == CHART.alt


def test_notes_on_a_callers_axes_reach_the_export(tmp_path):
    left, right = Figure((10, 4)).subplots(1, 2)
    chart = charts.honeycomb("R/AEGINT", ax=left)
    left.text(0, 0, "My note")
    right.set_title("Neighbour")
    page = text(charts.export(chart, tmp_path, "x"))
    assert "My note" in page and "Neighbour" not in page and page.count(chart.title) == 1


def test_what_cannot_be_exported_is_refused(tmp_path):
    with pytest.raises(TypeError, match="Figure or Axes"):
        charts.export(DATA, tmp_path)
    with pytest.raises(ValueError, match="inches"):
        charts.export(CHART, tmp_path, size=(800, 600))


def test_a_log_scale_is_labelled_with_plain_numbers(tmp_path):
    with charts.styled():
        ax = Figure().add_subplot(xscale="log", yscale="log", xlim=(2, 7), ylim=(0.1, 2000))
    charts.export(ax, tmp_path, "log")
    labels = PdfReader(tmp_path / "log.pdf").pages[0].extract_text()
    assert all(number in labels for number in ("0.1", "1,000", "3")) and "$" not in labels
