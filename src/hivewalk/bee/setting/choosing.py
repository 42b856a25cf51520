"""Choosing bees to publish."""

from collections.abc import Iterable
from typing import Any, Literal

import numpy as np
import pandas as pd

from hivewalk import prose
from hivewalk.arguments import bounds, whole_number
from hivewalk.bee.rules import RIDDLER, Rules, check_rules
from hivewalk.bee.setting.measures import measured, spells
from hivewalk.bee.setting.wishes import Wish, answer_wishes, hive_of, letter_wishes, lifting, settled, wish_to_exclude
from hivewalk.bee.solving import Bee, playable
from hivewalk.bee.typed_text import as_meant
from hivewalk.credits import credited
from hivewalk.errors import IN_PYTHON, BadValueError, NoPuzzleError
from hivewalk.words import WordList, is_letter, offensive_words, ordinary, printable, upper

Range = tuple[int | None, int | None] | range | int | Literal["auto"] | None
Size = int | Literal["auto"] | None
Share = float | Literal["auto"] | None


def choose(
    words: Iterable[str],
    count: int | None = 1,
    *,
    pangram: str | None = None,
    seed: int = 0,
    rules: Rules = RIDDLER,
    score: Range = "auto",
    answers: Range = "auto",
    pangrams: Range = "auto",
    bingo: bool | None = None,
    required: Iterable[str] | None = None,
    banned: Iterable[str] | None = None,
    apart: Iterable[str] | None = None,
    pangram_commonness: Size = "auto",
    answer_commonness: Size = "auto",
    common_share: Share = "auto",
    max_suffix_share: Share = "auto",
    avoid: Iterable[str] | None = None,
    exclude: Any = None,
) -> pd.DataFrame:
    """Bees with different letter sets, drawn at random: letters, center, score, words, pangrams, answers.

    Offensive words are left out of answers and totals, and no letter set is that of an offensive word.
    None lifts a wish, and "auto" is its default. Each default range holds about nine in ten published puzzles.

    count: how many; None for all that fit, with every center of a hive that does.
    pangram: a word of the list to build on. The bees then share its letters, and differ in their centers.
        Wishes that you give still bind. The defaults only rank the centers, best first, and a further column,
        `unmet`, has those that each bee misses, in words: "a score of 90 to 320".
    score, answers, pangrams: (least, most), of which either may be None; a range; or an exact number.
        "auto" is (90, 320), (24, 64) and (1, 3). Under `MAGAZINE` rules, unless `score` or `answers` is given,
        it is a score of 16 to 34 and any number of answers.
    bingo: whether every letter must (True), or must not (False), start a word.
    required, banned: letters that the hive must, or must not, have: "er", "e, r" or ["e", "r"].
    apart: letters that the hive must not have all together.
    pangram_commonness: the SCOWL size of at least one pangram, at most. "auto" is 40 for an English list.
    answer_commonness: the same for a `common_share` (0 to 1) of the answers.
        "auto" is 60 for an English list, and a share of 0.6.
    max_suffix_share: the largest share of answers that are -ING, -ED or -S forms of another word. "auto" is 0.5.
    avoid: words that a solver must not be able to play, such as `offensive_words()`.
    exclude: bees or letter sets whose letters are not to be used again; or a table with `letters`, such as an archive.
    """
    check_rules(rules)
    least = 0 if count is None else whole_number("count", count, 0)
    random, clean = _generator(seed), printable(words)
    asked = {
        "score": score,
        "answers": answers,
        "pangrams": pangrams,
        "pangram_commonness": pangram_commonness,
        "answer_commonness": answer_commonness,
        "common_share": common_share,
        "max_suffix_share": max_suffix_share,
    }
    wanted, defaults = settled(asked, clean, rules)
    word = None if pangram is None else _as_pangram(pangram, clean, rules)

    bees = measured(clean, rules, wanted["pangram_commonness"], wanted["answer_commonness"], bingo is not None)
    if word is not None:
        bees = bees[bees.letters == hive_of(word)]
    wishes = [
        *letter_wishes(bees, required, banned, apart, rules),
        *answer_wishes(bees, wanted, defaults, bingo),
        Wish("avoid", ~spells(bees, avoid, rules)),
        wish_to_exclude(bees, exclude, rules),
    ]

    if word is None:
        fitting = _fitting(bees, wishes, least, by="letters", origin=clean.name)
        chosen = fitting.iloc[random.permutation(len(fitting))]
        chosen = chosen if count is None else chosen.drop_duplicates("letters")
    else:
        fitting = _fitting(bees, [w for w in wishes if not w.is_default], least, by="center", origin=upper(word))
        chosen = _best_first(fitting.iloc[random.permutation(len(fitting))], wishes, wanted)
    chosen = chosen[: None if count is None else least].reset_index(drop=True)
    rows = [playable(Bee(*pair), clean, rules).tolist() for pair in zip(chosen.letters, chosen.center, strict=True)]
    chosen["answers"] = pd.Series([tuple(clean[i] for i in row) for row in rows], dtype=object)
    columns = ["letters", "center", "score", "words", "pangrams", "answers", "unmet"]
    return credited(chosen.filter(columns), clean.name, rules)


