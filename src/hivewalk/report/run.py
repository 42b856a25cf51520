"""Running notebooks side by side, each in a fresh kernel of this very Python."""

import os
import re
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
from hivewalk.words import ARCHIVE_FOLDER, KNOWN

_MOST_KERNELS = 8  # one takes up to 500 MB with the known lists, so these fit in 4 GB
# Each kernel starts with this, or the collector would walk every word list again and again.
_FIRST = "--InteractiveShellApp.code_to_run=__import__('gc').set_threshold(100_000)"
_FIRST += "; __import__('os').environ.pop('PYTHONSAFEPATH') and None"  # it is not for the programs that a cell starts
_IMPORT_FROM_HERE = "; __import__('sys').path.append(__import__('os').getcwd())"  # last, so that it shadows nothing
# And it ends with this, which tells what it has loaded.
_LAST = """__import__("IPython").display.display({"text/plain": ""}, raw=True, metadata={"hivewalk": {"credits": [
    *getattr(__import__("sys").modules.get("hivewalk.credits"), "CREDITS", ())]}})"""
_WARNING = re.compile(r"(?m)^.+?:\d+: (\w*Warning): (.+)")  # as Python prints one
_PROGRESS = "{bar:20} {n}/{total} notebooks, {elapsed} {desc}"


class NotebookError(BadValueError):
    """A notebook has a bug, or its kernel died."""


@dataclass(frozen=True)
class Result:
    """A notebook with its fresh outputs; or as it was, if it needs data that is `missing`.

    If it could not go on, `stop` is its sentence, and it ends with the cell that said so. That `is_failure`, unless
    it lacked only fetched data, or the cell is tagged "optional". `warnings` are all that it raised.
    """

    path: Path
    notebook: nbformat.NotebookNode
    missing: str | None = None
    stop: str = ""
    is_failure: bool = False
    warnings: tuple[str, ...] = ()
    credits: tuple[str, ...] = ()  # for the lists and archives that it loaded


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
    published: Path | None = None,
) -> list[Result]:
    """Run notebooks, showing progress. The first bug, or an interrupt, stops the rest.

    All get `parameters`, and each its own `changes`. Each exports to a folder of its own name inside `exports`, and is
    told that earlier runs' files are in `published`. They work in `folder`, and may import from it; or else in ours,
    and may not.
    """
    kernels = _Kernels()

    def run(path: Path) -> Result:
        export = {} if exports is None else {"EXPORT": str(exports / path.stem)}
        earlier = os.pathsep.join(map(str, [published, published / path.stem])) if published else ""
        return _run(path, {**(changes or {}).get(path, {}), **parameters, **export}, kernels, folder, earlier)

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


def _run(path: Path, parameters: Mapping[str, Any], kernels: _Kernels, folder: Path | None, published: str) -> Result:
    notebook = read_notebook(path)
    needs = about(notebook).get("needs")
    has_archive = KNOWN["times-like"].is_installed or parameters.get("ARCHIVE")
    if needs and not (has_archive if needs == ARCHIVE_FOLDER else fetched(needs).exists()):
        return Result(path, notebook, needs)

    if first := cell_of(notebook):
        source, first.source = first.source, rewritten(first.source, parameters)
        first.source += "".join(f"\n{name} = {parameters[name]!r}" for name in ("MASK", "EXPORT") if name in parameters)
    options = [_FIRST + (_IMPORT_FROM_HERE if folder else ""), "--InteractiveShellApp.ignore_cwd=True"]
    client = NotebookClient(notebook, kernels.new(), record_timing=False, extra_arguments=options)
    environment = os.environ | {"PYTHONSAFEPATH": "1", "HIVEWALK_PUBLISHED": published}
    environment["HIVEWALK_DATA"] = str(fetched("").absolute())  # the kernel's folder may not be ours
    try:
        with client.setup_kernel(cwd=folder, env=environment, stderr=subprocess.DEVNULL, cleanup_kc=True):
            stop, is_failure = _run_cells(client, kernels, path.stem)
            client.nb.cells.append(nbformat.v4.new_code_cell(_LAST))
            client.execute_cell(client.nb.cells[-1], len(client.nb.cells) - 1)
            credits = [text for output in client.nb.cells.pop().outputs for text in about(output).get("credits", ())]
    except RuntimeError as error:
        raise NotebookError(f"the kernel of {path.stem} stopped ({error}). It may have run out of memory.") from error
    if first:
        first.source = source  # the one that ran has this machine's paths
    outputs = [output for cell in client.nb.cells for output in cell.get("outputs", ())]
    warnings = dict.fromkeys(text for output in outputs for _, text in warnings_in(output))
    return Result(path, client.nb, stop=stop, is_failure=is_failure, warnings=tuple(warnings), credits=tuple(credits))


def _run_cells(client: NotebookClient, kernels: _Kernels, name: str) -> tuple[str, bool]:
    """Gives the sentence that it stops with, if it does, and whether that is a failure. Later cells are taken out."""
    kernel: Any = client.kc
    code = [(index, cell) for index, cell in enumerate(client.nb.cells) if cell.cell_type == "code"]
    for number, (index, cell) in enumerate(code, 1):
        if kernels.stopped.is_set():  # this kernel started too late to be killed
            raise InterruptedError
        cell.outputs = []  # or one that is tagged to be skipped would keep those of another run
        kernel.session.metadata = {"cellId": str(index)}  # as JupyterLab sends: `show` tells cells apart by it
        try:
            client.execute_cell(cell, index)
        except CellExecutionError as error:
            if not (stop := next((about(output) for output in cell.outputs if about(output).get("stop")), None)):
                raise NotebookError(f"{name} failed in cell {number}: {error.ename}: {error.evalue}") from error
            cell.outputs = [output for output in cell.outputs if output.output_type != "error"]
            del client.nb.cells[index + 1 :]
            return stop["stop"], "unfetched" not in stop and "optional" not in cell.metadata.get("tags", ())
    return "", False


def warnings_in(output: Any) -> list[tuple[str, str]]:
    """The name of each one's class, and its text. One that the notebook has made a sentence of has no class."""
    if output.get("name") == "stderr":
        return _WARNING.findall(output.text)
    return [("", about(output)["warning"])] if "warning" in about(output) else []


def about(output: Any) -> dict[str, Any]:
    """What hivewalk has noted of an output or a notebook, for the report."""
    return output.get("metadata", {}).get("hivewalk", {})
