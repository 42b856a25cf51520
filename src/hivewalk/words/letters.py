"""Letters as bits: a word's set of letters is one integer, and a word list is one array of them."""

import string
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hivewalk.words.errors import WordListError

MAX_ALPHABET = 64  # the bits of one machine word
_PLAIN = (string.ascii_lowercase + "\n").encode()
_CHUNK = 16_384  # words indexed at a time, so that temporary arrays stay in the processor's cache


def is_letter(character: str) -> bool:
    """True for letters of any script, and for the marks that some scripts write vowels with."""
    return unicodedata.category(character)[0] in "LM"


def lower(text: str) -> str:
    """Lower case, in NFC. Turkish İ becomes i, not Unicode's i with a second dot."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).replace("İ", "i").lower())


def lower_letters(letters: str) -> str:
    """As `lower`, for letters that are not a word: a last Σ is σ, and not the ς that ends a word."""
    return lower(letters.replace("Σ", "σ"))


def upper(text: str) -> str:
    """Capitals for display, one for each letter: ß becomes ẞ, not SS, and Turkish ı stays apart from i."""
    return "".join("ẞ" if c == "ß" else c.upper() if lower(c.upper()) == c else c for c in text)


def unusual_characters(text: str) -> set[str]:
    """The characters of `text` other than a to z and newline; far quicker than `set(text)`."""
    return set(text.encode(errors="surrogatepass").translate(None, _PLAIN).decode(errors="surrogatepass"))


@dataclass(frozen=True, eq=False)
class LetterIndex:
    """For each word of a list, in order: its length, and its letters as a mask (bit i is alphabet[i])."""

    alphabet: str
    masks: NDArray[np.uint64]
    lengths: NDArray[np.int32]

    def mask(self, letters: Iterable[str]) -> np.uint64:
        """The mask of some letters. Those that no word uses have no bit."""
        return np.uint64(sum(1 << self.alphabet.index(c) for c in set(letters) if c in self.alphabet))

    def within(self, letters: Iterable[str]) -> NDArray[np.bool_]:
        """Which words use no letters but these."""
        return (self.masks & ~self.mask(letters)) == 0


def index_letters(words: Sequence[str]) -> LetterIndex:
    """Index clean words: look up a bit for every character, and OR the bits between newlines."""
    chunks = ["\n".join(words[i : i + _CHUNK]) + "\n" for i in range(0, len(words), _CHUNK)]
    letters = {c for c in string.ascii_lowercase if any(c in chunk for chunk in chunks)}
    alphabet = "".join(sorted(letters.union(*map(unusual_characters, chunks))))
    if len(alphabet) > MAX_ALPHABET:
        raise WordListError(
            f"the words use {len(alphabet)} different letters, and the limit is {MAX_ALPHABET}. "
            f'Name the letters to keep, as in alphabet="{string.ascii_lowercase}".'
        )
    bits = np.zeros(ord(max(alphabet + "\n")) + 1, np.uint64)
    for i, letter in enumerate(alphabet):
        bits[ord(letter)] = 1 << i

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