def _generator(seed: int) -> np.random.Generator:
    try:
        return np.random.default_rng(seed)
    except (TypeError, ValueError):
        return np.random.default_rng(whole_number("seed", seed, 0))


def _as_pangram(typed: object, words: WordList, rules: Rules) -> str:
    """A chosen pangram as the list spells it, or the reason that no bee can be built on it."""
    if not isinstance(typed, str) or not typed.strip() or not all(map(is_letter, typed.strip())):
        raise BadValueError(
            f'pangram must be one word, of letters only, as in "jukebox", not {typed!r}.'
            f"{IN_PYTHON}pangrams= is how many a bee has."
        )
    known = set(map(ordinary, words))
    word = as_meant(typed.strip(), words, known)
    hive, shown = hive_of(word), upper(word)
    if word in offensive_words():
        raise NoPuzzleError("that pangram is on the list of offensive words, which no puzzle has. Choose another.")
    if len(hive) != rules.size:
        raise NoPuzzleError(
            f"{shown} has {prose.count(len(hive), 'different letter')}, and a pangram needs {rules.size}. "
            f"Choose another word.{IN_PYTHON}the rules may have another size."
        )
    if hive in map(hive_of, offensive_words()):
        raise NoPuzzleError(f"the letters of {shown} also make an offensive pangram. Choose another word.")
    if len(word) < rules.min_length:
        raise NoPuzzleError(f"{shown} is too short: these rules need {rules.min_length} letters. Choose another word.")
    if clash := sorted(set(hive) & set(rules.banned)):
        raise NoPuzzleError(f"{shown} has {upper(clash[0])}, which the rules ban.{lifting(rules)}")
    if ordinary(word) not in known:
        raise NoPuzzleError(
            f"{shown} is not in {prose.label(words.name)}. Check its spelling, or add it to the list."
            f"{IN_PYTHON}that is words | [{word!r}]."
        )
    return word


def _fitting(bees: pd.DataFrame, wishes: list[Wish], count: int, by: str, origin: str) -> pd.DataFrame:
    """The bees that meet every wish. If under `count` differ in the column `by`, the last straw is named."""
    noun = "letter set" if by == "letters" else "center"
    fitting, left = pd.Series(True, bees.index), bees[by].nunique()
    most = bees[by][np.all([wish.met for wish in wishes], axis=0)].nunique()
    enough = f"{IN_PYTHON}a count of {most:,} would meet every wish." if most else ""
    if left < count:
        remedy = "Use a longer list." if by == "letters" else "Ask for fewer."
        raise NoPuzzleError(
            f"{prose.label(origin)} gives {prose.count(left, noun)} with a pangram, "
            f"and you asked for {count:,}. {remedy}{enough}"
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
        raise NoPuzzleError(f"{problem} {'That wish is a default. ' if wish.is_default else ''}{wish.remedy}{enough}")
    return bees[fitting]


def _best_first(bees: pd.DataFrame, wishes: list[Wish], wanted: dict[str, Any]) -> pd.DataFrame:
    """With the wishes that each bee misses. Those with a score in range or nearest it lead; then the fewest misses."""
    unmet = [[wish.in_words.format(**wanted) for wish in wishes if not wish.met[row]] for row in bees.index]
    distance = (bees.score - bees.score.clip(*bounds("score", wanted["score"]))).abs()
    bees = bees.assign(unmet=pd.Series(["; ".join(names) for names in unmet], bees.index, dtype=str))
    return bees.iloc[np.lexsort(([len(names) for names in unmet], distance))]
