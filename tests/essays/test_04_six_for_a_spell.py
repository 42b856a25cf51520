import networkx as nx
import pytest
from running import Run, shown, suggestions

from hivewalk import lattice

GREEK = ["κανονισμος", "σεισμος", "κοσμος", "νομος", "μισος"]
ACCENTED = ["compañía", "campaña", "caña", "cana", "cañada", "maño"]


@pytest.mark.parametrize(
    "figures",
    [
        "36 in Unix, 44 in WordNet, 52 in Hunspell and 67 in ENABLE",
        "32 of the 72",
        "Unix 44 WordNet 52 Hunspell 64 ENABLE 91",
        "55 37 titian",
        "6 95,232",
    ],
)
def test_the_known_figures(figures):
    assert figures in shown("04")


def test_the_board_is_a_hub_and_two_rings_with_a_zigzag_between():
    outer, inner = [0, 1, 7, 12, 11, 5], [2, 4, 9, 10, 8, 3]
    graph = nx.star_graph([6, *outer, *inner])
    for ring in (outer, inner, [circle for pair in zip(outer, inner, strict=True) for circle in pair]):
        nx.add_cycle(graph, ring)
    assert nx.utils.edges_equal(graph.edges, lattice.shortz().edges)


def legends(run):
    found = [ax.get_legend() for figure in run.figures for ax in figure.axes]
    return [text.get_text() for legend in found if legend for text in legend.get_texts()]


def test_the_printed_count_is_marked_for_shortzs_letters():
    run = Run("04").all(until='"commonness-dial"', WORDS=[["decode"]], LETTERS="CO E AR IDL NE O TP")
    assert legends(run) == ["Shortz printed 37"] * 2


@pytest.mark.parametrize(
    ("words", "letters", "answer"), [(GREEK, "κομαειςνοτρπλ", "κοσμος"), (ACCENTED, "cñdeiraolntpu", "cañada")]
)
def test_a_readers_board_is_solved_and_is_not_called_shortzs(words, letters, answer):
    run = Run("04").all(WORDS=[words], LETTERS=letters)
    assert answer in set(run["answers"].word)
    assert "Shortz" not in run.text and legends(run) == []


def test_things_to_try():
    letters, complete, without_hub = suggestions("04")
    run = Run("04").set(letters).set(complete).all(WORDS=["unix"])
    assert "COEARIPLNEOTD" in run.text and len(run["answers"]) < 36
    assert run["wheel"].size() == 21 and "trades" in set(run["found"].word)
    assert 0 < run.value(without_hub) < len(run["answers"])
