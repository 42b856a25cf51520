"""Running notebooks side by side, each in a fresh kernel of this very Python."""

import os
import subprocess
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any

import nbformat
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from tqdm import tqdm

from hivewalk.errors import BadValueError
from hivewalk.locations import fetched, usable_cores
from hivewalk.report.notebooks import read_notebook
from hivewalk.report.parameters import cell_of, rewritten
from hivewalk.words import ARCHIVE_FOLDER

_MOST_KERNELS = 8  # one takes up to 500 MB with the known lists, so these fit in 4 GB
# Each kernel starts with this, and goes on if it fails. The collector would walk every word list again and again; and
# for each PDF, fontTools would parse the font's layout tables, which a PDF does not use.
_TUNING = """--InteractiveShellApp.code_to_run=
__import__("gc").set_threshold(100_000)
__import__("fontTools.subset").subset.Options._drop_tables_default.extend(["GSUB", "GPOS", "GDEF", "MATH", "kern"])"""
_PROGRESS = "{bar:20} {n}/{total} notebooks, {elapsed} {desc}"


class NotebookError(BadValueError):
    """A notebook has a bug, or its kernel died."""


@dataclass(frozen=True)
class Result:
    """A notebook with its fresh outputs; or as it was, if it needs data that is `missing`.

    If it could not go on, `stop` is its sentence, and it ends with the cell that said so.
    """

    path: Path
    notebook: nbformat.NotebookNode
    missing: str | None = None
    stop: str = ""


@dataclass(frozen=True)
class _Kernels:
    """The kernels of one run, which another thread can stop."""

    managers: list[AsyncKernelManager] = field(default_factory=list)
    stopped: Event = field(default_factory=Event)

    def new(self) -> AsyncKernelManager:
        # With no folders to search, the user's own "python3" kernel, which may be another Python, is not found.
        manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        self.managers.append(manager)
        return manager

    def stop(self) -> None:
        self.stopped.set()
        for manager in self.managers:
            if process := getattr(manager.provisioner, "process", None):
                process.kill()


def run_all(
    paths: list[Path],
    parameters: dict[str, Any],
    exports: Path | None = None,
    folder: Path | None = None,
    changes: Mapping[Path, Mapping[str, Any]] | None = None,
) -> list[Result]:
    """Run notebooks, showing progress. The first bug, or an interrupt, stops the rest.

    All get `parameters`, after their own cell of them has run with its `changes`. Each exports to a folder of its own
    name inside `exports`. They work in `folder`, and may import from it; or else in ours, and may not.
    """
    kernels = _Kernels()

    def run(path: Path) -> Result:
        export = {} if exports is None else {"EXPORT": str(exports / path.stem)}
        return _run(path, (changes or {}).get(path, {}), parameters | export, kernels, folder)

    slowest_first = sorted(paths, key=lambda path: about(read_notebook(path)).get("seconds", 0))[::-1]
    with ThreadPoolExecutor(min(usable_cores(), _MOST_KERNELS)) as pool:
        try:
            jobs = [pool.submit(run, path) for path in slowest_first]
            with tqdm(total=len(jobs), bar_format=_PROGRESS) as bar:
                for job in as_completed(jobs):
                    result = job.result()
                    note = " (not run)" if result.missing else ""
                    bar.set_description_str(result.path.stem + note, refresh=False)
                    bar.update()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            kernels.stop()
    return sorted((job.result() for job in jobs), key=lambda result: result.path)


def _run(
    path: Path, changes: Mapping[str, Any], parameters: dict[str, Any], kernels: _Kernels, folder: Path | None
) -> Result:
    notebook = read_notebook(path)
    needs = about(notebook).get("needs")
    if needs and not fetched(needs).exists() and not (needs == ARCHIVE_FOLDER and changes.get("ARCHIVE")):
        return Result(path, notebook, needs)

    unseen = "".join(f"\n{name} = {value!r}" for name, value in parameters.items())  # they have this machine's paths
    if first := cell_of(notebook):
        first.source = rewritten(first.source, changes) + unseen
    options = [_TUNING] if folder else [_TUNING, "--InteractiveShellApp.ignore_cwd=True"]
    client = NotebookClient(notebook, kernels.new(), record_timing=False, extra_arguments=options)
    environment = os.environ | {"HIVEWALK_DATA": str(fetched("").absolute())}  # the kernel's folder may not be ours
    number, stop = 0, ""
    try:
        with client.setup_kernel(cwd=folder, env=environment, stderr=subprocess.DEVNULL, cleanup_kc=True):
            kernel: Any = client.kc
            for index, cell in enumerate(client.nb.cells):
                if kernels.stopped.is_set():  # this kernel started too late to be killed
                    raise InterruptedError
                if cell.cell_type == "code":
                    number += 1
                kernel.session.metadata = {"cellId": str(index)}  # as JupyterLab sends: `show` tells cells apart by it
                client.execute_cell(cell, index)
    except CellExecutionError as error:
        if not (stop := next(filter(None, (about(output).get("stop") for output in cell.outputs)), "")):
            raise NotebookError(f"{path.stem} failed in cell {number}: {error.ename}: {error.evalue}") from error
        cell.outputs = [output for output in cell.outputs if output.output_type != "error"]
        del client.nb.cells[index + 1 :]
    except RuntimeError as error:
        raise NotebookError(f"the kernel of {path.stem} stopped ({error}). It may have run out of memory.") from error
    if first:
        first.source = first.source.removesuffix(unseen)
    return Result(path, client.nb, stop=stop)


def about(output: Any) -> dict[str, Any]:
    """What hivewalk has noted of an output or a notebook, for the report."""
    return output.get("metadata", {}).get("hivewalk", {})
