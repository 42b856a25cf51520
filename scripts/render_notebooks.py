"""Re-run the committed notebooks and store their outputs; or, with --check, fail if their text would change.

Pictures are not compared, since PNG bytes differ between installs; their titles and alt text are.
"""

import argparse
import re
import sys
from difflib import unified_diff

import nbformat

from hivewalk.report.notebooks import find_notebooks
from hivewalk.report.run import run_all
from hivewalk.words import dictionaries


def refreshed(stored: nbformat.NotebookNode, fresh: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """The stored cells with the fresh outputs, but without progress bars."""
    notebook = nbformat.from_dict(stored)
    code = [pair for pair in zip(notebook.cells, fresh.cells, strict=True) if pair[0].cell_type == "code"]
    for number, (cell, run) in enumerate(code, 1):
        cell.execution_count = number
        cell.outputs = [output for output in run.outputs if output.get("name") != "stderr"]
        for output in cell.outputs:
            if "execution_count" in output:
                output.execution_count = number
    return notebook


def text_of(notebook: nbformat.NotebookNode) -> list[str]:
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    parts = [output.get("data") or {"text/plain": output.get("text", "")} for output in outputs]
    texts = [part.get(kind, "") for part in parts for kind in ("text/plain", "text/html")]
    return [line for text in texts for line in re.sub(r"base64,[\w+/=]*", "", text).splitlines()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*")
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    if not dictionaries().installed.all():
        sys.exit("The committed notebooks need the fetched data. Run `hivewalk fetch`.")
    stale = False
    for result in run_all(find_notebooks(args.numbers), {}):
        if result.missing:
            sys.exit(f"{result.path.name} needs `hivewalk fetch`.")
        if result.stop:
            sys.exit(f"{result.path.name} stopped early: {result.stop}")
        stored = nbformat.read(result.path, as_version=4)
        fresh = refreshed(stored, result.notebook)
        if not args.check:
            nbformat.write(fresh, result.path)
        elif difference := list(unified_diff(text_of(stored), text_of(fresh), result.path.name, "fresh", lineterm="")):
            print(*difference, "Run `make notebooks` to bring it up to date.", sep="\n")
            stale = True
    return int(stale)


if __name__ == "__main__":
    sys.exit(main())
