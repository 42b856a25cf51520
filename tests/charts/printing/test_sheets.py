import codecs
import re

import pytest
from pypdf import PdfReader

from hivewalk import NoPuzzleError, bee, charts, lattice
from hivewalk.charts.core.style import styled
from hivewalk.words import offensive_words


def pages(sheet, path):
    return [page.extract_text() for page in PdfReader(sheet.save(path)).pages]


def test_a_bee_sheet(tmp_path):
    words = ["tangerine", "rain", "ranger", codecs.decode("avttre", "rot13")]
    sheet = charts.bee_sheet("R/AEGINT", words, title="$x_1$", paper="a4")
    puzzle, answers = pages(sheet, tmp_path / "a.pdf")
    assert "$x_1$" in puzzle and "Queen Bee: 23" in puzzle and "tangerine" not in puzzle
    assert "3 words, 23 points, 1 pangram" in answers and "tangerine 16" in answers and "RA 2" in answers
    assert words[-1] not in answers and "*" not in answers
    assert sheet.save(tmp_path / "b.pdf").read_bytes() == (tmp_path / "a.pdf").read_bytes()


def test_a_huge_bee_runs_on_and_loses_nothing(known, tmp_path):
    text = " ".join(pages(charts.bee_sheet("E/AINRST", known("hunspell"), bee.TIMES), tmp_path / "a.pdf")[1:])
    assert set(bee.solve("E/AINRST", known("hunspell") - offensive_words()).word) <= set(re.findall("[a-z]+", text))


def test_a_lattice_sheet(known, tmp_path):
    puzzle, answers = pages(charts.lattice_sheet(lattice.shortz(), known("scowl-55")), tmp_path / "a.pdf")
    assert all(f"{name}: {n} words" in puzzle for name, n in [("Good", 12), ("Excellent", 22), ("Genius", 32)])
    assert "rococo" in answers and "rococo" not in puzzle


def test_a_puzzle_without_answers_is_refused():
    with pytest.raises(NoPuzzleError, match="no answers"):
        charts.bee_sheet("R/AEGINT", ["cat"])


def test_a_sheet_is_the_same_in_any_style(tmp_path):
    def printed():
        return charts.bee_sheet("R/AEGINT", ["tangerine", "rain"]).save(tmp_path / "a.pdf").read_bytes()

    with styled(["dark_background", {"font.family": "serif", "font.size": 20}]):
        dark = printed()
    assert dark == printed()


def test_a_sheet_can_be_saved_under_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    saved = charts.bee_sheet("R/AEGINT", ["rain"]).save("~/sheets/a.pdf")
    assert list(tmp_path.rglob("*.pdf")) == [saved] == [tmp_path / "home/sheets/a.pdf"]
