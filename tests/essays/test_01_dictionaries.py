import pytest
from drawn import bar_lengths
from running import Run, shown, suggestions


@pytest.mark.parametrize(
    "figures",
    [
        "ENABLE 172,820 172,820 98,141 15,232 254",
        "Unix 104,334 63,993 41,448 7,374 91",
        "WordNet 148,730 63,712 37,199 6,608 119",
        "Hunspell 173,792 112,818 65,875 10,883 197",
        "ignoring case 13,791 inflections left out 51,272",
        "childs child",
        "'club.csv': 4 words",
    ],
)
def test_the_known_figures(figures):
    assert figures in shown("01")


def test_the_chart_has_each_fate_and_the_finding_the_list_that_loses_most():
    lists = {"few": ["game", "game", "a b", "it's"], "many": ["game", "glam", "gleam"]}
    run = Run("01").all(until="finding(", WORDS=[{"source": words, "name": name} for name, words in lists.items()])
    assert bar_lengths(run["ax"], 0) == {"many": 3, "few": 1}
    assert run["entries"].loc["few"].to_dict() == {"kept": 1, "not only letters": 2, "repeat": 1}
    assert "Of the 4 entries in few, 1 " in run.text


def test_the_leading_pairs_are_endings(known):
    run = Run("01").all(until="letter-pairs", WORDS=[known("enable")])
    assert list(run["top"].pair[:3]) == ["E–R", "D–E", "E–S"] and run["pairs"]("reader").count("E–R") == 2


def test_things_to_try():
    sizes, hive, spell, lowered, lemmas, endings = suggestions("01")
    run = Run("01").set(sizes).change(hive, spell).all()
    assert list(run["lists"]) == ["scowl-35", "scowl-60", "scowl-80"] and "incantation" in run.text
    assert run.value(lowered) and [lemma.name() for lemma in run.value(lemmas)] == ["Canada"]
    assert run.value(endings).index[0] in ("ers", "ing")
