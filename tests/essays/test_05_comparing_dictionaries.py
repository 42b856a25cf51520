import pytest
from running import Run, shown, suggestions

from hivewalk import load_words


@pytest.mark.parametrize(
    "figures",
    [
        "66% of the 21,574 bees",
        "Other bees 1.48 1.58 1.70 With ED or ING 0.87 1.24 1.34",
        "Unix 1.000 0.896 0.969 0.960",
        "R/AEGINT 3 2 1 1",
        "best center E E E E worst center J J J J",
    ],
)
def test_the_known_figures(figures):
    assert figures in shown("05")


def test_hunspell_is_cut_from_scowl():
    hunspell, scowl = load_words("hunspell"), load_words("scowl-70")
    assert round(len(hunspell & scowl) / len(hunspell | scowl), 3) == 0.991


@pytest.mark.parametrize(
    ("parameters", "sentence"),
    [
        ({"WORDS": [["jukebox"]]}, "two lists"),
        ({"WORDS": [["jukebox"], ["cat"]]}, "no bee in common"),
        ({"WORDS": [["jukebox"], ["jukebox", "joke"]], "PAIR": ["own words", "own words"]}, "two different lists"),
    ],
)
def test_a_comparison_that_cannot_be_made_stops(parameters, sentence):
    run = Run("05")
    assert sentence in run.stop(**parameters) and not run.figures


@pytest.mark.parametrize("pair", [["WordNet", "Unix"], ["wordnet", "unix"]])
def test_a_pair_is_named_as_typed_or_as_charted(pair):
    run = Run("05").all(until="= pick(", WORDS=["unix", ["tangerine"], "wordnet"], PAIR=pair)
    assert (run["first"].name, run["second"].name) == ("wordnet", "unix")


def test_things_to_try(known):
    known("times-like")
    _, chosen, leads, sizes, editor = suggestions("05")
    run = Run("05").set(chosen).set(sizes).all()
    assert run["gap"].attrs["bee"] == "T/ACEINR" and list(run["contests"]) == ["SCOWL-35", "SCOWL-60", "SCOWL-80"]
    assert run.value(leads).min() > 1
    assert "SCOWL-60 and Times-like are far apart" in run.set(editor).all(until="bee-by-bee").text
