"""The notebooks on other words: their own assertions hold in any alphabet, and they claim only what they ran."""

from itertools import combinations

import pytest
import reference
from running import Run

from hivewalk import NoPuzzleError, bee, lattice

GREEK = ["κανονισμος", "σεισμος", "κοσμος", "νομος", "μισος"]  # a pangram only if ς is σ
ACCENTED = ["compañía", "campaña", "caña", "cana", "cañada", "maño"]


@pytest.fixture(autouse=True)
def nothing_fetched(monkeypatch, tmp_path):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))


@pytest.mark.parametrize("words", [GREEK, ACCENTED, ["jukebox"]], ids=["greek", "accented", "one word"])
def test_the_plain_survey_agrees_on_every_bee(words):
    run = Run("02").all(WORDS=[words])
    assert set(run["words"]) == set(words) and len(run["bees"]) >= 7
    assert run["scores"] == {row[:2]: row[2] for row in reference.survey(run["spellings"], bee.RIDDLER)}


def test_a_named_bee_is_solved_in_a_list_with_no_pangram():
    run = Run("02").all(WORDS=[["joke", "book"]], BEE="O/BEJKUX")
    assert list(run["answers"].word) == ["book", "joke"] and "The best of" not in run.text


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


def test_one_list_is_not_compared_with_itself():
    said = Run("05").all(WORDS=[["jukebox"], ["cat"]]).text
    assert said.count("This needs two lists") == 7 and "tied with 6 others" in said and "change with" not in said


@pytest.mark.parametrize("pair", [["WordNet", "Unix"], ["wordnet", "unix"]])
def test_a_pair_is_named_as_typed_or_as_charted(pair):
    run = Run("05").all(until="first, second = pick", WORDS=["unix", ["jukebox"], "wordnet"], PAIR=pair)
    assert (run["first"].name, run["second"].name) == ("wordnet", "unix")


@pytest.mark.slow
def test_a_refused_pangram_leaves_its_reason_and_no_sheet(tmp_path):
    few = {"WORDS": [["holiday", "daily", "dolly", "hilly"]], "EXPORT": tmp_path / "out"}
    assert Run("07").all(**few)["sheet"] and (tmp_path / "out/bee-sheet.pdf").exists()
    run = Run("07").all(**few, PANGRAM="Birthday")
    assert run.shown[-1].startswith("There is no puzzle") and run["sheet"] is None
    assert not list((tmp_path / "out").glob("bee-sheet*"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Sarah", "Anna", "Alexandra", "O'Brien"])
def test_a_lattice_for_any_friend(name):
    run = Run("08")
    run.code[2:-2] = []
    assert name.lower().replace("'", "") in set(run.all(WORDS=["unix"], REQUIRE=name, RUNS=4)["sheet"].answers.word)


def test_a_stopped_search_stops_the_notebook(monkeypatch):
    stopped = lattice.Lettering("x" * 13, 0, False, True, None, None)
    monkeypatch.setattr(lattice, "best_lettering", lambda *_, **__: stopped)
    with pytest.raises(KeyboardInterrupt):
        Run("08").all(until="def search", WORDS=[["garden"]]).cell("search(words)")


def test_the_best_lines_against_trying_every_choice():
    words = "banana bandit tandid dinant nitida abatid tanban bitbat".split()
    run = Run("10").all(WORDS=[words], LETTERS="bandit" + "b" * 7, LINES=5)
    boards = map(run["board_of"], combinations(map("".join, combinations("abdint", 2)), 5))
    most = max(len(reference.solve_lattice(board, words, lattice.SIX)) for board in boards)
    assert run["proven"] and list(run["results"].words[1:]) == [most, most] and most > 1


@pytest.mark.slow
def test_a_program_that_ran_out_of_time_proves_nothing():
    run = Run("10").all(until="letters-or-lines", WORDS=["unix"], LETTERS="adegilmnrstvo", SECONDS=0.05)
    assert not run["proven"] and list(run["results"].status).count("proven") == 1  # the record's


@pytest.mark.slow
@pytest.mark.parametrize(("lines", "least"), [(1, 0), (5, 7), (78, 1350)])
def test_the_winner_is_good_on_sparse_and_dense_boards(lines, least):
    run = Run("10").all(WORDS=["unix", ["garden"]], LINES=lines, SECONDS=1)
    assert run["results"].words.iloc[-1] >= max(least, run["results"].words.iloc[-2]) and "nan" not in run.text


def test_a_pair_of_one_list_is_not_compared():
    said = Run("05").all(WORDS=[["jukebox"], ["jukebox", "joke"]], PAIR=["own words", "own words"]).text
    assert said.count("PAIR must be two lists") == 3 and "differ" not in said


def test_a_bad_number_of_lines_is_one_sentence():
    with pytest.raises(NoPuzzleError, match="LINES must be"):
        Run("10").all(LINES=100)
