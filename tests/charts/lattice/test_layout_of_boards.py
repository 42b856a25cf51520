"""Boards are drawn truthfully. Every measure here is taken from the artists."""

from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from example_charts import lettering
from matplotlib.collections import LineCollection, PatchCollection, PolyCollection
from matplotlib.patches import FancyArrowPatch

from hivewalk import charts, lattice
from hivewalk.charts.lattice.layout import layout

RULES = lattice.Rules(2, None, "allowed")


def king(rows, columns):
    return nx.strong_product(nx.path_graph(rows), nx.path_graph(columns))


def at(graph, places):
    nx.set_node_attributes(graph, dict(zip(graph, places, strict=True)), "pos")
    return graph


def discs(ax):
    paths = [path for one in ax.collections if isinstance(one, PatchCollection) for path in one.get_paths()]
    boxes = np.array([(path.vertices.min(axis=0), path.vertices.max(axis=0)) for path in paths])
    return boxes.mean(axis=1), (boxes[0, 1, 0] - boxes[0, 0, 0]) / 2


def strokes(ax):
    """The points of each line and of each arrow's shaft, and its width in points."""
    for lines in (one for one in ax.collections if isinstance(one, LineCollection)):
        segments = lines.get_segments()
        yield from zip(segments, np.broadcast_to(lines.get_linewidths(), len(segments)), strict=True)
    for arrow in (one for one in ax.patches if isinstance(one, FancyArrowPatch)):
        (tail, control, head), t = arrow.get_path().vertices[:3], np.linspace(0, 1, 60)[:, None]
        yield (1 - t) ** 2 * tail + 2 * t * (1 - t) * control + t**2 * head, arrow.get_linewidth()


def joined(ax):
    """The pairs of circles that strokes join, once each stroke is seen to keep well clear of all other circles."""
    ax.apply_aspect()
    centres, radius = discs(ax)
    unit = np.ptp(ax.transData.transform([(0, 0), (1, 0)])[:, 0]) * 72 / ax.figure.dpi
    pairs = set()
    for line, width in strokes(ax):
        ends = {int(np.linalg.norm(centres - end, axis=1).argmin()) for end in line[[0, -1]]}
        offsets, steps = np.delete(centres, list(ends), axis=0)[:, None] - line[:-1], np.diff(line, axis=0)
        along = np.clip((offsets * steps).sum(axis=2) / (steps**2).sum(axis=1), 0, 1)
        assert np.linalg.norm(offsets - along[..., None] * steps, axis=2).min() - width / unit / 2 > 1.3 * radius
        pairs.add(frozenset(ends))
    return pairs


BOARDS = {
    "shortz": lattice.shortz(),
    "king": king(3, 4),
    "torus": nx.grid_2d_graph(4, 4, periodic=True),
    "row": at(nx.complete_graph(6), [(x, 0) for x in range(6)]),
    "square": at(nx.complete_graph(16), [divmod(i, 4) for i in range(16)]),
    "scattered": at(nx.gnp_random_graph(14, 0.5, 1), np.random.default_rng(0).random((14, 2))),
    "complete": nx.complete_graph(20),
    "petersen": nx.petersen_graph(),
    "one-way": nx.DiGraph([*nx.gnp_random_graph(9, 0.3, 2, directed=True).edges, (1, 1)]),
}


@pytest.mark.parametrize("graph", BOARDS.values(), ids=BOARDS)
def test_no_line_touches_a_circle_that_it_does_not_join(graph):
    letters = "abcdefghijklmnopqrst"[: len(graph)]
    board, nodes = lattice.lettered(graph, letters), list(graph)
    lines = [(nodes.index(a), nodes.index(b)) for a, b in graph.edges]
    words = [(letters[a] + letters[b]) * 2 + letters[b] * n for a, b in lines[2:5] for n in (0, 1)]
    answers = lattice.solve(board, [*words, *(word[:2] for word in words)], RULES)
    for ax in (charts.board(graph), charts.board_usage(board, answers)):
        assert joined(ax) == set(map(frozenset, lines))
    assert joined(charts.walk(board, answers)) >= set(map(frozenset, lines))


def test_panels_and_sheets_are_truthful_too():
    board = lattice.lettered(BOARDS["row"], "stared")
    figure = charts.best_letterings(board, dict.fromkeys("ab", lettering("stared", [1])))
    assert [len(joined(ax)) for ax in figure.axes] == [15, 15]
    assert len(joined(charts.lattice_sheet(board, ["stared"]).pages[0].axes[0])) == 15


@pytest.mark.parametrize("grid", [king(3, 4), king(2, 2), king(5, 2), nx.grid_2d_graph(3, 5), king(30, 30)])
@pytest.mark.parametrize("numbered", [False, True])
def test_a_grid_is_drawn_row_by_row(grid, numbered):
    centres, _ = discs(charts.board(nx.convert_node_labels_to_integers(grid) if numbered else grid))
    step = centres[1, 0] - centres[0, 0]
    assert step > 0
    assert (centres - centres[0]) / step == pytest.approx(np.array([(c, -r) for r, c in grid]), abs=1e-6)


def test_a_grid_with_shuffled_numbers():
    numbers = dict(zip(king(3, 4), np.random.default_rng(0).permutation(12).tolist(), strict=True))
    graph = nx.Graph(sorted(nx.relabel_nodes(king(3, 4), numbers).edges))
    centres, _ = discs(charts.board(graph))
    assert sorted(len(set(axis.round(6))) for axis in centres.T) == [3, 4]


def test_circles_without_letters_are_empty():
    graph = nx.path_graph(3, nx.DiGraph)
    assert not any(text.get_text() for text in charts.board(graph).texts)
    graph.nodes[1]["letter"] = "e"
    ax = charts.board(graph)
    assert [text.get_text() for text in ax.texts if text.get_text()] == ["E"]
    (heads,) = [one for one in ax.collections if isinstance(one, PolyCollection)]
    assert [np.linalg.norm(discs(ax)[0] - head.vertices[0], axis=1).argmin() for head in heads.get_paths()] == [1, 2]


@pytest.mark.parametrize("word", ["acacia", "rococo", "cicada"])
def test_arrowheads_keep_apart(word):
    ax = charts.walk(lattice.shortz(), lattice.solve(lattice.shortz(), [word]))
    heads = [one.get_path().vertices[-4:-1].mean(axis=0) for one in ax.patches if isinstance(one, FancyArrowPatch)]
    assert min(np.linalg.norm(a - b) for a, b in combinations(heads, 2)) > 0.5 * discs(ax)[1]


@pytest.mark.parametrize(
    ("graph", "cause"),
    [(king(40, 40), "1,000 circles"), (nx.cycle_graph(900), "is 300"), ("coearidlneotp", "networkx graph")],
)
def test_a_board_that_cannot_be_drawn_is_refused(graph, cause):
    with pytest.raises(ValueError, match=cause):
        charts.board(graph)


def test_a_line_with_a_bow_goes_round_the_end_of_a_diamond():
    diamond = nx.path_graph(13)
    diamond.add_edges_from((tip, circle) for tip in (0, 12) for circle in range(1, 12))
    diamond.add_edge(12, 0, bow=0.8)
    nx.set_node_attributes(diamond, {0: (6, 3.75), 12: (6, -3.75)} | {i: (i, 0) for i in range(1, 12)}, "pos")
    plan = layout(diamond)
    assert set(plan.bows) == {(0, 12), (12, 0)}
    assert plan.line(0, 12)[:, 0].max() > plan.places[11][0] + 2 * plan.radius
