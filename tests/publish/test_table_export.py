import pandas as pd

from hivewalk import charts
from hivewalk.credits import credited


def test_names_stay_inside_the_folder_and_apart(tmp_path):
    names = ["$x_1$", "<b>a</b>", "=1+1", "../x", "x", "/x", "..", "", "nul", "a" * 500]
    paths = [
        path for name in names for path in charts.export_table(pd.DataFrame({"words": [1]}), tmp_path / "out", name)
    ]
    assert {path.resolve().parent for path in paths} == {tmp_path / "out"}
    assert len(set(paths)) == 3 * len(names)


def test_table_formats(tmp_path):
    table = pd.DataFrame({"=name": ["a|b_$1$ <i>", "ñ"], "score": [3898, -2]})
    text = {path.suffix: path.read_text(encoding="utf-8") for path in charts.export_table(table, tmp_path, "t")}
    assert text[".csv"] == "\ufeff'=name,score\na|b_$1$ <i>,3898\nñ,-2\n"
    assert text[".md"].splitlines()[1:3] == ["| --- | --: |", r"| a\|b\_\$1\$ &lt;i&gt; | 3,898 |"]
    assert r"a\textbar{}b\_\$1\$ \textless{}i\textgreater{} & 3,898 \\" in text[".tex"]


def test_columns_of_the_same_name_are_all_written(tmp_path):
    table = pd.DataFrame([[1, ("a", "b")]], columns=["x", "x"])
    assert charts.export_table(table, tmp_path, "t")[0].read_text() == "x,x\n1,a b\n"


def test_markdown_and_latex_name_lists_as_charts_do_and_give_the_source(tmp_path):
    table = credited(pd.DataFrame({"dictionary": ["wordnet"], "word": ["enable"], "unix": [1]}), ["wordnet", "a_b"])
    csv, markdown, tex = (path.read_text() for path in charts.export_table(table, tmp_path, "t"))
    assert csv == "dictionary,word,unix\nwordnet,enable,1\n"
    assert "| Unix |" in markdown and "| WordNet | enable |" in markdown and "WordNet & enable" in tex
    assert all(r"Dictionaries: WordNet and a\_b." in text for text in (markdown, tex))


def test_no_number_loses_its_first_two_figures(tmp_path):
    table = pd.DataFrame({"x": [55902, 0.0236, 1.86, -0.5, 3, 0, 9.99, 12.4, 1e-7, None], "y": [0.5, 0.00123] * 5})
    lines = charts.export_table(table, tmp_path, "t")[1].read_text().splitlines()[2:]
    x, y = zip(*([cell.strip() for cell in line.split("|")[1:3]] for line in lines), strict=True)
    assert x == ("55,902", "0.024", "1.9", "-0.50", "3", "0", "10", "12", "1.0e-07", "")
    assert y[:2] == ("0.500", "0.0012")


def test_a_stylers_data_is_exported_with_its_formats(tmp_path):
    table = pd.DataFrame({"year": [2028], "share": [0.02361]}, index=pd.Index(["a"], name="row"))
    csv, markdown, tex = charts.export_table(table.style.format({"share": "{:.1%}"}), tmp_path, "t")
    assert csv.read_text() == "row,year,share\na,2028,0.02361\n"
    assert "| a | 2028 | 2.4% |" in markdown.read_text() and r"a & 2028 & 2.4\%" in tex.read_text()


def test_headings_of_two_levels_are_joined(tmp_path):
    table = pd.DataFrame({"center": ["a"], "score": [5]}).groupby("center").agg({"score": ["min", "max"]})
    assert charts.export_table(table, tmp_path, "t")[0].read_text() == 'center,"score, min","score, max"\na,5,5\n'
    assert table.columns.nlevels == 2
