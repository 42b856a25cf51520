"""The notebooks on other words: their own assertions hold in any alphabet, and they claim only what they ran."""

from itertools import combinations

import networkx as nx
import pytest
import reference
from running import Run

from hivewalk import bee, lattice
from hivewalk.words import offensive_words, ordinary

GREEK = ["κανονισμος", "σεισμος", "κοσμος", "νομος", "μισος"]  # a pangram only if ς is σ
ACCENTED = ["compañía", "campaña", "caña", "cana", "cañada", "maño"]


@pytest.fixture(autouse=True)
def nothing_fetched(monkeypatch, tmp_path):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))


@pytest.mark.parametrize("words", [GREEK, ACCENTED, ["jukebox"]], ids=["greek", "accented", "one word"])
def test_the_plain_survey_agrees_on_every_bee(words):
    run = Run("02").all(WORDS=[words])
    assert set(run["words"]) == set(words) and len(run["bees"]) >= 7
    assert run["scores"] == {row[:2]: row[2] for row in reference.survey(set(map(ordinary, words)), bee.RIDDLER)}


@pytest.mark.parametrize("number", ["02", "03", "05", "07"])
def test_no_list_stands_in_for_one_with_no_pangram(number):
    run = Run(number)
    assert run.stop(WORDS=[["joke", "book"], ["cat"]]) and "Unix" not in run.text


def test_without_enable_its_figures_are_not_claimed():
    said = Run("02").all().text
    assert "N/AEGIRT, with 1,903 points" in said and "3,898" not in said and "hivewalk fetch enable" in said


@pytest.mark.parametrize(
    ("words", "letters", "answer"), [(GREEK, "κομαειςνοτρπλ", "κοσμος"), (ACCENTED, "cñdeiraolntpu", "cañada")]
)
def test_a_readers_board_is_solved_and_is_not_called_shortzs(words, letters, answer):
    run = Run("04").all(WORDS=[words], LETTERS=letters)
    assert answer in set(run["answers"].word)
    assert "This board has" in run.text and "Six for a Spell" not in run.text and "36 words" not in run.text


@pytest.mark.parametrize(
    ("parameters", "sentence"),
    [
        ({"WORDS": [["jukebox"]]}, "takes two lists"),
        ({"WORDS": [["jukebox"], ["cat"]]}, "no bee is in all"),
        ({"WORDS": [["jukebox"], ["jukebox", "joke"]], "PAIR": ["own words", "own words"]}, "two different lists"),
    ],
)
def test_a_comparison_that_cannot_be_made_stops_after_the_summary(parameters, sentence):
    run = Run("05")
    assert sentence in run.stop(**parameters) and "words, bees and scores" in run.text and "differ" not in run.text


def test_the_readers_own_list_is_in_the_close_comparison():
    run = Run("05").all(until="first, second = pick", WORDS=["unix", "scowl-50", ["tangerine"]])
    assert run["first"].name == "own words"


@pytest.mark.parametrize("pair", [["WordNet", "Unix"], ["wordnet", "unix"]])
def test_a_pair_is_named_as_typed_or_as_charted(pair):
    run = Run("05").all(until="first, second = pick", WORDS=["unix", ["tangerine"], "wordnet"], PAIR=pair)
    assert (run["first"].name, run["second"].name) == ("wordnet", "unix")


def test_a_refused_pangram_stops_with_its_reason_and_deletes_nothing(tmp_path):
    few = {"WORDS": [["holiday", "daily", "dolly", "hilly"]], "EXPORT": tmp_path / "out", "DAYS": 0}
    assert Run("07").stop(**few) == ""
    files = set((tmp_path / "out").iterdir())
    assert "birthday" in Run("07").stop(**few, PANGRAM="Birthday").lower()
    assert set((tmp_path / "out").iterdir()) == files and tmp_path / "out/bee-sheet.pdf" in files


@pytest.mark.parametrize(
    "name", "Sarah Anna Hannah Alexandra O'Brien Martin Ginger Nigel Scott Ann-Marie Ross Dickens".split()
)
def test_a_lattice_for_any_friend_holds_the_name_and_nothing_offensive(name):
    run = Run("08")
    run.code[2:-3] = []
    run.all(WORDS=["unix"], REQUIRE=name, RUNS=4)
    assert set(name.lower().replace("'", "").split("-")) <= set(run["sheet"].answers.word)
    assert not reference.solve_lattice(run["clean"][0], offensive_words(), run["rules"])


def test_a_stopped_search_stops_the_notebook(monkeypatch):
    stopped = lattice.Lettering("x" * 13, 0, False, True, None, None)
    monkeypatch.setattr(lattice, "best_lettering", lambda *_, **__: stopped)
    with pytest.raises(ValueError, match="half a search"):
        Run("08").all(until="def search", WORDS=[["garden"]]).cell("search(words)")


@pytest.mark.parametrize("lines", [3, 5, 7])
def test_the_program_finds_the_best_lines_with_no_help_from_the_search(monkeypatch, lines):
    monkeypatch.setattr(lattice, "best_lines", lambda *_, **__: nx.Graph())
    words = "banana bandit tandid dinant nitida abatid tanban bitbat".split()
    run = Run("10").all(until="status =", WORDS=[words], LETTERS="bandit" + "b" * 7, LINES=lines)
    boards = map(run["board_of"], combinations(map("".join, combinations("abdint", 2)), lines))
    most = max(len(reference.solve_lattice(board, words, lattice.SIX)) for board in boards)
    assert run["status"] == "proven" and run["score"](run["relined"]) == most > 0


def test_out_of_time_nothing_is_proven_and_the_winner_is_the_best_of_all(monkeypatch):
    search = lattice.best_lines
    monkeypatch.setattr(lattice, "best_lines", lambda *given, **wish: search(*given, **wish, circles=5))
    run = Run("10").all(until="winner =", WORDS=["unix"], LETTERS="adegilmnrstvo", SECONDS=0)
    assert run["status"] == "best known" and run["score"](run["winner"]) == 538 > run["score"](run["found"])


def test_one_line_and_a_list_with_no_words_of_six_letters():
    run = Run("10").all(until="finding(", WORDS=[["garden", "ponder", "ordain"], ["cat"]], LINES=1)
    assert "With any 1 line, crossing or not, the best known is 0" in run.text and "nan" not in run.text


def test_a_bad_number_of_lines_is_one_sentence():
    assert "LINES must be" in Run("10").stop(WORDS=[["garden"]], LINES=100)
