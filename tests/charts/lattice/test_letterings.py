import networkx as nx
import pytest
from drawn import rows
from example_charts import lettering

from hivewalk import charts, lattice
from hivewalk.publish import caption_of

FOUND = {"a": lettering("cat", [9, 9, 9, 7], proven=True), "b": lettering("dog", [5, 4])}


def test_best_letterings():
    column = nx.path_graph(3)
    nx.set_node_attributes(column, {node: (0, -node) for node in column}, "pos")
    figure = charts.best_letterings(column, FOUND)
    caption = caption_of(figure)
    assert rows(caption.data) == [["a", "cat", 9, True, "proven"], ["b", "dog", 5, False, "best known"]]
    figure.draw_without_rendering()
    panels = [sorted(ax.texts, key=lambda text: -text.get_window_extent().y0) for ax in figure.axes]
    written = [[text.get_text().strip() for text in panel] for panel in panels]
    assert written == [["a: 9, proven", *"CAT"], ["b: 5, best known", *"DOG"]]
    assert "best known score is between 5 and 9 words" in caption.title and "where marked" in caption.subtitle


@pytest.mark.parametrize("names", ["a", "ab"])
def test_a_new_title_leaves_the_rest_of_the_caption(names):
    figure = charts.best_letterings(nx.path_graph(3), {name: FOUND[name] for name in names})
    figure.suptitle("Mine")
    caption = caption_of(figure)
    assert caption.title == "Mine" and list(caption.data.name) == list(names)
    assert caption.subtitle.startswith("Proven by") and caption.source.startswith("Dictionary: list.")


def test_the_ties_of_a_proof_are_credited_to_its_list_alone(known):
    known("scowl-35")
    figure = charts.best_letterings(lattice.shortz(), {"unix": lattice.recorded_proof(lattice.shortz(), known("unix"))})
    assert len(figure.axes) == 2
    assert caption_of(figure).source == "Dictionary: Unix. Words of 6 letters, no letter twice in a row."
