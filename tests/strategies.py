"""Random word lists, boards and rules for the property tests."""

import networkx as nx
from hypothesis import strategies as st

from hivewalk import lattice


def word_lists(alphabet, max_length=8, max_size=60):
    return st.lists(st.text(alphabet, min_size=1, max_size=max_length), min_size=max_size // 4, max_size=max_size)


@st.composite
def graphs(draw, max_nodes):
    """Perhaps directed, perhaps with loops or in pieces, and with nodes that are not numbers."""
    size = draw(st.integers(1, max_nodes))
    density, seed, directed = draw(st.sampled_from([0.3, 0.6, 1])), draw(st.integers(0, 999)), draw(st.booleans())
    graph = nx.gnp_random_graph(size, density, seed, directed)
    graph.add_edges_from((n, n) for n in draw(st.sets(st.integers(0, size - 1), max_size=1)))
    return nx.relabel_nodes(graph, lambda n: ("circle", -n))


lattice_rules = st.builds(
    lattice.Rules,
    min_length=st.integers(1, 3),
    max_length=st.sampled_from([3, 5, None]),
    doubles=st.sampled_from(["never", "walked", "allowed", "required"]),
)
