"""The record in a report's folder of what the report wrote.

Format 1 lists the `files`. Format 2 adds the `pages`, each with its blocks and its exported files, so that a later
report of other notebooks can keep them and still write a true index and gallery. Format 3 adds each page's
`notebook` and each block's `is_cover`, which are empty and false in a page of format 2. Format 4 adds each page's
`stop` and `group` and each block's `is_headline`, which are likewise empty and false in an earlier page.
Format 5 adds the site's `title` and the names of each page's `changed` parameters, which are empty in an earlier one.
Format 6 makes `files` a mapping to their digests, and adds each page's `earlier` files and `article`, and each
block's `is_folded`, which are empty and false in an older page.
Format 7 adds the files that are `unmasked`, which unmasked.py works out for an older site, and the `versions` of each
page's lists, which are empty in an older page.
Format 8 adds each page's `verdict`, `front_matter` and `earlier_answers`, and each block's `markdown`,
`is_notebook_only` and `has_answers`. The last is `is_folded` in an older page, and the others are empty and false.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hivewalk import publish
from hivewalk.errors import BadValueError

MANIFEST = ".hivewalk-report.json"
FORMAT = 8
_WRITING_SECONDS = 2  # a report's files are older than its pages, or in a copy of the site very little newer


@dataclass(frozen=True)
class Manifest:
    """`files` are those that are still in the folder, with their digests as written.

    `pages` is None for format 1, and `unmasked` for formats before 7.
    """

    files: dict[str, str] = field(default_factory=dict)
    pages: list[dict[str, Any]] | None = None
    title: str = ""
    unmasked: list[str] | None = None
    format: int = FORMAT


def digest(file: Path) -> str:
    return publish.digest(file.read_bytes())


def read_manifest(out: Path) -> Manifest:
    if not (out / MANIFEST).exists():
        return Manifest()
    try:
        stored = json.loads((out / MANIFEST).read_text(encoding="utf-8"))
        is_known = stored.get("format", 1) <= FORMAT
        listed = stored["files"] if is_known else []
        names = [name for name in listed if (out / name).is_file() and out.resolve() in (out / name).resolve().parents]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise BadValueError(f"{out / MANIFEST} is damaged. Choose another folder with --out.") from error
    if not is_known:
        raise BadValueError(
            f"a later hivewalk wrote the report in {out}. Upgrade, or choose another folder with --out."
        )
    files = {name: listed[name] for name in names} if isinstance(listed, dict) else _digests_by_date(out, names)
    unmasked = [name for name in stored["unmasked"] if name in files] if "unmasked" in stored else None
    return Manifest(files, stored.get("pages"), stored.get("title", ""), unmasked, stored.get("format", 1))


def _digests_by_date(out: Path, names: Collection[str]) -> dict[str, str]:
    """Before format 6, only its date tells that a file was edited. Such a file gets a digest that matches nothing."""
    dates = {name: (out / name).stat().st_mtime for name in (MANIFEST, *names)}
    written = max(dates[MANIFEST], dates.get("index.html", 0)) + _WRITING_SECONDS
    return {name: digest(out / name) if dates[name] <= written else "" for name in names}


def write_manifest(
    folder: Path,
    files: Mapping[str, str],
    pages: Sequence[dict[str, Any]] = (),
    title: str = "",
    unmasked: Collection[str] = (),
) -> None:
    stored = {"format": FORMAT, "title": title, "files": dict(sorted(files.items())), "pages": pages}
    stored["unmasked"] = sorted(name for name in unmasked if name in files)
    (folder / MANIFEST).write_text(json.dumps(stored, indent=1), encoding="utf-8")
