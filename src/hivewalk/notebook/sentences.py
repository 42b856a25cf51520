"""Sentences with computed figures in them."""

from collections.abc import Iterable
from typing import Any

from IPython import get_ipython
from IPython.display import display

from hivewalk.prose import series
from hivewalk.tables import as_html
from hivewalk.words import NotFetchedError, mask, upper


def say(text: str | NotFetchedError) -> None:
    """Show a computed sentence as a paragraph. It is plain text, whatever names are in it.

    Given a NotFetchedError, it says what to fetch. A report tells that to its maker, and leaves it off the page.
    """
    if isinstance(text, NotFetchedError):
        tell_reader(f"{text} Going on without it.", unfetched=text.name)
    else:
        paragraph(text, "{}", {})


def finding(text: str) -> None:
    """As `say`, for a conclusion: it is bold, and the report's front page quotes it."""
    paragraph(text, "<b>{}</b>", {"hivewalk": {"finding": mask(text)}})


def caution(text: str) -> None:
    """As `say`, for a warning: a report prints it in the terminal too."""
    paragraph(text, "{}", {"hivewalk": {"warning": mask(text)}})


def capitals(words: Iterable[str], most: int | None = None) -> str:
    """Words for a sentence: "DARK, MARK and 3 more"."""
    listed = [upper(word) for word in words]
    rest = [f"{len(listed) - most:,} more"] if most is not None and len(listed) > most else []
    return series(listed[:most] + rest) or "none"


def paragraph(text: str, wrapper: str, metadata: dict[str, Any]) -> None:
    bundle = {"text/html": f"<p>{wrapper.format(as_html(mask(text)))}</p>", "text/plain": mask(text)}
    display(bundle, raw=True, metadata=metadata)


def tell_reader(text: str, **about: object) -> None:
    """A sentence for the person at this machine, which a report leaves off its page."""
    paragraph(text, "{}", {"hivewalk": about | {"local": True}})


def tell_report(**about: object) -> None:
    """An output with nothing to see, from which the report learns what a page loaded, or why it stopped."""
    if get_ipython():
        display({"text/html": "", "text/plain": ""}, raw=True, metadata={"hivewalk": about | {"local": True}})
