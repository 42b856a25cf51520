"""The examples that we choose are fit to print, and the committed notebooks find what a plain count finds."""

import re

import pytest
from running import Run, cells, shown

from hivewalk import lattice
from hivewalk.locations import bundled
from hivewalk.report.notebooks import find_notebooks
from hivewalk.words import offensive_words

ROOT = bundled("notebooks").parent
PUBLISHED_RESULTS = {"E/AINRST"}  # the best bee with S in ENABLE: a fact to cite, and no choice of ours
EXAMPLE = re.compile(
    r"""\b([A-Z]/[A-Z]{3,11})\b
      | "([a-z]/[a-z]{3,11})"
      | (?:Bee\(|shortz\(|lettered\(.*?,\ |LETTERS\ =\ |letters=|--letters\ )"?([A-Za-z]{4,})\b""",
    re.VERBOSE,
)


def written(path):
    """What we wrote in a file: of a notebook, the cells without their outputs."""
    if path.suffix == ".ipynb":
        return "\n".join(cell.source for cell in cells(path.name[:2]))
    return path.read_text(encoding="utf-8")


def offensive_examples(text):
    letter_sets = {frozenset(word) for word in offensive_words()}
    examples = {"".join(groups) for groups in EXAMPLE.findall(text)} - PUBLISHED_RESULTS
    return {example for example in examples if frozenset(example.lower()) - {"/"} in letter_sets}


def test_no_example_is_the_letter_set_of_an_offensive_word():
    paths = [*find_notebooks(), *ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("src/**/*.py")]
    found = {path.name: examples for path in paths if (examples := offensive_examples(written(path)))}
    assert found == {}
    assert offensive_examples(f'shortz("{lattice.SIX_LETTERS}") shortz("{lattice.SIT_LETTERS}")') == set()


@pytest.mark.parametrize("form", ["try {0}/{1}.", 'Bee("{2}", "a")', 'LETTERS = "{2}"', 'lettered(wheel, "{2}")'])
def test_an_offensive_example_would_be_noticed(form):
    letters = next("".join(sorted(set(word))) for word in offensive_words() if len(set(word)) == 7)
    assert len(offensive_examples(form.format(letters[0].upper(), letters[1:].upper(), letters))) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "endings", "controls"),
    [("unix", [1.70, 2.15, 2.42], [1.06, 1.11]), ("wordnet", [1.58, 1.38, 1.56], [0.99, 1.11])],
)
def test_what_an_ending_is_worth_in_other_lists(name, endings, controls):
    run = Run("03").all(WORDS=[name])
    assert (list(run["worth"].round(2)), list(run["baseline"].round(2))) == (endings, controls)


@pytest.mark.parametrize(
    ("number", "figures"),
    [
        ("02", ["R/AEGINT, with 3,898 points", "537 words", "4,036", "693"]),
        ("03", ["ER by 1.86, ED by 1.86 and ING by 2.05", "AT by 1.04 and ANT by 1.13"]),
        ("05", ["60,557 bees between them, and share 21,378", "over a quarter on 66%", "Hunspell 70 0.991"]),
        ("05", ["232 in Unix and 282 in WordNet, which is the higher on 70%"]),
        ("06", ["could not have set 222 of 3,015 puzzles", "1,246 different hives", "also refused 615"]),
        ("06", ["0.887 to 0.995 on 365", "SCOWL-60 0.887 0.995 0 266", "71 puzzles whose seven letters are new"]),
        ("06", ["has 77,950 words", "N/AEGIRT, scores 2,149, but of its 296 words"]),
        ("06", ["May 2018 to July 2020 ING 0.0", "July 2020 to August 2026 U 23.9 30."]),
        ("07", ["We exclude the Times's 1,246 hives"]),
        ("08", ["21% of shuffles", "spells 125", "spell 243 (proven)", "the best known is 163"]),
        ("08", ["At most 9 share their last two letters"]),
        ("10", ["At most 11 share their last two letters"]),
        ("09", ["In Times-like, the example", "also ran on another day 2,579 0.00 52.4", "new 436 3.85 23.2"]),
        ("11", ["63,390 words, but only 12,639", "make 51%", "On 365 puzzles held out", "from 0.743 to 0.857"]),
        ("10", ["11 circles and 32 lines", "is 290 words (proven)", "366 words of Unix (proven for that shape)"]),
        ("10", ["366 proven 538", "318 best known 510", "503 best known 797", "642 best known 1,102"]),
    ],
)
def test_the_committed_notebooks_have_the_known_figures(number, figures):
    assert [figure for figure in figures if figure not in shown(number)] == []


@pytest.mark.parametrize("number", ["06", "09"])
def test_the_times_puzzles_are_not_captioned_with_other_rules_or_another_name(number):
    assert not re.search("Riddler|Times-corrected|Dictionaries in use", shown(number))
