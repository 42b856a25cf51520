"""Choosing bees to publish."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from hivewalk import prose
from hivewalk.arguments import bounds, is_number, share, whole_number
from hivewalk.bee.rules import RIDDLER, Rules, check_rules, letter_set
from hivewalk.bee.setting.print_levels import is_print_game
from hivewalk.bee.solving import Bee, playable
from hivewalk.bee.surveying import tally
from hivewalk.bee.typed_text import as_meant
from hivewalk.credits import credited
from hivewalk.errors import IN_PYTHON, BadValueError, NoPuzzleError
from hivewalk.words import (
    SCOWL_SIZES,
    WordList,
    as_wordlist,
    is_english,
    is_letter,
    offensive_words,
    ordinary,
    printable,
    upper,
    word_sizes,
)

Range = tuple[int | None, int | None] | range | int | None
Size = int | Literal["auto"] | None
_PANGRAM_SIZE, _ANSWER_SIZE = 40, 60  # what "auto" means for an English list
_PRINT_SCORE = (16, 34)  # holds nine in ten of the magazine's bees, scored in `unix` or in `scowl-60`

# The defaults are told by identity, so that the same values are binding when a caller gives them.
_SCORE, _ANSWERS, _PANGRAMS, _COMMON_SHARE, _SUFFIX_SHARE = (90, 320), (24, 64), (1, 3), 0.6, 0.5


@dataclass(frozen=True, eq=False)
class _Wish:
    name: str  # as it is typed
    met: pd.Series  # by each bee
    is_default: bool = False
    values: pd.Series | None = None  # that a range is tested on
    remedy: str = "Relax it, or lift it with None."


def choose(
    words: Iterable[str],
    count: int | None = 1,
    *,
    pangram: str | None = None,
    seed: int = 0,
    rules: Rules = RIDDLER,
    score: Range = _SCORE,
    answers: Range = _ANSWERS,
    pangrams: Range = _PANGRAMS,
    bingo: bool | None = None,
    required: Iterable[str] | None = None,
    banned: Iterable[str] | None = None,
    pangram_commonness: Size = "auto",
    answer_commonness: Size = "auto",
    common_share: float | None = _COMMON_SHARE,
    max_suffix_share: float | None = _SUFFIX_SHARE,
    avoid: Iterable[str] | None = None,
    exclude: Any = None,
) -> pd.DataFrame:
    """Bees with different letter sets, drawn at random: letters, center, score, words, pangrams, answers.

    Offensive words are left out of answers and totals, and no letter set is that of an offensive word.
    Each default range holds about nine in ten published puzzles. None lifts a wish. Under `MAGAZINE` rules,
    unless `score` or `answers` is given, the wish is for a score of 16 to 34 and any number of answers.

    count: how many; None for all that fit.
    pangram: a word of the list to build on. The bees then share its letters, and differ in their centers.
        Wishes that you give still bind. The defaults only rank the centers, best first, and a further column,
        `unmet`, names those that each bee misses.
    score, answers, pangrams: (least, most), of which either may be None; a range; or an exact number.
    bingo: whether every letter must (True), or must not (False), start a word.
    required, banned: letters that the hive must, or must not, have: "er", "e, r" or ["e", "r"].
    pangram_commonness: the SCOWL size of at least one pangram, at most. "auto" is 40 for an English list.
    answer_commonness: the same for a `common_share` (0 to 1) of the answers. "auto" is 60 for an English list.
    max_suffix_share: the largest share of answers that are -ING, -ED or -S forms of another word.
    avoid: words that a solver must not be able to play, such as `offensive_words()`.
    exclude: bees or letter sets whose letters are not to be used again; or a table with `letters`, such as an archive.
    """
    check_rules(rules)
    least, random = 0 if count is None else whole_number("count", count, 0), _generator(seed)
    required, banned = _letters(required, banned, rules)
    defaults = {"score": score is _SCORE, "answers": answers is _ANSWERS, "pangrams": pangrams is _PANGRAMS}
    if is_print_game(rules) and defaults["score"] and defaults["answers"]:
        score, answers = _PRINT_SCORE, None
    limits = {
        "score": bounds("score", score),
        "answers": bounds("answers", answers, lowest=1),
        "pangrams": bounds("pangrams", pangrams, lowest=1),
    }
    least_common, most_suffixed = share("common_share", common_share), share("max_suffix_share", max_suffix_share)
    if not (bingo is None or (np.isscalar(bingo) and bingo in (True, False))):
        raise BadValueError(f"bingo must be True, False or None, not {bingo!r}.")
    clean = printable(words)
    pangram_size = _size("pangram_commonness", pangram_commonness, clean, auto=_PANGRAM_SIZE)
    answer_size = _size("answer_commonness", answer_commonness, clean, auto=_ANSWER_SIZE)
    word = None if pangram is None else _as_pangram(pangram, clean, rules)

    bees = _measured(clean, rules, pangram_size, answer_size, bingo is not None)
    if word is not None:
        bees = bees[bees.letters == _hive(word)]
    wishes = _letter_wishes(bees, required, banned, rules)
    ranged = {"score": (score, bees.score), "answers": (answers, bees.words), "pangrams": (pangrams, bees.pangrams)}
    for name, (wanted, values) in ranged.items():
        wishes.append(_Wish(f"{name}={wanted}", values.between(*limits[name]), defaults[name], values))
    if bingo is not None:
        wishes.append(_Wish(f"bingo={bingo}", bees.bingo == bingo))
    wishes += [
        _Wish(f"pangram_commonness={pangram_size}", bees.common_pangrams > 0, pangram_commonness == "auto"),
        _Wish(
            f"answer_commonness={answer_size} with common_share={common_share}",
            bees.common / bees.words >= (least_common or 0),
            is_default=answer_commonness == "auto" and common_share is _COMMON_SHARE,
        ),
        _Wish(
            f"max_suffix_share={max_suffix_share}",
            bees.suffixed / bees.words <= (1 if most_suffixed is None else most_suffixed),
            is_default=max_suffix_share is _SUFFIX_SHARE,
        ),
        _Wish("avoid", ~_spells(bees, avoid, rules)),
        _Wish("exclude", ~bees.letters.isin(_letter_sets(exclude, rules)), remedy="Exclude fewer, or ask for fewer."),
    ]

    if word is None:
        fitting = _fitting(bees, wishes, least, by="letters", origin=clean.name)
        chosen = fitting.iloc[random.permutation(len(fitting))].drop_duplicates("letters")
    else:
        fitting = _fitting(bees, [w for w in wishes if not w.is_default], least, by="center", origin=upper(word))
        chosen = _best_first(fitting.iloc[random.permutation(len(fitting))], wishes, limits["score"])
    chosen = chosen.head(len(chosen) if count is None else min(least, len(chosen))).reset_index(drop=True)
    rows = [playable(Bee(*pair), clean, rules).tolist() for pair in zip(chosen.letters, chosen.center, strict=True)]
    chosen["answers"] = pd.Series([tuple(clean[i] for i in row) for row in rows], dtype=object)
    columns = ["letters", "center", "score", "words", "pangrams", "answers", "unmet"]
    return credited(chosen.filter(columns), clean.name, rules)


def _generator(seed: int) -> np.random.Generator:
    try:
        return np.random.default_rng(seed)
    except (TypeError, ValueError):
        return np.random.default_rng(whole_number("seed", seed, 0))


def _letters(required: object, banned: object, rules: Rules) -> tuple[str, str]:
    required, banned = letter_set("required", required), letter_set("banned", banned)
    if both := sorted(set(required) & set(banned)):
        raise BadValueError(f"{upper(both[0])} is both required and banned. Take it out of one.")
    if len(required) > rules.size:
        raise BadValueError(f"required has {len(required)} letters, and a hive has only {rules.size}. Take some out.")
    return required, banned


def _spells(bees: pd.DataFrame, words: Iterable[str] | None, rules: Rules) -> pd.Series:
    """Whether any of these words could be played in each bee."""
    words = as_wordlist(() if words is None else words)
    index, centers = words.letter_index, dict[str, str]()
    for hive in bees.letters.unique() if words else ():
        rows = np.flatnonzero(index.within(hive) & (index.lengths >= rules.min_length))
        centers[hive] = ordinary("".join(words[row] for row in rows.tolist()))
    pairs = zip(bees.letters.tolist(), bees.center.tolist(), strict=True)
    return pd.Series([center in centers.get(hive, "") for hive, center in pairs], bees.index, dtype=bool)


def _letter_sets(exclude: Any, rules: Rules) -> set[str]:
    if isinstance(exclude, pd.DataFrame) and "letters" not in exclude:
        raise BadValueError("a table to exclude needs a `letters` column, as a survey or an archive has.")
    given = getattr(exclude, "letters", () if exclude is None else exclude)
    items = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    hives = {letter_set("exclude", getattr(one, "letters", one)) for one in items}
    if odd := sorted(hive for hive in hives if len(hive) != rules.size):
        raise BadValueError(f"exclude takes bees, or sets of {rules.size} letters, and {upper(odd[0])!r} is not one.")
    return hives


def _size(name: str, size: Size, words: WordList, auto: int) -> int | None:
    if isinstance(size, str):
        if size == "auto":
            return auto if is_english(words) else None
    elif size is None or (is_number(size) and size >= SCOWL_SIZES[0]):
        return size
    raise BadValueError(
        f"{name} must be a SCOWL size from {SCOWL_SIZES[0]} (the commonest words) to {SCOWL_SIZES[-1]}, "
        f'"auto" or None, not {size!r}.'
    )


def _hive(word: str) -> str:
    return "".join(sorted(set(ordinary(word))))


def _as_pangram(typed: object, words: WordList, rules: Rules) -> str:
    """A chosen pangram as the list spells it, or the reason that no bee can be built on it."""
    if not isinstance(typed, str) or not typed.strip() or not all(map(is_letter, typed.strip())):
        raise BadValueError(
            f'pangram must be one word, of letters only, as in "jukebox", not {typed!r}.'
            f"{IN_PYTHON}pangrams= is how many a bee has."
        )
    known = set(map(ordinary, words))
    word = as_meant(typed.strip(), words, known)
    hive, shown = _hive(word), upper(word)
    if word in offensive_words():
        raise NoPuzzleError("that pangram is on the list of offensive words, which no puzzle has. Choose another.")
    if len(hive) != rules.size:
        raise NoPuzzleError(
            f"{shown} has {prose.count(len(hive), 'different letter')}, and a pangram needs {rules.size}. "
            f"Choose another word.{IN_PYTHON}the rules may have another size."
        )
    if hive in map(_hive, offensive_words()):
        raise NoPuzzleError(f"the letters of {shown} also make an offensive pangram. Choose another word.")
    if len(word) < rules.min_length:
        raise NoPuzzleError(f"{shown} is too short: these rules need {rules.min_length} letters. Choose another word.")
    if clash := sorted(set(hive) & set(rules.banned)):
        raise NoPuzzleError(f"{shown} has {upper(clash[0])}, which the rules ban.{_lifting(rules)}")
    if ordinary(word) not in known:
        raise NoPuzzleError(
            f"{shown} is not in {prose.label(words.name)}. Check its spelling, or add it to the list."
            f"{IN_PYTHON}that is words | [{word!r}]."
        )
    return word


def _lifting(rules: Rules) -> str:
    other_rules = "try rules=bee.TIMES" if rules == RIDDLER else 'give the rules banned=""'
    return f" Do without that letter.{IN_PYTHON}{other_rules}."


def _letter_wishes(bees: pd.DataFrame, required: str, banned: str, rules: Rules) -> list[_Wish]:
    hives = bees.letters.unique().tolist()
    clash = sorted(set(required) & set(rules.banned))
    return [
        _Wish(
            "the ban on offensive pangrams",
            ~bees.letters.isin(set(map(_hive, offensive_words()))),
            remedy="Use a longer list.",
        ),
        _Wish(
            f"required={required!r}",
            bees.letters.isin([hive for hive in hives if set(required) <= set(hive)]),
            remedy=f"The rules ban {upper(clash[0])}.{_lifting(rules)}" if clash else _Wish.remedy,
        ),
        _Wish(f"banned={banned!r}", bees.letters.isin([hive for hive in hives if set(banned).isdisjoint(hive)])),
    ]


def _fitting(bees: pd.DataFrame, wishes: list[_Wish], count: int, by: str, origin: str) -> pd.DataFrame:
    """The bees that meet every wish. If under `count` differ in the column `by`, the last straw is named."""
    noun = "letter set" if by == "letters" else "center"
    fitting, left = pd.Series(True, bees.index), bees[by].nunique()
    if left < count:
        remedy = "Use a longer list." if by == "letters" else "Ask for fewer."
        raise NoPuzzleError(
            f"{prose.label(origin)} gives {prose.count(left, noun)} with a pangram, "
            f"and you asked for {count:,}. {remedy}"
        )
    for wish in wishes:
        before, candidates = left, fitting
        fitting = fitting & wish.met
        if (left := bees[by][fitting].nunique()) >= count:
            continue
        running = f"the {prose.count(before, noun)} still in the running"
        if left:
            problem = f"{wish.name} leaves only {left:,} of {running}, and you asked for {count:,}."
        else:
            problem = f"{wish.name} rules out {'all of ' if before > 1 else ''}{running}."
        if wish.values is not None:
            values = wish.values[candidates]
            problem += f" Their bees range from {values.min():,} to {values.max():,}."
        raise NoPuzzleError(f"{problem} {'That wish is a default. ' if wish.is_default else ''}{wish.remedy}")
    return bees[fitting]


def _best_first(bees: pd.DataFrame, wishes: list[_Wish], score: tuple[float, float]) -> pd.DataFrame:
    """With the wishes that each bee misses. Those with a score in range or nearest it lead; then the fewest misses."""
    unmet = [[wish.name for wish in wishes if not wish.met[row]] for row in bees.index]
    distance = (bees.score - bees.score.clip(*score)).abs()
    bees = bees.assign(unmet=pd.Series(["; ".join(names) for names in unmet], bees.index, dtype=str))
    return bees.iloc[np.lexsort(([len(names) for names in unmet], distance))]


def _measured(
    words: WordList, rules: Rules, pangram_size: int | None, answer_size: int | None, bingo: bool
) -> pd.DataFrame:
    """The survey, with counts of each bee's common answers, common pangrams and suffixed forms; and bingo if asked."""
    letters = np.bitwise_count(words.letter_index.masks)
    rows = np.flatnonzero(letters <= rules.size)
    listed, known = [words[row] for row in rows.tolist()], set(words)

    def flags(values: Iterable[bool]) -> np.ndarray:
        spread = np.zeros(len(words), np.int64)
        spread[rows] = list(values)
        return spread

    def common(size: int | None) -> np.ndarray:
        sizes = word_sizes() if size is not None else {}
        return flags(size is None or sizes.get(word, size + 1) <= size for word in listed)

    counted = {
        "common": common(answer_size),
        "common_pangrams": common(pangram_size) * (letters == rules.size),
        "suffixed": flags(is_suffixed(word, known) for word in listed),
    }
    firsts = np.array(list(ordinary("".join(word[0] for word in listed))), "U1")
    starts = {f"starts {letter}": flags(firsts == letter) for letter in words.alphabet if bingo}
    bees = tally(words, rules, counted | starts)
    return bees.assign(bingo=(bees[list(starts)] > 0).sum(axis=1) == rules.size)


def _bases(stem: str) -> list[str]:
    """The words that could have left this stem before a suffix: RAC(E), STOP(P), CRI for CRY, and DY for DIE."""
    bases = [stem, stem + "e"]
    if stem[-2:-1] == stem[-1:]:
        bases.append(stem[:-1])
    if stem.endswith("i"):
        bases.append(stem[:-1] + "y")
    if stem.endswith("y"):
        bases.append(stem[:-1] + "ie")
    return bases


def is_suffixed(word: str, known: set[str]) -> bool:
    """Whether a word is a known one with -ING, -ED or -S added: RACING, CRIED and CATS, but not KING or GLASS."""
    for suffix in ("ing", "ed", "es", "s"):
        if word.endswith(suffix) and not word.endswith("ss"):
            stem = word.removesuffix(suffix)
            bases = [stem] if suffix == "s" else _bases(stem)
            if any(base in known and len(base) > 2 for base in bases) and not set(stem).isdisjoint("aeiouy"):
                return True
    return False
