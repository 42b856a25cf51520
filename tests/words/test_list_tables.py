import reference

from hivewalk import load_words
from hivewalk.words import cleaning, overlap

LISTS = [load_words(["game", "game", "glam", "nan"], name="a"), load_words(["nan"], name="b")]


def test_cleaning():
    assert reference.rows(cleaning(LISTS)) == [("a", "kept", 3), ("a", "repeat", 1), ("b", "kept", 1)]


def test_overlap_is_a_share_of_the_first_list():
    assert reference.rows(overlap(LISTS))[1:3] == [("a", "b", 1, 1 / 3), ("b", "a", 1, 1)]
