"""Cells run out of order, in a real kernel."""

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel
from nbformat.v4 import new_code_cell, new_notebook

from hivewalk.report import build_report
from hivewalk.report.notebooks import find_notebooks

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("watching")]

SET_UP = """
import pandas as pd
from hivewalk.notebook import load_lists, say, start
show = start(True, EXPORT)
lists = load_lists(WORDS)
words = next(iter(lists.values()))
"""
# A new watcher and no variables, which is quicker than a new kernel.
RESET = """
from hivewalk.notebook.watching import watcher_of as _watcher_of
_shell = get_ipython()
_old = _watcher_of(_shell)
_shell.events.unregister("pre_run_cell", _old.before), _shell.events.unregister("post_run_cell", _old.after)
_shell.ast_transformers.clear(), _watcher_of.cache_clear(), _shell.run_line_magic("reset", "-f")
"""


@pytest.fixture(scope="module")
def kernel():
    manager, client = start_new_kernel()
    yield client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.fixture
def run(kernel):
    """Runs a cell, under its id if it has one. Gives the text that it shows."""

    def run(code, cell=None):
        shown = []

        def hear(message):
            content = message["content"]
            shown.append(content.get("data", {}).get("text/plain") or content.get("text", ""))
            shown.extend(content.get("traceback", ()))

        kernel.session.metadata = {"cellId": cell} if cell else {}
        kernel.execute_interactive(code, output_hook=hear, stop_on_error=False, timeout=120)
        return "".join(shown).strip()

    kernel.execute_interactive(RESET, silent=True, timeout=60)
    return run


@pytest.fixture(params=["with ids", "without ids"])
def cell(run, request, tmp_path):
    """A small notebook, run once. `cell(name)` runs a cell again, and `cell(name, code)` edits or adds one."""
    cells = {}

    def cell(name, code=None):
        cells[name] = code or cells[name]
        return run(cells[name], name if request.param == "with ids" else None)

    cell("parameters", f"WORDS, N, EXPORT = [['game', 'glam']], 1, {str(tmp_path / 'out')!r}")
    cell("set-up", SET_UP)
    cell("count", "total = len(words)")
    cell("double", "twice = 2 * total")
    assert cell("result", "show(pd.DataFrame({'n': [twice]}), 'result')").endswith("4")
    return cell


def test_a_changed_parameter_stops_what_depends_on_it(cell, tmp_path):
    (tmp_path / "out/result.csv").unlink()
    cell("parameters", f"WORDS, N, EXPORT = [['game']], 1, {str(tmp_path / 'out')!r}")
    refusal = cell("result")
    assert refusal.startswith("Out of date: WORDS has changed") and "Traceback" not in refusal
    assert refusal.index("(words = …)") < refusal.index("(total = …)") < refusal.index("(twice = …)")
    assert not (tmp_path / "out/result.csv").exists()
    assert cell("peek", "print(twice)  # keep") == "4"  # nothing was deleted
    cell("set-up")
    assert "words has changed" in cell("result") and "(words = …)" not in cell("result")
    assert cell("count") == "" and "total has changed" in cell("result")
    assert cell("double") == "" and cell("result").endswith("2")
    assert (tmp_path / "out/result.csv").read_text() == "n\n2\n"


def test_a_change_that_does_not_matter_gives_no_alarm(cell, tmp_path):
    cell("parameters", f"WORDS, N, EXPORT = [['game', 'glam']], 2, {str(tmp_path / 'out')!r}")
    assert cell("result").endswith("4")
    cell("parameters", "WORDS, N, EXPORT = [['game', 'glam']], 2, None")
    assert "EXPORT has changed" in cell("result") and cell("double") == ""
    cell("set-up")  # the lists are new, and equal to the old
    assert cell("result").endswith("4")


@pytest.mark.parametrize(
    "change", ["WORDS.append('unix')", "WORDS[0][0] = 'mega'", "WORDS = 'unix'", "words = words | ['mega']"]
)
def test_a_change_made_in_a_new_cell(cell, change):
    cell("new", change)
    assert cell("result").startswith("Out of date")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("WORDS = game", "did not finish"),
        ("WORDS = 'game", "did not finish"),
        ("WORD = 'unix'", "no longer sets WORDS"),
    ],
)
def test_a_mistyped_parameter_does_not_keep_its_old_value(cell, tmp_path, line, reason):
    rest = f"\nN = 1\nEXPORT = {str(tmp_path / 'out')!r}"
    cell("parameters", line + rest)
    assert reason in cell("set-up") and reason in cell("result")
    cell("parameters", "WORDS = [['game', 'glam']]\nMINE = 2" + rest)
    assert "Out of date" not in cell("set-up") and cell("result").endswith("4")


def test_an_edited_cell(cell):
    cell("count", "total = len(words) + 1")
    assert "total has changed" in cell("result")
    assert cell("double") == "" and cell("result").endswith("6")


