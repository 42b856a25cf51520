"""Bytes from disk and out of archives, never more of them than the limit."""

import io
import re
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from xopen import xopen

from hivewalk.words.errors import PART, WordListError

MAX_BYTES = 256 * 2**20
_NOT_THE_LIST = re.compile(r"(?i)(^|/)(__MACOSX/|\.|readme|licen[cs]e|copying|thumbs\.db|desktop\.ini|hyph_)")
_UNREADABLE = (
    "the file is truncated or damaged, has a password, or is not what its suffix says. "
    "Get it again, save it without the password, or give it the right suffix."
)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise WordListError(
            f"the file is too large: the limit is {MAX_BYTES // 2**20} MB, unpacked. Keep only the column of words."
        )


def read_bytes(path: Path) -> bytes:
    """What is in a file, or inside one of gzip, bzip2, xz or Zstandard."""
    with path.open("rb") as file:
        try:
            with xopen(file, "rb", threads=0) as stream:
                data = stream.read(MAX_BYTES + 1)
        except Exception as error:  # each format's library has errors of its own
            raise WordListError(_UNREADABLE) from error
    _check_size(len(data))
    return data


def unzip(data: bytes) -> dict[str, bytes]:
    """The files in a zip, by name."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            files = [info for info in archive.infolist() if not info.is_dir()]
            _check_size(sum(info.file_size for info in files))
            return {info.filename: archive.open(info).read(info.file_size) for info in files}
    except WordListError:
        raise
    except Exception as error:
        raise WordListError(_UNREADABLE) from error


def choose_member(members: dict[str, bytes], part: str | None) -> str:
    """The member that `part` names, or else the only one that could be the list."""
    names = [name for name in members if not _NOT_THE_LIST.search(name)]
    names = [name for name in names if name.endswith(".dic") and name[:-4] + ".aff" in members] or names
    chosen = names if part is None else [name for name in members if part in (name, PurePosixPath(name).name)]
    if len(chosen) == 1:
        return chosen[0]
    if not names:
        raise WordListError("the zip file has no words: there is no list in it.")
    raise WordListError(f"the zip file holds {', '.join(map(repr, names[:10]))}. Choose one with {PART}.")
