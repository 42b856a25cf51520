"""What we commit is fit to print."""

import re

import pytest
from running import cells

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


@pytest.mark.parametrize("path", [*find_notebooks(), *ROOT.glob("docs/*.md"), *ROOT.glob("*.md")], ids=lambda p: p.name)
def test_nothing_offensive_or_private_is_committed(path):
    text = re.sub(r'"image/png": "[^"]*"|base64,[\w+/=]*', "", path.read_text(encoding="utf-8")).replace("\\n", " ")
    assert set(re.findall("[a-z]+", text.lower())) & set(offensive_words()) == set()
    assert not re.search(r"/(home|root|tmp|work|Users)/", text)
