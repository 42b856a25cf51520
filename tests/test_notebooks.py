"""The committed notebooks, as a reader finds them, and the helpers that they use."""

import ast
import re
from importlib import import_module

import nbformat
import pandas as pd
import pytest

from hivewalk import WordListError
from hivewalk.locations import bundled
from hivewalk.notebook import capitals, load_lists, pick
from hivewalk.notebook.table_display import table_html
from hivewalk.report.notebooks import find_notebooks
from hivewalk.words import offensive_words

ROOT = bundled("notebooks").parent


@pytest.mark.parametrize("path", find_notebooks(), ids=lambda path: path.stem)
def test_committed_notebooks_are_fit_to_read(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    outputs = [output for cell in code for output in cell.outputs]
    tags = [tag for cell in code for tag in cell.metadata.get("tags", ())]
    assert all(tags.count(tag) == 1 for tag in set(tags) - {"optional", "folded", "headline"})
    assert set(tags) <= {"parameters", "cover", "headline", "timing", "optional", "folded"}
    assert max(len(cell.source.splitlines()) for cell in code) <= 20
    assert code[0].metadata.tags == ["parameters"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert {output.output_type for output in outputs} <= {"display_data", "execute_result"}
    assert {kind for output in outputs for kind in output.data} == {"text/plain", "text/html", "image/png"}
    assert notebook.metadata.kernelspec.name == "python3" and "widgets" not in notebook.metadata
    assert path.stat().st_size < 1_500_000


@pytest.mark.parametrize("path", [*find_notebooks(), *ROOT.glob("docs/*.md"), *ROOT.glob("*.md")], ids=lambda p: p.name)
def test_nothing_offensive_or_private_is_committed(path):
    text = re.sub(r'"image/png": "[^"]*"|base64,[\w+/=]*', "", path.read_text(encoding="utf-8")).replace("\\n", " ")
    assert set(re.findall("[a-z]+", text.lower())) & set(offensive_words()) == set()
    assert not re.search(r"/(home|root|tmp|work|Users)/", text)


def test_few_cells_branch_and_none_catches_or_substitutes():
    cells = [cell for path in find_notebooks() for cell in nbformat.read(path, as_version=4).cells]
    sources = [cell.source for cell in cells if cell.cell_type == "code"]
    branching = [code for code in sources if any(isinstance(n, ast.If) for n in ast.walk(ast.parse(code)))]
    assert 0 < len(branching) <= 15
    assert [code for code in sources if re.search(r"\btry:|show\(None|else None", code)] == []


def test_the_masked_slur_is_in_the_notebook():
    assert "n*****" in find_notebooks(["02"])[0].read_text(encoding="utf-8")


def test_a_missing_list_is_a_notice(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    assert list(load_lists(["enable", ["game"], ["glam"], {"source": ["nan"], "name": "c"}])) == [
        "own words",
        "own words (2)",
        "c",
    ]
    assert "hivewalk fetch enable" in capsys.readouterr().out
    with pytest.raises(WordListError, match="no word list"):
        load_lists("enable")


def test_no_more_lists_are_read_than_are_wanted(monkeypatch, tmp_path):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    assert list(load_lists(["enable", ["game"], "no-such-file.txt"], most=1)) == ["own words"]


@pytest.mark.parametrize("path", find_notebooks(), ids=lambda path: path.stem)
def test_notebooks_import_only_public_names(path):
    code = "\n".join(cell.source for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code")
    nodes = list(ast.walk(ast.parse(code)))
    used = {(node.module, one.name) for node in nodes if isinstance(node, ast.ImportFrom) for one in node.names}
    packages = {name for module, name in used if module == "hivewalk" and name in ("bee", "charts", "lattice", "times")}
    dotted = [node for node in nodes if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in packages]
    used |= {(f"hivewalk.{node.value.id}", node.attr) for node in dotted}
    ours = {(module, name) for module, name in used if module.startswith("hivewalk")}
    assert ours and {pair for pair in ours if pair[1] not in getattr(import_module(pair[0]), "__all__", ())} == set()


def test_picking_lists():
    assert pick({"a": 1}, None, 2) == [1, 1] and pick({"a": 1, "b": 2}, ["b", "a"], 2) == [2, 1]
    with pytest.raises(ValueError, match="'a'"):
        pick({"a": 1}, ["a", "z"], 2)


def test_words_in_a_sentence():
    assert [capitals(["a", "b", "ß"], most) for most in (None, 1)] + [capitals([])] == [
        "A, B and ẞ",
        "A and 2 more",
        "none",
    ]


def test_a_tables_cells_are_masked_text_aligned_by_kind():
    rude = max(offensive_words(), key=len)
    html = table_html(pd.DataFrame({"<i>": ["<b>$x$", rude], "score": [3898, 1], "share": [0.5, None]}))
    assert re.findall(r'<t[hd] style="text-align:(\w+)">(.*?)</t[hd]>', html) == [
        ("left", "&lt;i&gt;"), ("right", "score"), ("right", "share"),
        ("left", "&lt;b&gt;<span>$</span>x<span>$</span>"), ("right", "3,898"), ("right", "0.500"),
        ("left", rude[0] + "*" * (len(rude) - 1)), ("right", "1"), ("right", ""),
    ]  # fmt: skip


def test_a_long_table_shows_its_ends():
    cells = re.findall(r"<td.*?>(.*?)</td>", table_html(pd.DataFrame({"n": range(100)})))
    assert cells == [*"01234", "90 more rows", "95", "96", "97", "98", "99"]
