"""The calibrated list by name, and the rule that it is never marked on what it has learnt."""

import pandas as pd
import pytest
from running import Run

from hivewalk import bee, charts, load_words, times
from hivewalk.cli import main
from hivewalk.notebook import label
from hivewalk.words import NotFetchedError, dictionaries, licence, offensive_words


def test_its_figures(known, whole):
    words, base = known("times-like"), known("scowl-60")
    assert (len(words), len(words - base), len(base - words)) == (77_950, 1_550, 849)
    bees = bee.survey(words)
    assert (len(bees), str(bee.best(bees)), bees.score[0], bees.words[0]) == (33_082, "N/AEGIRT", 2_149, 296)


def test_its_figures_from_the_folder_alone(known, archive, folder_alone):
    words, base = load_words("times-like"), known("scowl-60")
    assert (len(words), len(words - base), len(base - words)) == (77_695, 1_134, 688)
    bees = bee.survey(words)
    answers = bee.solve(bee.best(bees), words)
    accepted = answers[answers.word.isin(set().union(*archive.answers))]
    assert (len(bees), str(bee.best(bees)), bees.score[0], len(answers)) == (32_613, "N/AEGIRT", 2_137, 294)
    assert (len(accepted), accepted.points.sum()) == (97, 497)


def test_it_is_listed_only_on_request_and_has_a_label_and_a_colour():
    assert "times-like" in set(dictionaries(everything=True).name) - set(dictionaries().name)
    assert label("times-like") == "Times-like"
    assert len(set(map(charts.colour, names := dictionaries(everything=True).name))) == len(names)


def test_without_the_archive(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    with pytest.raises(NotFetchedError, match="hivewalk fetch times-archive times-history"):
        load_words("Times-Like")
    assert list(dictionaries(everything=True).query("not installed").name) == ["enable", "times-like"]
    assert main(["report", "--words", "times-like", "unix", "--out", str(tmp_path / "site")]) == 1
    assert "hivewalk fetch times-archive times-history" in capsys.readouterr().err


def test_holding_out_does_not_leak(known, archive):
    unseen = times.published(times.held_out(known("times-like").named("mine"), archive))
    assert round((unseen.score == times.published(archive).score).mean(), 2) == 0.39


def test_learning_is_told_by_content_and_not_from_luck(known, archive, monkeypatch, tmp_path):
    copy, honest = load_words(list(known("times-like") - offensive_words())), known("scowl-60")
    lucky = next(archive[n : n + 1] for n in range(793) if times.agreement(honest, archive[n : n + 1]).f1 > 0.97)
    assert times.has_learnt(copy, archive) and times.has_learnt(copy, lucky)
    assert not times.has_learnt(honest, archive) and not times.has_learnt(honest, lucky)
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    assert times.has_learnt(copy, archive[:10]) and not times.has_learnt(honest, lucky)


def test_a_list_that_has_learnt_a_part_is_told_too(known, whole):
    taught, scowl = known("times-like"), known("scowl-60")
    lists = [taught | known("unix"), taught | scowl, taught & scowl, scowl & known("enable"), scowl]
    assert [round(times.agreement(one, whole).f1, 3) for one in lists] == [0.967, 0.955, 0.922, 0.890, 0.888]
    for puzzles in (whole, whole[-365:], whole[-30:]):
        assert [times.has_learnt(one, puzzles) for one in lists] == [True, True, True, False, False]


def test_scowl_is_no_yardstick_for_another_game():
    answers = ["zqxjkvw", "zqxj", "zqxk", "zqxv"]
    days = {"date": [f"2027-01-{day}" for day in range(10, 20)], "letters": "jkqvwxz", "center": "z"}
    archive = times.load_archive(pd.DataFrame(days).assign(answers=" ".join(answers)))
    assert times.has_learnt(answers, archive) and not times.has_learnt(answers[:3], archive)


def test_its_licence_credits_the_times_and_both_collectors():
    assert all(name in licence("times-like") for name in ("New York Times", "jonb108", "Edmiston", "Atkinson"))


@pytest.mark.slow
def test_07_uses_it_if_it_is_there(known, monkeypatch, tmp_path):
    known("times-like")
    for name in ("Times-like", "SCOWL-60"):
        run = Run("07").all(until="centers-for-a-pangram")
        assert f"bees in {name}" in run.text and run["for_print"].name == "unix"
        monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
