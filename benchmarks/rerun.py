"""The processor time of Run All in a new kernel, and again in the same one: `python benchmarks/rerun.py [03 05]`.

The unit is the time that a new Python takes to import pandas and pyplot.
"""

import subprocess
import sys

import nbformat
from nbclient import NotebookClient

from hivewalk.report.notebooks import find_notebooks

CLOCK = "print(__import__('time').process_time())"


def import_seconds() -> float:
    command = [sys.executable, "-c", f"import pandas, matplotlib.pyplot; {CLOCK}"]
    return min(float(subprocess.check_output(command)) for _ in range(3))


def run_all(client: NotebookClient) -> float:
    """The kernel's processor time so far, which the last cell prints."""
    for number, cell in enumerate(client.nb.cells):
        client.execute_cell(cell, number)
    return float(client.nb.cells[-1].outputs[0].text)


unit = import_seconds()
print(f"Importing pandas and pyplot: {unit:.2f} s")
for path in find_notebooks(sys.argv[1:]):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(CLOCK))
    client = NotebookClient(notebook)
    with client.setup_kernel():
        first = run_all(client)
        second = run_all(client) - first
    print(f"{path.stem}: {first / unit:.1f} times that, and again {second / unit:.1f}", flush=True)
