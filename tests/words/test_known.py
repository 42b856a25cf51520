import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pandas as pd
import pytest

from hivewalk import WordListError, bee, lattice, load_words
from hivewalk.locations import bundled
from hivewalk.words import accepted_by_enchant, common_words, commonness, define, dictionaries, wordnet_reader
from hivewalk.words.sources import scowl, wordnet


def test_bundled_files_match_their_checksums():
    recorded = dict(reversed(line.split()) for line in (bundled("data") / "SHA256SUMS").read_text().splitlines())
    files = [*bundled("data").glob("*.zip"), *bundled("data").glob("*.csv")]
    assert recorded == {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def test_missing_enable_names_the_command(monkeypatch, tmp_path):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    with pytest.raises(WordListError, match="hivewalk fetch enable"):
        load_words("enable")
    assert list(dictionaries().query("not installed").name) == ["enable"]


def test_wordnet_has_true_case(known):
    assert "canada" not in known("wordnet") and "canada" in known("wordnet", capitals="keep")


def test_wordnet_inflections_are_real_words(known):
    added = known("wordnet-inflected") - known("wordnet")
    assert {"colder", "canoed", "geese"} <= added <= known("scowl-80")
    assert known("wordnet") < known("wordnet-inflected") and "the" not in added
    assert len(known("wordnet-inflected")) == 114_984  # as nltk's own morphy finds them


def test_inflections_are_those_that_nltk_reduces_to_a_headword(known):
    reader, headwords, inflected = wordnet_reader(), known("wordnet"), known("wordnet-inflected")
    assert list(wordnet._ENDINGS.values()) == [reader.MORPHOLOGICAL_SUBSTITUTIONS[part] for part in "nvar"]
    unaccented = set(scowl.entries(80)).intersection(known("scowl-80") - headwords)
    for word in sorted(unaccented)[::20]:
        bases = [base for part in "nvar" for base in reader._morphy(word, part)]
        assert (word in inflected) == any(base in headwords for base in bases), word


def test_the_reader_has_counts_and_sense_keys():
    reader = wordnet_reader()
    assert [lemma.count() for lemma in reader.lemmas("bee")] == [20, 0]
    assert reader.lemma_from_key("bee%1:05:00::").synset() == reader.synset("bee.n.01")
    for word in ("zymurgy", "walk", "sweet", "aback"):  # Debian's offsets are its own, and all its files must agree
        assert all(reader.lemma_from_key(one.key()).synset() == one.synset() for one in reader.lemmas(word))


def test_definitions():
    definitions = define(pd.Series(["niacin", "canoed", "zzzz"], index=[5, 6, 7]))
    assert "vitamin" in definitions[5] and "canoe" in definitions[6] and definitions[7] == ""


def test_the_wordnet_reader_is_nltks():
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    reader = wordnet_reader()
    assert isinstance(reader, WordNetCorpusReader) and reader is wordnet_reader()
    assert [lemma.name() for lemma in reader.lemmas("canada")] == ["Canada"]
    assert reader.morphy("geese") == "goose"
    assert reader.synset("bee.n.01").hypernyms() == [reader.synset("hymenopterous_insect.n.01")]


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_wordnet_opens_when_it_was_installed_as_a_link(link, tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    try:
        link(shutil.copy(bundled("data") / "wordnet.zip", tmp_path), tmp_path / "data/wordnet.zip")
    except OSError:
        pytest.skip("this system makes no such links")
    (tmp_path / "wordnet.zip").chmod(0o664)  # as in a checkout that a group shares
    monkeypatch.setattr(wordnet, "bundled", lambda folder: tmp_path / folder)
    monkeypatch.setattr(wordnet, "wordnet_reader", cache(wordnet.wordnet_reader.__wrapped__))
    assert "vitamin" in define(["niacin"])[0]


def test_commonness_is_the_dial(known):
    assert commonness(["people", "niacin", "zzzz"]).fillna(0).tolist() == [10, 50, 0]
    assert common_words(known("scowl-80"), 35) == known("scowl-35")


def test_solving_imports_nothing_heavy():
    code = (
        "import sys; from hivewalk import bee, lattice, load_words; words = load_words('wordnet'); "
        "load_words('wordnet-inflected'); bee.solve('R/AEGINT', words); lattice.solve(lattice.shortz(), words); "
        "print({'nltk', 'numba', 'matplotlib', 'openpyxl'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(("name", "letter"), [("spanish", "ñ"), ("ngerman", "ß"), ("french", "ç"), ("polish", "ł")])
@pytest.mark.filterwarnings("ignore::hivewalk.WordListWarning")
@pytest.mark.slow
def test_both_puzzles_in_other_languages(name, letter):
    if not (path := Path("/usr/share/dict", name)).exists():
        pytest.skip(f"Debian's w{name} is not installed")
    words = load_words(path)
    best = bee.survey(words, bee.TIMES).query("center == @letter").iloc[0]
    playable = [w for w in words if len(w) >= 4 and letter in w and set(w) <= set(best.letters)]
    assert best.words == len(playable) and list(bee.solve(best, words).word) == playable
    word = next(w for w in words if letter in w and len(set(w)) == len(w) == 6)
    board = lattice.shortz(word[:3] + "x" + word[3] + "x" + word[4] + word[5] + "xxxxx")
    assert word in set(lattice.solve(board, words).word)


def test_enchant_records_its_provider(known):
    enchant = pytest.importorskip("enchant", reason="the enchant library is not installed", exc_type=ImportError)
    if ("en_US", "hunspell") not in [(tag, provider.name) for tag, provider in enchant.list_dicts()]:
        if not Path("/usr/share/hunspell/en_US.dic").exists():
            pytest.skip("Hunspell's en_US is not installed")
    words = accepted_by_enchant(["colder", "canoed", "zzqx", "canada"], provider="hunspell")
    assert list(words) == ["canoed", "colder"] and "hunspell" in words.name and "hunspell" in repr(words)
    with pytest.raises(WordListError, match="no 'xx_XX' dictionary"):
        accepted_by_enchant(["colder"], "xx_XX")


def test_without_enchant_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "enchant", None)
    with pytest.raises(WordListError, match="pip install pyenchant"):
        accepted_by_enchant(["colder"])
