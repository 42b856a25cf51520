import re
import shutil
import subprocess

import pandas as pd
import pytest
from pypdf import PdfReader

from hivewalk import charts

SENTENCE = "a walk that comes back to a circle, 100% of the time & more "
LATIN = {
    "small": pd.DataFrame({"bee": ["R/AEGINT"], "score": [3898]}),
    "prose": pd.DataFrame({"word": ["ABALONE", "[x]"], "meaning": [SENTENCE * 4, "_#$^~\\{}"], "points": [7, -1]}),
    "wide": pd.DataFrame({"name": ["unix", "enable"]} | {f"mean score {n}": [1_000_000 + n, n] for n in range(30)}),
    "long": pd.DataFrame({"word": [f"row{n}" for n in range(150)], "points": range(150)}),
    "tall": pd.DataFrame({"list": ["unix"], "words": [" ".join(f"WORD{n}" for n in range(900))]}),
    "unbroken": pd.DataFrame({"file": ["MW" * 90], "other": ["x_" * 90], "n": [1]}),
    "accents": pd.DataFrame({"word": ["żółć", "þýð", "cœur", "n\u0303u", "a\x07 − b\n→ c"]}),
    "empty": pd.DataFrame({"word": []}),
    "nothing": pd.DataFrame(),
}
OTHER = {"other": pd.DataFrame({"λέξη": ["ΘΑΛΑΣΣΑ", "ЩЁТКА"], "text": ["широкая мышь жужжащим шмелём " * 9, "ħ"]})}


@pytest.fixture
def tex(tmp_path):
    def exported(name):
        paths = charts.export_table((LATIN | OTHER)[name], tmp_path, name, title="[A] 100% $title", source="a_b & c.")
        return paths[2].read_text(encoding="utf-8")

    return exported


def test_a_table_that_fits_is_a_plain_tabular(tex):
    assert r"\begin{tabular}{lr}" in tex("small") and r"R/AEGINT & 3,898 \\" in tex("small")


def test_long_text_wraps_and_a_long_table_breaks_across_pages(tex):
    assert re.search(r"\\begin\{tabular\}\{l>\S+p\{0\.\d+\\linewidth\}r\}", tex("prose"))
    assert all(r"\begin{longtable}" in tex(name) and "compile twice" in tex(name) for name in ("long", "tall"))


def test_each_file_names_what_it_needs(tex):
    assert tex("small").splitlines()[1] == r"%   \usepackage{array,booktabs,longtable}"
    assert "fontenc" in tex("accents") and "not pdflatex" not in tex("accents")
    assert "not pdflatex" in tex("other") and "fontspec" in tex("other")


def test_fitting_loses_nothing(tex):
    assert re.findall(r"WORD(\d+)", tex("tall")) == [str(n) for n in range(900)]
    assert re.findall(r"1,000,0(\d\d)", tex("wide")) == [f"{n:02}" for n in range(30)]
    assert tex("wide").count("\nUnix & ") == tex("wide").count(r"\toprule") > 1
    assert "MW" * 90 in tex("unbroken").replace(r"\allowbreak{}", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("engine", "size", "tables", "last"),
    [*(("pdflatex", size, LATIN, "WORD899") for size in (10, 11, 12)), ("lualatex", 11, OTHER, "ЩЁТКА")],
)
def test_they_compile_as_they_say_and_fit_the_page(engine, size, tables, last, tex, tmp_path):
    if not shutil.which(engine):
        pytest.skip(f"{engine} is not installed")
    preamble = dict.fromkeys(line for name in tables for line in re.findall(r"(?m)^%   (.*)", tex(name)))
    body = [rf"\input{{{name}}}\par" for name in tables]
    lines = [rf"\documentclass[{size}pt]{{article}}", *preamble, r"\begin{document}", *body, r"\end{document}"]
    (tmp_path / "main.tex").write_text("\n".join(lines))
    run = subprocess.run([engine, "-interaction=nonstopmode", "main"], cwd=tmp_path, capture_output=True)
    log = (tmp_path / "main.log").read_text(errors="replace")
    assert re.findall(r"(?m)^(?:!|Overfull|Missing character).*", log) == []
    assert run.returncode == 0
    assert last in "".join(page.extract_text() for page in PdfReader(tmp_path / "main.pdf").pages).replace(" ", "")
