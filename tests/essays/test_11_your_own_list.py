"""The notebook for a reader's own list: its weights, its causes, and the file that it leaves."""

import codecs
import re
from pathlib import Path

import pytest
import reference
from running import Run, cells, shown, suggestions

from hivewalk import bee, lattice, load_words, times
from hivewalk.locations import fetched
from hivewalk.notebook import puzzles_for_test
from hivewalk.words import offensive_words, regional_words, set_masking

RULINGS = Path(__file__).parents[1] / "data/rulings"
SLUR = codecs.decode("avttre", "rot13")
REFERENCE = "tangerine granite rain rained deed deeded grain agent color locator nine giraffe".split()
MINE = "tangerine granite rain deed colour mdcc titi zzzz gggg nan".split()


@pytest.fixture
def run(monkeypatch, tmp_path):
    """With no archive and no verdict; by default, only as far as the saving."""
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))

    def run(until="save_mended(show", **parameters):
        run = Run("11").change("recommend(show, uses)", "")
        run.stopped = run.stop(until=until, **{"WORDS": [MINE], "REFERENCE": [REFERENCE]} | parameters)
        return run

    return run


def test_a_weight_is_the_number_of_bees_that_have_the_word(run):
    done = run(until=None, REFERENCE=[[*REFERENCE, "trading", "gradient", "drainage", "laminate"]])
    bees = [bee.Bee(*row[:2]) for row in reference.survey(set(done["reference"]), bee.RIDDLER)]
    counted = [sum(len(bee.solve(one, [word])) for one in bees) for word in done["disputed"].word]
    assert list(done["disputed"].weight) == counted and len(set(counted)) > 3
    assert "hivewalk fetch times-archive" in done.stopped and "of their disagreements" in done.text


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
        ({"LEAVE": 5}, "another spelling"),
    ],
)
def test_what_cannot_be_done_is_one_sentence(run, parameters, sentence):
    assert sentence in run(until=None, **parameters).stopped


@pytest.mark.parametrize("name", ["removed.txt", "removed.csv", "removed.json", "toBeRemoved"])
def test_keep_and_drop_are_files_in_any_form(run, name):
    mine = [*MINE, "abet", "aback", "orca"]
    done = run(WORDS=[mine], REFERENCE=[mine], KEEP=RULINGS / "added.txt", DROP=str(RULINGS / name))
    assert set(done["mended"]) == {*MINE, "orca", "defund", "booboo"} and not done.stopped
    assert "from added.txt: BOOBOO, DEFUND and ORCA." in done.text and f"from {name}: ABACK and ABET." in done.text
    assert "has them already: ORCA." in done.text and "lacks them" not in done.text


@pytest.mark.parametrize(("name", "content"), [("a", ""), ("a.txt", "\r\n"), ("a.json", "[]"), ("a.csv", "Word,why\n")])
def test_an_empty_file_is_no_words(run, write, name, content):
    done = run(KEEP=str(write(content, name)), REVIEW=0)
    assert set(done["mended"]) == set(MINE) and "KEEP gives no words" in done.text


def test_typed_words_are_spelt_as_the_list_spells_them(run):
    done = run(WORDS=[[*MINE, "aah", "abet", "cafe"]], DROP="aah; ABET,\ncafé qqq", REVIEW=0)
    assert set(done["mended"]) == set(MINE) and "lacks them already: QQQ." in done.text
    assert "DROP gives 4 words: AAH, ABET, CAFE and QQQ." in done.text


def test_a_heading_that_is_taken_for_a_word_can_be_seen(run, write):
    words = ["unwanted", *load_words("unix")[:60]]
    assert "UNWANTED." in run(DROP=write("\n".join(words)), REVIEW=0).shown[0]


def test_the_verdict_comes_before_any_stop_in_the_story(capsys):
    assert "differ in language" in Run("11").stop(WORDS=[["compañía", "campaña"]], REFERENCE=[REFERENCE])
    assert "online one: Times-like" in capsys.readouterr().out


def test_offensive_words_are_counted_and_dropped_without_using_up_the_review(run, write):
    rude = [SLUR, *offensive_words()[::24]]
    lists = {"WORDS": [[*MINE, *rude]], "REFERENCE": [[*REFERENCE, *rude[1:4]]]}
    done = run(**lists, REVIEW=3)
    assert done["effects"].loc["offensive words"].iloc[0] == len(rude) and SLUR not in done.text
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


def test_a_mended_list_has_the_credit_of_a_known_list_behind_it(run, tmp_path):
    done = run(REFERENCE="scowl-35", EXPORT=tmp_path / "out")
    (saved,) = [text for text in done.shown if text.startswith("Saved: mended-own-words.txt")]
    assert saved.endswith("SCOWL-35 is part of SCOWL, by Kevin Atkinson and contributors.")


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
    stop = run.stop(**{"WORDS": [MINE], "REFERENCE": [REFERENCE], "REVIEW": 10} | {parameter: [copy]})
    assert "copy.txt has learnt these puzzles" in stop and f"set {parameter}" in stop and "scores" not in run.names


def test_spellings_are_looked_up(known):
    british = known("scowl-60-british")
    assert {"tyre", "kerb", "metre", "gaol"} <= british & regional_words() and not {"omelet", "color"} & set(british)
    assert {"omelet", "meager"} <= regional_words() and not {"bourne", "borne", "among"} & set(regional_words())
    wishes = {"REFERENCE": "scowl-60", "LEAVE": ["another spelling"], "REVIEW": 10**6}
    done = Run("11").all(until="mended =", WORDS=[british], **wishes)
    assert len(done["ranked"]) > 500 and done["mended"] == british - offensive_words()


