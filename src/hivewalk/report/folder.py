"""Replacing a report's files all at once or not at all, and never anybody else's.

A manifest in the folder lists what the last report wrote. Only those files are ever replaced or removed.
"""

import os
import re
import secrets
import shutil
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from hivewalk.errors import BadValueError
from hivewalk.report.manifest import MANIFEST, read_manifest, write_manifest


@dataclass(frozen=True)
class Draft:
    """The next report: a `folder` to write it in, the last report's files to `keep`, and what to note `about` it."""

    folder: Path
    keep: set[str] = field(default_factory=set)
    about: dict[str, Any] = field(default_factory=dict)


@contextmanager
def replacing(out: Path, expected: Iterable[str]) -> Iterator[Draft]:
    """Yield an empty draft, which replaces the last report if the block ends without an error."""
    if out.exists() and not out.is_dir():
        raise BadValueError(f"{out} is a file. Give --out a folder.")
    with _workroom(out) as work:
        _check_free(out, expected)
        draft = Draft(work / "new")
        draft.folder.mkdir()
        yield draft
        names = sorted(path.relative_to(draft.folder).as_posix() for path in draft.folder.rglob("*") if path.is_file())
        _check_free(out, names)
        write_manifest(draft.folder, sorted(draft.keep.union(names)), **draft.about)
        with _uninterrupted():
            _swap(out, work, read_manifest(out).files - draft.keep.difference(names), [MANIFEST, *names])


@contextmanager
def _workroom(out: Path) -> Iterator[Path]:
    """A hidden folder inside `out`, so that moves are renames. It is locked for as long as this process lives."""
    existed = out.exists()
    try:
        out.mkdir(parents=True, exist_ok=True)
        work = out / f".building-{secrets.token_hex(4)}"
        work.mkdir()  # not by mkdtemp: on Windows, what is made in its folder stays private to its owner
    except OSError as error:
        raise BadValueError(f"cannot write to {out} ({error.strerror}). Choose another folder with --out.") from error
    try:
        with FileLock(work / "lock"):
            _clear_abandoned(out, work)
            yield work
    finally:
        shutil.rmtree(work, ignore_errors=True)
        if not existed:
            with suppress(OSError):
                out.rmdir()  # only if nothing was written


def _clear_abandoned(out: Path, ours: Path) -> None:
    """Another workroom belongs to a report that is running, if it is locked, or else to one that was killed."""
    for other in out.iterdir():
        if other.name == ours.name or not (re.fullmatch(r"\.building-\w{8}", other.name) and other.is_dir()):
            continue
        if {path.name for path in other.glob("*")} <= {"new", "old", "lock"}:
            try:
                FileLock(other / "lock", timeout=0).acquire().lock.release()
            except Timeout:
                raise BadValueError(
                    f"another report is being written to {out}. Wait for it to finish, or choose another --out."
                ) from None
            shutil.rmtree(other, ignore_errors=True)


def check_inputs(out: Path, inputs: Any, start: Path | None) -> None:
    """Refuse an input that the report would replace or remove: any path, from `start`, in a nest of lists and dicts."""
    if isinstance(inputs, list | tuple | set | dict):
        for one in inputs.values() if isinstance(inputs, dict) else inputs:
            check_inputs(out, one, start)
    elif isinstance(inputs, str | Path) and os.path.isfile(file := Path(start or "", os.path.expanduser(inputs))):  # noqa: PTH111, PTH113
        if any((out / name).samefile(file) for name in read_manifest(out).files):
            raise BadValueError(f"{inputs} belongs to the report in {out}, which may replace it. Copy it out first.")


def _check_free(out: Path, names: Iterable[str]) -> None:
    ours = read_manifest(out).files
    for name in names:
        if (out / name).exists() and name not in ours:
            raise BadValueError(
                f"{out / name} was not written by a report. Move it, or choose another folder with --out."
            )


def _swap(out: Path, work: Path, outdated: set[str], names: list[str]) -> None:
    """Move the old files out and the new ones in. If any move fails, undo those before it."""
    old = [name for name in (*sorted(outdated), MANIFEST) if (out / name).exists()]
    moves = [(out / name, work / "old" / name) for name in old] + [(work / "new" / name, out / name) for name in names]
    done = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            done.append((source.rename(target), source))
    except BaseException:
        for target, source in reversed(done):
            target.rename(source)
        raise


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """The swap takes milliseconds, and is better finished than undone."""
    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in signals}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
