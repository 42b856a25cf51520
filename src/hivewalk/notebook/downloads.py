"""Known dictionaries as downloads, each with its credit and licence."""

from collections.abc import Iterable

from hivewalk.notebook.showing import Show
from hivewalk.words import KNOWN, credit, is_masked, licence, load_words


def save_known(show: Show, names: Iterable[str]) -> None:
    """Save those that are installed, if `show` has a folder. One that masking has shortened is named "cleaned"."""
    if show.folder is None:
        return
    for name in names:
        if KNOWN[name].is_installed:
            words = load_words(name)
            stem = f"list-{name}-cleaned" if any(map(is_masked, words)) else f"list-{name}"
            show.save_lists({stem: words, f"list-{name}-licence": licence(name).splitlines()}, note=credit(name))
