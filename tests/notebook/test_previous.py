"""Cells run out of order, in a real kernel."""

import codecs

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel
from nbformat.v4 import new_code_cell, new_notebook

from hivewalk.report import build_report
from hivewalk.report.notebooks import find_notebooks

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("previous")]

SET_UP = """
import pandas as pd
from hivewalk.notebook import load_lists, say, start
show = start(True, EXPORT, set_aside=True)
lists = load_lists(WORDS)
words = next(iter(lists.values()))
"""
# A new keeper and no variables, which is quicker than a new kernel.
RESET = """
from hivewalk.notebook.previous import KEEPERS as _KEEPERS
for _shell in list(_KEEPERS):
    _shell.events.unregister("post_run_cell", _KEEPERS.pop(_shell)._after_cell)
get_ipython().run_line_magic("reset", "-f")
"""
SLUR = codecs.decode("avttre", "rot13")
ADVICE = "when a parameter changed: run the cells above."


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
    assert cell("result", "show(pd.DataFrame({'n': [twice]}), 'result', source='')").endswith("4")
    return cell


def test_a_new_value_sets_every_result_aside(cell, tmp_path):
    (tmp_path / "out/result.csv").unlink()
    cell("parameters", f"WORDS, N, EXPORT = [['game']], 1, {str(tmp_path / 'out')!r}")
    assert cell("result") == f"NameError: twice was set aside, as previous.twice, {ADVICE}"
    assert not (tmp_path / "out/result.csv").exists()
    cell("set-up")
    assert cell("double").endswith(ADVICE)
    assert cell("count") == "" and cell("double") == "" and cell("result").endswith("2")
    assert cell("compare", "twice, previous.twice, len(previous.words)") == "(2, 4, 2)"


def test_previous_is_one_run_with_its_parameters(cell):
    assert cell("change", "N = 2") == "N changed, so the earlier results are now in previous."
    cell("count", "total = 20")
    cell("change", "N = 3; WORDS.append('unix')")
    assert cell("change", "N = 4") == ""  # there is nothing more to set aside
    assert cell("look", "previous") == "<Set aside: EXPORT, N, WORDS, previous, total>"
    assert cell("look", "previous.N, previous.total, len(previous.WORDS)") == "(2, 20, 1)"
    assert cell("look", "previous.previous.N, previous.previous.total") == "(1, 2)"
    assert "as previous.previous.twice" in cell("result")


def test_five_runs_are_kept_and_older_ones_are_freed(cell):
    cell("mine", "import gc, weakref; REFS = []")
    for n in range(2, 10):
        cell("change", f"N = {n}")
        cell("count", "table = pd.DataFrame(); REFS.append(weakref.ref(table))")
    assert cell("look", "gc.collect(); print(*(int(ref() is not None) for ref in REFS))") == "0 0 1 1 1 1 1 1"
    assert cell("look", f"{'previous.' * 5}N") == "4"


def test_code_and_capitals_are_not_results(cell):
    cell("mine", "import math\nfrom hivewalk.bee import TIMES\nfrom numpy import log\nclass Mine: ...\ndef f(): ...")
    cell("more", "KEPT = {N: total}; g = lambda: 1; h = __import__('functools').partial(len)")
    cell("change", "N = float('nan')")
    assert cell("look", "previous") == "<Set aside: EXPORT, N, WORDS, lists, total, twice, words>"
    assert cell("look", "math, TIMES, log, Mine, f, g, show; KEPT") == "{1: 2}"
    cell("count", "total = 5")
    assert cell("change") == "" and cell("look", "total") == "5"


def test_a_list_that_has_changed_on_disk(cell, write):
    cell("change", f"WORDS = [{str(write('game glam'))!r}]")
    for name in ("set-up", "count", "double"):
        cell(name)
    write("glam\ngame\n")
    assert "changed," not in cell("set-up") and cell("result").endswith("4")
    write("game glam gleam")
    assert "The list words.txt changed" in cell("set-up") and cell("result").endswith(ADVICE)
    assert cell("look", "len(words), len(previous.words), previous.twice") == "(3, 2, 4)"


def test_run_all_gets_past_a_changed_list_in_a_later_cell(cell, write):
    later = f"mine, = load_lists({str(write('game'))!r}).values(); twice + len(mine)"
    assert cell("later", later) == "5"
    write("game glam gleam")
    assert [cell(name) for name in ("parameters", "set-up", "count", "double", "later")][-1] == "7"
    write("game glam")
    assert cell("later").endswith(ADVICE)


