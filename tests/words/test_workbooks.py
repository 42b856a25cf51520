"""Workbooks as programs other than Excel's own Save write them."""

import io
import zipfile

import openpyxl
import pytest

from hivewalk import WordListError, load_words, times
from hivewalk.words.files import open_document, read_file


def workbook(rows, change=lambda xml: xml, style=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell in style:
        book.active[cell].font = openpyxl.styles.Font(bold=True)
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(changed := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name).decode()))
    return changed.getvalue()


@pytest.mark.parametrize(
    "rows",
    [[["game"], ["=LOWER(A1)"], ["glam"]], [["=B1"], ["=B2"]], [["raw", "word"], ["Game", "=A2"], ["Glam", "=A3"]]],
)
def test_words_that_were_never_calculated_are_refused(write, rows):
    with pytest.raises(WordListError, match="formulas with no stored value"):
        load_words(write(workbook(rows), "a.xlsx"))


def test_answers_that_were_never_calculated_are_refused(write):
    rows = [["date", "letters", "center", "answers", "count"], ["2001-02-03", "gaelmpx", "g", "game megaplex", "=1"]]
    assert len(times.load_archive(write(workbook(rows), "a.xlsx"))) == 1
    rows[1][3] = "=A1"
    with pytest.raises(times.ArchiveError, match="formulas with no stored value"):
        times.load_archive(write(workbook(rows), "a.xlsx"))


@pytest.mark.parametrize("top", [[], [["word", "length"]]])
def test_formulas_beside_the_words_do_no_harm(write, top):
    assert load_words(write(workbook([*top, ["game", "=LEN(A2)"], ["glam", "=LEN(A3)"]]), "a.xlsx")) == {"game", "glam"}


@pytest.mark.parametrize("value", ["glam", ""])
def test_a_stored_value_is_read(write, value):
    def store(xml):
        return xml.replace('<c r="A2">', '<c r="A2" t="str">').replace("</f><v />", f"</f><v>{value}</v>")

    assert load_words(write(workbook([["game"], ["=B1"]], store), "a.xlsx")) == {"game", value} - {""}


def test_an_escaped_line_end_is_a_line_end(write):
    assert load_words(write(workbook([["game_x000D_"], ["glam"]]), "a.xlsx")) == {"game", "glam"}


def test_a_strict_workbook_is_named(write):
    def strict(xml):
        return xml.replace("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml")

    with pytest.raises(WordListError, match="Strict Open XML"):
        load_words(write(workbook([["game"]], strict), "a.xlsx"))


def test_formatting_does_not_widen_the_rows(write):
    path = write(workbook([["game"], ["glam"]], style=["XFD1", "XFD2"]), "a.xlsx")
    assert open_document(path).sheets == {"Sheet": [["game"], ["glam"]]}


def test_a_ruling_s_heading_is_found_beside_a_sheet_of_notes(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Made by the club"])
    sheet = book.create_sheet("List")
    for word in ("drop", "abet", "orca"):
        sheet.append([word])
    book.save(tmp_path / "a.xlsx")
    entries = read_file(tmp_path / "a.xlsx", purpose="drop")
    assert entries.items == ["abet", "orca"] and "'drop' as a heading" in entries.cautions[0]
