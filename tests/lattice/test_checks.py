import networkx as nx
import pytest

from hivewalk import bee, lattice, load_words

BOARD, WORDS = lattice.shortz(), load_words(["people"])
TAKING_RULES = [lattice.solve, lattice.best_lettering, lattice.prove, lattice.acceptance]


@pytest.mark.parametrize("function", [*TAKING_RULES, lattice.answer_counts])
def test_wrong_or_swapped_arguments(function):
    with pytest.raises(ValueError, match=r"rules must be lattice\.SIX.* not a bee's rules"):
        function(BOARD, WORDS, bee.TIMES)
    with pytest.raises(ValueError, match="board must be a networkx graph"):
        function(WORDS, BOARD)
    with pytest.raises(ValueError, match=r"word list.* not a lattice's rules"):
        function(BOARD, lattice.SIX, WORDS)


@pytest.mark.parametrize(
    ("name", "value"),
    [("seed", -1), ("runs", 2.5), ("alternatives", 0), ("cores", "2"), ("target", 36.5), ("effort", "high"),
     ("repeats", "no"), ("pins", "e"), ("require", 7), ("require", ["ice cream"]), ("require", [None])],
)  # fmt: skip
def test_a_wrong_option_is_named(name, value):
    with pytest.raises(ValueError, match=f"^{name} "):
        lattice.best_lettering(BOARD, WORDS, **{name: value})


@pytest.mark.parametrize("typed", ["c,o,e,a,r,i,d,l,n,e,o,t,p", "CO / E / AR / IDL / NE / O / TP", [*"coearidlneotp"]])
def test_letters_as_people_type_them(typed):
    assert lattice.letters_of(lattice.shortz(typed)) == "coearidlneotp"


def test_a_large_board_is_solved_and_a_huge_one_refused():
    board = lattice.lettered(nx.path_graph(10_000), "x" * 9994 + "garden")
    assert list(lattice.solve(board, ["garden", "danger"]).walk) == [tuple(range(9994, 10_000))]
    with pytest.raises(ValueError, match="limit for solving is 20,000"):
        lattice.solve(nx.empty_graph(20_001), WORDS)


def test_a_whole_number_may_be_written_with_a_point():
    assert lattice.Rules(6.0, 6.0) == lattice.SIX and str(lattice.Rules(6.0)) == str(lattice.SIX)
    with pytest.raises(ValueError, match="min_length must be a whole number"):
        lattice.Rules(5.5)
