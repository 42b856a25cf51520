import codecs
import re

import networkx as nx
import pytest
from pypdf import PdfReader

from hivewalk import NoPuzzleError, bee, charts, lattice, load_words
from hivewalk.notebook import start
from hivewalk.publish.style import styled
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


FEW = ["tangerine", "granite", "ranger", "grate", "rain"]


def test_a_print_bee_has_three_levels(tmp_path):
    puzzle, _ = pages(charts.bee_sheet("R/AEGINT", FEW, bee.MAGAZINE), tmp_path / "a.pdf")
    assert re.findall(r"(\w+): (\d+) point", puzzle) == [("Good", "3"), ("Excellent", "5"), ("Genius", "7")]
    assert "Queen Bee" not in puzzle


def test_own_levels_and_a_note(known, tmp_path):
    sheet = charts.bee_sheet("R/AEGINT", FEW, levels={"Hot": 20, "Warm": 1}, note="For $am$\nwith love")
    puzzle, _ = pages(sheet, tmp_path / "a.pdf")
    assert re.search(r"For \$am\$\nwith love.*Warm: 1 point.*Hot: 20 points", puzzle, re.DOTALL)
    sheet = charts.lattice_sheet(lattice.shortz(), known("unix"), levels=(2, 4, 6), note="Hello\n" * 6)
    puzzle, _ = pages(sheet, tmp_path / "a.pdf")
    assert "Genius: 6 words" in puzzle and puzzle.count("Hello") == 6
    assert "Ratings" not in pages(charts.bee_sheet("R/AEGINT", FEW, levels={}), tmp_path / "a.pdf")[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"levels": (1, 2, 99)}, "'Genius' needs 99 points"),
        ({"levels": (3, 2, 1)}, "must rise"),
        ({"levels": (1, 2)}, "three numbers"),
        ({"levels": {"Good": "a few"}}, "whole number"),
        ({"note": "line\n" * 7}, "room for 6"),
        ({"note": "Many happy returns 🎂"}, r"has 🎂 \(BIRTHDAY CAKE\)"),
        ({"rules": lattice.SIX}, "a lattice's rules"),
    ],
)
def test_a_mistake_in_a_sheet_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        charts.bee_sheet("R/AEGINT", FEW, **options)


@pytest.mark.parametrize(
    ("name", "credit"),
    [
        ("unix - offensive", "Unix"),
        ("unix to size 35 - offensive", "adapted from Unix"),
        ("(unix | mine.csv) to size 50 - dull.txt", "adapted from Unix and mine"),
        ("scowl-60 | own words", "adapted from SCOWL-60"),
        ("scowl-80 calibrated & enchant-hunspell", "adapted from SCOWL-80"),
        ("Smith & Sons (2nd edition)", "Smith & Sons (2nd edition)"),
    ],
)
def test_the_footer_is_fit_to_print(name, credit):
    sheet = charts.bee_sheet("R/AEGINT", load_words(FEW, name=name))
    assert {page.texts[0].get_text() for page in sheet.pages} == {f"Word list: {credit}."}


def test_a_sheet_is_saved_as_its_suffix_says(tmp_path):
    sheet = charts.bee_sheet("R/AEGINT", FEW)
    (tmp_path / "x-page-3.svg").write_text("the reader's")
    assert b"<svg" in sheet.save(tmp_path / "x.svg").read_bytes()
    assert {file.name for file in tmp_path.iterdir()} == {"x.svg", "x-page-2.svg", "x-page-3.svg"}
    assert sheet.save(tmp_path / "plain").read_bytes().startswith(b"%PDF")
    with pytest.raises(ValueError, match=r"\.pdf, \.png or \.svg"):
        sheet.save(tmp_path / "x.docx")


def test_a_sheet_is_exported(tmp_path):
    files = {file.name: file.read_bytes() for file in charts.export(charts.bee_sheet("R/AEGINT", FEW), tmp_path, "x")}
    assert set(files) == {"x.png", "x-page-2.png", "x.svg", "x-page-2.svg", "x.pdf", "x.csv", "x.txt"}
    assert files["x.png"].startswith(b"\x89PNG") and files["x.png"] != files["x-page-2.png"]
    assert b"tangerine,16" in files["x.csv"]


