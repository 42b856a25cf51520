"""Running notebooks two at a time, each in a fresh kernel of this very Python."""

import os
import subprocess
import tempfile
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
from papermill.parameterize import parameterize_notebook
from tqdm import tqdm

from hivewalk.errors import BadValueError
from hivewalk.locations import fetched
from hivewalk.report.notebooks import read_notebook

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
    paths: list[Path], parameters: dict[str, Any], exports: Path | None = None, folder: Path | None = None
) -> list[Result]:
    """Run notebooks, showing progress. The first bug, or an interrupt, stops the rest.

    Each exports to a folder of its own name inside `exports`. They work in `folder`, or else in an empty one.
    """
    kernels = _Kernels()

    def run(path: Path, scratch: str) -> Result:
        export = {} if exports is None else {"EXPORT": str(exports / path.stem)}
        return _run(path, parameters | export, kernels, str(folder or scratch))

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, ThreadPoolExecutor(2) as pool:
        try:
            # The later notebooks are the slower ones. Starting with them keeps both kernels busy to the end.
            jobs = [pool.submit(run, path, scratch) for path in reversed(paths)]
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


def _run(path: Path, parameters: dict[str, Any], kernels: _Kernels, scratch: str) -> Result:
    notebook = read_notebook(path)
    needs = notebook.metadata.get("hivewalk", {}).get("needs")
    if needs and not fetched(needs).exists():
        return Result(path, notebook, needs)

    if any("parameters" in cell.metadata.tags for cell in notebook.cells):
        notebook = parameterize_notebook(notebook, parameters)
    client = NotebookClient(notebook, kernels.new(), record_timing=False)
    environment = os.environ | {"HIVEWALK_DATA": str(fetched("").absolute())}  # the kernel's folder is not ours
    number, stop = 0, ""
    try:
        with client.setup_kernel(cwd=scratch, env=environment, stderr=subprocess.DEVNULL, cleanup_kc=True):
            kernel: Any = client.kc
            for index, cell in enumerate(client.nb.cells):
                if kernels.stopped.is_set():  # this kernel started too late to be killed
                    raise InterruptedError
                if cell.cell_type == "code" and not _is_injected(cell):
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
    client.nb.cells = [cell for cell in client.nb.cells if not _is_injected(cell)]
    return Result(path, client.nb, stop=stop)


def about(output: Any) -> dict[str, Any]:
    """What hivewalk has noted of an output or a notebook, for the report."""
    return output.get("metadata", {}).get("hivewalk", {})


def _is_injected(cell: nbformat.NotebookNode) -> bool:
    return "injected-parameters" in cell.metadata.get("tags", ())
