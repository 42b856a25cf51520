"""Users' text may hold characters that no font, XML file or UTF-8 file can. They are shown as escapes."""

import os
import sys
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest
from matplotlib.figure import Figure

from hivewalk import bee, charts, load_words
from hivewalk.notebook import say
from hivewalk.notebook.table_display import table_html, table_text
from hivewalk.prose import visible
from hivewalk.words import WordListError, set_masking

ODD, SHOWN = "a\0\x1b\udce9\ud800", r"a\x00\x1b\xe9\ud800"
WORDS = ["game", "megaplex", "gleam", "apple"]
pytestmark = pytest.mark.filterwarnings("error:Glyph")


@pytest.fixture(autouse=True, params=[True, False], ids=["masked", "unmasked"])
def masking(request):
    set_masking(request.param)


def svg_text(paths):
    svgs = [path for path in paths if path.suffix == ".svg"]
    for svg in svgs:
        ElementTree.parse(svg)
    return "".join(svg.read_text(encoding="utf-8") for svg in svgs)


def test_ordinary_text_is_left_alone():
    text = "żółć\tλόγος\r\nمی\u200cرود 🐝 \\x"
    assert visible(text) == text


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such file names")
def test_files_whose_names_are_not_utf8_stay_apart(write):
    names = [os.fsdecode(name) for name in (b"caf\xe9.txt", b"caf\xe8.txt")]
    assert [load_words(write("game\ngleam\n", name)).name for name in names] == [r"caf\xe9.txt", r"caf\xe8.txt"]
    with pytest.raises(WordListError, match=r"caf\\xe9"):
        load_words(write("", names[0]))


def test_a_chart(tmp_path):
    bees = bee.survey(load_words(WORDS, name=ODD))
    ax = charts.score_ranges(bee.summary({ODD: bees}))
    ax.set_title(f"T {ODD}")
    svg = svg_text(charts.export(ax, tmp_path, alt=ODD, subtitle=f"S {ODD}"))
    assert all(f"{part} {SHOWN}" in svg for part in ("T", "S", "Dictionary:"))


def test_a_figure_of_ones_own(tmp_path):
    ax = Figure().add_subplot(title=f"T {ODD}", ylabel=f"Y {ODD}")
    ax.bar([0], [1], label=f"L {ODD}", tick_label=[f"X {ODD}"])
    ax.legend()
    svg = svg_text(charts.export(ax, tmp_path, "own", source=f"S {ODD}"))
    assert all(f"{part} {SHOWN}" in svg for part in "TYLXS")


def test_a_sheet(tmp_path):
    words = load_words(["doctor"]).named(ODD)
    sheet = charts.bee_sheet("G/AELMPX", words | WORDS, title=f"T {ODD}", note=f"N {ODD}", levels={f"L {ODD}": 1})
    svg = svg_text([sheet.save(tmp_path / "sheet.svg")])
    assert all(f"{part} {SHOWN}" in svg for part in "TNL")
    assert sheet.alt.startswith(f"T {SHOWN}")


def test_a_table(tmp_path):
    cells = pd.Series([ODD, (ODD,), Path(ODD)], pd.Index([ODD, "b", "c"], object, name=ODD), object, name=ODD)
    table = cells.to_frame()
    csv, markdown, latex = (path.read_text(encoding="utf-8") for path in charts.export_table(table, tmp_path, ODD))
    html = table_html(table).replace("<span>", "").replace("</span>", "")
    for text in (csv, markdown.replace("\\\\", "\\"), latex.replace("textbackslash{}", ""), html, table_text(table)):
        assert text.replace(r"\allowbreak{}", "").count(SHOWN) == 6
    assert table_text(cells[:2]).count(SHOWN) == 5


def test_a_sentence(capsys):
    say(ODD)
    assert repr(SHOWN) in capsys.readouterr().out
