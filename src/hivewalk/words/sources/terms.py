"""Who made each known dictionary, and on what terms it may be passed on."""

from hivewalk.locations import bundled
from hivewalk.prose import label
from hivewalk.words.errors import WordListError
from hivewalk.words.sources.known import KNOWN

_SCOWL = "SCOWL, by Kevin Atkinson and contributors"
_MAKERS = {  # by the start of a name; with the files in data/licences that apply
    "enable": ("was compiled by Alan Beale and M. Cooper, and is in the public domain", []),
    "unix": (f"is Debian's wamerican, made from {_SCOWL}", ["wamerican"]),
    "wordnet-inflected": (
        f"is Princeton University's WordNet 3.0, with forms from {_SCOWL}",
        ["wordnet-base", "scowl"],
    ),
    "wordnet": ("is Princeton University's WordNet 3.0", ["wordnet-base"]),
    "hunspell": (f"is the en_US dictionary, made from {_SCOWL}", ["hunspell-en-us"]),
    "scowl": (f"is part of {_SCOWL}", ["scowl"]),
    "times-like": (
        f"is made from {_SCOWL}, and from the answers to The New York Times's puzzles, edited by Sam Ezersky and "
        "collected by jonb108 (github.com/jonb108/nytbee) and Taylor D. Edmiston "
        "(github.com/tedmiston/spelling-bee-answers)",
        ["scowl"],
    ),
}


def credit(name: str) -> str:
    """A sentence on who made a known dictionary."""
    return f"{label(name.lower())} {_maker(name)[0]}."


def licence(name: str) -> str:
    """The text that must go with a copy of a known dictionary, after its credit."""
    texts = [(bundled("data") / f"licences/{file}.txt").read_text(encoding="utf-8") for file in _maker(name)[1]]
    return "\n\n".join([credit(name), *texts])


def _maker(name: str) -> tuple[str, list[str]]:
    if name.lower() not in KNOWN:
        raise WordListError(f"{name!r} is not a known dictionary. Choose from: {', '.join(KNOWN)}.")
    return next(maker for start, maker in _MAKERS.items() if name.lower().startswith(start))
