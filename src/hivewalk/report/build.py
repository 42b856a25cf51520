"""Check the inputs, run the notebooks, write the pages, and only then touch the output folder."""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from os import PathLike
from pathlib import Path
from typing import Any

from hivewalk.charts import Style, style_settings
from hivewalk.prose import series
from hivewalk.report import folder, pages, run
from hivewalk.report.manifest import read_manifest
from hivewalk.report.notebooks import find_notebooks, read_notebook, write_unrun
from hivewalk.report.parameters import cell_of, chosen, defaults, rewritten
from hivewalk.report.stored_pages import StoredPage, stored_pages
from hivewalk.words import KNOWN, load_with_flags, mask as masked

_FRESH = ".exports"  # where the notebooks write, each in a folder of its own


def build_report(
    out: str | PathLike[str],
    words: Sequence[str | PathLike[str] | Mapping[str, Any]] | None = None,
    *,
    mask: bool = True,
    only: Sequence[str] | None = None,
    style: Style | None = None,
    notebooks: str | PathLike[str] | None = None,
    parameters: Mapping[str, Any] | None = None,
    title: str | None = None,
) -> Path:
    """Write the site into `out`, and return the path of its index.

    `words` are names, paths, or dicts of arguments for `load_words`; by default each notebook keeps its own.
    `only` chooses notebooks by number, and keeps the pages that `out` has of the others, and its `title`.
    `style` is what `charts.styled` takes. `notebooks` is a folder of notebooks to run, there, in place of ours.
    `parameters` go to each notebook that has their names. Text is read as `-p` reads it; other values are as they are.
    """
    out, home = Path(out).expanduser(), None if notebooks is None else Path(notebooks).expanduser().absolute()
    unrun = {path: read_notebook(path) for path in find_notebooks(only, home)}
    changes = dict(zip(unrun, chosen(parameters or {}, list(unrun.values())), strict=True))
    sources = [dict(one) if isinstance(one, Mapping) else {"source": one} for one in words or ()]
    style_settings(style)  # a bad style or list is refused here, at once, and not in every notebook
    for source in sources:
        load_with_flags(**source)
    flags = _flags(sources, style, _in_full) | {"MASK": mask}
    shown = _flags(sources, style, _for_a_page) | ({} if mask else {"MASK": False})
    inputs = [defaults(unrun[path]) | changes[path] | flags for path in unrun]
    folder.check_inputs(out, [*map(_in_full, unrun), *inputs], home)

    files = [f"{path.stem}.html" for path in unrun]
    with folder.replacing(out, ["index.html", "gallery.html", *files]) as draft:
        site = [one for one in stored_pages(out) if one.page.file not in files] if only else []
        draft.keep.update(name for one in site for name in one.exports)
        draft.about["title"] = read_manifest(out).title if title is None and only else title or ""
        for result in run.run_all(list(unrun), flags, draft.folder.resolve() / _FRESH, home, changes):
            exports, names = _move_exports(draft.folder, result.path.stem, site)
            changed, copy = changes[result.path] | shown, f"notebooks/{result.path.name}"
            if cell := cell_of(unrun[result.path]):
                cell.source = rewritten(cell.source, changed)
                cell_of(result.notebook).source = masked(cell.source) if mask else cell.source
            write_unrun(unrun[result.path], draft.folder / copy)
            page = replace(pages.make_page(result, draft.folder, exports), changed=tuple(changed) if cell else ())
            site.append(StoredPage(replace(page, notebook=copy), [*names, copy]))
        site.sort(key=lambda one: one.page.file)
        saved = {one.page.file: one.exports for one in site}
        pages.write_site(draft.folder, [one.page for one in site], saved, draft.about["title"])
        draft.about["pages"] = list(map(asdict, site))
    _advise([one.page for one in site if one.page.file in files])
    return out / "index.html"


def _flags(sources: list[dict[str, Any]], style: Any, address: Callable[[Any], str]) -> dict[str, Any]:
    """WORDS and STYLE, if they are given, as plain values, with each file by its `address`."""

    def portable(one: Any) -> Any:
        if isinstance(one, Mapping):
            return json.loads(json.dumps(dict(one), default=str))  # matplotlib reads a cycler from its text
        return address(one) if Path(str(one)).expanduser().is_file() else str(one)

    words = [one if one["source"] in KNOWN else one | {"source": address(one["source"])} for one in sources]
    styles = [] if style is None else list(map(portable, style if isinstance(style, list | tuple) else [style]))
    return {name: value for name, value in {"WORDS": words, "STYLE": styles}.items() if value}


def _in_full(file: Any) -> str:
    """It means the same in a kernel whose folder is not ours."""
    return str(Path(file).expanduser().absolute())


def _for_a_page(file: Any) -> str:
    """It tells nothing of this machine."""
    return Path(file).name if Path(file).is_absolute() else str(file)


def _move_exports(site: Path, stem: str, others: list[StoredPage]) -> tuple[str, list[str]]:
    """Put a notebook's files in charts/; or in a folder there, if another page has one of their names.

    Returns that folder and the files, both as paths from the site's.
    """
    fresh = site / _FRESH / stem
    names = sorted(path.relative_to(fresh).as_posix() for path in fresh.rglob("*") if path.is_file())
    taken = {name.casefold() for one in others for name in one.exports}
    clashes = any(f"{pages.EXPORTS}/{name}".casefold() in taken for name in names)
    exports = f"{pages.EXPORTS}/{stem}" if clashes else pages.EXPORTS
    for name in names:
        (site / exports / name).parent.mkdir(parents=True, exist_ok=True)
        (fresh / name).rename(site / exports / name)
    return exports, [f"{exports}/{name}" for name in names]


def _advise(built: list[pages.Page]) -> None:
    """The site's readers cannot fetch data, so only the person who builds it is told to."""
    for page in built:
        if page.stop:
            print(f"Note: {Path(page.file).stem} stopped early: {page.stop}", file=sys.stderr)
    if lacking := pages.lacking(built):
        print(
            f"Note: the report was made without {series(lacking)}. "
            f"Run `hivewalk fetch {' '.join(lacking)}`, and then the report again, for the whole of it.",
            file=sys.stderr,
        )
