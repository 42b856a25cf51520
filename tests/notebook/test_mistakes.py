"""A mistake in the parameters is one sentence; a bug keeps its traceback."""

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from hivewalk import WordListError
from hivewalk.notebook import load_lists, start
from hivewalk.report.run import NotebookError, run_all

IMPORTS = "from hivewalk import bee, lattice; from hivewalk.notebook import load_lists, start"
MISTAKES = {
    "start(True, 5)": "EXPORT must be",  # before any `start` has succeeded
    "start(True, None, 'no-such')": "neither a style's name",
    "load_lists(['no-such'])": "no dictionary or file",
    "bee.solve('aeGLmpx', ['game'])": "one center",
    "bee.choose(['game'])": "NoPuzzleError",
    "bee.choose(['game'], **{'bongo': True})": "bongo",
    "bee.choose(['game'], **None)": "must be a dict",
    "lattice.shortz('abc')": "letters",
}
BUGS = ["int('x')", "raise ValueError('mine')", "1 / 0", "len(5)", "bee.Bee(5, 'a')"]


@pytest.mark.slow
def test_in_a_kernel():
    cells = [new_code_cell(code) for code in [IMPORTS, *MISTAKES, *BUGS]]
    NotebookClient(new_notebook(cells=cells), allow_errors=True).execute()
    for cell in cells[1:]:
        (output,) = cell.outputs
        assert output.output_type == "error"
        if cell.source in MISTAKES:
            (line,) = output.traceback
            assert MISTAKES[cell.source] in line
        else:
            assert "Traceback" in "".join(output.traceback)


@pytest.mark.slow
def test_a_mistake_still_stops_a_report(tmp_path):
    cells = [new_code_cell(IMPORTS, metadata={"tags": ["parameters"]}), new_code_cell("start(True, 5)")]
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), tmp_path / "01.ipynb")
    with pytest.raises(NotebookError, match="cell 2: BadValueError: EXPORT must be"):
        run_all([tmp_path / "01.ipynb"], {})


@pytest.mark.parametrize("sources", [None, 5, [{"sorce": "unix"}], [{"source": "unix", "colum": 1}]])
def test_words_of_the_wrong_shape(sources):
    with pytest.raises(WordListError, match=r"cannot read words|needs a source"):
        load_lists(sources)


def test_a_folder_inside_a_file(write):
    with pytest.raises(ValueError, match="is a file"):
        start(True, f"{write('text')}/charts")
