from itertools import combinations

import networkx as nx
import pytest
import reference
from running import Run, shown, suggestions
from scipy import optimize

from hivewalk import lattice

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("exact")]

FEW = "banana bandit tandid dinant nitida abatid tanban bitbat".split()


@pytest.mark.parametrize(
    "figures",
    [
        "merged 11 32 46",
        "pairs 17 36 287 The best line each time 14 36 388 Annealing 12 36 538",
        "290 (proven)",
        "same lines: 243",
        "366 (proven) 538",
        "318 (best known) 510",
        "503 (best known) 797",
        "642 (best known) 1,102",
    ],
)
def test_the_known_figures(figures):
    assert figures in shown("10")


@pytest.mark.parametrize("lines", [3, 5, 7])
def test_branch_and_bound_finds_the_best_lines_with_no_help_from_the_search(monkeypatch, lines):
    monkeypatch.setattr(lattice, "best_lines", lambda *_, **__: nx.Graph())
    run = Run("10").all(until="branches =", WORDS=[FEW], LETTERS="bandit" + "b" * 7, LINES=lines)
    boards = map(run["board_of"], combinations(map("".join, combinations("abdint", 2)), lines))
    most = max(len(reference.solve_lattice(board, FEW, lattice.SIX)) for board in boards)
    assert run["status"] == "proven" and run["score"](run["relined"]) == most > 0


def test_out_of_time_nothing_is_proven_and_the_winner_is_the_best_of_all(monkeypatch):
    search = lattice.best_lines
    monkeypatch.setattr(lattice, "best_lines", lambda *given, **wish: search(*given, **wish, circles=5))
    run = Run("10").all(until="winner =", WORDS=["unix"], LETTERS="adegilmnrstvo", SECONDS=0)
    assert run["status"] == "best known" and run["score"](run["winner"]) == 538 > run["score"](run["found"])


def test_stop_in_the_proof_is_a_sentence_and_proves_nothing(monkeypatch):
    def stop(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(optimize, "linprog", stop)
    run = Run("10")
    with pytest.raises(KeyboardInterrupt) as stopped:
        run.all(WORDS=[["decode"]])
    assert len(stopped.value._render_traceback_()) == 1 and run["status"] == "best known"


def test_the_shapes_and_the_words_of_the_best_boards():
    run = Run("10").all(until="best-boards-words", WORDS=["unix"], SECONDS=0)
    assert dict(run["spelt"].groupby("board").word.nunique()) == {"same letters": 290, "diamond": 366, "any lines": 538}
    assert nx.is_planar(run["diamond"]) and run["diamond"].size() == 3 * 13 - 6 and not nx.is_planar(run["winner"])
    kept, merged = (set(lattice.solve(run[board], run["words"]).word) for board in ("shortz", "merged"))
    assert kept < merged


def test_one_line_and_a_list_with_no_words_of_six_letters():
    run = Run("10").all(until="best-boards-words", WORDS=[["garden", "ponder", "ordain"], ["cat"]], LINES=1)
    assert list(run["by_list"]["any lines"]) == [0, 0] and "nan" not in run.text


def test_a_bad_number_of_lines_is_one_sentence():
    assert "LINES must be" in Run("10").stop(WORDS=[["garden"]], LINES=100)


def test_a_diamond_with_too_few_words_to_use_every_circle_is_not_printed():
    run = Run("10")
    assert "a circle that no answer uses" in run.stop(WORDS=[["garden", "ponder"]]) and "sheet" not in run.names


def test_things_to_try():
    lines, letters, words, seed, easier = suggestions("10")
    run = Run("10").set(lines).set(letters).set(seed).all(WORDS=["unix"], SECONDS=0.2)
    assert run["winner"].size() == 20 and run["score"](run["winner"]) == 157
    assert "letters of Shortz's" not in run.text and len(run.value(words)) == 366
    assert len(run["sheet"].answers) == 37 and run["sheet"].letters not in shown("10")

    answers = run.set(easier).all(WORDS=["unix"], SECONDS=0)["sheet"].answers
    assert len(answers) == 20 and answers.attrs["offensive"] == [] and all(word in run.text for word in answers.word)
    assert set().union(*lattice.solve(run["boards"][0], answers.word).walk) == set(run["diamond"])
