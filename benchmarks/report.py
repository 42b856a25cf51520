"""The whole report's processor time, against the sum of the notebooks' own first runs: `python benchmarks/report.py`.

A first run is every cell in a new kernel, with nothing exported, and without the kernel's own start and end.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
import psutil
from nbclient import NotebookClient

from hivewalk.report.notebooks import find_notebooks


def first_run(path: Path) -> tuple[float, float]:
    """In processor time, and by the clock."""
    client = NotebookClient(nbformat.read(path, as_version=4))
    with client.setup_kernel(stderr=subprocess.DEVNULL):
        kernel = psutil.Process(client.km.provisioner.pid)  # type: ignore[union-attr]
        used, clock = sum(kernel.cpu_times()[:2]), time.perf_counter()
        for number, cell in enumerate(client.nb.cells):
            client.execute_cell(cell, number)
        return sum(kernel.cpu_times()[:2]) - used, time.perf_counter() - clock


def whole_report() -> tuple[float, float]:
    """Likewise, with every process that it starts."""
    used, clock = sum(os.times()[2:4]), time.perf_counter()
    with tempfile.TemporaryDirectory() as out:
        subprocess.run([sys.executable, "-m", "hivewalk", "report", "--out", out], check=True, capture_output=True)
    return sum(os.times()[2:4]) - used, time.perf_counter() - clock


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 3):
    used, clock = map(sum, zip(*map(first_run, find_notebooks()), strict=True))
    report_used, report_clock = whole_report()
    print(
        f"First runs: {used:.0f} processor seconds, {clock:.0f} by the clock. Report: {report_used:.0f} and "
        f"{report_clock:.0f}. Its processor time is {report_used / used:.2f} and {report_used / clock:.2f} of theirs.",
        flush=True,
    )
