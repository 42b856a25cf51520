"""Naming and writing exported files, and never over a reader's own.

A picture's metadata, and a LaTeX table's last line, hold a mark: `MARK`, whose number is its version, and a digest of
each data or text file that was written beside it. Such a file is ours for as long as it matches its digest.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from hivewalk.errors import BadValueError
from hivewalk.words import mask

MARK = "hivewalk-export-1"
PICTURES = ("png", "svg", "pdf")
_TEXTS = ("csv", "txt", "md", "tex")
_LATER_PAGE = re.compile(r"-page-\d+\.(png|svg)$")
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)  # by Windows


def file_stem(name: str) -> str:
    """A file name that is safe on any system. One that had to be changed gets a hash, to keep it distinct."""
    stem = re.sub(r"[^\w-]+", "-", mask(name)).strip("-").encode()[:80].decode(errors="ignore")
    if stem == name and stem and not _RESERVED.fullmatch(stem):
        return stem
    digest = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:6]
    return f"{stem or 'chart'}-{digest}"


def _digest(content: bytes) -> str:
    """The same whatever git has done to the line ends, and with or without the mark itself."""
    plain = re.sub(f"% {MARK} .*\n".encode(), b"", content.replace(b"\r\n", b"\n"))
    return hashlib.sha256(plain).hexdigest()[:16]


def ours(folder: Path, stem: str) -> set[Path]:
    """The files that we exported under this name, and that nobody has changed since."""
    names = [f"{stem}{size}.{kind}" for size in ("", "-slide") for kind in PICTURES] + [f"{stem}.{k}" for k in _TEXTS]
    names += [path.name for path in folder.glob(f"{stem}-page-*") if _LATER_PAGE.search(path.name)]
    files = {folder / name: (folder / name).read_bytes() for name in names if (folder / name).is_file()}
    marks = b" ".join(mark for content in files.values() for mark in re.findall(MARK.encode() + rb"[ \w]*", content))
    return {
        path
        for path, content in files.items()
        if (MARK.encode() in content if path.suffix[1:] in PICTURES else _digest(content).encode() in marks)
    }


def claim(folder: str | PathLike[str], stem: str, texts: Mapping[str, bytes], pictures: Iterable[str] = ()) -> str:
    """The mark for an export of these files. It is refused if it would replace one that is not ours."""
    folder = Path(folder).expanduser()
    replaceable = ours(folder, stem)
    for name in [*texts, *pictures]:
        path = folder / name
        if path.exists() and path not in replaceable and not (path.is_file() and path.read_bytes() == texts.get(name)):
            raise BadValueError(
                f"{path} is in the way: it lacks hivewalk's mark, or has been changed since. Nothing was exported. "
                "Move it, or export under another name or to another folder."
            )
    return " ".join([MARK, *map(_digest, texts.values())])


def has_other_data(folder: Path, stem: str, files: Mapping[str, bytes]) -> bool:
    """Whether these files would change the CSV that is there."""
    csv = folder / f"{stem}.csv"
    return csv.name in files and csv.is_file() and _digest(csv.read_bytes()) != _digest(files[csv.name])


def write_export(folder: str | PathLike[str], stem: str, files: Mapping[str, bytes]) -> list[Path]:
    """Write what has been claimed, and remove those of our files under that name that no longer go with it.

    With other data, that is all of them. With a new alt text, it is a picture's CSV and later pages, if it had any.
    """
    folder = Path(folder).expanduser()
    before = ours(folder, stem)
    if has_other_data(folder, stem, files):
        outdated = before
    elif f"{stem}.txt" in files:
        is_a_tables = folder / f"{stem}.tex" in before
        outdated = {one for one in before if _LATER_PAGE.search(one.name) or (one.suffix == ".csv" and not is_a_tables)}
    else:
        outdated = set()
    written = write_files(folder, files)
    for path in outdated.difference(written):
        path.unlink()
    return written


def remove_ours(folder: Path, stem: str) -> None:
    for path in ours(folder, stem):
        path.unlink()


def write_files(folder: str | PathLike[str], files: Mapping[str, bytes]) -> list[Path]:
    folder = Path(folder).expanduser()
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return [folder / name for name in files]
