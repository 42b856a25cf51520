import pandas as pd
import pytest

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


def test_a_title_leads_markdown_and_latex_as_text(tmp_path):
    paths = charts.export_table(pd.DataFrame({"n": [1]}), tmp_path, "t", title="50% of\n*all*", source="Mine.")
    csv, markdown, tex = (path.read_text() for path in paths)
    assert csv == "n\n1\n"
    assert markdown == "**50% of \\*all\\***\n\n| n |\n| --: |\n| 1 |\n\nMine.\n"
    assert tex.index(r"\bfseries 50\% of {*}all{*}}") < tex.index(r"\toprule") < tex.index("Mine.")


YEARS = pd.DataFrame({"n": [1000, 2000]}, pd.Index([2018, 2019], name="year"))
NOON = pd.to_datetime(["2024-01-01 00:00", "2024-01-01 12:00"])


@pytest.mark.parametrize(
    ("table", "labels"),
    [
        (YEARS, ["2018", "2019"]),
        (YEARS.n, ["2018", "2019"]),
        (YEARS.style, ["2018", "2019"]),
        (YEARS.set_axis([2018.0, 0.1 + 0.2]), ["2018", "0.3"]),
        (YEARS.quantile([0.9995, 0.9999]), ["0.9995", "0.9999"]),
        (YEARS.quantile([0.9995, 0.9999]).style, ["0.9995", "0.9999"]),
        (YEARS.set_axis(NOON), ["2024-01-01", "2024-01-01 12:00:00"]),
        (YEARS.style.format_index("AD {}"), ["AD 2018", "AD 2019"]),
        (YEARS.rename_axis(None).style.format_index("{:d}"), ["2018", "2019"]),
        (YEARS.style.relabel_index(["old", "new"]).hide([2018]), ["new"]),
        (YEARS.set_index("n", append=True).assign(x=1).style.format_index("{:,}", level=0), ["2,018", "2,019"]),
    ],
)
def test_row_labels_are_not_formatted_as_data(tmp_path, table, labels):
    _, markdown, tex = (path.read_text() for path in charts.export_table(table, tmp_path, "t"))
    assert [line.split("|")[1].strip() for line in markdown.splitlines()[2:]] == labels
    assert all(f"\n{label} & " in tex for label in labels)


def test_a_stylers_headings_are_obeyed_but_not_in_the_csv(tmp_path):
    styler = YEARS.style.format_index(str.upper, axis="columns").format_index("AD {}")
    csv, markdown, _ = (path.read_text() for path in charts.export_table(styler, tmp_path, "t"))
    assert markdown.startswith("| year | N |") and csv == "year,n\n2018,1000\n2019,2000\n"
