import pickle

import pytest

from hivewalk import WordList, load_words

A, B = load_words(["glam", "game", "game"], name="a"), load_words(["game", "null"], name="b")


def test_it_is_a_sorted_collection():
    assert (list(A), len(A), A[0], "glam" in A, "gla" in A, 7 in A) == (
        ["game", "glam"],
        2,
        "game",
        True,
        False,
        False,
    )
    assert load_words(["game", "glam"]) == A == {"game", "glam"} != B
    assert pickle.loads(pickle.dumps(A)).dropped == {"repeat": 1}


def test_it_cannot_be_changed():
    with pytest.raises(AttributeError):
        A.name = "other"
    with pytest.raises(TypeError):
        A.dropped["repeat"] = 0


def test_combining():
    assert [list(c) for c in (A | B, A & B, A - B)] == [["game", "glam", "null"], ["game"], ["glam"]]
    assert ((A | B) - A).name == "(a | b) - a"
    assert list(A - ["GLAM"]) == ["game"]
    assert isinstance({"true"} | A, WordList) and list({"true", "game"} - A) == ["true"]


def test_a_name_stays_text_in_the_display():
    html = A.named("<b>$x$</b>")._repr_html_()
    assert "&lt;b&gt;<span>$</span>x" in html and "2 words" in html and "1 repeat" in html


def test_a_new_name_leaves_the_original_alone():
    words = load_words(["game", "glam"], name="old")
    renamed = words.named("new")
    assert (words.name, renamed.name) == ("old", "new") and renamed == words


def test_a_name_cannot_start_a_formula():
    html = load_words(["game"], name=r"\(x\) $y$")._repr_html_()
    assert "\\(" not in html and "$y" not in html
