"""Where a notebook cannot go on, it stops with one sentence. A bug keeps its traceback."""

from pathlib import Path
from types import TracebackType
from typing import Any

from IPython import get_ipython

from hivewalk.errors import IN_PYTHON, BadValueError, Refusal
from hivewalk.notebook.previous import runs
from hivewalk.notebook.sentences import tell_report
from hivewalk.prose import label, without_folders
from hivewalk.words import NotFetchedError, mask


class Stopped(BadValueError):
    """The notebook lacks something that it needs."""


def need(condition: object, sentence: str) -> None:
    """Stop the notebook with this sentence, unless the condition is true. Say what is lacking, and what to change."""
    if not condition:
        if (shell := get_ipython()) and not shell.custom_exceptions:  # `start` has not been called
            stop_briefly(shell, None)
        raise Stopped(sentence)


def stop_briefly(shell: Any, exports: Path | None) -> None:
    """From now on, what hivewalk refuses is shown without a traceback. It is still an error, and `%tb` has the rest."""

    def show(shell: Any, kind: type, error: Any, traceback: TracebackType, tb_offset: int | None = None) -> None:
        if sentence := mask(_sentence_for(error, shell.user_ns.get("previous"))):
            lines = [f"{kind.__name__}: {sentence}"]
            if exports is not None and not isinstance(error, NameError):
                lines.append(f"Any files of later cells in {exports} are from an earlier run.")
            error._render_traceback_ = lambda: lines  # IPython's hook
            if isinstance(error, NotFetchedError):  # a site's readers cannot fetch anything
                tell_report(stop=f"the rest needs {label(error.name)}, which this report lacks.", unfetched=error.name)
            else:
                tell_report(stop=without_folders(sentence))
        shell.showtraceback((kind, error, traceback), tb_offset=tb_offset, running_compiled_code=True)
        vars(error).pop("_render_traceback_", None)

    shell.set_custom_exc((ValueError, TypeError, NameError), show)


def _sentence_for(error: BaseException, previous: object) -> str:
    """What to tell the user. Nothing for a bug, whether the reader's or ours."""
    name = error.name if isinstance(error, NameError) else None
    for back, run in enumerate(runs(previous), 1):
        if name in vars(run):
            place = f"{'previous.' * back}{name}"
            return f"{name} was set aside, as {place}, when a parameter changed: run the cells above."
    return str(error).partition(IN_PYTHON)[0] if isinstance(error, Refusal) else ""
