"""Exporting any figure: a reader's own, or a chart of ours that has been changed."""

import io
import re
from contextlib import nullcontext

import matplotlib
import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from mpl_toolkits.axes_grid1.inset_locator import inset_axes
from PIL import Image
from pypdf import PdfReader
from reader_figures import FIGURES

from hivewalk import charts, load_words
from hivewalk.credits import credited
from hivewalk.publish import caption_of, described, frame, in_style, new_axes
from hivewalk.publish.layout import UntilArranged
from hivewalk.words import offensive_words

DATA = credited(pd.DataFrame({"word": ["game", "glam"], "points": [3, 5]}), "mine")
LONG = "A title that goes on and on " * 4 + "to its end"


@in_style()
def chart(ax=None):
    ax = ax or new_axes()
    ax.plot([1, 2])
    return described(ax, "Title", "Subtitle", data=DATA, source="Source.")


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
    load_words(DATA.word, name="mine")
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


@pytest.mark.parametrize("kind", ["own", "colour bar", "chart"])
def test_a_small_dark_picture_is_that_size_and_nothing_is_clipped(tmp_path, kind):
    with charts.styled("dark_background"):
        drawing = chart() if kind == "chart" else axes(LONG)
        if kind == "colour bar":
            drawing.figure.colorbar(drawing.scatter([1, 2], [0, 1], c=[1, 2]), label="Heat")
    paths = charts.export(drawing, tmp_path, "x", size=(3.3, 2.5))
    pixels = np.array(Image.open(paths[0]).convert("L"))
    assert pixels.shape == (750, 990) and pixels[:150].max() > 200
    assert pixels[[0, -1]].max() == pixels[:, [0, -1]].max() == 0


@pytest.mark.parametrize("drawn", [nullcontext, charts.styled])
@pytest.mark.parametrize("changed", [nullcontext, charts.styled])
def test_a_changed_chart_keeps_its_data_and_source(tmp_path, drawn, changed):
    with drawn():
        ax = chart()
    with changed():
        ax.set_title("Mine")
        ax.annotate("My note", (0, 1))
    paths = charts.export(ax, tmp_path, "x")
    assert [text(paths).count(words) for words in ("Mine", "My note", "Source.", "Subtitle", "Title")] == [
        1,
        1,
        1,
        1,
        0,
    ]
    assert paths[3].read_text().startswith("word,points") and paths[4].read_text() == "Mine. Subtitle. Source.\n"


def test_a_figure_of_several_plots_is_saved_whole(tmp_path):
    left, right = Figure((10, 4)).subplots(1, 2)
    chart(left)
    right.set_title("Neighbour")
    paths = charts.export(left, tmp_path, "x")
    assert [text(paths).count(words) for words in ("Title", "Neighbour", "Source.")] == [1, 1, 1]
    assert paths[-1].read_text() == "Title. Neighbour. Source.\n"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("is_laid_out", [False, True])
def test_the_style_lays_no_figure_out_while_it_is_saved(tmp_path, is_laid_out):
    """As `networkx.draw` makes it, on axes that a layout cannot place."""
    figure = Figure(layout="constrained" if is_laid_out else "none")
    figure.add_axes((0, 0, 1, 1))
    engine = figure.get_layout_engine()
    with charts.styled():
        charts.export(figure, tmp_path, "x")
    assert figure.get_layout_engine() is engine


def test_axes_that_are_cleared_forget_their_chart():
    (ax := chart()).clear()
    caption = caption_of(ax.figure)
    assert (caption.subtitle, caption.source, caption.data) == ("", None, None)


def test_what_cannot_be_exported_is_refused(tmp_path):
    with pytest.raises(TypeError, match="Figure or Axes"):
        charts.export(DATA, tmp_path)
    with pytest.raises(ValueError, match="inches"):
        charts.export(chart(), tmp_path, size=(800, 600))


