"""A mistake in the parameters is one sentence; a bug keeps its traceback."""

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from hivewalk import WordListError
from hivewalk.notebook import load_lists, need, start
from hivewalk.report import build_report

IMPORTS = "from hivewalk import bee, lattice; from hivewalk.notebook import load_lists, need, start"
MISTAKES = {
    "need(False, 'no bee')": "no bee",  # before any `start`
    "start(True, 5)": "EXPORT must be",  # before any `start` has succeeded
    "start(True, None, 'no-such')": "neither a style's name",
    "load_lists(['no-such'])": "no dictionary or file",
    "bee.solve('aeGLmpx', ['game'])": "one center",
    "bee.choose(['game'])": "NoPuzzleError",
    "bee.choose(['game'], pangram='Michael')": "or add it to the list.",
    "bee.solve('K/ADLMN', ['game'])": "Check the letters.",
    "lattice.shortz('abc')": "letters",
}
BUGS = ["int('x')", "raise ValueError('mine')", "1 / 0", "len(5)", "bee.Bee(5, 'a')", "print('a', **None)"]
BUGS += ["bee.choose(['game'], bongo=True)"]


@pytest.mark.slow
def test_in_a_kernel():
    cells = [new_code_cell(code) for code in [IMPORTS, *MISTAKES, *BUGS]]
    NotebookClient(new_notebook(cells=cells), allow_errors=True).execute()
    for cell in cells[1:]:
        *_, output = cell.outputs
        assert output.output_type == "error"
        if cell.source in MISTAKES:
            (line,) = output.traceback
            assert MISTAKES[cell.source] in line and "Python" not in line
        else:
            assert "Traceback" in "".join(output.traceback)


@pytest.mark.slow
def test_a_stop_ends_its_page_and_the_report_goes_on(tmp_path, capsys):
    first = new_code_cell("EXPORT = None", metadata={"tags": ["parameters"]})
    set_up = f"{IMPORTS}; show = start(True, EXPORT); print('above')"
    middles = {"stopped": "need(0, 'too <few> words.')", "mistaken": "start(True, 5)", "whole": "need(1, 'no')"}
    middles["missing"] = f"need(0, {f'K/ADLMNR needs {tmp_path}/Jo Smith/a.txt, or/and {str(tmp_path)!r}.'!r})"
    for name, middle in middles.items():
        cells = [first, *map(new_code_cell, [set_up, middle, "print('be' + 'low')"])]
        nbformat.write(new_notebook(cells=cells), tmp_path / f"{name}.ipynb")
    site = build_report(tmp_path / "site", notebooks=tmp_path).parent
    page = {path.stem: path.read_text(encoding="utf-8") for path in site.glob("*.html")}
    assert [name for name in middles if "below" in page[name]] == ["whole"]
    for name in ("stopped", "index"):
        assert "Stopped early: too &lt;few&gt; words." in page[name]
    assert "Stopped early: EXPORT must be" in page["mistaken"] and page["index"].count("Stopped early") == 3
    assert f"K/ADLMNR needs a.txt, or/and &#39;{tmp_path.name}&#39;." in page["index"]
    assert "stopped stopped early: too <few> words." in capsys.readouterr().err


def test_need_outside_a_notebook():
    need([0], "never said")
    with pytest.raises(ValueError, match=r"^it is empty\.$"):
        need([], "it is empty.")


@pytest.mark.parametrize("sources", [None, 5, [{"sorce": "unix"}], [{"source": "unix", "colum": 1}]])
def test_words_of_the_wrong_shape(sources):
    with pytest.raises(WordListError, match=r"cannot read words|needs a source"):
        load_lists(sources)


def test_a_folder_inside_a_file(write):
    with pytest.raises(ValueError, match="is a file"):
        start(True, f"{write('text')}/charts")
