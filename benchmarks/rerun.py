"""The processor time of Run All in a new kernel, and again in the same one: `python benchmarks/rerun.py [03 05]`.

The unit is the time that a new Python takes to import pandas and pyplot. A machine's speed drifts, so it is timed
before each of a notebook's three re-runs. The least of those timings divides the median re-run.
"""

import subprocess
import sys
from itertools import pairwise
from statistics import median

import nbformat
from nbclient import NotebookClient

from hivewalk.report.notebooks import find_notebooks

CLOCK = "print(__import__('time').process_time())"
RERUNS = 3


def import_seconds() -> float:
    command = [sys.executable, "-c", f"import pandas, matplotlib.pyplot; {CLOCK}"]
    return float(subprocess.check_output(command))


def run_all(client: NotebookClient) -> float:
    """The kernel's processor time so far, which the last cell prints."""
    for number, cell in enumerate(client.nb.cells):
        client.execute_cell(cell, number)
    return float(client.nb.cells[-1].outputs[0].text)


for path in find_notebooks(sys.argv[1:]):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(CLOCK))
    client = NotebookClient(notebook)
    units = []
    with client.setup_kernel():
        clock = [run_all(client)]
        for _ in range(RERUNS):
            units.append(import_seconds())
            clock.append(run_all(client))
    unit = min(units)
    again = [(end - start) / unit for start, end in pairwise(clock)]
    each = ", ".join(f"{one:.1f}" for one in again)
    print(
        f"{path.stem}: {clock[0] / unit:.1f} units of {unit:.2f} s, and again {median(again):.1f} (of {each})",
        flush=True,
    )
