"""Check the inputs, run the notebooks, write the pages, and only then touch the output folder."""

import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from os import PathLike
from pathlib import Path
from typing import Any

from hivewalk.charts import Style, style_settings
from hivewalk.prose import series
from hivewalk.report import folder, pages, run
from hivewalk.report.notebooks import find_notebooks, read_notebook, write_unrun
from hivewalk.report.stored_pages import StoredPage, stored_pages
from hivewalk.words import KNOWN, load_with_flags

_FRESH = ".exports"  # where the notebooks write, each in a folder of its own


def build_report(
    out: str | PathLike[str],
    words: Sequence[str | PathLike[str] | Mapping[str, Any]] | None = None,
    *,
    mask: bool = True,
    only: Sequence[str] | None = None,
    style: Style | None = None,
    notebooks: str | PathLike[str] | None = None,
) -> Path:
    """Write the site into `out`, and return the path of its index.

    `words` are names, paths, or dicts of arguments for `load_words`; by default each notebook keeps its own.
    `only` chooses notebooks by number, and keeps the pages that `out` has of the others.
    `style` is what `charts.styled` takes. `notebooks` is a folder of notebooks to run, there, in place of ours.
    """
    out, home = Path(out).expanduser(), None if notebooks is None else Path(notebooks).expanduser().absolute()
    paths = find_notebooks(only, home)
    for path in paths:  # what is wrong with these is refused here, before any notebook starts
        read_notebook(path)
    parameters = _parameters(words or (), mask, style)

    files = [f"{path.stem}.html" for path in paths]
    with folder.replacing(out, ["index.html", "gallery.html", *files]) as draft:
        site = [one for one in stored_pages(out) if one.page.file not in files] if only else []
        draft.keep.update(name for one in site for name in one.exports)
        results = run.run_all(paths, parameters, draft.folder.resolve() / _FRESH, home)
        for result in results:
            exports, names = _move_exports(draft.folder, result.path.stem, site)
            copy = f"notebooks/{result.path.name}"
            write_unrun(result.path, draft.folder / copy)
            page = replace(pages.make_page(result, draft.folder, exports), notebook=copy)
            site.append(StoredPage(page, [*names, copy]))
        site.sort(key=lambda one: one.page.file)
        pages.write_site(draft.folder, [one.page for one in site])
        draft.pages.extend(map(asdict, site))
    _advise([one.page for one in site if one.page.file in files])
    return out / "index.html"


def _parameters(words: Sequence[Any], mask: bool, style: Style | None) -> dict[str, Any]:
    """Each list and style is read once here, so that a bad one is refused at once, and not in every notebook."""
    parameters: dict[str, Any] = {"MASK": mask}
    if style is not None:
        style_settings(style)
        parameters["STYLE"] = [_portable(one) for one in (style if isinstance(style, list | tuple) else [style])]
    for source in (dict(s) if isinstance(s, Mapping) else {"source": s} for s in words):
        load_with_flags(**source)
        parameters.setdefault("WORDS", []).append(source | {"source": _address(source["source"])})
    return parameters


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
    if lacking := sorted({name for page in built for name in (*page.unfetched, page.missing) if name}):
        print(
            f"Note: the report was made without {series(lacking)}. "
            f"Run `hivewalk fetch {' '.join(lacking)}`, and then the report again, for the whole of it.",
            file=sys.stderr,
        )


def _address(source: str | PathLike[str]) -> str:
    """A name or path that means the same in the kernel, whose working folder is not ours."""
    return str(source) if source in KNOWN else str(Path(source).expanduser().absolute())


def _portable(style: Any) -> Any:
    """One style as plain values that mean the same in the kernel."""
    if isinstance(style, Mapping):
        return json.loads(json.dumps(dict(style), default=str))  # matplotlib reads a cycler from its text
    file = Path(style).expanduser()
    return str(file.absolute()) if file.is_file() else str(style)
