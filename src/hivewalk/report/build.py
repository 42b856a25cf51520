"""Check the inputs, run the notebooks, write the pages, and only then touch the output folder."""

import json
import shutil
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from hivewalk.errors import BadValueError
from hivewalk.prose import series
from hivewalk.publish import Style, style_settings
from hivewalk.report import drafting, folder, front_matter, pages, paths, run, stars
from hivewalk.report.manifest import read_manifest
from hivewalk.report.notebooks import find_notebooks, read_notebook
from hivewalk.report.parameters import chosen, defaults
from hivewalk.report.unmasked import earlier_exports, unmasked_files
from hivewalk.words import KNOWN, load_with_flags


def build_report(
    out: str | PathLike[str],
    words: Sequence[str | PathLike[str] | Mapping[str, Any]] | None = None,
    *,
    mask: bool = True,
    only: Sequence[str] | None = None,
    style: Style | None = None,
    notebooks: str | PathLike[str] | None = None,
    parameters: Mapping[str, Any] | Iterable[tuple[str, Any]] | None = None,
    title: str | None = None,
) -> Path:
    """Write the site into `out`, and return the path of its index.

    `words` are names, paths, or dicts of arguments for `load_words`; by default each notebook keeps its own.
    `only` chooses notebooks by number, and keeps the pages that `out` has of the others, and its `title`.
    `style` is what `charts.styled` takes. `notebooks` is a folder of notebooks to run, there, in place of ours.
    `parameters` go to each notebook that has their names. Text is read as `-p` reads it; other values are as they are.
    If a notebook that gets one stops, its earlier page stays, the others are written, and there is a ValueError.
    With `mask`, the files of earlier unmasked runs are moved to a folder beside `out`, and their pages cannot be kept.
    """
    out, home = Path(out).expanduser(), None if notebooks is None else Path(notebooks).expanduser().absolute()
    unrun = {path: read_notebook(path) for path in find_notebooks(only, home)}
    for path, notebook in unrun.items():
        front_matter.split_off(notebook.cells, path.name)  # if it is bad, it is refused at once
    given = parameters.items() if isinstance(parameters, Mapping) else parameters or ()
    changes = dict(zip(unrun, chosen(given, list(unrun.values()), home or Path()), strict=True))
    sources = [dict(one) if isinstance(one, Mapping) else {"source": one} for one in words or ()]
    style_settings(style)  # a bad style or list is refused here, at once, and not in every notebook
    for source in sources:
        load_with_flags(**source)
    flags = _flags(sources, style, _in_full) | {"MASK": mask}
    shown = _flags(sources, style, str) | ({} if mask else {"MASK": False})
    values = [defaults(unrun[path]) | changes[path] | flags for path in unrun]
    inputs = [*unrun, *paths.files_among(values, home or Path())]

    files = {path: f"{path.stem}.html" for path in unrun}
    expected = ["index.html", "gallery.html", *files.values(), *map(drafting.copy_of, unrun)]
    with folder.replacing(out, expected, inputs) as draft:
        unmasked = unmasked_files(out)
        draft.withdraw.update(unmasked if mask else ())
        site = drafting.pages_to_start_from(out, files.values(), bool(only), draft.withdraw)
        fresh = draft.folder.resolve() / drafting.FRESH
        earlier = earlier_exports(out.resolve(), draft.withdraw, scratch=fresh / ".earlier")
        results = run.run_all(list(unrun), flags, fresh, home, changes, earlier)
        _print_warnings(results, told=[Path(source["source"]).name for source in sources])
        failed = [result for result in results if result.is_failure and changes[result.path]]
        if len(failed) == len(results) or any(files[result.path] in draft.withdraw for result in failed):
            raise _stopped(failed)
        built = [result for result in results if result not in failed]
        if mask:
            drafting.mask_kept_pages(site, remade={files[result.path] for result in built})
        for result in built:
            own, notebook = changes[result.path], unrun[result.path]
            private = [own, flags, str(fresh)]
            drafting.add_page(result, notebook, draft, site, shown=own | shown, given=private, mask=mask)
        shutil.rmtree(fresh, ignore_errors=True)
        if not mask:
            made = {files[result.path] for result in built} | drafting.new_files(draft, out)
            draft.about["unmasked"] = unmasked | made
        heading = read_manifest(out).title if title is None and only else title or ""
        drafting.write_site(draft, out, site, stars.in_text(heading) if mask else heading)
    _advise([site[files[result.path]].page for result in built])
    if failed:
        raise _stopped(failed)
    return out / "index.html"


def _flags(sources: list[dict[str, Any]], style: Any, address: Callable[[Any], str]) -> dict[str, Any]:
    """WORDS and STYLE, if they are given, as plain values, with each file by its `address`."""

    def portable(one: Any) -> Any:
        if isinstance(one, Mapping):
            return json.loads(json.dumps(dict(one), default=str))  # matplotlib reads a cycler from its text
        return address(one) if Path(str(one)).expanduser().is_file() else str(one)

    placed = [one if one["source"] in KNOWN else one | {"source": address(one["source"])} for one in sources]
    words = [one["source"] if len(one) == 1 else one for one in placed]
    styles = [] if style is None else list(map(portable, style if isinstance(style, list | tuple) else [style]))
    return {name: value for name, value in {"WORDS": words, "STYLE": styles}.items() if value}


def _in_full(file: Any) -> str:
    """It means the same in a kernel whose folder is not ours."""
    return str(Path(file).expanduser().absolute())


def _print_warnings(results: list[run.Result], told: list[str]) -> None:
    """Each once, with the first notebook that raised it. Those about the lists in `told` were printed at the start."""
    first = {text: result.path.stem for result in reversed(results) for text in result.warnings}
    for text, notebook in sorted(first.items(), key=lambda pair: pair[1]):
        if text.partition(": kept ")[0] not in told:
            drafting.warn(notebook, text)


def _stopped(failed: list[run.Result]) -> BadValueError:
    causes = " ".join(f"{result.path.stem} stopped: {result.stop}" for result in failed)
    return BadValueError(f"{causes} What the site had from {'it' if len(failed) == 1 else 'them'} is as it was.")


def _advise(built: list[pages.Page]) -> None:
    """The site's readers cannot fetch data, so only the person who builds it is told to."""
    for page in built:
        if page.stop:
            print(f"Note: {Path(page.file).stem} stopped early: {page.stop}", file=sys.stderr)
    if lacking := pages.lacking(built):
        names = " ".join(lacking).replace("times-archive", "times-archive times-history")
        print(
            f"Note: the report was made without {series(lacking)}. "
            f"Run `hivewalk fetch {names}`, and then the report again, for the whole of it.",
            file=sys.stderr,
        )
