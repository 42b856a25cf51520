import pandas as pd

from hivewalk import charts
from hivewalk.report import drafting


def test_the_record_of_an_export_is_not_published(tmp_path):
    charts.export_table(pd.DataFrame({"n": [1]}), tmp_path / drafting.FRESH / "page", "x")
    _, names = drafting._move_exports(tmp_path, "page", [])
    assert names == ["charts/x.csv", "charts/x.md", "charts/x.tex"]
    assert len(list((tmp_path / "charts").iterdir())) == 3
