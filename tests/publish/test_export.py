import codecs
import csv
import io

import pytest
from PIL import Image
from pypdf import PdfReader

from hivewalk import bee, charts, load_words
from hivewalk.prose import series
from hivewalk.words import set_masking

SLUR = codecs.decode("avttre", "rot13")
NAMES = ["$x_1$", "<b>a</b>", "=1+1", "../x"]
WORDS = ["game", "megaplex", "gleam", "apple"]


def chart():
    return charts.score_ranges(bee.summary({name: bee.survey(load_words(WORDS, name=name)) for name in NAMES}))


def contents(paths):
    return {path.name: path.read_bytes() for path in paths}


def test_one_call_writes_every_format_and_the_same_bytes_again(tmp_path):
    first = contents(charts.export(chart(), tmp_path / "a", "sizes"))
    assert list(first) == ["sizes.png", "sizes.svg", "sizes.pdf", "sizes.csv", "sizes.txt"]
    assert first == contents(charts.export(chart(), tmp_path / "b", "sizes"))
    assert b"CreationDate" not in first["sizes.pdf"] and b"dc:date" not in first["sizes.svg"]
    assert first["sizes.txt"].decode().endswith(f"Dictionaries: {series(NAMES)}. Riddler rules.\n")


def test_sizes(tmp_path):
    blog, slide = (Image.open(charts.export(chart(), tmp_path, "sizes", size)[0]).size for size in ("blog", "slide"))
    assert (blog[0], slide) == (1280, (1920, 1080))


def test_names_stay_text_in_charts_and_data(tmp_path):
    files = contents(charts.export(chart(), tmp_path, "sizes"))
    page = PdfReader(io.BytesIO(files["sizes.pdf"])).pages[0].extract_text()
    assert all(name in page for name in NAMES)
    assert [row[0] for row in csv.reader(io.StringIO(files["sizes.csv"].decode()))][1:] == [
        "$x_1$",
        "<b>a</b>",
        "'=1+1",
        "../x",
    ]


@pytest.mark.parametrize("masking", [True, False])
def test_exports_are_masked_unless_that_is_switched_off(tmp_path, masking):
    set_masking(masking)
    gap = bee.gap("R/AEGINT", load_words([SLUR], name="a"), load_words(["tear"], name="b"))
    paths = charts.export(charts.gap(gap), tmp_path, "gap") + charts.export_table(gap, tmp_path, "table")
    shown = [SLUR in path.read_text().lower() for path in paths if path.suffix in (".svg", ".csv", ".md", ".tex")]
    assert shown == [not masking] * 5
