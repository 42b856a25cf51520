import reference

from hivewalk import lattice, load_words

LISTS = [load_words(["people", "rococo"], name="a"), load_words(["people", "puzzle"], name="b")]


def test_acceptance_and_counts():
    assert list(lattice.acceptance(lattice.shortz(), LISTS).accepted) == [True, True, True, False]
    assert reference.rows(lattice.answer_counts(lattice.shortz(), LISTS)) == [("a", 2), ("b", 1)]


def test_the_dial_matches_the_scowl_lists():
    assert lattice.commonness_dial(lattice.shortz()).set_index("size").words[[35, 60, 80]].tolist() == [26, 41, 77]