@pytest.mark.parametrize(("name", "figures"), [("wordnet", (32_038, 35.1)), ("unix", (9_265, 65.9))])
def test_the_weights_with_an_s(name, figures):
    done = Run("11").all(until="ranked =", WORDS=[name], REFERENCE="scowl-60", ALLOW_S=True)
    weights = done["ranked"].weight
    assert (len(weights), round(100 * weights.head(1000).sum() / weights.sum(), 1)) == figures


@pytest.mark.skipif(not Path("/usr/share/dict/spanish").exists(), reason="wspanish is not installed")
def test_spanish_against_spanish(run):
    spanish = load_words("/usr/share/dict/spanish")
    done = run(until=None, WORDS=[spanish[::3]], REFERENCE=[[*spanish[::2], *(f"{word}n" for word in spanish[::30])]])
    assert "in English" in done.stopped and len((done["mended"] ^ done["mine"]) - offensive_words()) == 1000
    assert set(done["sheet"].cause) - {"offensive"} == {
        "another spelling",
        "inflection of a word of yours",
        "some other cause",
    }


@pytest.mark.parametrize(
    ("name", "reference", "counts", "scores"),
    [
        ("unix", "times-like", (18_654, 5_050), (0.869, 0.958)),
        ("wordnet", "scowl-60", (62_997, 12_177), (0.751, 0.806)),
    ],
)
def test_the_known_figures_of_the_793_puzzles(known, monkeypatch, tmp_path, name, reference, counts, scores):
    """The reference figures keep a list's own offensive words. Dropping them moves F1 by a thousandth or two."""
    known("times-like")
    mine = known(name)
    (tmp_path / "times-archive").symlink_to(fetched("times-archive").resolve())
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    done = Run("11").all(WORDS=[mine], REFERENCE=reference, SPLIT="2024-07-01")
    unmended, at_random, mended, _ = done["scores"].F1.round(3)
    assert (len(done["disputed"]), len(done["ranked"])) == counts and unmended == scores[0]
    assert at_random < mended == pytest.approx(scores[1], abs=0.0021)


def test_nothing_is_judged_on_what_it_has_learnt(known, write):
    learnt = known("times-like")
    rulings = {"KEEP": learnt - known("scowl-60"), "DROP": known("scowl-60") - learnt}
    scores = Run("11").all(WORDS=[learnt, "unix"], REFERENCE="scowl-60", **rulings)["scores"].F1.round(3)
    assert scores.max() == scores[0] == 0.995


@pytest.mark.parametrize("split", ["2018-01-01", "2099-01-01", "soon"])
def test_a_split_must_leave_puzzles_on_each_side(known, split):
    with pytest.raises(ValueError, match="SPLIT must leave puzzles on each side"):
        puzzles_for_test(known("times-like"), known("unix"), split)


@pytest.mark.parametrize(
    "figures",
    [
        "63,390 words on which WordNet and Times-like differ, 1,000 make 51%",
        "lacks 10,206 7,917",
        "and 474 more. Dropped: LIII",
        "unmended 0.743 mended at random 0.762 mended, heaviest first 0.857 the reference 0.995",
    ],
)
def test_the_known_figures(figures):
    assert figures in shown("11")


def test_a_short_review_restores_no_bees(known):
    done = Run("11").all(until="mended =", REFERENCE=[known("times-like")])
    regained = bee.survey(done["mended"]).merge(done["their_bees"], on=["letters", "center"])
    assert len(done["ranked"]) == 12_639 and len(done["their_bees"]) - len(regained) == 7_931  # it lacked 7,917


def test_the_figures_of_the_verdict(known):
    (verdict,) = [cell.source for cell in cells("11") if cell.source.startswith("## The verdict on word lists")]
    like, archive = known("times-like"), times.load_archive()
    small, large = (times.agreement(known(name), archive) for name in ("scowl-60", "scowl-80"))
    best = set(bee.solve(bee.best(bee.survey(like)), like).word)
    on_board = {name: len(lattice.solve(lattice.shortz(), known(name))) for name in ("unix", "scowl-50", "scowl-55")}
    claims = [
        f"{len(archive):,} puzzles",
        f"{small.recall:.1%} of the accepted answers, and {small.precision:.1%} of its own",
        f"has {large.recall:.1%} of the answers",
        f"the {len(best)} words in its best bee, just {len(best & set().union(*archive.answers))} have",
        f"{on_board['unix']} answers where",
        f"SCOWL-55 finds exactly {on_board['scowl-55']}",
    ]
    assert [claim for claim in claims if claim not in verdict] == [] and on_board["scowl-50"] == on_board["unix"]
    for figure, number in [("280", "12"), ("21", "12"), ("71", "12"), ("3,898", "02")]:
        assert f" {figure} " in verdict and figure in re.findall(r"\d+(?:,\d+)*", shown(number))


def test_things_to_try():
    unix, keep, drop, short, with_s = suggestions("11")
    run = Run("11").set(unix).set(keep).set(drop).set(short).all(until="words-to-review")
    odd = run["sheet"].query("cause in ['Roman numeral', 'not in American SCOWL']").word.head(10)
    assert {"dded", "clii"} <= set(odd) and len((run["mended"] ^ run["mine"]) - offensive_words()) == 103
    assert {"anna", "titi", "deeded"} & set(run["mended"]) == {"anna", "titi"}
    assert run.set(with_s).all(until="ranked =")["ranked"].word.str.contains("s").any()
