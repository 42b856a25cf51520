"""The files of an earlier report that a masked one may not publish."""

import re
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from hivewalk.errors import BadValueError
from hivewalk.report.manifest import read_manifest
from hivewalk.report.masking import masked_block, needs_masking
from hivewalk.report.pages import EXPORTS, Page
from hivewalk.report.stored_pages import stored_pages

_RECORDS_THE_FLAG = 5  # from this format on, MASK is among the changed parameters of an unmasked page


def unmasked_files(out: Path) -> set[str]:
    """Its pages are among them. Before format 7 there is no list, so the pages and the files themselves must tell.

    A picture cannot be read, and goes with the data and alt text that were exported beside it.
    """
    manifest = read_manifest(out)
    if manifest.unmasked is not None:
        return set(manifest.unmasked)
    downloads = [name for name in manifest.files if name.startswith((f"{EXPORTS}/", "articles/", "notebooks/"))]
    stems = {_stem(name) for name in downloads if needs_masking(out / name)}
    found = {name for name in downloads if _stem(name) in stems}
    with suppress(BadValueError):  # damaged pages are never kept
        for one in stored_pages(out):
            if _was_unmasked(one.page, manifest.format, found):
                found |= {one.page.file, *one.exports} - {*one.page.earlier}
    return found


def _stem(name: str) -> str:
    return re.sub(r"(-slide|-answers|-two-letters)?\.\w+$", "", name)


def _was_unmasked(page: Page, version: int, offensive_files: Collection[str]) -> bool:
    """Printed text and prose are no evidence, since a masked run of that time left them alone too."""
    pictures = [block for block in page.blocks if block.kind == "picture"]
    if "MASK" in page.changed or any(unquote(file) in offensive_files for one in pictures for _, file in one.downloads):
        return True
    results = [block for block in page.blocks if block.kind in ("html", "finding", "picture")]
    return version < _RECORDS_THE_FLAG and any(masked_block(block) != block for block in results)


def earlier_exports(out: Path, leaving: Collection[str], scratch: Path) -> Path:
    """A folder of the site's downloads, without those that are leaving, so that their names count as free."""
    if not leaving or not (out / EXPORTS).is_dir():
        return out / EXPORTS

    def ignored(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if Path(folder, name).relative_to(out).as_posix() in leaving]

    return shutil.copytree(out / EXPORTS, scratch, ignore=ignored)
