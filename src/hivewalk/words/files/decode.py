"""From bytes to text.

Unicode announces itself. An 8-bit code page does not, and general detectors, which are trained on prose,
misjudge bare word lists. So a code page is accepted only if the letters that it gives are those of one
language; Windows-1252 comes first, and if several others give different plausible words, the user chooses.
"""

import codecs
import re
from collections import Counter

from hivewalk.words.errors import WordListError

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_WESTERN = "áéíóúüñ àâæçéèêëîïôœùûüÿ äöüßé àèéìíîòóùú áâãàçéêíóôõúü åäöé æøåéèòô áðéíóúýþæö àçèéíïòóúü äöõüšž"
_CENTRAL = "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž"
_CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґў"
_CODE_PAGES = {
    "cp1252": _WESTERN,
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859_15": _WESTERN,
    "cp1250": _CENTRAL,
    "iso8859_2": _CENTRAL,
    "cp1254": "çğıöşüâîû",
    "cp1257": "ąčęėįšųūž āčēģīķļņšūž",
    "cp1251": _CYRILLIC,
    "koi8_r": _CYRILLIC,
    "cp1253": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐ",
}
# Signs of the wrong code page: a symbol inside a word, a capital after a small letter, mixed scripts,
# or the pair of characters that UTF-8 turns into.
_GARBLED = re.compile(
    r"\w[^\w\x00-\x7f’‘´–—\xa0\xad·]\w|[a-z][À-ÞŒŠŽŸ]|[a-zA-Z][Ά-ӿ]|[Ά-ӿ][a-zA-Z]|[ÃÅÄ][^\x00-\x7fÀ-ÿ]"
    r"|[\x80-\x9f¹²³¼½¾]"
)
_BINARY = bytes([*range(9), *range(14, 26), *range(28, 32)])


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and a note of its encoding unless that is UTF-8."""
    named = encoding or next((e for mark, e in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    if not named and b"\0" in data[:200]:
        even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
        named = "utf-16-le" if odd > 4 * even else "utf-16-be" if even > 4 * odd else None
        named = named if "\n".encode(named or "ascii") in data or 4 * (even + odd) >= len(data[:2000]) else None
    if not named and len(data.translate(None, _BINARY)) < 0.99 * len(data):
        raise WordListError("this is binary data, not text. Save the words as plain text, CSV or .xlsx.")
    try:
        text = data.decode(named or "utf-8")
    except LookupError as error:
        raise WordListError(f'{encoding!r} is not an encoding. Try one such as encoding="cp1252".') from error
    except UnicodeError as error:
        if named:
            raise WordListError(f"the file is not valid {named} ({error}). Name another with encoding=.") from error
        text, named = _decode_code_page(data, line=data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
    return text.replace("\ufeff", ""), "" if named in (None, "utf-8") else f"Decoded as {named}."


def _decode_code_page(data: bytes, line: int) -> tuple[str, str]:
    tokens = data.split()
    unusual = [token for token in tokens if not token.isascii()]
    sample = b" ".join(unusual[:: len(unusual) // 5000 + 1])[:500_000]
    used = bytes(set(b"".join(unusual)))
    readings: dict[str, str] = {}
    for page, alphabets in _CODE_PAGES.items():
        if page == "cp1252" and len(unusual) < 0.02 * len(tokens):  # loanwords come from any language
            alphabets = alphabets.replace(" ", "")
        if "\ufffd" not in used.decode(page, "replace") and _is_plausible(sample.decode(page), alphabets):
            readings.setdefault(sample.decode(page), page)
            if page == "cp1252":
                break
    if len(readings) == 1:
        (page,) = readings.values()
        return data.decode(page), page
    choices = "; ".join(f'encoding="{page}" gives {text[:30]!r}' for text, page in readings.items())
    raise WordListError(
        f"line {line:,} is not UTF-8, and the encoding cannot be told from the bytes. "
        f"Save the file as UTF-8, or name its encoding with encoding=. {choices}".strip()
    )


def _is_plausible(sample: str, alphabets: str) -> bool:
    """Whether the non-ASCII words of a file could be words of one of these languages."""
    letters = Counter(c for c in sample.replace("İ", "i").lower() if c.isalpha() and not c.isascii())
    fit = max(sum(letters[c] for c in set(alphabet)) for alphabet in alphabets.split())
    words = sample.split()
    garbled = sum(1 for word in words if _GARBLED.search(word))
    latin = alphabets[0] < "Ά"
    unlatin = sum(1 for word in words if latin and len(word) > 3 and not re.search("[ -~]", word))
    return fit >= 0.98 * letters.total() and garbled <= 0.01 * len(words) and unlatin <= 0.5 * len(words)
