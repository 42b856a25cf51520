from hivewalk import load_words
from hivewalk.words import CAUSES, likely_causes, offensive_words


def test_each_english_word_gets_its_cause():
    mine = load_words("tangerine granite rain deed colour mdcc titi gggg".split())
    expected = {
        offensive_words()[0]: "offensive",
        "mdcc": "Roman numeral",
        "color": "another spelling",
        "colour": "another spelling",
        "rained": "inflection of a word of yours",
        "deeded": "inflection of a word of yours",
        "agent": "everyday word",
        "niacin": "less common word",
        "titi": "rare word",
        "gggg": "not in American SCOWL",
    }
    assert list(likely_causes(expected, mine, load_words(["rain", "color"]))) == list(expected.values())
    assert {*expected.values(), "some other cause"} == set(CAUSES)


def test_another_language_has_accents_and_endings():
    mine = load_words(["compañía", "campaña", "señal", "cantó"])
    reference = load_words(["compañía", "campañas", "canto", "niño"])
    causes = likely_causes(["cantó", "canto", "campañas", "niño"], mine, reference)
    assert list(causes) == ["another spelling", "another spelling", "inflection of a word of yours", "some other cause"]
