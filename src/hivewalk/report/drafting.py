"""Putting a report's pages and files into its draft, beside those of earlier runs."""

from collections.abc import Collection
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from hivewalk.errors import BadValueError
from hivewalk.publish import is_record
from hivewalk.report import folder, pages, paths, run
from hivewalk.report.articles import write_article
from hivewalk.report.manifest import read_manifest
from hivewalk.report.notebooks import write_unrun
from hivewalk.report.parameters import cell_of, rewritten
from hivewalk.report.stored_pages import StoredPage, stored_pages
from hivewalk.words import mask as masked

FRESH = ".exports"  # where the notebooks write, each in a folder of its own


def copy_of(notebook: Path) -> str:
    return f"notebooks/{notebook.name}"


def pages_to_start_from(out: Path, running: Collection[str], is_partial: bool) -> dict[str, StoredPage]:
    """By file. A whole report keeps only the pages that it runs again, and can do without those if they are damaged."""
    try:
        return {one.page.file: one for one in stored_pages(out) if is_partial or one.page.file in running}
    except BadValueError:
        if is_partial:
            raise
        return {}


def add_page(
    result: run.Result,
    unrun: Any,
    draft: Path,
    site: dict[str, StoredPage],
    *,
    shown: dict[str, Any],
    given: list[Any],
    mask: bool,
) -> None:
    """Put a notebook's page in `site`, and its files in the draft. Those of its earlier page that it did not make stay.

    `shown` are its changed parameters, as the page is to have them. No path among those `given` to it is published.
    """
    file, copy = f"{result.path.stem}.html", copy_of(result.path)
    exports, names = _move_exports(draft, result.path.stem, [site[other] for other in site if other != file])
    if cell := cell_of(unrun):
        cell.source = rewritten(cell.source, paths.published(shown))
        cell_of(result.notebook).source = masked(cell.source) if mask else cell.source
    write_unrun(unrun, draft / copy)
    names.append(copy)
    page = paths.without_paths(pages.make_page(result, draft, exports), paths.texts_in(given))
    if not page.missing:
        page = replace(page, article=f"articles/{result.path.stem}.zip")
        write_article(page, [masked(one) if mask else one for one in result.credits], draft)
        names.append(page.article)
    earlier = sorted({*site[file].exports} - {*names}) if file in site else []
    page = replace(page, changed=tuple(shown) if cell else (), notebook=copy, earlier=tuple(earlier))
    site[file] = StoredPage(page, [*names, *earlier])


def write_site(draft: folder.Draft, out: Path, site: dict[str, StoredPage], title: str) -> None:
    """Of the last report's files, only its pages and its manual can go. All the downloads stay."""
    stored = [site[file] for file in sorted(site)]
    draft.keep.update(name for name in read_manifest(out).files if "/" in name and not name.startswith("docs/"))
    strays = sorted(draft.keep.difference(*(one.exports for one in stored)))
    saved = {one.page.file: one.exports for one in stored}
    pages.write_site(draft.folder, [one.page for one in stored], saved, title, strays)
    draft.about.update(title=title, pages=list(map(asdict, stored)))


def _move_exports(site: Path, stem: str, others: list[StoredPage]) -> tuple[str, list[str]]:
    """Put a notebook's files in charts/; or in a folder there, if another page has one of their names.

    Returns that folder and the files, both as paths from the site's.
    """
    fresh = site / FRESH / stem
    names = [name for name in folder.files_in(fresh) if not is_record(name)]
    taken = {name.casefold() for one in others for name in one.exports}
    clashes = any(f"{pages.EXPORTS}/{name}".casefold() in taken for name in names)
    exports = f"{pages.EXPORTS}/{stem}" if clashes else pages.EXPORTS
    for name in names:
        (site / exports / name).parent.mkdir(parents=True, exist_ok=True)
        (fresh / name).rename(site / exports / name)
    return exports, [f"{exports}/{name}" for name in names]
