"""The notebook for a reader's own list: its weights, its causes, and the file that it leaves."""

import codecs
from pathlib import Path

import pytest
import reference
from running import Run, cells, shown

from hivewalk import bee, load_words
from hivewalk.locations import fetched
from hivewalk.notebook import given_words
from hivewalk.words import offensive_words, regional_words, set_masking

RULINGS = Path(__file__).parents[1] / "data/rulings"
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
    assert "hivewalk fetch times-archive" in done.stopped and "Mending own words adds" in done.text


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
    }.items() <= dict(done["sheet"][["word", "cause"]].to_numpy()).items()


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
        ({"KEEP": "mine.txt"}, "one file that exists, and it has 'mine.txt'"),
        ({"DROP": "aah lists/removed"}, "it has 'lists/removed'"),
        ({"DROP": ["aah", 5]}, "5"),
        ({"DROP": Path("removed")}, "does not exist"),
        ({"ALLOW_S": "yes"}, "ALLOW_S must be"),
        ({"LEAVE": ["spelling"]}, "another spelling"),
        ({"REVIEW": "all"}, "whole number"),
        ({"WORDS": [REFERENCE]}, "differ on no word"),
        ({"WORDS": [["compañía", "campaña"]]}, "differ in language"),
    ],
)
def test_what_cannot_be_done_is_one_sentence(run, parameters, sentence):
    assert sentence in run(**parameters).stopped


@pytest.mark.parametrize("name", ["removed.txt", "removed.csv", "removed.json", "toBeRemoved"])
def test_keep_and_drop_are_files_in_any_form(run, name):
    mine = [*MINE, "abet", "aback", "orca"]
    done = run(WORDS=[mine], REFERENCE=[mine], KEEP=RULINGS / "added.txt", DROP=str(RULINGS / name))
    assert set(done["mended"]) == {*MINE, "orca", "defund", "booboo"} and "differ on no word" in done.stopped
    assert "KEEP gives 3 words, from added.txt" in done.text and f"DROP gives 2 words, from {name}" in done.text
    assert "has them already: ORCA." in done.text and "lacks them" not in done.text


@pytest.mark.parametrize(("name", "content"), [("a", ""), ("a.txt", "\r\n"), ("a.json", "[]"), ("a.csv", "Word,why\n")])
def test_an_empty_file_is_no_words(run, write, name, content):
    done = run(KEEP=str(write(content, name)), REVIEW=0)
    assert set(done["mended"]) == set(MINE) and "KEEP gives 0 words" in done.text


def test_typed_words_are_spelt_as_the_list_spells_them(run):
    done = run(WORDS=[[*MINE, "aah", "abet", "cafe"]], DROP="aah; ABET,\ncafé qqq", REVIEW=0)
    assert set(done["mended"]) == set(MINE) and "lacks them already: QQQ." in done.text
    assert "DROP gives 4 words: AAH, ABET, CAFE and QQQ." in done.text
    french = load_words(["café", "cafe", "été"])
    assert list(given_words("DROP", "CAFÉ", like=french)) == ["café"]


def test_a_file_with_two_columns_of_words_takes_an_option(write):
    file = write("old,new\nabet,aid\naback,behind\n", "two.csv")
    with pytest.raises(ValueError, match="column="):
        given_words("DROP", file, like=load_words(MINE))
    assert list(given_words("DROP", {"source": file, "column": "old"}, like=load_words(MINE))) == ["aback", "abet"]


def test_offensive_words_are_counted_and_dropped_without_using_up_the_review(run, write):
    rude = [SLUR, *offensive_words()[::24]]
    lists = {"WORDS": [[*MINE, *rude]], "REFERENCE": [[*REFERENCE, *rude[1:4]]]}
    done = run(**lists, REVIEW=3)
    assert f"has {len(rude)} words from our list" in done.shown[0] and SLUR not in done.text
    assert set(done["sheet"].query("cause == 'offensive'").word) == set(rude)
    assert not done["mended"] & rude and len(done["mended"] ^ set(MINE)) == 3
    assert run(**lists, LEAVE="offensive")["mended"] >= set(rude)
    assert not run(**lists, LEAVE="offensive", DROP=str(write("\n".join(rude))))["mended"] & rude


def test_the_saved_lists_replace_nothing_and_make_the_same_list_again(run, write, tmp_path):
    own = write("\n".join([*MINE, SLUR, f"{SLUR}s"]), "my list.txt")
    for _ in range(2):
        done = run(WORDS=[own], EXPORT=tmp_path, KEEP=SLUR)
    mended, added, dropped = (tmp_path / f"mended-my-list{part}.txt" for part in ("", "-added", "-dropped"))
    assert set(tmp_path.glob("mended*")) == {mended, added, dropped} and SLUR not in done.text
    assert load_words(mended) == done["mended"] and SLUR in done["mended"] and f"{SLUR}s" not in done["mended"]
    assert not load_words(dropped) & offensive_words() and "leaves out 1 offensive word," in done.text
    assert run(WORDS=[own], KEEP=added, DROP=dropped, REVIEW=0)["mended"] == done["mended"]

    added.write_text("orca")
    run(WORDS=[own], EXPORT=tmp_path, KEEP=added)
    assert added.read_text() == "orca" and len(list(tmp_path.glob("mended-my-list*-2.txt"))) == 3