def pixels(png):
    return np.array(Image.open(png).convert("RGB")).astype(int)


def saved(figure, **options):
    png = io.BytesIO()
    figure.savefig(png, **{"dpi": 60, "bbox_inches": "tight"} | options)
    return pixels(png)


@pytest.fixture
def pages(monkeypatch):
    """Each page that is saved, and the extent of the figure on it, in inches."""
    found, page_round = [], frame._page_round

    def record(used, *rest, **more):
        found.append((page_round(used, *rest, **more), used))
        return found[-1][0]

    monkeypatch.setattr(frame, "_page_round", record)
    return found


@pytest.mark.slow
@pytest.mark.parametrize("name", FIGURES)
def test_the_picture_is_what_savefig_gives(name, tmp_path, pages):
    figure = FIGURES[name]()
    paths = charts.export(figure, tmp_path, "x", source="My source.")
    assert [text(paths).count(words) for words in ("The title", "My source.")] == [1, 1]
    ((page, used),) = pages
    for title in figure.findobj(lambda part: getattr(part, "get_text", str)() == "The title"):
        title.set_visible(False)  # it has become the headline
    figure.set_layout_engine(figure.get_layout_engine() or UntilArranged())
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    for legend in figure.legends:  # or it would go to the corner of the page
        legend.set_bbox_to_anchor(
            legend.get_bbox_to_anchor().transformed(figure.transFigure.inverted()), figure.transFigure
        )
    dpi = round(Image.open(paths[0]).info["dpi"][0])
    ours, theirs = pixels(paths[0]), saved(figure, dpi=dpi, bbox_inches=page)
    plot = slice(int((page.y1 - used.y1) * dpi), int((page.y1 - used.y0) * dpi))
    assert (abs(ours[plot] - theirs[plot]).max(axis=2) > 100).mean() < 0.02
    assert np.delete(theirs, np.s_[plot.start - 4 : plot.stop + 4], axis=0).min() == 255  # our words cover nothing
    assert ours[[0, -1]].min() == ours[:, [0, -1]].min() == 255


@pytest.mark.slow
@pytest.mark.parametrize("name", FIGURES)
def test_a_size_loses_no_word_and_leaves_the_figure_as_it_was(name, tmp_path):
    figure, twin = FIGURES[name](), FIGURES[name]()
    paths = charts.export(figure, tmp_path, "x", (5, 4))
    picture = pixels(paths[0])
    assert picture.shape[:2] == (1200, 1500) and picture[[0, -1]].min() == picture[:, [0, -1]].min() == 255
    twin.savefig(tmp_path / "twin.pdf", bbox_inches="tight")
    words = [set(re.findall("[A-Za-z]+", text([0, 0, pdf]))) for pdf in (tmp_path / "twin.pdf", paths[2])]
    assert words[0] <= words[1]
    assert np.array_equal(saved(figure), saved(FIGURES[name]()))  # not the twin: `savefig` may have moved it


def test_mathematics_is_typeset_in_a_readers_text_and_not_in_ours(tmp_path):
    with charts.styled():
        ax = Figure().add_subplot(yscale="log", title="A fit with $R^2 = 0.9$")
        page = text(charts.export(ax, tmp_path, "log", source="Dictionary: $x_1$."))
    assert page.count("$") == 2 and "$x_1$" in page and "mathdefault" not in page and "A fit with" in page


def test_a_figure_drawn_in_a_style_is_exported_in_one_font(tmp_path):
    with charts.styled({"font.family": "serif"}):
        ax = Figure().add_subplot(title="Title", xlabel="Label")
    (page,) = PdfReader(charts.export(ax, tmp_path, "x", source="Source.")[2]).pages
    assert all("Serif" in font["/BaseFont"] for font in page["/Resources"]["/Font"].values())


