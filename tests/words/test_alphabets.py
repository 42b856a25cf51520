"""Turkish capitals, spelled-out letters, and strays from other scripts."""

import string
from itertools import islice, product

import pytest

from hivewalk import WordListError, WordListWarning, bee, lattice, load_words
from hivewalk.words.clean import clean

RUSSIAN, POLISH = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", string.ascii_lowercase + "ąćęłńóśźż"
FOREIGN = ["αβγδεζηθικλμ", "νξοπρστυφχψω", "אבגדהוזחטיכל", "ابتثجحخدذرزس", "日本語", "한국어"]


def pairs(letters):
    return sorted(map("".join, product(letters, repeat=2)))


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ("IŞIK İNCİ KIRMIZI", "inci kırmızı ışık"),
        ("QIZIL ƏLİ BALIQ İŞ", "balıq iş qızıl əli"),
        ("Işık Kırmızı Irmak", "kırmızı ırmak ışık"),
        ("İSTANBUL MILK GIRL", "girl istanbul milk"),
        ("ŞI ŞTIU INIMĂ", "inimă şi ştiu"),
    ],
)
def test_the_capital_i(entries, expected):
    assert clean(entries.split()).words == expected.split()


def test_a_few_turkish_names_do_not_change_an_english_list():
    english = pairs(string.ascii_lowercase)
    assert clean([*map(str.upper, english), "İZMİR", "İSTANBUL"]).words == sorted([*english, "izmir", "istanbul"])


def test_an_alphabet_settles_the_capital_i():
    assert clean(["IŞIK"], alphabet="ıikş").words == clean(["IŞIK"], alphabet="IİKŞ").words == ["ışık"]


def test_turkish_puzzles_can_be_typed():
    words, rules = load_words(["IŞIK", "İLİK", "ILIK", "KİŞİ"]), bee.Rules(size=5)
    for typed in ["I/İKLŞ", "ı/iklş", bee.Bee("IİKLŞ", "I"), str(bee.Bee("ıiklş", "ı"))]:
        assert list(bee.solve(typed, words, rules).word) == ["ılık", "ışık"]
    assert list(bee.progress("K/IİLŞ", "IŞIK İLİK KIŞI", words, rules).accepted.word) == ["ilik", "kişi", "ışık"]
    assert lattice.letters_of(lattice.shortz("IİKLŞABCDEFGH")).startswith("ıi")


def test_letters_outside_the_alphabet_are_spelled_out():
    entries = ["straße", "strasse", "œuvre", "cæcum", "ǽr", "smør"]
    cleaned = clean(entries, alphabet=string.ascii_lowercase)
    assert cleaned.words == ["aer", "caecum", "oeuvre", "strasse"]
    assert cleaned.dropped == {"outside the alphabet": 1, "repeat": 1}
    assert clean(entries, alphabet=string.ascii_lowercase + "æ").words == ["cæcum", "oeuvre", "strasse", "ær"]
    assert "straße" in clean(entries).words
    assert "oeuvre" in clean([*pairs("abcdefgh"), "œuvre"]).words


@pytest.mark.parametrize(
    ("letters", "strays"),
    [
        (RUSSIAN, [*FOREIGN, "the", "okay"]),
        (RUSSIAN, ["okay"]),
        (RUSSIAN, FOREIGN + pairs("abcdefg")),
        (POLISH, [*FOREIGN, "привет"]),
        (POLISH, ["àáâãäåæçèéêëìíîïðñòôõöøùúûüýþÿāă"]),
        (string.ascii_lowercase, FOREIGN + pairs("абвгд")),
    ],
)
def test_strays_are_dropped_with_the_warning(letters, strays):
    with pytest.warns(WordListWarning, match=f"{len(strays)} outside the alphabet"):
        assert list(load_words(pairs(letters) + strays)) == pairs(letters)


def test_a_language_keeps_its_rare_letters_and_a_bilingual_list_its_scripts():
    for entries in ([*pairs(POLISH), "über"], [*pairs(RUSSIAN), "мʼята"], pairs(RUSSIAN) + pairs("abcdefghijklm")):
        assert clean(entries).words == sorted(entries)


def test_a_script_with_too_many_letters_is_refused_in_its_own_letters():
    with pytest.raises(WordListError, match=r"alphabet=.*一"):
        load_words(list(islice(map("".join, product(map(chr, range(0x4E00, 0x4E50)), repeat=2)), 3000)))
