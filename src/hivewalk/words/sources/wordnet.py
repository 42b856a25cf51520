"""WordNet 3.0, read offline through nltk: headwords, their inflections, and definitions."""

import atexit
import shutil
import tempfile
import warnings
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from hivewalk.locations import bundled

_PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}


@cache
def _reader() -> Any:
    import nltk
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class OfflineReader(WordNetCorpusReader):
        def map_wn(self, version: str = "wordnet") -> None:
            """nltk would look for a downloaded copy here, to map other languages onto this one."""

    corpus = _plain_file(bundled("data") / "wordnet.zip")
    nltk.data.path.append(str(corpus.parent))  # nltk reads no corpus outside this list
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return OfflineReader(nltk.data.ZipFilePathPointer(str(corpus), "wordnet/"), None)


def _plain_file(path: Path) -> Path:
    """nltk opens no links, and uv and conda install files as links: then it gets a private copy, until Python exits."""
    if not path.is_symlink() and path.stat().st_nlink == 1:
        return path
    folder = tempfile.mkdtemp(prefix="hivewalk-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(shutil.copyfile(path, Path(folder, path.name))).resolve()


def lemmas() -> list[str]:
    """Every headword in its true case.

    `wordnet.words()` lower-cases names, and building every synset takes ten seconds, so this takes the
    words from the corpus's data files: a synset's line gives their count, then each one and a sense number.
    """
    found: set[str] = set()
    for part in _PARTS:
        for line in _reader().raw(f"data.{part}").splitlines():
            if not line.startswith(" "):
                _, _, _, count, rest = line.split(" ", 4)
                end = 2 * int(count, 16)
                found.update(rest.split(" ", end)[:end:2])
    return sorted({lemma.partition("(")[0].replace("_", " ") for lemma in found})  # "galore(ip)"


def with_inflections(real_words: Iterable[str]) -> list[str]:
    """The headwords, and those real words that inflect a lower-case one. Generating inflections would invent words."""
    listed, reader = lemmas(), _reader()
    headwords = set(listed)
    return listed + [
        word
        for word in real_words
        if word not in headwords
        and any(not headwords.isdisjoint(reader._morphy(word, part)) for part in _PARTS.values())
    ]


def define(words: Iterable[str]) -> pd.Series:
    """WordNet's first definition of each word, or "" where it has none. A Series keeps its index."""
    listed = [words] if isinstance(words, str) else list(words)
    index = words.index if isinstance(words, pd.Series) else None
    return pd.Series(list(map(_definition, listed)), index, dtype=str, name="definition")


def _definition(word: str) -> str:
    """Prefer a sense of this very word, then of its base form, and only then of a name."""

    def distance(synset: Any) -> int:
        names = synset.lemma_names()
        return 0 if word in names else 2 if word in map(str.lower, names) or synset.instance_hypernyms() else 1

    if not (synsets := _reader().synsets(word)):
        return ""
    synset = min(synsets, key=distance)
    base = _reader().morphy(word, synset.pos().replace("s", "a"))
    return f"{base}: " * (distance(synset) == 1 and base not in (None, word)) + str(synset.definition())
