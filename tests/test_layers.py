"""Imports run one way, and only through a package's own door."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import hivewalk

SOURCE = Path(hivewalk.__file__).parent
# A part may import only from the layers before its own.
LAYERS = [
    {"errors", "locations", "prose"},
    {"arguments", "credits", "tables"},
    {"words"},
    {"bee", "lattice", "publish"},
    {"times"},
    {"charts", "fetch"},
    {"notebook", "report"},
    {"cli"},
    {"__init__", "__main__"},
]
LEVEL = {part: level for level, layer in enumerate(LAYERS) for part in layer}
INNER_DOORS = {"hivewalk.words.files": {"times", "fetch"}}


def is_module(name):
    path = SOURCE.parent.joinpath(*name.split("."))
    return path.with_suffix(".py").is_file() or (path / "__init__.py").is_file()


def imports(code, package):
    """The modules that some code imports, and the private names that it takes from them."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                name = f"{module}.{alias.name}"
                yield name if is_module(name) or alias.name.startswith("_") else module


def faults(code, file):
    """What is wrong with the imports of a file, which is named from src/hivewalk."""
    part = file.parts[0].removesuffix(".py")
    found = []
    for name in imports(code, ".".join(["hivewalk", *file.parent.parts])):
        top, _, rest = name.partition(".")
        other, _, inside = (rest or "__init__").partition(".")
        if top == "matplotlib" and LEVEL[part] < LEVEL["charts"] and part != "publish":
            found.append(f"{name} is for charts")
        if top != "hivewalk" or other == part:
            continue
        if LEVEL[other] >= LEVEL[part] or (other == "publish" and part == "times"):
            found.append(f"{name} is not below {part}")
        elif inside and part not in INNER_DOORS.get(name, ()):
            found.append(f"{name} is internal")
    return found


def test_the_source_keeps_to_its_layers():
    found = {}
    for path in SOURCE.rglob("*.py"):
        file = path.relative_to(SOURCE)
        if wrong := faults(path.read_text(encoding="utf-8"), file):
            found[file.as_posix()] = wrong
    assert found == {}


@pytest.mark.parametrize(
    ("file", "code", "fault"),
    [
        ("words/a.py", "from hivewalk.bee import solve", "not below"),
        ("bee/a.py", "def f():\n    from hivewalk import lattice", "not below"),
        ("bee/a.py", "from ..times import calibrate", "not below"),
        ("bee/a.py", "from hivewalk import load_words", "not below"),
        ("bee/a.py", "import hivewalk.words.letters", "internal"),
        ("bee/a.py", "from hivewalk.words import letters", "internal"),
        ("bee/a.py", "from hivewalk.tables import _decimals", "internal"),
        ("bee/a.py", "from hivewalk.words.files import read_file", "internal"),
        ("bee/a.py", "from matplotlib import pyplot", "for charts"),
    ],
)
def test_a_wrong_import_is_noticed(file, code, fault):
    (found,) = faults(code, Path(file))
    assert fault in found


def test_solving_a_bee_imports_no_heavy_library(write):
    program = """
import sys
from hivewalk import bee, load_words

for source in ("unix", sys.argv[1]):
    assert "game" in list(bee.solve("G/AELMPX", load_words(source)).word)
print(sorted({"matplotlib", "nltk", "numba"} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", program, write("game\nglam\n")], capture_output=True, text=True)
    assert done.stdout.strip() == "[]", done.stderr
