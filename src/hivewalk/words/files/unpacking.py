"""Bytes from disk and out of archives, never more of them than the limit."""

import io
import re
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZipFile

from xopen import xopen

from hivewalk.words.errors import PART, WordListError

MAX_BYTES = 256 * 2**20
_NOT_THE_LIST = re.compile(r"(?i)(^|/)(__MACOSX/|\.|readme|licen[cs]e|copying|thumbs\.db|desktop\.ini|hyph_)")
_DAMAGED = "the archive is truncated or damaged. Download it again."


def _check_size(size: int, when: str = "") -> None:
    if size > MAX_BYTES:
        raise WordListError(
            f"the file is too large{when}: the limit is {MAX_BYTES // 2**20} MB. Keep only the column of words."
        )


def _read_limited(stream: IO[bytes]) -> bytes:
    """Read to the end, or to just past the limit."""
    data = io.BytesIO()
    while data.tell() <= MAX_BYTES and (chunk := stream.read(2**22)):
        data.write(chunk)
    return data.getvalue()


def read_bytes(path: Path) -> bytes:
    _check_size(path.stat().st_size)
    with path.open("rb") as stream:
        data = _read_limited(stream)  # a pipe or a device has no size to check beforehand
    _check_size(len(data))
    return data


def decompress(data: bytes) -> bytes:
    """What is inside gzip, bzip2, xz or Zstandard data. Anything else comes back as it is."""
    try:
        with xopen(io.BytesIO(data), "rb", threads=0) as stream:
            data = _read_limited(stream)
    except Exception as error:  # each format's library has errors of its own
        raise WordListError(_DAMAGED) from error
    _check_size(len(data), " once unpacked")
    return data


def unzip(data: bytes) -> dict[str, bytes]:
    """The files in a zip, by name."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            files = [info for info in archive.infolist() if not info.filename.endswith("/")]
            _check_size(sum(info.file_size for info in files), " once unpacked")
            if any(info.flag_bits & 1 for info in files):
                raise WordListError("the zip file needs a password. Unpack it first.")
            return {info.filename: archive.open(info).read(info.file_size) for info in files}
    except WordListError:
        raise
    except Exception as error:
        raise WordListError(_DAMAGED) from error


def choose_member(members: dict[str, bytes], part: str | None) -> str:
    """The member that `part` names, or else the only one that could be the list."""
    if {"word/document.xml", "content.xml", "xl/workbook.bin", "Index/Document.iwa"} & set(members):
        raise WordListError("this is an office document. Save the words as plain text, CSV or .xlsx.")
    names = [name for name in members if not _NOT_THE_LIST.search(name)]
    names = [name for name in names if name.endswith(".dic") and name[:-4] + ".aff" in members] or names
    chosen = names if part is None else [name for name in members if part in (name, PurePosixPath(name).name)]
    if len(chosen) == 1:
        return chosen[0]
    if not names:
        raise WordListError("the zip file has no words: there is no list in it.")
    raise WordListError(f"the zip file holds {', '.join(map(repr, names[:10]))}. Choose one with {PART}.")
