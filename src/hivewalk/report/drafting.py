"""Putting a report's pages and files into its draft, beside those of earlier runs."""

import sys
from collections.abc import Collection
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from hivewalk.errors import BadValueError
from hivewalk.prose import series
from hivewalk.report import folder, masking, pages, paths, removing, run, stars
from hivewalk.report.articles import write_article
from hivewalk.report.linked_files import LINKED
from hivewalk.report.losses import losses
from hivewalk.report.making import make_page
from hivewalk.report.manifest import digest, read_manifest
from hivewalk.report.notebooks import write_unrun
from hivewalk.report.parameters import cell_of, rewritten
from hivewalk.report.site import write_site as write_html
from hivewalk.report.stored_pages import StoredPage, stored_pages

FRESH = ".exports"  # where the notebooks write, each in a folder of its own


def copy_of(notebook: Path) -> str:
    return f"notebooks/{notebook.name}"


def pages_to_start_from(
    out: Path, running: Collection[str], is_partial: bool, withdrawn: Collection[str]
) -> dict[str, StoredPage]:
    """By file. A whole report keeps only the pages that it runs again, and can do without those if they are damaged."""
    try:
        site = {one.page.file: one for one in stored_pages(out, withdrawn) if is_partial or one.page.file in running}
    except BadValueError:
        if is_partial:
            raise
        return {}
    if unmasked := [Path(file).stem for file in site if file in withdrawn and file not in running]:
        raise BadValueError(
            f"{out} has pages that were made with --no-mask, which a masked report cannot keep: {series(unmasked)}. "
            "Add them to --only, or leave out --only; or add --no-mask."
        )
    return site


def mask_kept_pages(site: dict[str, StoredPage], remade: Collection[str]) -> None:
    """One may date from before printed text was masked."""
    for file in site.keys() - remade:
        site[file] = replace(site[file], page=masking.masked_page(site[file].page))


def add_page(
    result: run.Result,
    unrun: Any,
    draft: folder.Draft,
    site: dict[str, StoredPage],
    *,
    shown: dict[str, Any],
    given: list[Any],
    mask: bool,
) -> None:
    """Put a notebook's page in `site`, and its files in the draft. Those of its earlier page that it did not make stay.

    `shown` are its changed parameters, as the page is to have them. No path among those `given` to it is published.
    """
    stem = result.path.stem
    file, copy, fresh = f"{stem}.html", copy_of(result.path), draft.folder / FRESH / stem
    if cell := cell_of(unrun):
        cell.source = cell_of(result.notebook).source = rewritten(cell.source, paths.published(shown))
    for sentence in losses(result.notebook, result.path.name):
        warn(stem, sentence)
    removed = removing.removed_files(result.notebook)
    result = replace(result, notebook=removing.without_removed(result.notebook))
    unrun = removing.without_removed_prose(unrun)
    for name in removed.intersection(folder.files_in(fresh)):
        (fresh / name).unlink()
    if mask:
        masking.mask_exports(fresh, whole=_saved_whole(result, fresh))
        masking.mask_sources(unrun)

    exports, names = _move_exports(draft.folder, stem, [site[other] for other in site if other != file])
    write_unrun(unrun, draft.folder / copy)
    names.append(copy)
    page = paths.without_paths(make_page(result, draft.folder, exports), paths.texts_in(given))
    linked = draft.folder / LINKED / stem
    names += [f"{LINKED}/{stem}/{name}" for name in folder.files_in(linked)]
    if mask:
        page = masking.masked_page(page)
        masking.mask_contents(linked)
    if not page.missing:
        page = replace(page, article=f"articles/{stem}.zip")
        lost = write_article(page, [stars.in_text(one) if mask else one for one in result.credits], draft.folder)
        for path in lost:
            warn(stem, f"the article links to {path}, which is not in its zip.")
        names.append(page.article)
    older = {*site[file].exports} - {*names} if file in site else set()
    older = {name for name in older if not name.startswith(f"{LINKED}/")}  # copies, which go with their links
    draft.withdraw.update(name for name in older if Path(name).name in removed)
    earlier = sorted(older - draft.withdraw)
    page = replace(page, changed=tuple(shown) if cell else (), notebook=copy, earlier=tuple(earlier))
    if file in site:
        page = replace(page, earlier_answers=tuple(sorted(site[file].page.answers.intersection(map(quote, earlier)))))
    site[file] = StoredPage(page, [*names, *earlier])


def warn(notebook: str, sentence: str) -> None:
    print(f"Warning from {notebook}: {sentence}", file=sys.stderr)


def _saved_whole(result: run.Result, fresh: Path) -> set[str]:
    """The files of `show.save_lists` and `show.keep`, which are published byte for byte."""
    outputs = [output for cell in result.notebook.cells for output in cell.get("outputs", ())]
    saved = {name for output in outputs for name in run.about(output).get("files", ())}
    for name in sorted(saved.intersection(folder.files_in(fresh))):
        if masking.needs_masking(fresh / name):
            warn(result.path.stem, f"{name} is saved whole, with offensive words.")
    return saved


def write_site(draft: folder.Draft, out: Path, site: dict[str, StoredPage], title: str) -> None:
    """Of the last report's files, only pages and copies of linked files can go. Downloads stay, or are withdrawn."""
    stored = [site[file] for file in sorted(site)]
    in_use = {name for one in stored for name in one.exports}
    for name in read_manifest(out).files:
        if name in in_use or ("/" in name and not name.startswith(("docs/", f"{LINKED}/"))):
            draft.keep.add(name)
    strays = sorted(draft.keep.difference(draft.withdraw, *(one.exports for one in stored)))
    saved = {one.page.file: one.exports for one in stored}
    write_html(draft.folder, [one.page for one in stored], saved, title, strays)
    draft.about.update(title=title, pages=list(map(asdict, stored)))


def new_files(draft: folder.Draft, out: Path) -> set[str]:
    """The files in the draft that the site does not already have, just as they are."""
    old = read_manifest(out).files
    return {name for name in folder.files_in(draft.folder) if digest(draft.folder / name) != old.get(name)}


def _move_exports(site: Path, stem: str, others: list[StoredPage]) -> tuple[str, list[str]]:
    """Put a notebook's files in charts/; or in a folder there, if another page has one of their names.

    Returns that folder and the files, both as paths from the site's. Hidden files are left behind.
    """
    fresh = site / FRESH / stem
    names = [name for name in folder.files_in(fresh) if "/." not in f"/{name}"]
    taken = {name.casefold() for one in others for name in one.exports}
    clashes = any(f"{pages.EXPORTS}/{name}".casefold() in taken for name in names)
    exports = f"{pages.EXPORTS}/{stem}" if clashes else pages.EXPORTS
    for name in names:
        (site / exports / name).parent.mkdir(parents=True, exist_ok=True)
        (fresh / name).rename(site / exports / name)
    return exports, [f"{exports}/{name}" for name in names]
