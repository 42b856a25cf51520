"""Letters as bits: a word's set of letters is one integer, and a word list is one array of them."""

import re
import string
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from hivewalk.words.errors import ALPHABET, WordListError

MAX_ALPHABET = 64  # the bits of one machine word
FINALS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))  # the shapes that Greek and Hebrew letters take to end a word
_TO_ORDINARY = str.maketrans(FINALS)
_PLAIN = (string.ascii_lowercase + "\n").encode()
_CHUNK = 16_384  # words indexed at a time, so that temporary arrays stay in the processor's cache


def is_letter(character: str) -> bool:
    """True for letters of any script, and for the marks that some scripts write vowels with."""
    return unicodedata.category(character)[0] in "LM"


def lower(text: str, turkish: bool = False) -> str:
    """Lower case, in NFC. İ becomes i, not Unicode's i with a second dot. In Turkish and Azeri, I becomes ı."""
    text = unicodedata.normalize("NFC", text)
    if turkish:
        text = text.replace("I", "ı")
    return unicodedata.normalize("NFC", text.replace("İ", "i").lower())


def lower_letters(letters: str) -> str:
    """Typed letters as a hive or board holds them: in lower case and their ordinary forms. Beside an İ, I is ı."""
    return ordinary(lower(letters, turkish="İ" in unicodedata.normalize("NFC", letters)))


def upper(text: str) -> str:
    """Capitals for display, one for each letter: ß becomes ẞ, not SS, and Turkish ı stays apart from i."""
    return text.upper() if text.isascii() else "".join(map(_capital, text))


@cache
def _capital(letter: str) -> str:
    if letter == "ß":
        return "ẞ"
    return letter.upper() if lower(letter.upper()) == ordinary(letter) else letter


def ordinary(text: str) -> str:
    """The letters that a word is played with: each final form, such as ς, becomes the ordinary one."""
    return text if text.isascii() else text.translate(_TO_ORDINARY)


def one_spelling_each(words: list[str]) -> list[str]:
    """Of sorted words that differ only in final forms, such as της and τησ, the one with them in the right place."""
    text = "".join(words)
    if not any(final in text for final in FINALS):
        return words
    worst_first = sorted(words, key=lambda word: (word[:-1] == ordinary(word[:-1]), word[-1] in FINALS))
    return sorted({ordinary(word): word for word in worst_first}.values())


def unusual_characters(text: str) -> set[str]:
    """The characters of `text` other than a to z and newline; far quicker than `set(text)`."""
    return set(text.encode(errors="surrogatepass").translate(None, _PLAIN).decode(errors="surrogatepass"))


@dataclass(frozen=True, eq=False)
class LetterIndex:
    """For each word of a list, in order: its length, and its letters as a mask (bit i is alphabet[i]).

    A final form has the bit of its ordinary letter, and is not in the alphabet.
    """

    alphabet: str
    masks: NDArray[np.uint64]
    lengths: NDArray[np.int32]

    def mask(self, letters: Iterable[str]) -> np.uint64:
        """The mask of some letters. Those that no word uses have no bit."""
        wanted = set(ordinary("".join(letters)))
        return np.uint64(sum(1 << i for i, letter in enumerate(self.alphabet) if letter in wanted))

    def within(self, letters: Iterable[str]) -> NDArray[np.bool_]:
        """Which words use no letters but these."""
        return (self.masks & ~self.mask(letters)) == 0


def index_letters(words: Sequence[str]) -> LetterIndex:
    """Index clean words: look up a bit for every character, and OR the bits between newlines."""
    chunks = ["\n".join(words[i : i + _CHUNK]) + "\n" for i in range(0, len(words), _CHUNK)]
    letters = {c for c in string.ascii_lowercase if any(c in chunk for chunk in chunks)}
    letters.update(*map(unusual_characters, chunks))
    alphabet = "".join(sorted(set(map(ordinary, letters))))
    if len(alphabet) > MAX_ALPHABET:
        commonest = Counter(ordinary("".join(words[:: len(words) // _CHUNK + 1]))).most_common(MAX_ALPHABET)
        raise WordListError(
            f"the words use {len(alphabet)} different letters, and the limit is {MAX_ALPHABET}. Name the letters "
            f"to keep with {ALPHABET}. From the commonest, they begin: {''.join(letter for letter, _ in commonest)}."
        )
    bits = np.zeros(ord(max(letters | {"\n"})) + 1, np.uint64)
    for letter in letters:
        bits[ord(letter)] = 1 << alphabet.index(ordinary(letter))

    masks, lengths = np.empty(len(words), np.uint64), np.empty(len(words), np.int32)
    for i, chunk in enumerate(chunks):
        points = np.frombuffer(chunk.encode("utf-32-le"), np.uint32)
        ends = np.flatnonzero(points == ord("\n"))
        starts = np.append(0, ends[:-1] + 1)
        rows = slice(i * _CHUNK, (i + 1) * _CHUNK)
        masks[rows] = np.bitwise_or.reduceat(bits.take(points), starts)
        lengths[rows] = ends - starts
    masks.flags.writeable = lengths.flags.writeable = False
    return LetterIndex(alphabet, masks, lengths)


def without_middle_dots(text: str) -> str:
    """Word games play Catalan's col·legi, which is also written coŀlegi, as COLLEGI."""
    return re.sub(r"(?i)(?<=[^\sl]l)·(?=l[^\sl])", "", text).replace("ŀ", "l").replace("Ŀ", "L")
