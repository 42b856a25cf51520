"""The notebook for today's bee: it gives nothing away, and runs with any list, with or without the archive."""

import re

import pandas as pd
import pytest
from running import Run, shown, suggestions
from wordfreq import zipf_frequency

from hivewalk import bee, load_words, times
from hivewalk.locations import fetched

WORDS = ["karma", "dark", "mark", "landmark"]
ARCHIVE = pd.DataFrame(
    {
        "date": ["2024-01-01", "2024-01-02"],
        "letters": ["adeklmr", "adklmno"],
        "center": ["k", "k"],
        "answers": ["karma dark kraal marlked", "kola monkald"],
    }
)


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Run the cells here, with no fetched data. Gives their variables, and the text that they show or stop with."""
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))

    def run(archive=None, **parameters):
        if archive is not None:
            (tmp_path / "times-archive").mkdir()
            archive.to_csv(tmp_path / "times-archive/days.csv")
        run = Run("09")
        stop = run.stop(**{"WORDS": [WORDS], "BEE": "kadlmnr", "FOUND": "dark"} | parameters)
        return run, run.text + stop

    return run


def words_in(text):
    return set(re.findall("[a-z]+", text.lower()))


@pytest.mark.parametrize(
    "figures",
    ["44 answers", "another day 2,579 0.00 52.4", "only once 436 3.85 23.2 14.0", "219 of the last 365", "than 27%"],
)
def test_the_known_figures(figures):
    assert figures in shown("09")


def test_the_times_puzzles_are_not_captioned_with_other_rules():
    assert "Riddler" not in shown("09")


def test_no_answer_is_shown_or_exported(run, tmp_path):
    names, text = run(ARCHIVE, EXPORT=tmp_path / "out")
    assert set(names["left"].word) == {"karma", "kraal", "landmark"}  # calibrated
    files = [path for path in (tmp_path / "out").iterdir() if path.suffix not in (".png", ".pdf")]
    assert {"hints.csv", "hive.csv", "standing.csv", "difficulty.csv"} <= {path.name for path in files}
    everything = text + " ".join(path.read_text(encoding="utf-8") for path in files)
    assert words_in(everything) & set(names["answers"].word) == {"dark"}
    assert names["runs"].empty and "the center is the first: K" in text


@pytest.mark.parametrize(("spoilers", "named"), [(True, set(WORDS)), ("no", {"dark"})])
def test_spoilers_without_the_archive(run, spoilers, named):
    _, text = run(SPOILERS=spoilers, BEE="adKlmnr")
    assert words_in(text) & set(WORDS) == named
    assert "hivewalk fetch times-archive" in text and "set apart" not in text


@pytest.mark.parametrize(
    ("words", "typed", "answers"), [(["καλημερα", "μερα"], "Μ/ΑΕΗΚΛΡ", 2), (["game"], "Z/BCDFHJ", 0)]
)
def test_nothing_to_measure(run, words, typed, answers):
    names, text = run(ARCHIVE, WORDS=[words], BEE=typed, FOUND="")
    assert len(names["answers"]) == answers and "no English answers" in text


def test_spoilers_hide_no_answer(run):
    names, _ = run(WORDS=["scowl-60"], BEE="N/AEGIRT", FOUND="", SPOILERS=True)
    (table,) = [text for text in names.shown if "The answers that are left" in text]
    assert table.count("<tr>") - 1 == len(names["left"]) > 60 and ">tangerine<" in table


def test_a_list_has_one_name_and_is_calibrated_once(run, monkeypatch):
    names, text = run(ARCHIVE, WORDS=["scowl-60"])
    assert "In Times-like, K/" in text and names["words"] == load_words("times-like")
    monkeypatch.delattr(times, "calibrate")
    again, text = run(WORDS=["times-like"])
    assert "In Times-like, K/" in text and again["words"] is again["original"]


def test_a_date_is_played_with_its_real_answers_and_gives_none_away(run, tmp_path):
    names, text = run(ARCHIVE, BEE="2024-01-01", WORDS=[[*WORDS, "drake"]], EXPORT=tmp_path / "out")
    assert set(names["left"].word) == {"karma", "kraal", "marlked"}
    assert "In the puzzle of 2024-01-01, K/ADELMR has a top score of 25" in text
    files = [path for path in (tmp_path / "out").iterdir() if path.suffix not in (".png", ".pdf")]
    everything = text + " ".join(path.read_text(encoding="utf-8") for path in files)
    assert words_in(everything) & set(names["answers"].word) == {"dark"} and "set apart" not in text
    assert "puzzle of 2024-01-01." in text and "Dictionary: the puzzle" not in everything


def test_a_date_that_the_archive_lacks_is_a_stop(run):
    assert "from 2024-01-01 to 2024-01-02" in run(ARCHIVE, BEE="2024-01-03")[1]


def test_letters_that_have_run_get_their_real_totals(run):
    names, _ = run(ARCHIVE, BEE="A/DEKLMR")
    (table,) = [text for text in names.shown if "The days with these letters" in text]
    assert all(f">{cell}<" in table for cell in ("2024-01-01", "K/ADELMR", "25"))


def test_the_last_word_is_the_one_that_reaches_genius(run):
    names, _ = run(ARCHIVE)
    for day in (["dark", "mark", "karma", "landmark", "kraal"], ["dark", "mark", "drank", "kraal"], ["dark"]):
        answers, points = bee.solve("K/ADLMNR", day, bee.TIMES), 0
        for zipf, word in sorted(((zipf_frequency(word, "en"), word) for word in day), reverse=True):
            points += bee.TIMES.score(word)
            if points >= bee.genius(answers).points:
                assert names["last_word"](answers.assign(date=1)).item() == zipf
                break


def test_puzzles_are_held_out_or_it_stops(known, monkeypatch, tmp_path):
    known("times-like")
    (tmp_path / "times-archive").symlink_to(fetched("times-archive").resolve())  # the 793 puzzles alone
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    run = Run("09").all(until='"held-out"', WORDS=["times-like", "unix"])
    assert list(run["accuracy"]["exactly right, %"].round(1)) == [64.1, 29.0]
    assert "has learnt these puzzles" in run.stop(WORDS=[list(run["words"])]) and "accuracy" not in run.names


def test_things_to_try():
    hints, nudge, center, _ = suggestions("09")
    run = Run("09").all(until="left =", WORDS=["unix"])
    assert run.value(hints).words == len(run["answers"]) > len(run["left"])
    assert len(start := run.value(nudge)) == 3 and run["left"].word.str.startswith(start).any()
    assert run.set(center).all(until='"hive"')["puzzle"] == bee.Bee(bee.Bee.parse("C/ABEINT").letters, "t")


def test_the_day_to_try(known):
    known("times-like")
    assert Run("09").set(suggestions("09")[-1]).all(until="score =")["score"] == 537
