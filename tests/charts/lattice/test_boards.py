from itertools import pairwise

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from drawn import rows, text_near
from matplotlib.collections import LineCollection, PatchCollection
from matplotlib.patches import Circle, FancyArrowPatch

from hivewalk import charts, lattice, load_words
from hivewalk.publish import caption_of

# A triangle, with a tail from T to S.
GRAPH = nx.Graph([(0, 1), (1, 2), (2, 0), (2, 3)])
nx.set_node_attributes(GRAPH, {0: (0, 0), 1: (0, 2), 2: (1, 1), 3: (3, 1)}, "pos")
BOARD = lattice.lettered(GRAPH, "aets")
ANSWERS = lattice.solve(BOARD, ["eats", "tat", "tee"], lattice.Rules(3, 4, "allowed"))


def only(artists, kind):
    return [artist for artist in artists if isinstance(artist, kind)]


def circles(ax):
    """Each circle's centre, by the letter on it."""
    (discs,) = only(ax.collections, PatchCollection)
    centres = [path.get_extents().get_points().mean(axis=0) for path in discs.get_paths()]
    return {text_near(ax, centre): centre for centre in centres}


def line_widths(ax):
    """Each line's width, by the letters at its ends."""
    (lines,) = only(ax.collections, LineCollection)
    ends = ["".join(sorted(text_near(ax, end) for end in line)) for line in lines.get_segments()]
    return dict(zip(ends, np.broadcast_to(lines.get_linewidths(), len(ends)), strict=True))


def arrows(ax):
    """The tail, middle and head of each arrow."""
    found = []
    for arrow in only(ax.patches, FancyArrowPatch):
        tail, control, head = arrow.get_path().vertices[:3]
        found.append((tail, (tail + 2 * control + head) / 4, head))
    return found


def steps(ax):
    return [(text_near(ax, tail), text_near(ax, head)) for tail, _, head in arrows(ax)]


def test_board():
    ax = charts.board(BOARD)
    assert rows(caption_of(ax.figure).data[["node", "letter"]]) == [[0, "a"], [1, "e"], [2, "t"], [3, "s"]]
    centres = circles(ax)
    places = np.array([centres[letter] - centres["A"] for letter in "AETS"])
    assert places / places[2, 0] == pytest.approx(np.array([(0, 0), (0, 2), (1, 1), (3, 1)]), abs=1e-6)
    assert set(line_widths(ax)) == {"AE", "ET", "AT", "ST"}


def test_a_numbered_board_has_each_node_in_its_circle():
    ax = charts.board(BOARD, numbered=True)
    numbers = {letter: text_near(ax, centre, str.isdigit) for letter, centre in circles(ax).items()}
    assert numbers == {"A": "0", "E": "1", "T": "2", "S": "3"}


@pytest.mark.parametrize("word", ["eats", "tat", "tee"])
def test_walk(word):
    ax = charts.walk(BOARD, ANSWERS, word)
    assert caption_of(ax.figure).data.equals(ANSWERS[ANSWERS.word == word])
    assert steps(ax) == list(pairwise(word.upper()))
    assert [int(text_near(ax, middle, str.isdigit)) for _, middle, _ in arrows(ax)] == list(range(1, len(word)))
    (ring,) = only(ax.patches, Circle)
    assert text_near(ax, ring.center) == word[0].upper()


def test_a_line_used_again_gets_its_own_arrow():
    board = lattice.shortz()
    ax = charts.walk(board, lattice.solve(board, ["rococo"]))
    assert steps(ax) == list(pairwise("ROCOCO"))
    assert len({tuple(middle.round(2)) for _, middle, _ in arrows(ax)}) == 5


@pytest.mark.parametrize("inches", [(3, 3), (12, 9)])
def test_letters_and_arrows_keep_to_their_circles_at_any_size(inches):
    ax = charts.walk(BOARD, ANSWERS, "eats")

    def in_radii():
        ax.figure.draw_without_rendering()
        (ring,) = only(ax.patches, Circle)
        letter = next(text for text in ax.texts if text.get_text() == "E")
        tail = np.linalg.norm(arrows(ax)[0][0] - ring.center) / ring.radius
        return letter.get_window_extent().height / ring.get_window_extent().height, tail

    height, _ = in_radii()
    ax.figure.set_size_inches(inches)
    assert in_radii() == pytest.approx((height, 1), rel=0.1)


def test_board_usage():
    ax = charts.board_usage(BOARD, ANSWERS)
    uses = {"".join(sorted(row.letters.upper())): row.words for row in caption_of(ax.figure).data.itertuples()}
    assert uses == {"A": 2, "E": 2, "T": 3, "S": 1, "AE": 1, "AT": 2, "ET": 1, "ST": 1}
    centres = circles(ax)
    assert all(int(text_near(ax, centres[letter], str.isdigit)) == uses[letter] for letter in "AETS")
    (discs,) = only(ax.collections, PatchCollection)
    paleness = dict(zip(centres, discs.get_facecolors().sum(axis=1), strict=True))
    assert paleness["T"] < paleness["A"] == paleness["E"] < paleness["S"]
    widths = line_widths(ax)
    assert widths["AT"] > widths["AE"] == widths["ET"] == widths["ST"]


def test_a_board_can_be_rebuilt_from_its_export(tmp_path):
    charts.export(charts.board(lattice.shortz()), tmp_path, "board")
    table = pd.read_csv(tmp_path / "board.csv", dtype=str)
    graph = nx.empty_graph(table.node)
    graph.add_edges_from((row.node, other) for row in table.itertuples() for other in row.joined_to.split())
    board = lattice.lettered(graph, "".join(table.letter))
    assert (board.size(), len(lattice.solve(board, load_words("unix")))) == (36, 36)
