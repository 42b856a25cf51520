"""Replacing a report's files all at once or not at all, and never anybody else's.

A manifest in the folder lists what the last report wrote. Only those files are ever replaced or removed.
"""

import json
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MANIFEST = ".hivewalk-report.json"


@contextmanager
def replacing(out: Path, expected: Iterable[str]) -> Iterator[Path]:
    """Yield an empty folder, whose files replace the last report's if the block ends without an error."""
    if out.exists() and not out.is_dir():
        raise ValueError(f"{out} is a file. Give --out a folder.")
    _check_free(out, expected)
    existed = out.exists()
    try:
        out.mkdir(parents=True, exist_ok=True)
        work = Path(tempfile.mkdtemp(dir=out, prefix=".building-"))  # on the same disk, so that moves are renames
    except OSError as error:
        raise ValueError(f"cannot write to {out} ({error.strerror}). Choose another folder with --out.") from error
    try:
        (work / "new").mkdir()
        yield work / "new"
        names = sorted(
            path.relative_to(work / "new").as_posix() for path in (work / "new").rglob("*") if path.is_file()
        )
        _check_free(out, names)
        (work / "new" / MANIFEST).write_text(json.dumps({"format": 1, "files": names}, indent=1), encoding="utf-8")
        with _uninterrupted():
            _swap(out, work, [MANIFEST, *names])
    finally:
        shutil.rmtree(work, ignore_errors=True)
        if not existed:
            with suppress(OSError):
                out.rmdir()  # only if nothing was written


def _ours(out: Path) -> set[str]:
    if not (out / MANIFEST).exists():
        return set()
    try:
        names = json.loads((out / MANIFEST).read_text(encoding="utf-8"))["files"]
        return {name for name in names if (out / name).is_file() and out.resolve() in (out / name).resolve().parents}
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(f"{out / MANIFEST} is damaged. Choose another folder with --out.") from error


def _check_free(out: Path, names: Iterable[str]) -> None:
    ours = _ours(out)
    for name in names:
        if (out / name).exists() and name not in ours:
            raise ValueError(f"{out / name} was not written by a report. Move it, or choose another folder with --out.")


def _swap(out: Path, work: Path, names: list[str]) -> None:
    """Move the old files out and the new ones in. If any move fails, undo those before it."""
    old = [name for name in (*sorted(_ours(out)), MANIFEST) if (out / name).exists()]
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