def test_typed_accents_follow_the_list():
    assert list(charts.bee_sheet("R/AÉGINT", FEW).answers.word) == sorted(FEW)


def rules_of(sheet, tmp_path):
    return " ".join(pages(sheet, tmp_path / "a.pdf")[0].split())


def test_the_rules_allow_a_name_among_the_answers(known, tmp_path):
    sheets = {
        "martin": charts.bee_sheet("R/AIMNTO", ["martin"]),
        "michael": charts.bee_sheet("M/ACEHIL", known("scowl-35") | ["michael"]),
        "elaine": charts.lattice_sheet(lattice.lettered(nx.complete_graph(5), "elain"), ["elaine"]),
    }
    for name, sheet in sheets.items():
        rules = rules_of(sheet, tmp_path)
        assert name in set(sheet.answers.word) and "seldom" not in rules
        assert "A name counts if it is also a word, or if the setter has added it." in rules


@pytest.mark.parametrize(
    ("words", "left_out"),
    [
        (["ignore"], "Coarse words"),
        (["ignore", "bimbo"], "Coarse words"),  # which cannot be played here
        (["ignore", "gringo"], "The most offensive words"),
    ],
)
def test_the_rules_say_what_is_really_left_out(tmp_path, words, left_out):
    board = lattice.lettered(nx.complete_graph(6), "ignore")
    for sheet in charts.bee_sheet("G/EINORT", words), charts.lattice_sheet(board, words):
        assert re.findall(r"\. ([\w ]+) are left out", rules_of(sheet, tmp_path)) == [left_out]


@pytest.mark.parametrize(("words", "total"), [(["people", "reader"], "2 common words."), (["acedia"], "1 word.")])
def test_answers_are_called_common_only_if_they_are(tmp_path, words, total):
    _, answers = pages(charts.lattice_sheet(lattice.shortz(), words), tmp_path / "a.pdf")
    assert f"has {total} You may well find others." in answers


def test_the_setter_is_told_of_offensive_words_that_the_key_leaves_out(capsys):
    slur, show = codecs.decode("avttre", "rot13"), start()
    board = lattice.lettered(nx.complete_graph(6), "nigerd")
    sheets = [
        charts.bee_sheet("R/AEGINT", FEW),
        charts.lattice_sheet(board, ["redder"], lattice.SIT),
    ]
    for sheet in sheets:
        show(sheet, "sheet")
        said = capsys.readouterr().out
        assert slur in sheet.answers.attrs["offensive"] and "N*****" in said and slur not in said.lower()
    show(charts.bee_sheet("O/BEJKUX", ["book"]), "clean")
    assert "could also find" not in capsys.readouterr().out


def test_every_page_of_answers_and_the_alt_text_name_the_puzzle(known, tmp_path):
    sheet = charts.bee_sheet("E/AINRST", known("hunspell"), bee.TIMES, title="Day 3")
    _, *answers = pages(sheet, tmp_path / "a.pdf")
    assert len(answers) > 1 and all("Day 3 (E/AINRST)" in page for page in answers) and "E/AINRST" in sheet.alt
    sheet = charts.lattice_sheet(lattice.shortz(), ["people"], title="For Sam")
    assert "For Sam (COEARIDLNEOTP)" in pages(sheet, tmp_path / "a.pdf")[1]
    assert "COEARIDLNEOTP" in sheet._repr_mimebundle_()[1]["image/png"]["alt"]


@pytest.mark.filterwarnings("error")
def test_lines_are_filled_and_a_note_may_have_any_sign_of_the_font(tmp_path):
    note = "Żółć, λέξη ♥ " + "word " * 14 + "end"
    puzzle, _ = pages(charts.bee_sheet("R/AEGINT", FEW, bee.MAGAZINE, note=note), tmp_path / "a.pdf")
    assert "A pangram uses all 7 letters, and earns 2 more." in puzzle and "♥" in puzzle
