"""Running notebooks: which Python, which folder, and what a failure does."""

import json
import os
import sys
import threading
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from pypdf import PdfReader

from hivewalk.report import run
from hivewalk.report.notebooks import find_notebooks
from hivewalk.report.run import NotebookError, run_all


def notebook(path, *sources):
    cells = [new_code_cell("NAME = None", metadata={"tags": ["parameters"]}), *map(new_code_cell, sources)]
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
    return path


def test_a_kernel_is_this_python_in_our_folder_and_imports_nothing_from_it(tmp_path, monkeypatch, capfd):
    other = tmp_path / "jupyter/kernels/python3"
    other.mkdir(parents=True)
    (other / "kernel.json").write_text(json.dumps({"argv": ["another-python"], "display_name": "Another"}))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "jupyter"))
    monkeypatch.setenv("HIVEWALK_DATA", "relative")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tqdm.py").write_text("1 / 0")
    code = "import json, os, sys, tqdm\n"
    code += "print(json.dumps([sys.executable, os.getcwd(), os.environ['HIVEWALK_DATA'], NAME]))"
    name, before = 'a "list" \\ ñ', dict(os.environ)

    (result,) = run_all([notebook(tmp_path / "01.ipynb", code)], {"NAME": name})
    _, cell = result.notebook.cells
    assert json.loads(cell.outputs[0].text) == [sys.executable, str(Path.cwd()), str(Path.cwd() / "relative"), name]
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


def test_the_slowest_start_first_and_results_are_in_order(monkeypatch):
    started = []
    monkeypatch.setattr(run, "usable_cores", lambda: 1)
    monkeypatch.setattr(run, "_run", lambda path, *_: started.append(path.name[:2]) or run.Result(path, None))
    assert [result.path for result in run_all(find_notebooks(), {})] == find_notebooks()
    assert (started[0], started[-1]) == ("10", "07")


@pytest.mark.parametrize(("cores", "kernels"), [(3, 3), (64, 8)])
def test_as_many_kernels_as_cores_up_to_a_cap(monkeypatch, cores, kernels):
    threads, together = set(), threading.Barrier(kernels, timeout=60)

    def meet(path, *_):
        threads.add(threading.get_ident())
        together.wait()
        return run.Result(path, None)

    monkeypatch.setattr(run, "usable_cores", lambda: cores)
    monkeypatch.setattr(run, "_run", meet)
    run_all(find_notebooks(["07"]) * 2 * kernels, {})
    assert len(threads) == kernels


@pytest.mark.parametrize("is_broken", [False, True])
def test_a_kernel_is_tuned_if_it_can_be_and_its_pdfs_keep_their_text(tmp_path, monkeypatch, is_broken):
    if is_broken:
        monkeypatch.setattr(run, "_TUNING", run._TUNING.replace("_drop_tables_default", "_renamed"))
    code = "from hivewalk import charts; charts.bee_sheet('O/BEJKUX', ['book'], title='Office λέξη').save('a.pdf');"
    check = "from fontTools.subset import Options; print('GSUB' in Options().drop_tables)"
    (result,) = run_all([notebook(tmp_path / "01.ipynb", code, check)], {}, folder=tmp_path)
    assert [output.text for cell in result.notebook.cells for output in cell.outputs] == [f"{not is_broken}\n"]
    assert "λέξη" in PdfReader(tmp_path / "a.pdf").pages[0].extract_text()
