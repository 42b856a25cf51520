import networkx as nx
import pandas as pd
import pytest
from drawn import in_key, plot, points, row_notes, rows, ticks
from example_charts import lettering

from hivewalk import charts

FOUND = {"a": lettering("cat", [9, 9, 9, 7], proven=True), "b": lettering("dog", [5, 4])}


def test_random_letterings():
    sample = pd.DataFrame({"kind": ["evenly"] * 2 + ["by frequency"] * 4, "score": [0, 1, 0, 2, 2, 3]})
    chart = charts.random_letterings(sample, ("Ours", 2))
    ax = plot(chart)
    assert rows(chart.data) == [[0, 1, 1], [1, 0.5, 0.75], [2, 0, 0.75], [3, 0, 0.25], [4, 0, 0]]
    for kind in ("evenly", "by frequency"):
        curve = in_key(ax, f"Letters drawn: {kind}")
        assert points(curve) == list(enumerate(chart.data[kind]))
        assert curve.get_drawstyle() == "steps-pre"
    assert list(ax.lines[-1].get_xdata()) == [2, 2]
    assert chart.title.startswith("75.0% of boards lettered by frequency")


def test_best_letterings():
    column = nx.path_graph(3)
    nx.set_node_attributes(column, {node: (0, -node) for node in column}, "pos")
    chart = charts.best_letterings(column, FOUND)
    assert rows(chart.data) == [["a", "cat", 9, True, "proven"], ["b", "dog", 5, False, "best known"]]
    panels = {}
    for text in sorted(plot(chart).texts, key=lambda text: -text.get_position()[1]):
        panels.setdefault(round(text.get_position()[0], 6), []).append(text.get_text())
    assert list(panels.values()) == [["a: 9, proven", *"CAT"], ["b: 5, best known", *"DOG"]]
    assert "best known score is between 5 and 9 words" in chart.title and "where marked" in chart.subtitle


def test_run_agreement():
    chart = charts.run_agreement(FOUND)
    ax = plot(chart)
    assert rows(chart.data) == [["a", 0, 3], ["a", 2, 1], ["b", 0, 1], ["b", 1, 1]]
    places = [[ticks(ax.yaxis)[y], x] for dots in ax.collections for x, y in dots.get_offsets()]
    areas = [area for dots in ax.collections for area in dots.get_sizes()]
    assert places == rows(chart.data[["name", "shortfall"]])
    assert [area / min(areas) for area in areas] == pytest.approx(list(chart.data.runs))
    assert row_notes(ax) == {"a": "3 of 4 reached 9", "b": "1 of 2 reached 5"}
