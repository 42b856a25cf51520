"""How long Run All takes in a new kernel, and then again in the same one: `python benchmarks/rerun.py [03 05]`."""

import sys
import time

import nbformat
from nbclient import NotebookClient

from hivewalk.report.notebooks import find_notebooks

for path in find_notebooks(sys.argv[1:]):
    client, seconds = NotebookClient(nbformat.read(path, as_version=4)), []
    with client.setup_kernel():
        for _ in range(2):
            start = time.perf_counter()
            for number, cell in enumerate(client.nb.cells):
                client.execute_cell(cell, number)
            seconds.append(time.perf_counter() - start)
    print(f"{path.stem}: {seconds[0]:.1f} s, and again {seconds[1]:.1f} s", flush=True)
