"""Check the inputs, run the notebooks, write the pages, and only then touch the output folder."""

import json
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from hivewalk.charts import Style, style_settings
from hivewalk.flags import load_with_flags
from hivewalk.report import folder, pages, run
from hivewalk.words import KNOWN


def build_report(
    out: str | PathLike[str],
    words: Sequence[str | PathLike[str] | Mapping[str, Any]] | None = None,
    *,
    mask: bool = True,
    only: Sequence[str] | None = None,
    style: Style | None = None,
) -> Path:
    """Write the site into `out`, and return the path of its index.

    `words` are names, paths, or dicts of arguments for `load_words`; by default each notebook keeps its own.
    `only` chooses notebooks by number. `style` is what `charts.styled` takes.
    """
    notebooks = run.find_notebooks(only)
    style_settings(style)  # a bad one is refused here, and not in every notebook
    sources = [dict(s) if isinstance(s, Mapping) else {"source": s} for s in words or ()]
    names = [load_with_flags(**source).name for source in sources]
    parameters: dict[str, Any] = {"MASK": mask}
    if style is not None:
        parameters["STYLE"] = [_portable(one) for one in (style if isinstance(style, list | tuple) else [style])]
    if sources:
        parameters["WORDS"] = [source | {"source": _address(source["source"])} for source in sources]

    out = Path(out)
    with folder.replacing(out, pages.names(notebooks)) as staging:
        parameters["EXPORT"] = str(staging.resolve() / pages.EXPORTS)
        pages.write_site(staging, run.run_all(notebooks, parameters), names)
    return out / "index.html"


def _address(source: str | PathLike[str]) -> str:
    """A name or path that means the same in the kernel, whose working folder is not ours."""
    return str(source) if source in KNOWN else str(Path(source).expanduser().absolute())


def _portable(style: Any) -> Any:
    """One style as plain values that mean the same in the kernel."""
    if isinstance(style, Mapping):
        return json.loads(json.dumps(dict(style), default=str))  # matplotlib reads a cycler from its text
    file = Path(style).expanduser()
    return str(file.absolute()) if file.is_file() else str(style)
