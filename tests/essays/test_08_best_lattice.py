import re

import networkx as nx
import pandas as pd
import pytest
import reference
from running import Run, shown, suggestions

from hivewalk import lattice
from hivewalk.lattice.search.workers import Workers
from hivewalk.words import coarse_words, offensive_words

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("exact")]


@pytest.mark.parametrize(
    "figures",
    [
        "21% of shuffles",
        "scores 125",
        "243 proven WordNet ALDNITEPIRCSA 196 proven Hunspell ABLSVTERIADNG 336 proven ENABLE AGLDIVENITSRA 444 proven",
    ],
)
def test_the_known_figures(figures):
    assert figures in shown("08")


def test_the_best_with_no_s_is_the_known_lettering_or_its_mirror_image():
    ours = lattice.shortz(re.search(r"is 163, on (\w+)", shown("08"))[1])
    assert nx.vf2pp_is_isomorphic(ours, lattice.shortz("goraplemtanid"), node_label="letter")


def test_the_board_has_24_symmetries():
    assert len(list(nx.vf2pp_all_isomorphisms(lattice.shortz(), lattice.shortz()))) == 24


def test_the_median_shuffle_and_the_saved_words(tmp_path):
    run = Run("08").all(until="best-letterings-words", WORDS=["unix", "wordnet"], EXPORT=tmp_path)
    saved = pd.read_csv(tmp_path / "best-letterings-words.csv").groupby(["dictionary", "letters"]).word.nunique()
    assert run["scores"].median() == 22
    assert list(saved.iloc[:2]) == [243, 243] and saved.iloc[-1] == 196


def test_a_stopped_search_stops_the_notebook(monkeypatch):
    monkeypatch.setattr(Workers, "interrupted", True)
    assert "half a search" in Run("08").stop(WORDS=[["garden"]])


def friend():
    """The friend's cells, with only the parameters and the set-up before them."""
    run = Run("08")
    (first,) = [i for i, source in enumerate(run.code) if "lattice.rules_for" in source]
    del run.code[2:first]
    return run


@pytest.mark.parametrize(
    "name", "Sarah Anna Hannah Alexandra O'Brien Martin Ginger Nigel Scott Ann-Marie Ross Dickens Jack".split()
)
def test_a_lattice_for_any_friend_holds_the_name_uses_every_circle_and_is_clean(name):
    run = friend().all(until="printable_boards", WORDS=["unix"], REQUIRE=name, RUNS=4)
    board = run["boards"][0]
    answers = lattice.solve(board, run["pool"], run["rules"])
    assert set(name.lower().replace("'", "").split("-")) <= set(answers.word)
    assert set().union(*answers.walk) == set(board) and not coarse_words() & answers.word
    assert not reference.solve_lattice(board, offensive_words(), run["rules"])


def test_a_coarse_name_is_printed_if_it_is_asked_for():
    answers = friend().all(WORDS=["unix"], REQUIRE="Dick")["sheet"].answers.word
    assert list(coarse_words() & answers) == ["dick"]


def test_the_answers_are_shown_and_one_can_be_avoided():
    run = friend().all(WORDS=["unix"])
    answers = list(run["sheet"].answers.word)
    assert len(answers) == 37 and "dredge" in answers and all(word in run.text for word in answers)
    run.all(until="printable_boards", WORDS=["unix"], AVOID="Dredge; redraw")
    assert lattice.solve(run["boards"][0], ["dredge", "redraw"]).empty


@pytest.mark.parametrize(
    ("parameters", "sentence"),
    [
        ({"REQUIRE": "Sarah J."}, "single letter"),
        ({"AVOID": "garden"}, "in AVOID"),
        ({"REQUIRE": "garden", "RUNS": 1}, "a circle that no answer uses"),
    ],
)
def test_a_lattice_that_cannot_be_made_stops(parameters, sentence):
    run = friend()
    assert sentence in run.stop(WORDS=[["garden"]], **parameters) and "sheet" not in run.names


def test_things_to_try():
    name, seed, wheel = suggestions("08")
    run = friend().set(name).all(WORDS=["unix"])
    first = run["sheet"]
    assert "michael" in set(first.answers.word) and len(first.answers) == 37
    assert run.set(seed).all(WORDS=["unix"])["sheet"].letters != first.letters
    assert run.value(wheel).best == 42
