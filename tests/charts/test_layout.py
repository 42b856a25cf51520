"""Every chart, with one list or eight, long names and nothing to show: no text is clipped or overlaps other text."""

import matplotlib
import networkx as nx
import pytest
from drawn import caption
from example_charts import all_charts, on_one_axes
from legibility import exported, layout_faults
from matplotlib.figure import Figure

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


@pytest.mark.parametrize(("size", "points"), [("blog", 8), ("slide", 0)])
def test_nothing_is_clipped_or_overlaps_or_is_too_small(examples, size, points):
    made = {name: make() for name, make in examples.items()}
    found = {name: layout_faults(chart, size, points) for name, chart in made.items()}
    assert {name: some for name, some in found.items() if some} == {}
    assert [
        caption(chart).alt
        for chart in made.values()
        if {"nan", "<NA>", "inf", "nan%"} & set(caption(chart).alt.split())
    ] == []


def test_the_layout_check_sees_faults():
    figure = charts.honeycomb("R/AEGINT").figure
    figure.text(0.5, 0.5, "across the hive's letters", ha="center", va="center")
    figure.text(0.99, 0.5, "off the edge", in_layout=False)
    figure.text(0.05, 0.1, "small", size=7)
    assert {kind for kind, *_ in layout_faults(figure, least_points=8)} == {"cut off", "small", "overlap"}


@pytest.mark.parametrize("examples", ["one", "empty"], indirect=True)
def test_drawing_on_the_users_axes_leaves_matplotlib_alone(examples):
    before = dict(matplotlib.rcParams.copy())
    for make in on_one_axes(examples).values():
        ax = Figure().add_subplot()
        assert make(ax=ax) is ax and ax.get_title()
        ax.figure.draw_without_rendering()
    assert dict(matplotlib.rcParams.copy()) | {"backend": None} == before | {"backend": None}


def test_titles_and_sources_are_computed(known):
    chart = charts.score_histogram(bee.survey(known("unix"), bee.RIDDLER))
    assert "1,903" in caption(chart).title and caption(chart).source == "Dictionary: Unix. Riddler rules."
    assert caption(chart).data.bees.sum() == 27_356


def test_letters_of_other_alphabets_are_shown_as_themselves():
    shown = {one.text for one in exported(charts.honeycomb("ß/ñłçöżé"))[1]}
    assert set("ẞÑŁÇÖŻÉ") <= shown


@pytest.mark.parametrize(
    "graph",
    [nx.petersen_graph(), nx.path_graph(10, nx.DiGraph), nx.empty_graph(10), nx.MultiGraph(nx.grid_2d_graph(2, 5))],
)
def test_a_graph_without_positions(graph):
    board = lattice.lettered(graph, "abcdefghij")
    answers = lattice.solve(board, ["a", "ab", "abb", "aba"], lattice.Rules(1, 3, "allowed"))
    for chart in (charts.board(board), charts.walk(board, answers), charts.board_usage(board, answers)):
        assert layout_faults(chart) == []
