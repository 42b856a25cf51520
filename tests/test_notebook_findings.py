"""The examples that we choose are fit to print, and the committed notebooks find what a plain count finds."""

import re
from collections import Counter

import nbformat
import numpy as np
import pandas as pd
import pytest

from hivewalk import bee, lattice, load_words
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


def cells(number):
    return nbformat.read(find_notebooks([number])[0], as_version=4).cells


def written(path):
    """What we wrote in a file: of a notebook, the cells without their outputs."""
    if path.suffix == ".ipynb":
        return "\n".join(cell.source for cell in cells(path.name[:2]))
    return path.read_text(encoding="utf-8")


def offensive_examples(text):
    letter_sets = {frozenset(word) for word in offensive_words()}
    examples = {"".join(groups) for groups in EXAMPLE.findall(text)} - PUBLISHED_RESULTS
    return {example for example in examples if frozenset(example.lower()) - {"/"} in letter_sets}


def shown(number):
    """The text of a committed notebook's outputs, with single spaces."""
    outputs = [output for cell in cells(number) for output in cell.get("outputs", ())]
    return " ".join(" ".join(output.data["text/plain"] for output in outputs).split())


def run(number, until, **names):
    """Run a notebook's code up to the cell that has some text, with other parameters: its names, and its findings."""
    said = []
    quiet = {"start": lambda *_: lambda *_, **__: None, "finding": said.append}
    parameters, *code = [cell.source for cell in cells(number) if cell.cell_type == "code"]
    scope = {}
    exec(parameters, scope)
    scope |= names
    for source in code:
        imports, separator, rest = source.partition("show = start")
        exec(imports, scope)
        scope |= quiet
        exec(separator + rest, scope)
        if until in source:
            return scope, said
    raise AssertionError(f"no cell has {until!r}")


@pytest.fixture(autouse=True)
def no_open_figures():
    import matplotlib.pyplot as plt

    yield
    plt.close("all")


def test_no_example_is_the_letter_set_of_an_offensive_word():
    paths = [*find_notebooks(), *ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("src/**/*.py")]
    found = {path.name: examples for path in paths if (examples := offensive_examples(written(path)))}
    assert found == {}
    assert offensive_examples(f'shortz("{lattice.SIX_LETTERS}") shortz("{lattice.SIT_LETTERS}")') == set()


@pytest.mark.parametrize("form", ["try {0}/{1}.", 'Bee("{2}", "a")', 'LETTERS = "{2}"', 'lettered(wheel, "{2}")'])
def test_an_offensive_example_would_be_noticed(form):
    letters = next("".join(sorted(set(word))) for word in offensive_words() if len(set(word)) == 7)
    assert len(offensive_examples(form.format(letters[0].upper(), letters[1:].upper(), letters))) == 1


def test_the_words_in_most_bees_of_the_unix_list():
    plays = run("03", until="words-in-most-bees", WORDS=["unix"])[0]["plays"]
    most = plays[plays.bees == plays.bees.max()]
    assert dict(zip(most.word, most.bees, strict=True)) == {"gigging": 2274, "ginning": 2274, "inning": 2274}


def test_each_unplayable_word_has_its_reason(write):
    words = write("megaplex\ngame\ngem\ngames\nquiz\nexemplary\ncomplexity\n", "few.txt")
    plays = run("03", until="case_when", WORDS=[words])[0]["plays"]
    assert dict(zip(plays.word, plays.fate, strict=True)) == {
        "megaplex": "Can be played",
        "game": "Can be played",
        "gem": "Too short",
        "games": "Has an S",
        "quiz": "No pangram holds its letters",
        "exemplary": "Over seven different letters",
        "complexity": "Over seven different letters",
    }


def test_every_tie_for_the_best_bee_is_counted(write):
    scope, said = run("05", until='"firmness",', WORDS=[write("jukebox\n", "one.txt")])
    assert "tied with 6 others" in said[0]
    assert scope["firmness"].holds[0] == pytest.approx(0.9, abs=0.03)  # whenever its one word is kept


def test_a_trial_scores_as_a_fresh_survey_does():
    words = load_words("unix")
    bees = bee.survey(words).head(50)
    (source,) = [cell.source for cell in cells("05") if "def trial_scores" in cell.source]
    scope = {"bee": bee, "np": np, "pd": pd}
    exec(source, scope)
    scope |= {"DROP": 0.7, "TRIALS": 3}  # so many that some bees lose every pangram
    answers = np.array(sorted({word for row in bees.itertuples() for word in bee.solve(row, words).word}))
    kept = np.random.default_rng(0).random((3, len(answers))) >= 0.7
    for keep, scores in zip(kept, scope["trial_scores"](words, bees).to_numpy().tolist(), strict=True):
        fresh = Counter(bee.survey(answers[keep].tolist()).set_index(["letters", "center"]).score.to_dict())
        assert scores == [fresh[row.letters, row.center] for row in bees.itertuples()]


def test_the_unix_winner_leads_by_66_and_mostly_holds():
    holds = re.search(r"unix N/AEGIRT 66 (0\.\d+)", shown("05"))
    assert 0.8 < float(holds[1]) < 0.9


def test_the_puzzles_that_a_list_could_not_have_set():
    assert "SCOWL-60 could not have set 52 of 793 puzzles" in shown("06")
    assert re.search(r"ENABLE 12\b", shown("06"))
