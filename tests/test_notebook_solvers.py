"""The notebooks that solve in plain code: their own assertions hold in any alphabet, and their claims fit the run."""

import matplotlib.pyplot as plt
import nbformat
import pytest

from hivewalk import notebook
from hivewalk.charts import Chart
from hivewalk.report.notebooks import find_notebooks
from hivewalk.words import offensive_words

GREEK = ["κανονισμος", "σεισμος", "κοσμος", "νομος", "μισος"]  # a pangram only if ς is σ
ACCENTED = ["compañía", "campaña", "caña", "cana", "cañada", "maño"]


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Run a notebook here, with no fetched data and no pictures. Gives its variables, and its sentences and titles."""
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    said = []

    def show(result, name, **_):
        if isinstance(result, Chart):
            said.append(result.title)

    monkeypatch.setattr(notebook, "start", lambda *_: show)
    monkeypatch.setattr(notebook, "say", said.append)
    monkeypatch.setattr(notebook, "finding", said.append)

    def run(number, **parameters):
        cells = nbformat.read(find_notebooks([number])[0], as_version=4).cells
        defaults, *rest = (cell.source for cell in cells if cell.cell_type == "code")
        names = {}
        exec(defaults, names)
        names.update(parameters)
        for source in rest:
            exec(source, names)
        return names, "\n".join(said)

    yield run
    plt.close("all")


@pytest.mark.parametrize("words", [GREEK, ACCENTED, ["jukebox"]], ids=["greek", "accented", "one word"])
def test_the_plain_scorer_agrees_on_every_bee(run, words):
    names, _ = run("02", WORDS=[words])
    bees = names["bees"]
    assert set(names["words"]) == set(words) and len(bees) >= 7
    assert [names["score"](row.letters, row.center, names["spellings"]) for row in bees.itertuples()] == [*bees.score]


def test_a_named_bee_is_solved_in_a_list_with_no_pangram(run):
    names, said = run("02", WORDS=[["joke", "book"]], BEE="O/BEJKUX")
    assert list(names["answers"].word) == ["book", "joke"] and "The best of" not in said


def test_without_enable_its_figures_are_not_claimed(run, capsys):
    names, said = run("02")
    assert "N/AEGIRT, with 1,903 points" in said and "3,898" not in said
    assert "hivewalk fetch enable" in capsys.readouterr().out
    examples = {frozenset(word) for word in [*names["six"], "jukebox", "aeginrt"]}
    assert examples.isdisjoint(map(frozenset, offensive_words()))


@pytest.mark.parametrize(
    ("words", "letters", "answer"), [(GREEK, "κομαειςνοτρπλ", "κοσμος"), (ACCENTED, "cñdeiraolntpu", "cañada")]
)
def test_a_readers_board_is_solved_and_is_not_called_shortzs(run, words, letters, answer):
    names, said = run("04", WORDS=[words], LETTERS=letters)
    assert answer in set(names["answers"].word) and names["is_answer"](names["board"], names["ordinary"](answer))
    assert "This board has" in said and "Six for a Spell" not in said and "36 words" not in said
