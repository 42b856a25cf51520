"""The files that a notebook's prose links to or shows. The site gets a copy of each, and so does the article."""

import os
from base64 import b64decode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup

from hivewalk.report.links import is_our_page, path_in

LINKED = "linked"
_ATTACHED = "attachment:"
Attachments = Mapping[str, Mapping[str, str]]


def key_of(address: str) -> str:
    """What a file is known by, however its address is spelt."""
    return unquote(address) if address.startswith(_ATTACHED) else path_in(address)


def plain_name(key: str) -> str:
    """Its own path, if that stays within a folder and in view. Otherwise just its name."""
    path = PurePosixPath(key.removeprefix(_ATTACHED).replace("\\", "/"))
    if path.is_absolute() or any(part.startswith(".") or ":" in part for part in path.parts):
        return path.name.lstrip(".").replace(":", "-") or "file"
    return path.as_posix()


def numbered(name: str, number: int) -> str:
    stem, suffix = os.path.splitext(name)  # noqa: PTH122 (the name may have folders)
    return name if number == 1 else f"{stem}-{number}{suffix}"


def pointed_at(html: str, copies: Mapping[str, str]) -> str:
    """With its links and pictures leading to the copies. A picture that has none gives way to its alt text."""
    soup: Any = BeautifulSoup(html, "html.parser")
    for attribute in ("href", "src"):
        for tag in soup(attrs={attribute: True}):
            key = key_of(tag[attribute])
            if key in copies:
                tag[attribute] = copies[key] + "".join(tag[attribute].partition("#")[1:])
            elif key and tag.name == "img":
                tag.replace_with(tag.get("alt", ""))
    return str(soup)


@dataclass(frozen=True)
class Files:
    """Those of one notebook. A path is looked for beside the notebook, and then among its `exports`."""

    notebook: Path
    site: Path
    exports: str

    def copied(self, addresses: Iterable[str], attachments: Attachments) -> dict[str, str]:
        """The address of each file's copy on the site, by the file's key."""
        keys = dict.fromkeys(key_of(address) for address in addresses if not is_our_page(address))
        return {key: quote(name) for key in keys if key and (name := self._copy(key, attachments))}

    def _copy(self, key: str, attachments: Attachments) -> str:
        """Its path from the site's folder, or nothing if there is no such file."""
        if key.startswith(_ATTACHED):
            forms = attachments.get(key.removeprefix(_ATTACHED), {})
            encoded = next(iter(forms.values()), "")
            content = encoded.encode() if encoded.lstrip().startswith("<") else b64decode(encoded)
            return self._saved(plain_name(key), content) if content else ""
        if os.path.isfile(file := self.notebook.parent / key):  # noqa: PTH113 (Path raises for too long a name)
            return self._saved(plain_name(key), file.read_bytes())
        exported = f"{self.exports}/{key}"
        return exported if key == plain_name(key) and os.path.isfile(self.site / exported) else ""  # noqa: PTH113

    def _saved(self, name: str, content: bytes) -> str:
        """Under a number, if another file has its name: Jupyter calls every pasted picture image.png."""
        copies = (self.site / LINKED / self.notebook.stem / numbered(name, number) for number in count(1))
        copy = next(one for one in copies if not one.exists() or one.read_bytes() == content)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)
        return copy.relative_to(self.site).as_posix()