@pytest.mark.parametrize("parameters", [{"MASK": False}, {"LEAVE": "offensive", "DROP": SLUR}])
def test_the_dropped_list_has_a_slur_on_request(run, tmp_path, parameters):
    try:
        run(WORDS=[[*MINE, SLUR]], EXPORT=tmp_path, **parameters)
    finally:
        set_masking(True)
    assert SLUR in load_words(tmp_path / "mended-own-words-dropped.txt")


@pytest.mark.parametrize("parameter", ["WORDS", "REFERENCE"])
def test_a_copy_of_times_like_gets_no_verdict(known, write, parameter):
    copy = write("\n".join(known("times-like") - offensive_words()), "copy.txt")
    run = Run("11")
    stop = run.stop(**{"WORDS": ["scowl-60"], "REFERENCE": ["scowl-60"], "REVIEW": 10} | {parameter: [copy]})
    assert "copy.txt has learnt these puzzles" in stop and f"set {parameter}" in stop and "held out" not in run.text


def test_spellings_are_looked_up(run, known):
    british = known("scowl-60-british")
    assert {"tyre", "kerb", "metre", "gaol"} <= british & regional_words() and not {"omelet", "color"} & set(british)
    assert {"omelet", "meager"} <= regional_words() and not {"bourne", "borne", "among"} & set(regional_words())
    done = run(WORDS=["scowl-60-british"], REFERENCE="scowl-60", LEAVE=["another spelling"], REVIEW=10**6)
    assert len(done["ranked"]) > 500 and done["mended"] == british - offensive_words()


@pytest.mark.parametrize(("name", "figures"), [("wordnet", (32_038, 35.1)), ("unix", (9_265, 65.9))])
def test_the_weights_with_an_s(name, figures):
    done = Run("11").all(until="review-curve", WORDS=[name], REFERENCE="scowl-60", ALLOW_S=True)
    assert (len(done["ranked"]), done["curve"][1000].round(1)) == figures


@pytest.mark.skipif(not Path("/usr/share/dict/spanish").exists(), reason="wspanish is not installed")
def test_spanish_against_spanish(run):
    spanish = load_words("/usr/share/dict/spanish")
    done = run(WORDS=[spanish[::3]], REFERENCE=[[*spanish[::2], *(f"{word}n" for word in spanish[::30])]])
    assert "in English" in done.stopped and len((done["mended"] ^ done["mine"]) - offensive_words()) == 1000
    assert set(done["sheet"].cause) - {"offensive"} == {
        "another spelling",
        "inflection of a word of yours",
        "some other cause",
    }


@pytest.mark.parametrize(
    ("name", "reference", "counts", "scores"),
    [
        ("unix", "scowl-60", (17_866, 4_260), (0.869, 0.882)),
        ("unix", "times-like", (18_654, 5_050), (0.869, 0.958)),
        ("wordnet", "times-like", (63_293, 12_503), (0.751, 0.855)),
        ("wordnet", "scowl-60", (62_997, 12_177), (0.751, 0.806)),
        ("enable", "scowl-60", (100_655, 17_117), (0.712, 0.756)),
    ],
)
def test_the_known_figures_of_the_793_puzzles(known, monkeypatch, tmp_path, name, reference, counts, scores):
    """The reference figures keep a list's own offensive words. Dropping them moves F1 by a thousandth or two."""
    known("times-like")
    mine = known(name)
    (tmp_path / "times-archive").symlink_to(fetched("times-archive").resolve())
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    done = Run("11").all(WORDS=[mine], REFERENCE=reference, SPLIT="2024-07-01")
    assert (len(done["disputed"]), len(done["ranked"])) == counts and done["scores"].yours.round(3) == scores[0]
    assert done["scores"].mended.round(3) == pytest.approx(scores[1], abs=0.0021)
    assert done["scores"]["settled at random"] < done["scores"].mended


def test_nothing_is_judged_on_what_it_has_learnt(known, write):
    learnt = known("times-like")
    rulings = {"KEEP": learnt - known("scowl-60"), "DROP": known("scowl-60") - learnt}
    scores = Run("11").all(WORDS=[learnt, "unix"], REFERENCE="scowl-60", **rulings)["scores"].round(3)
    assert scores.max() == scores.yours == 0.995


def test_the_verdict_has_the_figures_of_the_pages_that_it_cites():
    prose = [cell for cell in cells("11") if cell.cell_type == "markdown"]
    (verdict,) = [cell.source for cell in prose if "headline" in cell.metadata.get("tags", ())]
    for claim, number, evidence in [
        ("86.1% of the accepted answers, and 91.6%", "06", "SCOWL-60 plays most like the Times: it has 86.1%"),
        ("280 of the last 365 days", "12", "280 of the last 365"),
        ("21 of the 71 with a new hive", "12", "21 of the 71"),
        ("SCOWL-60 is right on none", "06", "SCOWL-60 0.887 0.995 0 266"),
        ("it is right on 266", "06", "on 365 later ones, and has every answer right in 266"),
        ("296 words in its best bee, N/AEGIRT, just 114", "06", "scores 2,149, but of its 296 words only 114"),
        ("97.0%", "06", "SCOWL-80 0.427 0.970"),
        ("36 answers where Shortz printed 37", "04", "printed with 37 answers. We find 36 in Unix"),
        ("3,898", "02", "ENABLE is R/AEGINT, with 3,898"),
    ]:
        assert claim in verdict and evidence in shown(number)
