"""Setting up a notebook, and showing and exporting its results."""

import os
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from IPython import get_ipython
from IPython.display import display

import hivewalk.charts as charts
from hivewalk.bee import Hints, Progress
from hivewalk.errors import BadValueError
from hivewalk.notebook.previous import keeper_of
from hivewalk.notebook.sentences import capitals, paragraph, say
from hivewalk.notebook.stopping import stop_briefly
from hivewalk.notebook.table_display import table_html, table_text
from hivewalk.words import mask, set_masking

DEFAULT_FOLDER = "figures"


def start(
    mask: bool = True,
    export: str | PathLike[str] | bool | None = None,
    style: charts.Style | None = None,
    *,
    set_aside: bool = False,
) -> "Show":
    """Set up a notebook, and return its `show(result, name)`.

    From here on, every table that the notebook displays is masked, unless `mask` is False, and every plot is in
    hivewalk's style, with `style` laid over it. `show` exports to the folder `export`; True means "figures".
    Whatever hivewalk refuses stops the run with one sentence, and no traceback.

    With `set_aside`, a new value for a parameter moves every earlier result into `previous`.
    """
    if shell := get_ipython():
        stop_briefly(shell, None)  # `export` itself may be refused
    folder = _folder(export)
    show = Show(folder, style=None if shell else style)
    if shell and set_aside:
        keeper_of(shell).check()  # this very cell may have changed a parameter
        keeper_of(shell).show = show
    if shell:
        stop_briefly(shell, folder)
        _running(shell)
        plt.get_backend()  # the backend sets itself up at first use, which the end of a `styled` block would undo
        charts.use_style(style)
        formatters = shell.display_formatter.formatters
        formatters["text/html"].for_type(pd.DataFrame, table_html)
        for kind in (pd.DataFrame, pd.Series):
            formatters["text/plain"].for_type(kind, lambda table, printer, _: printer.text(table_text(table)))
    elif style is not None:
        charts.style_settings(style)  # refuses a bad one
    set_masking(mask)
    if folder is not None:
        paragraph(f"Charts and tables are saved in {folder.absolute()}", "{}", {"hivewalk": {"local": True}})
    return show


@cache
def _running(shell: Any) -> dict[str, Any]:
    """The `cell` that is running, known by its id or else its text, and the number of this `run` of a cell."""
    now: dict[str, Any] = {"cell": "", "run": 0}
    shell.events.register("pre_run_cell", lambda to: now.update(cell=to.cell_id or to.raw_cell, run=now["run"] + 1))
    return now


def _folder(export: object) -> Path | None:
    if export is None or export is False or export == "":
        return None
    if export is True:
        return Path(DEFAULT_FOLDER).absolute()
    if not isinstance(export, str | PathLike):
        raise BadValueError(f'EXPORT must be True, False or a folder such as "figures", not {export!r}.')
    folder = Path(os.path.expanduser(export)).absolute()  # noqa: PTH111 (Path.expanduser raises for unknown users)
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise BadValueError(f"{nearest} is a file. Set EXPORT to a folder.")
    if not os.access(nearest, os.W_OK):
        raise BadValueError(f"nothing can be saved in {nearest}. Set EXPORT to a folder that you may write in.")
    return folder


@dataclass(frozen=True)
class Show:
    """A notebook's `show`."""

    folder: Path | None
    style: charts.Style | None = None  # outside IPython, where no style stays in force
    _users: dict[str, tuple[str, int]] = field(default_factory=dict, compare=False, repr=False)  # of each file name

    def __call__(
        self,
        result: Any,
        name: str,
        *,
        data: pd.DataFrame | pd.Series | None = None,
        alt: str | None = None,
        source: str | None = None,
        title: str | None = None,
    ) -> None:
        """Show a Chart, Sheet, table, hints page, Figure or Axes, and export it under `name` if there is a folder.

        For a picture, `data` is what it was drawn from, which also gives the source line unless `source` does.
        For a table, `title` is its caption, and `source` the line under its exports if it is not to be the table's own.
        A result of None means that there is none this time: it removes what was exported under `name` before.
        """
        stem = self._own_stem(name)
        if result is None:
            self._remove(stem)
            return
        if isinstance(result, charts.Chart) or charts.figure_of(result) is not None:
            if title is not None:
                raise BadValueError("title is for tables. A picture has its own: use chart.titled or ax.set_title.")
            with charts.styled(self.style):
                self._picture(charts.publication(result, data=data, alt=alt, source=source), stem)
            return
        about = {"name": stem} if title is None else {"name": stem, "title": mask(title)}
        if title is not None and isinstance(result, pd.DataFrame):
            shown = {"text/html": table_html(result, title), "text/plain": table_text(result)}
            display(shown, raw=True, metadata={"hivewalk": about})
        else:
            display(result, metadata={"hivewalk": about})
        if isinstance(result, charts.Sheet) and (rude := getattr(result.answers, "attrs", {}).get("offensive")):
            say(f"Before you hand this out: a solver could also find {capitals(rude)}, which the answers leave out.")
        if self.folder is None:
            return
        if isinstance(result, charts.Sheet):
            result.save(self.folder / f"{stem}.pdf")
        elif isinstance(result, pd.DataFrame | pd.Series):
            charts.export_table(pd.DataFrame(result), self.folder, stem, source=source)
        elif isinstance(result, Hints | Progress):
            hints = result.hints if isinstance(result, Progress) else result
            charts.export_table(hints.grid, self.folder, stem)
            charts.export_table(hints.two_letters, self.folder, f"{stem}-two-letters")

    def _own_stem(self, name: str) -> str:
        """A name that another `show` has used gets a number. A cell that is run again takes its own names again."""
        first = charts.file_stem(name)
        if not (shell := get_ipython()):
            return first
        cell, run = _running(shell)["cell"], _running(shell)["run"]
        for number in count(1):
            stem = first if number == 1 else f"{first}-{number}"
            user, last_run = self._users.get(stem.casefold(), (cell, None))
            if user == cell and last_run != run:
                break
        self._users[stem.casefold()] = cell, run
        if stem != first and self.folder is not None:
            paragraph(f"The name {first} is taken, so this is saved as {stem}.", "{}", {"hivewalk": {"local": True}})
        return stem

    def _remove(self, stem: str) -> None:
        if self.folder is not None:
            charts.remove_ours(self.folder, stem)

    def _picture(self, work: charts.Publication, stem: str) -> None:
        if isinstance(work.drawing, charts.Chart):
            if work.drawing.is_empty:
                say(f"{work.words.title}, so there is no chart here.")
                self._remove(stem)
                return
        elif work.only is None or len(charts.panels(work.drawing)) == 1:
            plt.close(work.drawing)  # or it would be shown again at the end of the cell
        if self.folder is not None:
            png = charts.save(work, self.folder, stem, ["blog", "slide"])[0].read_bytes()
            bundle, metadata = charts.png_bundle(png, work.alt)
        elif get_ipython():
            bundle, metadata = charts.png_bundle(work.preview(), work.alt)
        else:
            bundle, metadata = {"text/plain": f"<Picture: {work.alt}>"}, {}
        display(bundle, raw=True, metadata=metadata | {"hivewalk": {"name": stem, "title": work.words.title}})
