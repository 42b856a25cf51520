"""The record in a report's folder of what the report wrote.

Format 1 lists the `files`. Format 2 adds the `pages`, each with its blocks and its exported files, so that a later
report of other notebooks can keep them and still write a true index and gallery. Format 3 adds each page's
`notebook` and each block's `is_cover`, which are empty and false in a page of format 2. Format 4 adds each page's
`stop` and `group` and each block's `is_headline`, which are likewise empty and false in an earlier page.
Format 5 adds the site's `title` and the names of each page's `changed` parameters, which are empty in an earlier one.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hivewalk.errors import BadValueError

MANIFEST = ".hivewalk-report.json"
FORMAT = 5


@dataclass(frozen=True)
class Manifest:
    """`files` are those that are still in the folder. `pages` is None for format 1."""

    files: set[str] = field(default_factory=set)
    pages: list[dict[str, Any]] | None = None
    title: str = ""


def read_manifest(out: Path) -> Manifest:
    if not (out / MANIFEST).exists():
        return Manifest()
    try:
        stored = json.loads((out / MANIFEST).read_text(encoding="utf-8"))
        is_known = stored.get("format", 1) <= FORMAT
        names = stored["files"] if is_known else []
        files = {name for name in names if (out / name).is_file() and out.resolve() in (out / name).resolve().parents}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise BadValueError(f"{out / MANIFEST} is damaged. Choose another folder with --out.") from error
    if not is_known:
        raise BadValueError(
            f"a later hivewalk wrote the report in {out}. Upgrade, or choose another folder with --out."
        )
    return Manifest(files, stored.get("pages"), stored.get("title", ""))


def write_manifest(folder: Path, files: list[str], pages: Sequence[dict[str, Any]] = (), title: str = "") -> None:
    stored = {"format": FORMAT, "title": title, "files": files, "pages": pages}
    (folder / MANIFEST).write_text(json.dumps(stored, indent=1), encoding="utf-8")
