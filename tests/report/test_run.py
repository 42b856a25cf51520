"""Running notebooks: which Python, which folder, and what a failure does."""

import json
import os
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from hivewalk.report.run import NotebookError, run_all


def notebook(path, *sources):
    cells = [new_code_cell("NAME = None", metadata={"tags": ["parameters"]}), *map(new_code_cell, sources)]
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
    return path


def test_a_kernel_is_this_python_in_a_scratch_folder(tmp_path, monkeypatch, capfd):
    other = tmp_path / "jupyter/kernels/python3"
    other.mkdir(parents=True)
    (other / "kernel.json").write_text(json.dumps({"argv": ["another-python"], "display_name": "Another"}))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "jupyter"))
    monkeypatch.setenv("HIVEWALK_DATA", "relative")
    monkeypatch.chdir(tmp_path)
    code = "import json, os, sys\nprint(json.dumps([sys.executable, os.listdir(), os.environ['HIVEWALK_DATA'], NAME]))"
    name, before = 'a "list" \\ ñ', dict(os.environ)

    (result,) = run_all([notebook(tmp_path / "01.ipynb", code)], {"NAME": name})
    _, cell = result.notebook.cells
    assert json.loads(cell.outputs[0].text) == [sys.executable, [], str(Path.cwd() / "relative"), name]
    assert dict(os.environ) == before
    out, error = capfd.readouterr()
    assert out == "" and all("/1 notebooks" in line for line in error.splitlines() if line.strip())


@pytest.mark.parametrize(
    ("code", "message"),
    [("1 / 0", "03 failed in cell 2: ZeroDivisionError"), ("import os; os._exit(1)", "the kernel of 03 stopped")],
)
def test_the_first_failure_stops_the_rest(tmp_path, code, message):
    """Left alone, each of the others would outlast the test run's own limit."""
    others = [notebook(tmp_path / f"0{number}.ipynb", "import time; time.sleep(3600)") for number in range(3)]
    with pytest.raises(NotebookError, match=message):
        run_all([*others, notebook(tmp_path / "03.ipynb", code)], {})