def test_an_edited_file(cell, write):
    cell("parameters", f"WORDS, EXPORT = [{str(write('game'))!r}], None")
    assert [cell(name) for name in ("set-up", "count", "double", "result")][-1].endswith("2")
    write("game\nglam\nmega")
    cell("set-up")
    assert "words has changed" in cell("new", "print(twice)")


@pytest.mark.parametrize(
    "code",
    [
        "def size():\n    return len(words)\nmade = size()",
        "%%time\nmade = len(words)",
        "made = []\nfor word in words:\n    made.append(word)",
        "made = pd.DataFrame()\nmade['word'] = list(words)",
        "made = 0\nif len(words) > 1:\n    made = 1",
        "made = [words for words in words]",
        "made = 1\nmade += len(words)",
    ],
)
def test_a_readers_own_cells_are_followed(run, code):
    for source in ("WORDS, EXPORT = [['game', 'glam']], None", SET_UP, code, "WORDS = [['game']]"):
        assert "Out of date" not in run(source)
    assert "(made = …)" in run("made")


def test_a_function_reads_its_names_when_it_is_called(cell):
    cell("functions", "def size(twice):\n    return twice + len([total for total in words])")
    for name, code in [("new", "WORDS = [['game']]"), ("set-up", None)]:
        cell(name, code)
    assert cell("call", "print(size(10))") == "11"


def test_names_may_be_used_again_from_top_to_bottom(cell):
    cells = ["SIZE = 1", "a = SIZE + total", "SIZE = 2", "b = SIZE", "b = b + a", "rows = {}", "rows[a] = b", "a, rows"]
    for words, expected in [(["game"], "(2, {2: 4})"), (["game", "glam", "mega"], "(4, {4: 6})")]:
        shown = [cell("parameters", f"WORDS, EXPORT = [{words}], None"), cell("set-up"), cell("count")]
        shown += [cell(str(number), code) for number, code in enumerate(cells)]
        assert "".join(shown) == expected


def test_a_cell_that_was_stopped_leaves_nothing_to_build_on(cell):
    cell("search", "found = 1 / N if 'stop' not in globals() else exec('raise KeyboardInterrupt')")
    cell("new", "stop = True")
    assert "KeyboardInterrupt" in cell("search")
    assert "] did not finish, so this cell was not run" in cell("use", "found")
    assert "NameError" in cell("slip", "total = no_such_name") and cell("result").endswith("4")


def test_each_show_keeps_its_own_files(cell, tmp_path):
    for _ in range(2):
        cell("again", "for n in (5, 6): show(pd.DataFrame({'n': [n]}), 'Result' if n == 6 else 'result')")
        cell("result")
    files = {path.name: path.read_text() for path in (tmp_path / "out").glob("*.csv")}
    assert files == {"result.csv": "n\n4\n", "result-2.csv": "n\n5\n", "Result-3.csv": "n\n6\n"}


def test_each_show_keeps_its_own_picture_in_a_report(tmp_path):
    draw = "n += 1; show(pd.Series([1, n]).plot(), 'plot', data=pd.Series([n]))"
    first = new_code_cell("EXPORT = None", metadata={"tags": ["parameters"]})
    rest = ["import pandas as pd; from hivewalk.notebook import start; show, n = start(True, EXPORT), 1", draw, draw]
    nbformat.write(new_notebook(cells=[first, *map(new_code_cell, rest)]), tmp_path / "mine.ipynb")
    site = build_report(tmp_path / "site", notebooks=tmp_path).parent
    assert [(site / f"charts/{name}.csv").read_text() for name in ("plot", "plot-2")] == ["value\n2\n", "value\n3\n"]
    page = (site / "mine.html").read_text(encoding="utf-8")
    assert 'src="charts/plot.png"' in page and 'src="charts/plot-2.png"' in page and "is taken" not in page


@pytest.mark.parametrize(
    ("number", "change", "marker"),
    [("03", 'WORDS = ["scowl-40"]', "the median bee scores"), ("04", 'LETTERS = "coeariplneotd"', '"board-usage"')],
)
def test_our_notebooks(run, number, change, marker):
    notebook = nbformat.read(find_notebooks([number])[0], as_version=4)
    parameters, set_up, *cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    small = f'{parameters.source}\nWORDS = ["scowl-35"]'
    run(small, parameters.id)
    run(set_up.source + "\nshow = lambda *_, **__: None", set_up.id)
    for one in [*cells, *reversed(cells)]:
        assert "Out of date" not in run(one.source, one.id)
    (last,) = [one for one in cells if marker in one.source]
    run(f"{small}\n{change}", parameters.id)
    assert change.split()[0] + " has changed" in run(last.source, last.id)
    run(set_up.source, set_up.id)
    assert run(last.source, last.id).startswith("Out of date")