def test_settings_take_effect_when_they_are_set(cell, tmp_path):
    cell("new", f"EXPORT = {str(tmp_path / 'second')!r}")
    cell("result")
    cell("new", f"EXPORT = {str(tmp_path / 'third')!r}; show(pd.DataFrame(), 'at-once')")
    assert (tmp_path / "second/result.csv").exists() and (tmp_path / "third/at-once.csv").exists()
    assert "EXPORT must be" in cell("new", "EXPORT = 5") and "BadValueError: EXPORT must be" in cell("result")
    cell("set-up")  # which stops, and leaves the old `show`
    cell("new", "EXPORT = None")
    assert cell("result").endswith("4") and not (tmp_path / "third/result.csv").exists()

    assert SLUR in cell("rude", f"MASK = False; pd.Series([{SLUR!r}])")
    assert cell("new", "MASK = True") == "" and cell("rude", f"say({SLUR!r})") == "n*****"

    settings = "import matplotlib as m; m.rcParams['axes.facecolor'], m.rcParams['savefig.transparent']"
    plain = cell("look", settings)
    cell("new", "STYLE = ['dark_background', {'savefig.transparent': True}]")
    assert cell("look") == "('black', True)" != plain
    cell("new", "STYLE = None")
    assert cell("look") == plain
    cell("new", "STYLE = 'no-such'")
    assert "Traceback" not in cell("look", "pd.DataFrame({'n': [1]})")


def test_settings_and_the_same_values_set_nothing_aside(cell):
    cell("parameters", "WORDS, N, EXPORT, MASK, STYLE = [['game', 'glam']], 1, None, False, 'ggplot'")
    cell("set-up")
    assert cell("result").endswith("4")


@pytest.mark.parametrize("change", ["WORDS.append('unix')", "WORDS[0][0] = 'mega'", "WORDS = 'unix'", "N = 2; 1 / 0"])
def test_a_change_made_in_a_new_cell(cell, change):
    cell("new", change)
    assert cell("result").endswith(ADVICE)


def test_what_a_cell_makes_after_its_change_is_kept(cell):
    cell("new", "WORDS = [['game']]\nwords, = load_lists(WORDS).values()")
    assert cell("look", "len(words), len(previous.words)") == "(1, 2)"


def test_a_name_that_never_was_is_an_ordinary_error(cell):
    cell("new", "N = 2")
    assert "Traceback" in cell("slip", "no_such_name")


def test_a_stop_says_that_later_files_are_old(cell, tmp_path):
    said = cell("stop", "from hivewalk.notebook import need; need(False, 'too few.')")
    assert said == f"Stopped: too few.Any files of later cells in {tmp_path / 'out'} are from an earlier run."
    assert (tmp_path / "out/result.csv").exists()


@pytest.mark.parametrize("again", ["start(True, None)", "WORDS = [['game']]", "WORDS = 'unix'  # keep"])
def test_a_notebook_that_does_not_ask_for_the_rule_is_left_alone(run, again):
    for source in ("WORDS, EXPORT = [['game', 'glam']], None", SET_UP.replace(", set_aside=True", ""), again):
        run(source)
    assert run("len(words)") == "2"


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


def test_a_new_user_at_the_end_of_a_notebook(run):
    notebook = nbformat.read(find_notebooks(["03"])[0], as_version=4)
    parameters, set_up, *cells = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    (chart,) = [source for source in cells if '"score-histogram"' in source]
    for source in (f'{parameters}\nWORDS = ["scowl-35"]', set_up, cells[0]):
        run(source)

    for factor in (2, 3):  # a helper, edited
        run(f"def scaled(score): return {factor} * score", "helper")
        assert run("bees['mine'] = bees.score.map(scaled)", "column") == ""
    assert run("print(bees.head().mine[0])") == str(3 * 1561)

    run("df = bees[bees.score > 500]", "df")  # a name used twice
    highest = run("by_center = df.groupby('center').score.mean(); print(by_center.max())")
    run("df = bees.head()")
    assert run("print(by_center.max())") == highest

    run("words = bees.words")  # one of the notebook's own names
    assert run(chart).startswith("<Picture")

    run("import matplotlib.pyplot as plt; _, ax = plt.subplots(); ax.hist(bees.score)")  # a plot of the old list
    run(f'{parameters}\nWORDS = ["scowl-40"]')
    run(set_up)
    assert run("show(ax, 'old')").endswith(ADVICE) and run("len(previous.bees)") == "18634"
