"""Every notebook, as a reader finds it. CI checks that the stored outputs are those of a fresh run."""

import ast
import re
from importlib import import_module

import nbformat
import pytest
from running import NUMBERS, cells, shown

from hivewalk.report.notebooks import find_notebooks

FIGURE = re.compile(r"\b[A-Z]/[A-Z]+\b|(?<![\w-])\d+(?:[,.]\d+)*%?")

pytestmark = pytest.mark.parametrize("number", NUMBERS)


def test_it_was_run_from_the_top_and_shows_no_error(number):
    (path,) = find_notebooks([number])
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    outputs = [output for cell in code for output in cell.outputs]
    assert code[0].metadata.tags == ["parameters"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert {output.output_type for output in outputs} <= {"display_data", "execute_result"}
    assert notebook.metadata.kernelspec.name == "python3" and "widgets" not in notebook.metadata
    assert path.stat().st_size < 1_500_000


def test_the_figures_in_its_opening_are_computed(number):
    opening = re.sub(r"\[[^]]*\]\([^)]*\)", "", cells(number)[0].source)  # a link may cite another's figure
    assert set(FIGURE.findall(opening)) - set(FIGURE.findall(shown(number))) == set()


def test_it_has_one_finding_and_one_cover(number):
    outputs = [output for cell in cells(number) for output in cell.get("outputs", ())]
    assert sum("finding" in output.metadata.get("hivewalk", {}) for output in outputs) == 1
    assert sum("cover" in cell.metadata.get("tags", ()) for cell in cells(number)) == 1


def test_it_imports_only_public_names(number):
    code = "\n".join(cell.source for cell in cells(number) if cell.cell_type == "code")
    nodes = list(ast.walk(ast.parse(code)))
    used = {(node.module, one.name) for node in nodes if isinstance(node, ast.ImportFrom) for one in node.names}
    packages = {name for module, name in used if module == "hivewalk" and name in ("bee", "charts", "lattice", "times")}
    dotted = [node for node in nodes if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in packages]
    used |= {(f"hivewalk.{node.value.id}", node.attr) for node in dotted}
    ours = {(module, name) for module, name in used if module.startswith("hivewalk")}
    assert ours and {pair for pair in ours if pair[1] not in getattr(import_module(pair[0]), "__all__", ())} == set()
