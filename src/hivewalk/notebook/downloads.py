"""Recommending known dictionaries, each as a download with its credit and licence."""

from collections.abc import Mapping
from pathlib import Path

from IPython.display import display

from hivewalk.notebook.keeping import as_lines, write_set
from hivewalk.notebook.showing import Show
from hivewalk.prose import label, series
from hivewalk.tables import as_html
from hivewalk.words import KNOWN, credit, is_masked, licence, load_words

_ORIGINALS = {  # these are linked to, and never saved: a cleaned copy would not give the published scores
    "enable": "https://github.com/norvig/pytudes/blob/414fe258a4181c2a819959d9a29bfcbe4c4b19c7/ipynb/enable1.txt",
}


def recommend(show: Show, uses: Mapping[str, str]) -> None:
    """Show a known list for each use, such as "set a lattice". A report's front page offers them.

    If `show` has a folder, each that is installed is saved with its licence. One that masking has shortened is
    named "cleaned".
    """
    offers = {name: _offer(name, show.folder) for name in dict.fromkeys(map(str.lower, uses.values()))}
    verdict = [{"use": use, **offers[name.lower()]} for use, name in uses.items()]
    files = [file for offer in offers.values() for file in _files(offer)]
    notes = " ".join(offer["credit"] for offer in offers.values())
    if any("-cleaned" in file for file in files):
        notes += " A file with “cleaned” in its name leaves out the offensive words."

    lines = [f"To {one['use']}: {one['list']}{_whereabouts(one)}" for one in verdict]
    items = [f"<li>To {as_html(one['use'])}: {_linked(one)}{as_html(_whereabouts(one))}</li>" for one in verdict]
    bundle = {
        "text/plain": "\n".join([*lines, notes]),
        "text/html": f"<ul>{''.join(items)}</ul><p><small>{as_html(notes)}</small></p>",
    }
    display(bundle, raw=True, metadata={"hivewalk": {"verdict": verdict, "files": files}})


def _offer(name: str, folder: Path | None) -> dict[str, str]:
    offer = {"list": label(name), "file": "", "licence": "", "credit": credit(name), "url": _ORIGINALS.get(name, "")}
    if folder is None or offer["url"] or not KNOWN[name].is_installed:
        return offer
    words = load_words(name)
    shown = [word for word in words if not is_masked(word)]
    stem = f"list-{name}-cleaned" if len(shown) < len(words) else f"list-{name}"
    file, terms = stem + "{}.txt", f"list-{name}-licence" + "{}.txt"
    number = write_set(folder, {file: as_lines(shown), terms: as_lines(licence(name).splitlines())})
    return offer | {"file": file.format(number), "licence": terms.format(number)}


def _files(offer: Mapping[str, str]) -> list[str]:
    return [offer["file"], offer["licence"]] if offer["file"] else []


def _whereabouts(offer: Mapping[str, str]) -> str:
    return f" ({series(_files(offer))})" if offer["file"] else ""


def _linked(offer: Mapping[str, str]) -> str:
    name = f"<b>{offer['list']}</b>"
    return f'<a href="{offer["url"]}">{name}</a>' if offer["url"] else name