def test_a_table_s_cells_are_masked_and_then_put_back(tmp_path):
    rude, ax = max(offensive_words(), key=len), axes()
    cell = ax.table([[rude]])[0, 0]
    assert rude not in text(charts.export(ax, tmp_path, "x")) and cell.get_text().get_text() == rude


def test_labels_too_large_for_a_size_are_not_cut_off(tmp_path):
    ax = axes()
    ax.set_xlabel(LONG)
    with pytest.warns(UserWarning, match="needs"):
        picture = pixels(charts.export(ax, tmp_path, "x", (3.3, 2.5))[0])
    assert picture[:, [0, -1]].min() == 255


@pytest.mark.parametrize(("main", "subtitle"), [("", ""), ("Main", "Main")])
def test_an_inset_keeps_its_title(tmp_path, main, subtitle):
    ax = Figure().add_subplot(title=main)
    inset_axes(ax, "30%", "30%").set_title("Detail")
    ax.figure.suptitle("The whole")
    words = caption_of(ax.figure)
    assert (words.title, words.subtitle) == ("The whole", subtitle)
    assert text(charts.export(ax, tmp_path, "x")).count("Detail") == 1


def test_a_twin_s_title_is_the_plot_s():
    ax = Figure().add_subplot()
    ax.twinx().set_title("Both")
    assert caption_of(ax.figure).title == "Both"


@pytest.mark.parametrize("how", ["setting", "style", "no face"])
def test_a_white_title_on_a_transparent_figure(tmp_path, how):
    clear = {"savefig.transparent": True}
    ax = Figure(facecolor="none" if how == "no face" else "white").add_subplot()
    ax.set_title("A white title", color="white")
    with charts.styled(clear) if how == "style" else matplotlib.rc_context(clear if how == "setting" else {}):
        picture = np.array(Image.open(charts.export(ax, tmp_path, "x", source="Source.")[0]))
    title, source = (rows[rows[..., 3] == 255][:, :3] for rows in (picture[:90], picture[-60:]))
    assert picture[0, 0, 3] == 0 and title.min() == 255 and source.min() > 150


def test_transparency_reaches_our_charts_but_not_a_sheet(tmp_path):
    with matplotlib.rc_context({"savefig.transparent": True}):
        files = [
            charts.export(one, tmp_path, name)[0]
            for one, name in [(chart(), "a"), (charts.bee_sheet("O/BEJKUX", ["book"]), "b")]
        ]
    assert [np.array(Image.open(file))[0, 0, 3] for file in files] == [0, 255]


RED = {"color": "red", "fontweight": "bold"}
CORNER_MARKS = {
    "points": lambda ax: ax.annotate("My note", (8, 4), xycoords="figure points", **RED),
    "pixels": lambda ax: ax.annotate("My note", (8, 4), xycoords="figure pixels", **RED),
    "mixed": lambda ax: ax.annotate("My note", (0, 4), xycoords=("axes fraction", "figure points"), **RED),
    "logo": lambda ax: ax.figure.figimage(np.full((20, 40, 3), (1.0, 0, 0)), 8, 4),
}


@pytest.mark.slow
@pytest.mark.parametrize("size", ["blog", "slide"])
@pytest.mark.parametrize("kind", CORNER_MARKS)
def test_a_mark_in_the_corner_stays_above_the_source_line(tmp_path, kind, size):
    ax, twin = axes(), axes()
    CORNER_MARKS[kind](ax), CORNER_MARKS[kind](twin)
    picture = pixels(charts.export(ax, tmp_path, "x", size, source="Source. " * 8)[0])
    red = np.flatnonzero((picture == (255, 0, 0)).all(axis=2).any(axis=1))
    grey = np.flatnonzero(((np.ptp(picture, axis=2) < 9) & (picture.max(axis=2) < 150)).any(axis=1))
    source_top = grey[np.flatnonzero(np.diff(grey) > 1)[-1] + 1]
    assert len(red) > 8 and red.max() < source_top
    assert np.array_equal(saved(ax.figure), saved(twin.figure))
