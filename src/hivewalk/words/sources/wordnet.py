"""WordNet 3.0, offline: headwords and their inflections from its files, and definitions through nltk."""

import atexit
import re
import shutil
import tempfile
import warnings
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import chain, filterfalse
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import pandas as pd

from hivewalk.credits import CREDITS
from hivewalk.locations import bundled
from hivewalk.words.list_tables import for_each_word
from hivewalk.words.sources import scowl

# For each part of speech, morphy's endings and what it puts in their place. nltk has them too, but is slow to import.
_ENDINGS = {
    "noun": [
        ("s", ""),
        ("ses", "s"),
        ("ves", "f"),
        ("xes", "x"),
        ("zes", "z"),
        ("ches", "ch"),
        ("shes", "sh"),
        ("men", "man"),
        ("ies", "y"),
    ],
    "verb": [("s", ""), ("ies", "y"), ("es", "e"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adj": [("er", ""), ("est", ""), ("er", "e"), ("est", "e")],
    "adv": [],
}
_PARTS = tuple(_ENDINGS)
_INDEXED_WORD = re.compile(r"\n([^ _]++) ")  # an index's line starts with its word; a phrase has underscores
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
    forms = set(chain.from_iterable(_possible_forms(headwords, part) for part in _PARTS))
    attested = dict.fromkeys(filter(forms.__contains__, scowl.entries(scowl.SCOWL_SIZES[-1])))
    return sorted([*listed, *filterfalse(headwords.__contains__, attested)])


def _possible_forms(headwords: set[str], part: str) -> list[str]:
    """All that would have a base among the headwords, as this part of speech, whether or not it is a word.

    These are the rules of WordNet's morphy, run backwards: its list of exceptions, or else a change of ending.
    nltk's `morphy` gives only the first base that it finds, which may be a name.
    """
    known = [word for word in _INDEXED_WORD.findall(_text(f"index.{part}")) if word in headwords]
    exceptions = {form: bases for form, *bases in map(str.split, _text(f"{part}.exc").splitlines())}
    by_last_letter = defaultdict(list)
    for base in known:
        by_last_letter[base[-1]].append(base)
    regular = []
    for ending, end in _ENDINGS[part]:
        stems = [base.removesuffix(end) for base in by_last_letter[end[-1]] if base.endswith(end)] if end else known
        regular += [stem + ending for stem in stems]
    bases = set(known)
    irregular = [form for form, its_bases in exceptions.items() if not bases.isdisjoint(its_bases)]
    return [*filterfalse(exceptions.__contains__, regular), *irregular]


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
