"""Code pages are guessed, which takes more than a few words, and every guess is reported."""

import pytest
from PIL import Image

from hivewalk import WordListError, WordListWarning, load_words

GERMAN = (
    "größe über bär straße mädchen schön müde frühling grün hören können müssen öffnen früh käse löwe tür fuß "
    "haus wasser garten freund schule fenster zeitung gemüse brücke küche vögel bäume glück"
)
FRENCH = (
    "cœur été garçon école fenêtre élève mère père frère forêt hôtel château leçon français théâtre rivière "
    "maison jardin voiture fromage musée première dernière journée année bientôt déjà après très"
)
POLISH = (
    "żółć gęś jaźń łąka książka miłość źródło dziękuję proszę mężczyzna dziewczyna środa piątek miesiąc słońce "
    "księżyc ręka głowa pieniądze szkoła woda okno dom przyjaciel śniadanie samochód część właśnie"
)
RUSSIAN = "слово мир дом вода книга человек работа время жизнь город школа дорога окно друг рука голова земля"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("cp1252", GERMAN), ("cp850", GERMAN), ("cp1252", FRENCH), ("mac_roman", FRENCH), ("cp1250", POLISH),
     ("iso8859_2", POLISH), ("cp1251", RUSSIAN), ("koi8_r", RUSSIAN)],
    ids=lambda value: value[:9],
)  # fmt: skip
def test_a_code_page_is_guessed_with_a_warning(write, encoding, text):
    path = write(text.replace(" ", "\n").encode(encoding))
    with pytest.warns(WordListWarning, match=rf"guessed to be \S+, which gives '{text.split()[0]}'.*encoding="):
        assert load_words(path) == set(text.split())
    assert load_words(path, encoding=encoding) == set(text.split())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_needs_no_warning(write, encoding):
    assert load_words(write(POLISH.replace(" ", "\n").encode(encoding))) == set(POLISH.split())


def test_the_whole_file_counts_towards_the_guess(write):
    assert "gęś" in load_words(write("game\n" * 50_000 + "gęś\n"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("first", ["BMW", "MZUNGU", "OTTO", "dex"])
def test_text_that_starts_like_a_binary_format_is_text(write, first, encoding):
    path = write(f"{first}\nAUDI\nFIAT\nRENAULT\n".encode(encoding))
    assert load_words(path, capitals="keep") == {first.lower(), "audi", "fiat", "renault"}


def test_such_text_may_be_in_a_code_page(write):
    path = write(f"BMW {GERMAN}".replace(" ", "\n").encode("cp1252"))
    with pytest.warns(WordListWarning, match="guessed"):
        assert load_words(path, capitals="keep") == {"bmw", *GERMAN.split()}


@pytest.mark.parametrize("kind", ["bmp", "gif", "png", "tiff"])
def test_a_picture_is_still_refused(tmp_path, kind):
    Image.radial_gradient("L").save(path := tmp_path / f"a.{kind}")
    with pytest.raises(WordListError, match="binary data"):
        load_words(path)
