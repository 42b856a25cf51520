import signal
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from hivewalk.cli import main
from hivewalk.report import run
from hivewalk.report.manifest import digest, write_manifest
from hivewalk.report.notebooks import find_notebooks

TWO_COLUMNS = str(Path(__file__).parents[1] / "data/inputs/two-word-columns.csv")


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--words", "unix", "wordnte"], "Did you mean 'wordnet'"), (["--words", TWO_COLUMNS], "--column"),
     (["--words", "enable"], "hivewalk fetch enable"), (["--only", "99"], "no notebook 99"),
     (["--column", "1"], "--words"), (["--words", "~no-such-user/a.txt"], "does not exist")],
)  # fmt: skip
def test_inputs_are_checked_before_any_notebook_starts(arguments, cause, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    monkeypatch.delattr(run, "run_all")
    assert main(["report", "--out", str(tmp_path / "out"), *arguments]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message and not (tmp_path / "out").exists()


@pytest.fixture(scope="module")
def previous(tmp_path_factory):
    out, folder = tmp_path_factory.mktemp("previous"), tmp_path_factory.mktemp("notebooks")
    parameters = new_code_cell("WORDS = None", metadata={"tags": ["parameters"]})
    code = new_code_cell("from hivewalk.notebook import load_lists; print(*load_lists(WORDS).values())")
    nbformat.write(new_notebook(cells=[parameters, code]), folder / "list.ipynb")
    assert (
        main(["report", "--out", str(out), "--notebooks", str(folder), "--words", TWO_COLUMNS, "--column", "french"])
        == 0
    )
    return out


@pytest.mark.slow
def test_file_options_reach_the_notebooks(previous):
    assert "Took column 1 (&#39;french&#39;)" in (previous / "list.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_failing_notebook_leaves_the_previous_report(previous, tmp_path, capsys):
    notebook = nbformat.read(find_notebooks(["02"])[0], as_version=4)
    notebook.cells[2].source = "1 / 0"
    nbformat.write(notebook, tmp_path / "01_broken.ipynb")
    before = snapshot(previous)
    assert main(["report", "--out", str(previous), "--notebooks", str(tmp_path)]) == 1
    error = capsys.readouterr().err
    assert "01_broken failed" in error and "ZeroDivisionError" in error and "Traceback" not in error
    assert snapshot(previous) == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.slow
def test_an_interrupt_leaves_the_previous_report(previous, tmp_path):
    before = snapshot(previous)
    for name, code in {"quick": "pass", "endless": "import time; time.sleep(3600)"}.items():
        nbformat.write(new_notebook(cells=[new_code_cell(code)]), tmp_path / f"{name}.ipynb")
    command = [sys.executable, "-m", "hivewalk", "report", "--out", previous, "--notebooks", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        progress = b""
        while b" 1/" not in progress and process.poll() is None:
            progress += process.stderr.read1()
        process.send_signal(signal.SIGTERM)
        error = process.stderr.read().decode()
    assert process.returncode == 130 and "interrupted" in error and "Traceback" not in error
    assert snapshot(previous) == before


def test_the_sites_own_notebooks_are_no_input(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(run, "run_all")
    (site := tmp_path / "site/notebooks").mkdir(parents=True)
    nbformat.write(new_notebook(), site / "a.ipynb")
    write_manifest(site.parent, {"notebooks/a.ipynb": digest(site / "a.ipynb")})
    before = snapshot(site)
    assert main(["report", "--out", "site", "--notebooks", "site/../site/notebooks"]) == 1
    assert "Copy it out" in capsys.readouterr().err and snapshot(site) == before
