"""Bees and words as people type them."""

import pytest

from hivewalk import WordListWarning, bee, load_words
from hivewalk.bee import Bee, as_bee

MARKED = [
    "G/AELMPX", "g/aelmpx", " G / a e l m p x ", "g/AeLmpx", "aelmpx/g", "g aelmpx", "aelmpx g", "ae g lmpx",
    "aeGlmpx", "AEgLMPX", "Gaelmpx", "a e G l m p x", "ae[g]lmpx", "a[g]elmpx", "AE(G)LMPX", "a, e, {g}, l, m, p, x",
    "ae[G]lmpx", "ae*g*lmpx", "ae**g**lmpx", "a e g* l m p x", "*gaelmpx", "aelmpxg*", "g*aelmpx", "G (AELMPX)",
    "(aelmpx) g", "g: a e l m p x", "a e l m p x - g", "g a,e,l,m,p,x", "a, e, l, m, p, x; g", "g ael mpx",
    "aelmpx\u00a0\tg\n", "\ufeffae\u200bGlmpx", "ａｅ［ｇ］ｌｍｐｘ", "Ｇ／ＡＥＬＭＰＸ",
]  # fmt: skip
UNMARKED = ["gaelmpx", "GAELMPX", "G A E L M P X", "g,a,e,l,m,p,x", "g, a,e , l,m,p,x,", "g  a e\u3000l m p  x",
            "g-a-e-l-m-p-x", "[gaelmpx]", "['g', 'a', 'e', 'l', 'm', 'p', 'x']", "gae lmpx"]  # fmt: skip


@pytest.mark.parametrize("text", MARKED + UNMARKED)
def test_every_way_to_type_a_bee(text):
    assert Bee.parse(text) == as_bee(text) == Bee("aeglmpx", "g")
    assert Bee.marks_center(text) == (text in MARKED)


@pytest.mark.parametrize(
    "text",
    ["aeGLmpx", "AEglMPX", "[a]e[g]lmpx", "a[eg]lmpx", "Ae[g]lmpx", "g aelmp x", "g aeLmpx", "*a*e*g*lmpx", "aelmp gx"],
)
def test_two_set_apart(text):
    with pytest.raises(ValueError, match=r"sets apart . and ., but a bee has one center"):
        Bee.parse(text)


@pytest.mark.parametrize("text", ["aeg*lmpx", "aeg/lmpx"])
def test_a_mark_that_could_mean_either_letter(text):
    with pytest.raises(ValueError, match="which letter is the center"):
        Bee.parse(text)


@pytest.mark.parametrize(
    ("text", "written"),
    [("aceN\u0303ios", "Ñ/ACEIOS"), ("GAßERTÖ", "G/AERTẞÖ"), ("KAıLMNT", "K/ALMNTı"), ("αβΓδεος", "Γ/ΑΒΔΕΟΣ"),
     ("AİK[I]LMN", "ı/AIKLMN"), ("אב[ג]דהום", "ג/אבדהומ")],
)  # fmt: skip
def test_other_alphabets(text, written):
    assert str(Bee.parse(text)) == written


def test_a_labelled_row_is_a_bee():
    bees = bee.survey(["jukebox", "megaplex"]).sample(frac=1, random_state=0)
    labelled = bee.labelled(bees)
    assert list(map(as_bee, labelled.itertuples())) == list(map(as_bee, bees.itertuples()))
    assert as_bee(labelled.iloc[0]) == as_bee(bees.iloc[0])
    assert bee.best(labelled) == bee.best(bees) == Bee("aeglmpx", "a")
    with pytest.raises(ValueError, match="a whole table is not a bee"):
        as_bee(labelled)


def test_accents_go_if_the_lists_own_did():
    words = load_words(["café", "façade", "faced", "straße"], alphabet="abcdefghijklmnopqrstuvwxyz")
    assert list(bee.solve("É/AÇDFST", words).word) == ["cafe", "facade", "faced"]
    assert bee.hints("É/AÇDFST", words).grid.loc["c"].sum() == 1
    state = bee.progress("E/ACDFST", "CAFÉ, “fac\u0327ade”，ｆａｃｅｄ. cafe", words)
    assert list(state.accepted.word) == ["cafe", "facade", "faced"] and list(state.refused.reason) == ["already found"]
    assert list(bee.progress("E/ACDRST", ["Straße"], words).accepted.word) == ["strasse"]
    assert bee.solve(Bee("éacdfst", "é"), words).empty
    with pytest.warns(WordListWarning, match="would repeat a letter"):
        assert bee.solve("É/ACDEFS", words).empty


def test_accents_stay_if_the_lists_own_did():
    words = load_words(["caña", "cana", "canción"], alphabet="acinoñ")
    state = bee.progress("Á/CINOÑS", "caña canción", words)
    assert list(state.accepted.word) == ["cancion", "caña"] and state.hints.words == 1


def test_found_words_must_be_text():
    assert bee.progress("gaelmpx", None, ["game"]).score == 0
    with pytest.raises(ValueError, match="must be text"):
        bee.progress("gaelmpx", 5, ["game"])
