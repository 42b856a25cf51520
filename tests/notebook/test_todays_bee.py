"""The notebook for today's bee: it gives nothing away, and runs with any list, with or without the archive."""

import re

import pandas as pd
import pytest
from running import Run

from hivewalk import load_words, times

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


def test_no_answer_is_shown_or_exported(run, tmp_path):
    names, shown = run(ARCHIVE, EXPORT=tmp_path / "out")
    assert set(names["left"].word) == {"karma", "kraal", "landmark"}  # calibrated
    files = [path for path in (tmp_path / "out").iterdir() if path.suffix not in (".png", ".pdf")]
    assert {"hints.csv", "hive.csv", "standing.csv", "difficulty.csv"} <= {path.name for path in files}
    everything = shown + " ".join(path.read_text(encoding="utf-8") for path in files)
    assert words_in(everything) & set(names["answers"].word) == {"dark"}
    assert "These letters have run 0 times" in shown and "K: no letter was set apart" in shown


@pytest.mark.parametrize(("spoilers", "named"), [(True, set(WORDS)), ("no", {"dark"})])
def test_spoilers_without_the_archive(run, spoilers, named):
    _, shown = run(SPOILERS=spoilers, BEE="adKlmnr")
    assert words_in(shown) & set(WORDS) == named
    assert "hivewalk fetch times-archive" in shown and "set apart" not in shown


@pytest.mark.parametrize(
    ("words", "typed", "answers"), [(["καλημερα", "μερα"], "Μ/ΑΕΗΚΛΡ", 2), (["game"], "Z/BCDFHJ", 0)]
)
def test_nothing_to_measure(run, words, typed, answers):
    names, shown = run(ARCHIVE, WORDS=[words], BEE=typed, FOUND="")
    assert len(names["answers"]) == answers and "no English answers to measure" in shown


def test_spoilers_hide_no_answer(run):
    names, _ = run(WORDS=["scowl-60"], BEE="N/AEGIRT", FOUND="", SPOILERS=True)
    (table,) = [shown for shown in names.shown if "The answers that are left" in shown]
    assert table.count("<tr>") - 1 == len(names["left"]) > 60 and ">tangerine<" in table


def test_a_list_has_one_name_and_is_calibrated_once(run, monkeypatch):
    names, shown = run(ARCHIVE, WORDS=["scowl-60"])
    assert "In Times-like, K/" in shown and names["words"] == load_words("times-like")
    monkeypatch.delattr(times, "calibrate")
    again, shown = run(WORDS=["times-like"])
    assert "In Times-like, K/" in shown and again["words"] is again["original"]


def test_only_the_example_is_called_one(run):
    assert "the example, C/ABEINT, has" in run(BEE="C/ABEINT")[1] and "example" not in run()[1]


def test_a_date_is_played_with_its_real_answers_and_gives_none_away(run, tmp_path):
    names, shown = run(ARCHIVE, BEE="2024-01-01", WORDS=[[*WORDS, "drake"]], EXPORT=tmp_path / "out")
    assert set(names["left"].word) == {"karma", "kraal", "marlked"}
    assert "In the puzzle of 2024-01-01, K/ADELMR has 4 answers, worth 25 points" in shown
    files = [path for path in (tmp_path / "out").iterdir() if path.suffix not in (".png", ".pdf")]
    everything = shown + " ".join(path.read_text(encoding="utf-8") for path in files)
    assert words_in(everything) & set(names["answers"].word) == {"dark"} and "set apart" not in shown


def test_a_date_that_the_archive_lacks_is_a_stop(run):
    assert "from 2024-01-01 to 2024-01-02" in run(ARCHIVE, BEE="2024-01-03")[1]


def test_letters_that_have_run_get_their_real_totals(run):
    names, _ = run(ARCHIVE, BEE="A/DEKLMR")
    (table,) = [shown for shown in names.shown if "The days that had these letters" in shown]
    assert all(f">{cell}<" in table for cell in ("2024-01-01", "K/ADELMR", "25"))
