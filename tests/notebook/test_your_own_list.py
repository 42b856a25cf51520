"""The notebook for a reader's own list: its weights, its causes, and the file that it leaves."""

import codecs
from pathlib import Path

import pytest
import reference
from running import Run, cells, shown

from hivewalk import bee, load_words, times
from hivewalk.locations import fetched

SLUR = codecs.decode("avttre", "rot13")
REFERENCE = "tangerine granite rain rained deed deeded grain agent color locator nine giraffe".split()
MINE = "tangerine granite rain deed colour mdcc titi zzzz gggg nan".split()


@pytest.fixture
def run(monkeypatch, tmp_path):
    """With no archive, so that it stops at the last section."""
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))

    def run(**parameters):
        run = Run("11")
        run.stopped = run.stop(**{"WORDS": [MINE], "REFERENCE": [REFERENCE]} | parameters)
        return run

    return run


def test_a_weight_is_the_number_of_bees_that_have_the_word(run):
    done = run(REFERENCE=[[*REFERENCE, "trading", "gradient", "drainage", "laminate"]])
    bees = [bee.Bee(*row[:2]) for row in reference.survey(set(done["reference"]), bee.RIDDLER)]
    counted = [sum(len(bee.solve(one, [word])) for one in bees) for word in done["disputed"].word]
    assert list(done["disputed"].weight) == counted and len(set(counted)) > 3
    assert "hivewalk fetch times-archive" in done.stopped and "Mending own words to follow" in done.text


def test_each_word_gets_its_cause(run):
    done = run(REFERENCE=[[*REFERENCE, "comrade", "drainage", "courtly"]])
    assert {
        "mdcc": "Roman numeral",
        "color": "another spelling",
        "colour": "another spelling",
        "rained": "inflection of a word of yours",
        "deeded": "inflection of a word of yours",
        "agent": "everyday word",
        "titi": "rare word",
        "gggg": "not in American SCOWL",
    }.items() <= dict(done["ranked"][["word", "cause"]].to_numpy()).items()


def test_the_reader_overrules_any_word_and_no_slur_is_added(run):
    done = run(REFERENCE=[[*REFERENCE, SLUR]], KEEP="Titi, nene", DROP=["agent", "rain"])
    mended = set(done["mended"])
    assert {"titi", "nene", "grain", "zzzz"} <= mended and not {"agent", "rain", "gggg", SLUR} & mended
    spellings = run(REFERENCE=[[*REFERENCE, "courtly"]], LEAVE="another spelling")["mended"]
    assert "colour" in spellings and "color" not in spellings and "grain" in spellings
    assert set(run(REVIEW=0)["mended"]) == set(MINE)


@pytest.mark.parametrize(
    ("parameters", "sentence"),
    [
        ({"KEEP": "rain", "DROP": "rain"}, "both KEEP and DROP have RAIN"),
        ({"KEEP": "mine.txt"}, "letters only"),
        ({"LEAVE": ["spelling"]}, "another spelling"),
        ({"REVIEW": "all"}, "whole number"),
        ({"WORDS": [REFERENCE]}, "differ on no word"),
        ({"WORDS": [["compañía", "campaña"]]}, "differ in language"),
    ],
)
def test_what_cannot_be_done_is_one_sentence(run, parameters, sentence):
    assert sentence in run(**parameters).stopped


def test_the_mended_file_is_whole_and_replaces_nothing(run, write, tmp_path):
    own = write(text := "\n".join([*MINE, SLUR]), "mended-1.txt")
    for _ in range(2):
        done = run(WORDS=[own], EXPORT=tmp_path, KEEP=SLUR)
    assert own.read_text() == text and SLUR not in done.text
    assert load_words(tmp_path / "mended-2.txt") == done["mended"] and SLUR in done["mended"]
    assert not (tmp_path / "mended-3.txt").exists() and (tmp_path / "words-to-review.csv").exists()


@pytest.mark.skipif(not Path("/usr/share/dict/spanish").exists(), reason="wspanish is not installed")
def test_spanish_against_spanish(run):
    spanish = load_words("/usr/share/dict/spanish")
    done = run(WORDS=[spanish[::3]], REFERENCE=[[*spanish[::2], *(f"{word}n" for word in spanish[::30])]])
    assert "in English" in done.stopped and len(done["mended"] ^ done["mine"]) == 1000
    assert set(done["ranked"].cause) == {"another spelling", "inflection of a word of yours", "some other cause"}


@pytest.mark.parametrize(
    ("name", "figures"),
    [("unix", (17_866, 4_260, 81.4, 0.869, 0.884)), ("enable", (100_655, 17_117, 42.7, 0.713, 0.760))],
)
def test_the_known_figures(known, name, figures):
    """Unix's F1 would be 0.883 if the offensive words among the thousand were added too."""
    if not fetched("times-archive").exists():
        pytest.skip("the archive has not been fetched")
    done = Run("11").all(WORDS=[known(name)])
    scores = done["scores"].round(3)
    assert (
        len(done["disputed"]),
        len(done["ranked"]),
        done["curve"][1000].round(1),
        scores.yours,
        scores.mended,
    ) == figures
    assert done["scores"].mended == pytest.approx(times.agreement(done["mended"], done["archive"]).f1)


def test_the_verdict_has_the_figures_of_the_pages_that_it_cites():
    (verdict,) = [cell.source for cell in cells("11") if "headline" in cell.metadata.get("tags", ())]
    for claim, number, evidence in [
        ("86.5% of the accepted answers, and 91.5%", "06", "SCOWL-60 plays most like the Times: it has 86.5%"),
        ("96.9%", "06", "scowl-80 0.427 0.969"),
        ("36 answers where Shortz printed 37", "04", "printed with 37 answers. We find 36 in Unix"),
        ("3,898", "02", "ENABLE is R/AEGINT, with 3,898"),
    ]:
        assert claim in verdict and evidence in shown(number)
