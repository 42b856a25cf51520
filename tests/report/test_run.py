"""Running notebooks: which Python, which folder, and what a failure does."""

import json
import os
import sys
import threading
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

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
    for module in ("tqdm.py", "keyword.py"):
        (tmp_path / module).write_text("1 / 0")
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


def test_a_readers_modules_import_but_shadow_nothing(tmp_path):
    for name in ("keyword", "colorsys", "tqdm"):
        (tmp_path / f"{name}.py").write_text("1 / 0")
    (tmp_path / "my_helper.py").write_text("answer = 42")
    code = "import colorsys, keyword, my_helper, os, tqdm; print(my_helper.answer, 'PYTHONSAFEPATH' in os.environ)"
    (result,) = run_all([notebook(tmp_path / "01.ipynb", code)], {}, folder=tmp_path)
    assert [output.text for cell in result.notebook.cells for output in cell.outputs] == ["42 False\n"]


def test_a_skipped_cell_shows_no_output_of_another_run(tmp_path):
    stored = new_code_cell(
        "print(1)", outputs=[new_output("stream", text="old")], metadata={"tags": ["skip-execution"]}
    )
    nbformat.write(new_notebook(cells=[stored]), tmp_path / "01.ipynb")
    (result,) = run_all([tmp_path / "01.ipynb"], {})
    assert result.notebook.cells[0].outputs == []
