"""Naming and writing exported files, and never over a reader's data.

A picture's metadata, and a LaTeX table's last line, hold a mark: `MARK`, whose number is its version, and a digest of
each data or text file that was written beside it. Such a file is ours for as long as it matches its digest.
"""

import hashlib
import re
from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from hivewalk.errors import BadValueError
from hivewalk.words import mask, warn

MARK = "hivewalk-export-1"
PICTURES = ("png", "svg", "pdf")
_TEXTS = ("csv", "txt", "md", "tex")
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


def _ours(folder: Path, stem: str) -> set[Path]:
    """The files that we exported under this name, and that nobody has changed since."""
    names = [f"{stem}{size}.{kind}" for size in ("", "-slide") for kind in PICTURES] + [f"{stem}.{k}" for k in _TEXTS]
    names += [path.name for path in folder.glob(f"{stem}-page-*") if re.search(r"-page-\d+\.(png|svg)$", path.name)]
    files = {folder / name: (folder / name).read_bytes() for name in names if (folder / name).is_file()}
    marks = b" ".join(mark for content in files.values() for mark in re.findall(MARK.encode() + rb"[ \w]*", content))
    return {
        path
        for path, content in files.items()
        if (MARK.encode() in content if path.suffix[1:] in PICTURES else _digest(content).encode() in marks)
    }


def claim(folder: str | PathLike[str], stem: str, texts: Mapping[str, bytes]) -> str:
    """The mark for an export with these data and text files. It is refused if it would replace one that is not ours.

    The mark also vouches for our other such files of this name, since the pictures that did so may be replaced.
    """
    folder = Path(folder).expanduser()
    ours = _ours(folder, stem)
    for name, content in texts.items():
        if (path := folder / name).exists() and path not in ours and path.read_bytes() != content:
            raise BadValueError(
                f"{path} is in the way: it lacks hivewalk's mark, or has been changed since. Nothing was exported. "
                "Move it, or export under another name or to another folder."
            )
    if (data := folder / f"{stem}.csv") in ours and data.name not in texts:
        warn(f"{data.name} is from an earlier export, and may not go with this picture. Give data=.", UserWarning)
    kept = [path.read_bytes() for path in sorted(ours) if path.suffix[1:] in _TEXTS and path.name not in texts]
    return " ".join([MARK, *map(_digest, [*texts.values(), *kept])])


def remove_ours(folder: Path, stem: str) -> None:
    for path in _ours(folder, stem):
        path.unlink()


def write_files(folder: str | PathLike[str], files: Mapping[str, bytes]) -> list[Path]:
    folder = Path(folder).expanduser()
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return [folder / name for name in files]
