"""Showing a mistake in a notebook's parameters as its one sentence."""

import re
from types import TracebackType
from typing import Any

from hivewalk.errors import Refusal

# Python itself refuses a misspelt wish, at the call.
_UNKNOWN_WISH = re.compile(r"choose\(\) got an unexpected keyword argument ('.*?')")


def show_mistakes_briefly(shell: Any) -> None:
    """From now on, what hivewalk refuses is shown without a traceback. It is still an error, and `%tb` has the rest."""
    shell.set_custom_exc((ValueError, TypeError), _show)


def sentence_for(error: BaseException) -> str | None:
    """What to tell the user, if hivewalk refused on purpose. None for a bug, whether the reader's or ours."""
    if wish := _UNKNOWN_WISH.match(str(error)):
        return f"there is no wish called {wish[1]}. help(bee.choose) lists them."
    if "after ** must be a mapping" in str(error):
        return 'what follows ** must be a dict, such as {"bingo": True}, or {} for none.'
    return str(error) if isinstance(error, Refusal) else None


def _show(shell: Any, kind: type, error: Any, traceback: TracebackType, tb_offset: int | None = None) -> None:
    if sentence := sentence_for(error):
        error._render_traceback_ = lambda: [f"{kind.__name__}: {sentence}"]  # IPython's hook
    shell.showtraceback((kind, error, traceback), tb_offset=tb_offset, running_compiled_code=True)
    vars(error).pop("_render_traceback_", None)
