"""Setting up a notebook, and showing and exporting its results."""

from collections.abc import Iterable, Mapping
from functools import cache
from io import BytesIO
from itertools import count
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from IPython import get_ipython
from IPython.display import display
from matplotlib.figure import Figure
from pandas.io.formats.style import Styler
from PIL import Image

import hivewalk.charts as charts
import hivewalk.publish as publish
from hivewalk.bee import Hints, Progress
from hivewalk.errors import BadTypeError, BadValueError
from hivewalk.notebook.keeping import as_lines, export_folder, save_set
from hivewalk.notebook.previous import KEEPERS, SETTINGS, Keeper
from hivewalk.notebook.sentences import capitals, say, tell_reader
from hivewalk.notebook.stopping import stop_briefly
from hivewalk.notebook.table_display import mask_tables, table_bundle
from hivewalk.prose import count as counted
from hivewalk.words import is_masked, mask, set_masking

_TABLES = pd.DataFrame | pd.Series | Styler


def start(
    mask: bool = True,
    export: str | PathLike[str] | bool | None = None,
    style: publish.Style | None = None,
    *,
    set_aside: bool = False,
) -> "Show":
    """Set up a notebook, and return its `show(result, name)`.

    From here on, every table that the notebook displays is masked, unless `mask` is False, and every plot is in
    hivewalk's style, with `style` laid over it. `show` exports to the folder `export`; True means "figures".
    Whatever hivewalk refuses stops the run with one sentence, and no traceback.

    With `set_aside`, a new value for a parameter moves every earlier result into `previous`, and one for MASK, EXPORT
    or STYLE takes effect at once.
    """
    shell, show = get_ipython(), Show()
    if shell:
        stop_briefly(shell, None)  # the settings themselves may be refused
        _running(shell)
        mask_tables(shell, lambda: _check_settings(["MASK"]))
    for name, value in zip(SETTINGS, (mask, style, export), strict=True):
        show._set(name, value)
    if shell and set_aside:
        KEEPERS[shell] = KEEPERS.get(shell) or Keeper(shell)
        KEEPERS[shell].begin(show)
    return show


def _check_settings(names: Iterable[str] = SETTINGS) -> None:
    """The cell that is running may have changed one."""
    if keeper := KEEPERS.get(get_ipython()):
        keeper.check_settings(names)


@cache
def _running(shell: Any) -> dict[str, Any]:
    """The `cell` that is running, known by its id or else its text, and the number of this `run` of a cell."""
    now: dict[str, Any] = {"cell": "", "run": 0}
    shell.events.register("pre_run_cell", lambda to: now.update(cell=to.cell_id or to.raw_cell, run=now["run"] + 1))
    return now


def _display(result: Any, stem: str, title: str | None, source: publish.Source | None, is_folded: bool = False) -> None:
    title = result.title if isinstance(result, charts.Sheet) else title
    about = {"name": stem, "title": mask(title or ""), "is_folded": is_folded}
    if isinstance(result, charts.Sheet):
        about["has_answers"] = result.answers is not None
    if isinstance(result, _TABLES):
        data = result.data if isinstance(result, Styler) else result
        line = publish.source_line(data if source is None else source)
        display(table_bundle(result, title or "", line or ""), raw=True, metadata={"hivewalk": about})
        _ask_for_source(line)
    else:
        display(result, metadata={"hivewalk": about})
    if isinstance(result, charts.Sheet) and (rude := getattr(result.answers, "attrs", {}).get("offensive")):
        say(f"Before you hand this out: a solver could also find {capitals(rude)}, which the answers leave out.")


def _ask_for_source(line: str | None) -> None:
    if line is None:
        tell_reader("This has no source line. To give it one, pass source= your word lists, or some text.")


