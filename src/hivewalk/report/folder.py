"""Replacing a report's files all at once or not at all, and never anybody else's.

A manifest in the folder lists what reports have written. Only those files are ever replaced or removed, and only if
nobody has edited them.
"""

import re
import secrets
import shutil
import signal
import sys
import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from hivewalk.errors import BadValueError
from hivewalk.report.manifest import MANIFEST, digest, read_manifest, write_manifest


@dataclass(frozen=True)
class Draft:
    """The next report: a `folder` to write it in, the last report's files to `keep`, and what to note `about` it.

    Of the last report's files, those to `withdraw` are moved to a folder beside the site, unless they are made again.
    """

    folder: Path
    keep: set[str] = field(default_factory=set)
    withdraw: set[str] = field(default_factory=set)
    about: dict[str, Any] = field(default_factory=dict)


@contextmanager
def replacing(out: Path, expected: Iterable[str], inputs: Collection[Path] = ()) -> Iterator[Draft]:
    """Yield an empty draft, which replaces the last report if the block ends without an error.

    `expected` are some files that it will write, so that a refusal can come early. It may change none of the `inputs`.
    """
    if out.exists() and not out.is_dir():
        raise BadValueError(f"{out} is a file. Give --out a folder.")
    with _workroom(out) as work:
        old = read_manifest(out).files
        _check_replaceable(out, expected, old, inputs)
        draft = Draft(work / "new")
        draft.folder.mkdir()
        yield draft
        new = {name: digest(draft.folder / name) for name in files_in(draft.folder)}
        staying = draft.keep.difference(draft.withdraw, new)
        kept = {name: old[name] for name in old if name in staying}
        going = sorted(name for name in {*old, *new} - set(kept) if (out / name).exists())
        changing = [name for name in going if not (out / name).is_file() or digest(out / name) != new.get(name)]
        _check_replaceable(out, changing, old, inputs)
        write_manifest(draft.folder, kept | new, **draft.about)
        if withdrawn := [name for name in changing if name in draft.withdraw]:
            _copy_beside(out, withdrawn)
        with _uninterrupted():
            _swap(out, work, going, [MANIFEST, *new])


def files_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _copy_beside(out: Path, names: list[str]) -> None:
    """Into a new folder, so that nothing is replaced there either."""
    site = out.resolve()
    endings = ("withdrawn" if number == 1 else f"withdrawn-{number}" for number in count(1))
    beside = next(path for ending in endings if not (path := site.parent / f"{site.name}-{ending}").exists())
    try:
        for name in names:
            (beside / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(out / name, beside / name)
    except OSError as error:
        raise BadValueError(
            f"these may not stay in {out}, and cannot be moved to {beside} ({error.strerror}): {', '.join(names)}. "
            "Move them yourself, or choose another folder with --out."
        ) from error
    print(f"Note: earlier files that were unmasked, or whose output is now removed, are in {beside}.", file=sys.stderr)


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


def _check_replaceable(out: Path, names: Iterable[str], ours: dict[str, str], inputs: Collection[Path]) -> None:
    for name in names:
        if not (file := out / name).exists():
            continue
        if name not in ours:
            raise BadValueError(f"{file} was not written by a report. Move it, or choose another folder with --out.")
        if any(file.samefile(one) for one in inputs if one.exists()):
            raise BadValueError(f"{file} is an input of this run, which would replace it. Copy it out first.")
        if digest(file) != ours[name]:
            raise BadValueError(
                f"{file} has been edited since a report wrote it, so it is not replaced, and the site is as it was. "
                "Move it, or choose another folder with --out."
            )


def _swap(out: Path, work: Path, outdated: list[str], names: list[str]) -> None:
    """Move the old files out and the new ones in. If any move fails, undo those before it."""
    old = [name for name in (*outdated, MANIFEST) if (out / name).exists()]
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
