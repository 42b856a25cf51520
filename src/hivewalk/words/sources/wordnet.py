"""WordNet 3.0, offline: headwords and their inflections from its files, and definitions through nltk."""

import atexit
import re
import shutil
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import pandas as pd

from hivewalk.credits import CREDITS
from hivewalk.locations import bundled
from hivewalk.words.list_tables import for_each_word
from hivewalk.words.sources import scowl

_PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
# A synset's line: its offset, file, part of speech and number of words, then each word with a one-digit sense number.
_SYNSET_WORDS = re.compile(r"\n\d{8} \d\d \w \w\w ((?:[^ ]+ \w )+)", re.ASCII)


@cache
def wordnet_reader() -> Any:
    """nltk's reader for the bundled WordNet: what `nltk.corpus.wordnet` is, in English, with nothing to download."""
    import nltk
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class OfflineReader(WordNetCorpusReader):
        def map_wn(self, version: str = "wordnet") -> None:
            """nltk would look for a downloaded copy here, to map other languages onto this one."""

    corpus = _private_copy(bundled("data") / "wordnet.zip")
    nltk.data.path.append(str(corpus.parent))  # nltk reads no corpus outside this list
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return OfflineReader(nltk.data.ZipFilePathPointer(str(corpus), "wordnet/"), None)


def _private_copy(path: Path) -> Path:
    """A copy that lasts until Python exits. nltk opens neither a link, which is how uv and conda install files,
    nor a file that another account owns or can write to."""
    folder = tempfile.mkdtemp(prefix="hivewalk-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    copy = Path(folder, path.name).resolve()
    copy.touch(mode=0o600)
    return shutil.copyfile(path, copy)


def _text(name: str) -> str:
    with ZipFile(bundled("data") / "wordnet.zip") as archive:
        return archive.read(f"wordnet/{name}").decode()


def lemmas() -> list[str]:
    """Every headword in its true case.

    nltk's `words()` lower-cases names, and merely opening its reader takes seconds, so this reads the data files.
    """
    synsets = [words for part in _PARTS for words in _SYNSET_WORDS.findall(_text(f"data.{part}"))]
    words = "\n".join("".join(synsets).split()[::2]).replace("_", " ")
    return sorted(set(re.sub(r"\(.*", "", words).split("\n")))  # an adjective may have a marker: "galore(ip)"


def with_inflections() -> list[str]:
    """The headwords, and SCOWL's words that inflect a lower-case one. Generating inflections would invent words."""
    listed = lemmas()
    headwords = set(listed)
    others = set(scowl.entries(scowl.SCOWL_SIZES[-1])) - headwords
    return listed + sorted({word for part in _PARTS for word in _inflections(others, headwords, part)})


def _inflections(words: set[str], headwords: set[str], part: str) -> Iterator[str]:
    """The words with a base among the headwords, as this part of speech.

    These are the rules of WordNet's morphy: its list of exceptions, or else a change of ending. nltk's `morphy`
    gives only the first base that it finds, which may be a name.
    """
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    endings = WordNetCorpusReader.MORPHOLOGICAL_SUBSTITUTIONS[_PARTS[part]]
    exceptions = {form: bases for form, *bases in map(str.split, _text(f"{part}.exc").splitlines())}
    known = headwords.intersection(line.partition(" ")[0] for line in _text(f"index.{part}").splitlines())
    for word in words:
        bases = exceptions.get(word) or [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
        if not known.isdisjoint(bases):
            yield word


def define(words: Iterable[str]) -> pd.Series:
    """WordNet's first definition of each word, or "" where it has none. It lines up with a table's column or Index."""
    CREDITS["Definitions are from WordNet 3.0, by Princeton University."] = None
    return for_each_word(words, _definition, "str", "definition")


def _definition(word: str) -> str:
    """Prefer a sense of this very word, then of its base form, and only then of a name."""

    def distance(synset: Any) -> int:
        names = synset.lemma_names()
        if word in names:
            return 0
        is_name = word in map(str.lower, names) or synset.instance_hypernyms()
        return 2 if is_name else 1

    if not (synsets := wordnet_reader().synsets(word)):
        return ""
    synset = min(synsets, key=distance)
    base = wordnet_reader().morphy(word, synset.pos().replace("s", "a"))
    if distance(synset) == 1 and base not in (None, word):
        return f"{base}: {synset.definition()}"
    return str(synset.definition())
