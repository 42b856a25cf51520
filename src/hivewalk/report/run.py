"""Running notebooks with papermill, two at a time, each in a fresh kernel of this very Python."""

import logging
import os
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any

import nbformat
import papermill
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from tqdm import tqdm

from hivewalk.locations import bundled, fetched


class NotebookError(ValueError):
    """A notebook stopped with an error."""


@dataclass(frozen=True)
class Result:
    """A notebook with its fresh outputs; or as it was, if it needs data that is `missing`."""

    path: Path
    notebook: nbformat.NotebookNode
    missing: str | None = None


def find_notebooks(only: Sequence[str] | None = None) -> list[Path]:
    found = {path.name[:2]: path for path in sorted(bundled("notebooks").glob("[0-9][0-9]_*.ipynb"))}
    wanted = [number.zfill(2) for number in only or found]
    if unknown := [number for number in wanted if number not in found]:
        raise ValueError(f"there is no notebook {unknown[0]}. Choose from: {', '.join(found)}.")
    return [path for number, path in found.items() if number in wanted]


def run_all(paths: list[Path], parameters: dict[str, Any]) -> list[Result]:
    """Run notebooks, showing progress. The first failure, or an interrupt, stops the rest."""
    stopping, kernels = Event(), list[AsyncKernelManager]()

    class Kernel(AsyncKernelManager):
        """Ignores the user's own "python3" kernel, which may be another Python, and can be stopped from outside."""

        def __init__(self, **options: Any) -> None:
            super().__init__(**options, kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
            kernels.append(self)

        async def _async_launch_kernel(self, kernel_cmd: list[str], **options: Any) -> None:
            if stopping.is_set():
                raise InterruptedError
            await super()._async_launch_kernel(kernel_cmd, **options | {"cwd": scratch, "stderr": subprocess.DEVNULL})

    logging.getLogger("papermill").setLevel(logging.CRITICAL)
    if data := os.environ.get("HIVEWALK_DATA"):  # kernels work in an empty folder
        os.environ["HIVEWALK_DATA"] = str(Path(data).expanduser().resolve())
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, ThreadPoolExecutor(2) as pool:
        # The later notebooks are the slower ones. Starting with them keeps both kernels busy to the end.
        jobs = {pool.submit(_run, path, parameters, Kernel): path for path in reversed(paths)}
        try:
            with tqdm(
                total=len(jobs), unit="notebook", bar_format="{bar:20} {n}/{total} notebooks, {elapsed} {desc}"
            ) as bar:
                for job in as_completed(jobs):
                    bar.set_description_str(jobs[job].stem + " (not run)" * bool(job.result().missing), refresh=False)
                    bar.update()
        finally:
            stopping.set()
            pool.shutdown(wait=False, cancel_futures=True)
            for kernel in kernels:
                if process := getattr(kernel.provisioner, "process", None):
                    process.kill()
    return sorted((job.result() for job in jobs), key=lambda result: result.path)


def _run(path: Path, parameters: dict[str, Any], kernel: type[AsyncKernelManager]) -> Result:
    source = nbformat.read(path, as_version=4)
    needs = source.metadata.get("hivewalk", {}).get("needs")
    if needs and not fetched(needs).exists():
        return Result(path, source, needs)
    try:
        notebook = papermill.execute_notebook(
            source, None, parameters, progress_bar=False, kernel_manager_class=kernel, record_timing=False
        )
    except papermill.PapermillExecutionError as error:
        raise NotebookError(f"{path.stem} failed in cell {error.exec_count}: {error.ename}: {error.evalue}") from error
    except RuntimeError as error:
        raise NotebookError(f"the kernel of {path.stem} stopped ({error}). It may have run out of memory.") from error
    notebook.cells = [cell for cell in notebook.cells if "injected-parameters" not in cell.metadata.get("tags", ())]
    return Result(path, notebook)
