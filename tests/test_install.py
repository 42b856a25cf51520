"""What an install needs is declared, and it works on machines unlike ours."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
CONDA_NAMES = {"matplotlib-base": "matplotlib", "nbconvert-core": "nbconvert"}


def canonical(name):
    return name.lower().replace("_", "-")


def bounds(requirements):
    pairs = (re.fullmatch(r"([\w-]+)(.*)", requirement).groups() for requirement in requirements)
    return {canonical(CONDA_NAMES.get(name, name)): bound for name, bound in pairs}


def imported(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_import_is_declared():
    modules = {module for file in ROOT.glob("src/**/*.py") for module in imported(file)}
    modules -= {"hivewalk", *sys.stdlib_module_names, *PROJECT["optional-dependencies"]}
    declared, owners = set(bounds(PROJECT["dependencies"])), packages_distributions()
    assert "pandas" in modules
    assert {module for module in modules if declared.isdisjoint(map(canonical, owners.get(module, [module])))} == set()


def test_conda_has_the_same_dependencies_and_bounds():
    before_tests = (ROOT / "environment.yml").read_text().partition("dependencies:")[2].partition("# for the tests")[0]
    conda = bounds(re.findall(r"- (\S+)", before_tests))
    assert conda.pop("python").startswith(PROJECT["requires-python"])
    assert conda == bounds(PROJECT["dependencies"])


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
@pytest.mark.parametrize("machine", ["Darwin x86_64", "Darwin arm64", "Linux x86_64"])
def test_make_sends_only_intel_macs_to_conda(machine, tmp_path):
    system, processor = machine.split()
    pretence = f"import platform; platform.system = lambda: {system!r}; platform.machine = lambda: {processor!r}"
    (tmp_path / "sitecustomize.py").write_text(pretence)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for tool in ("pip", "uv"):
        (tmp_path / ".venv/bin" / tool).symlink_to(shutil.which("true"))
    for name in ("Makefile", "pyproject.toml", "uv.lock"):
        shutil.copy(ROOT / name, tmp_path)
    command = ["make", "--silent", ".venv/.ready", f"PYTHON={sys.executable}"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    made = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    is_intel_mac = machine == "Darwin x86_64"
    assert ("conda env create" in made.stderr) == is_intel_mac
    assert (tmp_path / ".venv/.ready").exists() != is_intel_mac


@pytest.mark.slow
@pytest.mark.parametrize("is_writable", [True, False])
def test_numba_caches_only_if_it_can(is_writable, tmp_path):
    (tmp_path / "program.py").write_text(
        "import hivewalk.lattice.proof.racks\n"
        "from hivewalk.lattice.search.kernels import compiled\n"
        "@compiled\ndef double(n): return 2 * n\n"
        "print(double(21))\n"
    )
    read_only = (  # numba tries each folder by making a temporary file in it; permissions would not stop root
        "import tempfile\ndef refuse(*args, **options): raise PermissionError\ntempfile.TemporaryFile = refuse\n"
    )
    code = ("" if is_writable else read_only) + "import program"
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.stdout.strip() == "42", run.stderr
    assert any(tmp_path.rglob("*.nbi")) == is_writable


@pytest.mark.slow
def test_a_change_to_any_of_the_search_retires_what_was_compiled(tmp_path):
    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "program.py").write_text(
        "from hivewalk.lattice.search.kernels import compiled\n"
        "@compiled\ndef double(n): return 2 * n\n"
        "double(21)\nprint(len(double.stats.cache_hits))\n"
    )

    def is_cached():
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "src")}
        return int(subprocess.check_output([sys.executable, "program.py"], cwd=tmp_path, env=environment))

    assert (is_cached(), is_cached()) == (0, 1)
    with (tmp_path / "src/hivewalk/lattice/proof/owners.py").open("a") as file:
        file.write("# changed\n")
    assert not is_cached()