class Show:
    """A notebook's `show`."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        self._users: dict[str, tuple[str, int]] = {}  # of each file name

    @property
    def folder(self) -> Path | None:
        _check_settings()
        return self._folder

    def _set(self, setting: str, value: Any) -> None:
        shell = get_ipython()
        if setting == "MASK":
            set_masking(value)
        elif setting == "EXPORT":
            self._folder = export_folder(value)
            if shell:
                stop_briefly(shell, self._folder)
            if self._folder is not None:
                tell_reader(f"Charts and tables are saved in {self._folder}")
        else:
            publish.use_style(value)

    def __call__(
        self,
        result: Any,
        name: str,
        *,
        data: pd.DataFrame | pd.Series | None = None,
        alt: str | None = None,
        source: publish.Source | None = None,
        title: str | None = None,
        subtitle: str | None = None,
    ) -> None:
        """Show a plot, table, Styler, Sheet or hints page; and export it, if there is a folder.

        `data`, `alt`, `source` and `subtitle` are as for `charts.export`. A table takes `source` too, and a `title`.
        A result of None means that there is none this time: it removes what was exported under `name` before.
        """
        _check_settings()
        stem = self._own_stem(name)
        if result is None:
            self._remove(stem)
            return
        if figure := publish.figure_of(result):
            if title is not None:
                raise BadValueError("title is for tables. A picture has its own: use ax.set_title.")
            self._picture(
                figure, publish.caption_of(figure, data=data, alt=alt, source=source, subtitle=subtitle), stem
            )
            return
        if not isinstance(result, _TABLES | charts.Sheet | Hints | Progress):
            raise BadTypeError(f"show takes a plot, a table or a sheet, and this {type(result).__name__} holds none.")
        _display(result, stem, title, source)
        if self.folder is None:
            return
        if isinstance(result, charts.Sheet):
            publish.write_export(self.folder, stem, "picture", {".pdf": charts.pdf_of(result)})
        elif isinstance(result, _TABLES):
            charts.export_table(result, self.folder, stem, source=source, title=title)
        elif isinstance(result, Hints | Progress):
            hints = result.hints if isinstance(result, Progress) else result
            charts.export_table(hints.grid, self.folder, stem, source=source)
            charts.export_table(hints.two_letters, self.folder, f"{stem}-two-letters", source=source)

    def save_lists(self, lists: Mapping[str, Iterable[str]], *, note: str = "", whole: bool = False) -> None:
        """Save word lists by name, a word to a line. No file is replaced: they all take a number instead.

        Words that are masked are left out, unless the lists are to be `whole`.
        `note` is a sentence to go beside them, such as their credit.
        """
        if self.folder is None:
            say("No word list is saved, since EXPORT is not set.")
            return
        given = {publish.file_stem(name): list(words) for name, words in lists.items()}
        rude = set() if whole else {word for words in given.values() for word in words if is_masked(word)}
        files = {stem + "{}.txt": as_lines(one for one in words if one not in rude) for stem, words in given.items()}
        left_out = f"This leaves out {counted(len(rude), 'offensive word')}." if rude else ""
        save_set(self.folder, files, f"{note} {left_out}".strip())

    def keep(
        self,
        table: pd.DataFrame,
        name: str,
        sheets: Mapping[str, charts.Sheet | None],
        *,
        title: str | None = None,
        source: publish.Source | None = None,
    ) -> str:
        """Show a table and its sheets, and export them as one set. No file is replaced: they all take a number instead.

        `sheets` has each by the end of its name, such as "-answers"; or None, if it is not printed this time.
        A report's page folds away the table and all but the first sheet, as they have the answers.
        Returns the name, with its number if it took one.
        """
        stem, suffix = publish.file_stem(name), ""
        if self.folder is not None:
            with TemporaryDirectory() as scratch:
                paths = charts.export_table(table, scratch, stem, source=source, title=title)
                files: dict[str, bytes | None] = {stem + "{}" + path.suffix: path.read_bytes() for path in paths}
            for ending, sheet in sheets.items():
                files[stem + "{}" + ending + ".pdf"] = charts.pdf_of(sheet) if sheet else None
            suffix = save_set(self.folder, files)
        _display(table, stem + suffix, title, source, is_folded=True)
        for place, (ending, sheet) in enumerate(sheets.items()):
            if sheet:
                _display(sheet, stem + suffix + ending, None, None, is_folded=place > 0)
        return stem + suffix

    def _own_stem(self, name: str) -> str:
        """A name that another `show` has used gets a number. A cell that is run again takes its own names again."""
        first = publish.file_stem(name)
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
            tell_reader(f"The name {first} is taken, so this is saved as {stem}.")
        return stem

    def _remove(self, stem: str, kind: publish.Kind | None = None) -> None:
        if self.folder is not None:
            publish.remove_ours(self.folder, stem, kind)

    def _picture(self, figure: Figure, caption: publish.Caption, stem: str) -> None:
        plt.close(figure)  # or it would be shown again at the end of the cell
        title = publish.unescaped(caption.title)
        if caption.is_empty:
            say(f"{title}, so there is no chart here.")
            self._remove(stem, "picture")
            return
        if self.folder is not None:
            png = publish.save(figure, caption, self.folder, stem, ["blog", "slide"])[0].read_bytes()
            bundle, metadata = publish.chart_bundle(Image.open(BytesIO(png)), caption.alt)
        elif get_ipython():
            bundle, metadata = publish.chart_bundle(publish.preview(figure, caption), caption.alt)
        else:
            bundle, metadata = {"text/plain": f"<Picture: {caption.alt}>"}, {}
        display(bundle, raw=True, metadata=metadata | {"hivewalk": {"name": stem, "title": title}})
        _ask_for_source(caption.source)
