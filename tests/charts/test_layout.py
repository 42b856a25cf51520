"""Every chart, with one list or eight, long names and nothing to show: no text is clipped or overlaps other text."""

from itertools import combinations

import matplotlib
import networkx as nx
import pytest
from example_charts import all_charts
from matplotlib.figure import Figure
from matplotlib.text import Text

from hivewalk import bee, charts, lattice, load_words

NAMES = [
    "$x_1$ $\\bad{$",
    "<b>a</b>",
    "=1+1",
    "../x",
    "W" * 120,
    "a list with a very long name indeed " * 4,
    "Żółć",
    "b",
]


@pytest.fixture(scope="module", params=["one", "eight", "tiny", "empty"])
def examples(request, known):
    common = known("scowl-35")
    lists = {
        "one": lambda: [common],
        "eight": lambda: [load_words(common[i :: 1 + i % 3], name=name) for i, name in enumerate(NAMES[::-1])][::-1],
        "tiny": lambda: [load_words(["megaplex", "game", "people"], name="tiny"), load_words(["cat"], name="cat")],
        "empty": lambda: [load_words([], name="empty")],
    }
    return all_charts(lists[request.param]())


def drawn_texts(figure, monkeypatch):
    """The text that reaches the page, with its extent."""
    found, draw = [], Text.draw

    def record(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text().strip():
            found.append((text, Text.get_window_extent(text, renderer)))

    with monkeypatch.context() as patch:
        patch.setattr(Text, "draw", record)
        figure.canvas.draw()
    return found


def faults(figure, monkeypatch, least_points=0):
    texts, page = drawn_texts(figure, monkeypatch), figure.bbox.padded(0.5)
    clipped = [t.get_text() for t, box in texts if not (page.contains(*box.p0) and page.contains(*box.p1))]
    upright = [(t, box.padded(-1.5)) for t, box in texts if t.get_rotation() % 90 == 0]
    small = [(t.get_text(), t.get_fontsize()) for t, _ in texts if t.get_fontsize() < least_points]
    return (
        clipped + small + [(a.get_text(), b.get_text()) for (a, x), (b, y) in combinations(upright, 2) if x.overlaps(y)]
    )


@pytest.mark.parametrize(("size", "points"), [("blog", 8), ("slide", 0)])
def test_nothing_is_clipped_or_overlaps_or_is_too_small(examples, size, points, monkeypatch):
    made = {name: make() for name, make in examples.items()}
    found = {name: faults(chart.figure(size), monkeypatch, points) for name, chart in made.items()}
    assert {name: some for name, some in found.items() if some} == {}
    assert [chart.alt for chart in made.values() if {"nan", "<NA>", "inf", "nan%"} & set(chart.alt.split())] == []


def test_the_layout_check_sees_faults(monkeypatch):
    figure = charts.honeycomb("R/AEGINT").figure()
    figure.text(0.05, 0.93, "across the title")
    figure.text(0.99, 0.5, "off the edge")
    figure.text(0.05, 0.5, "small", size=7)
    assert len(faults(figure, monkeypatch, 8)) == 3


@pytest.mark.parametrize("examples", ["one", "empty"], indirect=True)
def test_drawing_on_the_users_axes_leaves_matplotlib_alone(examples):
    before = dict(matplotlib.rcParams.copy())
    for make in examples.values():
        ax = Figure().add_subplot()
        assert make(ax).ax is ax and ax.get_title("left")
        ax.figure.draw_without_rendering()
    assert dict(matplotlib.rcParams.copy()) | {"backend": None} == before | {"backend": None}


def test_titles_and_sources_are_computed(known):
    chart = charts.score_histogram(bee.survey(known("unix"), bee.RIDDLER))
    assert "1,903" in chart.title and chart.source == "Dictionary: Unix. Riddler rules."
    assert chart.data.bees.sum() == 27_356


def test_letters_of_other_alphabets_are_shown_as_themselves(monkeypatch):
    shown = {text.get_text() for text, _ in drawn_texts(charts.honeycomb("ß/ñłçöżé").figure(), monkeypatch)}
    assert set("ẞÑŁÇÖŻÉ") <= shown


@pytest.mark.parametrize(
    "graph",
    [nx.petersen_graph(), nx.path_graph(10, nx.DiGraph), nx.empty_graph(10), nx.MultiGraph(nx.grid_2d_graph(2, 5))],
)
def test_a_graph_without_positions(graph, monkeypatch):
    board = lattice.lettered(graph, "abcdefghij")
    answers = lattice.solve(board, ["a", "ab", "abb", "aba"], lattice.Rules(1, 3, "allowed"))
    for chart in (charts.board(board), charts.walk(board, answers), charts.board_usage(board, answers)):
        assert faults(chart.figure(), monkeypatch) == []
