"""Every chart can be read on any background, follows the style, and ignores the order of its table's rows."""

import numpy as np
import pytest
from example_charts import all_charts
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.text import Text

from hivewalk import load_words
from hivewalk.publish.colours import contrast

HOUSE = {"figure.facecolor": "#141414", "font.family": "serif", "axes.prop_cycle": "cycler(color=['#ff4040'])"}


@pytest.fixture(scope="module")
def lists():
    """Small, and full of ties."""
    words = "jukebox megaplex game example machine chain each acacia candle candor rococo people granite rain".split()
    return [load_words(some, name=name) for name, some in [("b", words), ("c", words[:-3]), ("a", words[2:])]]


@pytest.fixture(scope="module")
def examples(lists):
    return all_charts(lists)


def pixels(figure):
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())[..., :3] / 255


def without_text(figure, monkeypatch):
    """The picture with no letters on it, and the texts that were left out."""
    texts, draw = [], Text.draw

    def record(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text().strip():
            texts.append((text, Text.get_window_extent(text, renderer)))

    with monkeypatch.context() as patch:
        patch.setattr(Text, "draw", record)
        patch.setattr(RendererAgg, "draw_text", lambda *_, **__: None)
        return pixels(figure), texts


def faint(figure, monkeypatch):
    """The texts that fade into what is drawn behind them, and the lines and dots that fade into the axes."""
    picture, texts = without_text(figure, monkeypatch)
    found = []
    for text, box in texts:
        left, bottom, right, top = np.maximum(box.extents, 0).astype(int)
        behind = picture[::-1][bottom : top + 1, left : right + 1].reshape(-1, 3)
        if len(behind) and contrast(text.get_color(), tuple(np.median(behind, axis=0))) < 4:
            found.append(text.get_text())
    ax = figure.axes[0]
    bars = [bars[0].get_facecolor() for bars in ax.containers if len(bars)]
    found += [line for line in ax.lines if contrast(line.get_color(), ax.get_facecolor()) < 1.9]
    if bars and max(contrast(bar, ax.get_facecolor()) for bar in bars) < 2:
        found.append("the bars")
    return found


@pytest.mark.parametrize("style", [None, "dark_background"])
def test_all_that_is_drawn_stands_out(examples, style, monkeypatch):
    figures = {name: make().figure(style=style) for name, make in examples.items()}
    assert {name: found for name, figure in figures.items() if (found := faint(figure, monkeypatch))} == {}


@pytest.mark.parametrize("page", ["#10151c", "white"])
def test_all_stands_out_on_a_callers_dark_axes(examples, page, monkeypatch):
    figures = {
        name: make(Figure(facecolor=page).add_subplot(facecolor="#10151c")).ax.figure for name, make in examples.items()
    }
    assert {name: found for name, figure in figures.items() if (found := faint(figure, monkeypatch))} == {}


def test_the_contrast_check_sees_faults(examples, monkeypatch):
    figure = examples["cumulative"]().figure(style="dark_background")
    figure.text(0.5, 0.5, "dim", color="#333333")
    line, *_ = figure.axes[0].plot([0, 1], color="navy")
    assert faint(figure, monkeypatch) == ["dim", line]


def test_a_house_style_gives_every_font_and_hue(examples, monkeypatch):
    for name, make in examples.items():
        picture, texts = without_text(make().figure(style=HOUSE), monkeypatch)
        red, green, blue = picture[np.ptp(picture, axis=2) > 0.1].T  # all that is not grey
        assert {text.get_fontfamily()[0] for text, _ in texts} == {"serif"}, name
        assert (red > green).all() and np.allclose(green, blue, atol=0.03), name
        assert tuple(picture[0, 0]) == to_rgb(HOUSE["figure.facecolor"]), name


def test_the_order_of_rows_changes_nothing(lists, examples):
    def shuffled(table):
        """Never the same order, even for two rows."""
        order = np.random.default_rng(0).permutation(len(table)) if len(table) > 9 else np.arange(len(table))[::-1]
        return table.iloc[order].reset_index(drop=True)

    for name, make in all_charts(lists, shuffled).items():
        chart, expected = make(), examples[name]()
        assert chart.alt == expected.alt, name
        assert np.array_equal(pixels(chart.figure()), pixels(expected.figure())), name
