"""A setter's wishes: from the arguments of `choose` to a test of each bee."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from hivewalk.arguments import bounds, is_number, share
from hivewalk.bee.rules import RIDDLER, Rules, letter_set
from hivewalk.bee.setting.print_levels import is_print_game
from hivewalk.errors import IN_PYTHON, BadValueError
from hivewalk.words import SCOWL_SIZES, WordList, is_english, offensive_words, ordinary, upper

_AUTO = {"score": (90, 320), "answers": (24, 64), "pangrams": (1, 3), "common_share": 0.6, "max_suffix_share": 0.5}
_AUTO_IN_PRINT = {"score": (16, 34), "answers": None}  # nine in ten of the magazine's bees, in `unix` or `scowl-60`
_AUTO_IN_ENGLISH = {"pangram_commonness": 40, "answer_commonness": 60}
_IN_WORDS = {
    "score": "a score of {score[0]} to {score[1]}",
    "answers": "{answers[0]} to {answers[1]} answers",
    "pangrams": "{pangrams[0]} to {pangrams[1]} pangrams",
    "pangram_commonness": "a common word as a pangram",
    "answer_commonness": "common words as {common_share:.0%} of the answers",
    "max_suffix_share": "-ING, -ED or -S forms as at most {max_suffix_share:.0%} of the answers",
}


@dataclass(frozen=True, eq=False)
class Wish:
    name: str  # as it is typed
    met: pd.Series  # by each bee
    is_default: bool = False
    values: pd.Series | None = None  # that a range is tested on
    remedy: str = "Relax it, or lift it with None."
    in_words: str = ""  # of a default: a template for the settled wishes to fill in


def settled(asked: dict[str, Any], words: WordList, rules: Rules) -> tuple[dict[str, Any], set[str]]:
    """The wishes with a value in place of each "auto", and the names of those defaults."""
    defaults = {name for name, value in asked.items() if isinstance(value, str) and value == "auto"}
    auto: dict[str, Any] = dict(_AUTO)
    if is_print_game(rules) and defaults.issuperset(_AUTO_IN_PRINT):
        auto |= _AUTO_IN_PRINT
    if defaults.intersection(_AUTO_IN_ENGLISH) and is_english(words):
        auto |= _AUTO_IN_ENGLISH
    wanted = asked | {name: auto.get(name) for name in defaults}
    for name in _AUTO_IN_ENGLISH:
        if (size := wanted[name]) is not None and not (is_number(size) and size >= SCOWL_SIZES[0]):
            raise BadValueError(
                f"{name} must be a SCOWL size from {SCOWL_SIZES[0]} (the commonest words) to {SCOWL_SIZES[-1]}, "
                f'"auto" or None, not {size!r}.'
            )
    return wanted, defaults


def letter_wishes(bees: pd.DataFrame, required: Any, banned: Any, apart: Any, rules: Rules) -> list[Wish]:
    required, banned = letter_set("required", required), letter_set("banned", banned)
    apart = letter_set("apart", apart)
    if both := sorted(set(required) & set(banned)):
        raise BadValueError(f"{upper(both[0])} is both required and banned. Take it out of one.")
    if len(required) > rules.size:
        raise BadValueError(f"required has {len(required)} letters, and a hive has only {rules.size}. Take some out.")
    hives = bees.letters.unique().tolist()
    clash = sorted(set(required) & set(rules.banned))
    return [
        Wish(
            "the ban on offensive pangrams",
            ~bees.letters.isin(set(map(hive_of, offensive_words()))),
            remedy="Use a longer list.",
        ),
        Wish(
            f"required={required!r}",
            bees.letters.isin([hive for hive in hives if set(required) <= set(hive)]),
            remedy=f"The rules ban {upper(clash[0])}.{lifting(rules)}" if clash else Wish.remedy,
        ),
        Wish(f"banned={banned!r}", bees.letters.isin([hive for hive in hives if set(banned).isdisjoint(hive)])),
        Wish(f"apart={apart!r}", ~bees.letters.isin([hive for hive in hives if apart and set(apart) <= set(hive)])),
    ]


def answer_wishes(bees: pd.DataFrame, wanted: dict[str, Any], defaults: set[str], bingo: bool | None) -> list[Wish]:
    """The wishes that are tested on the columns of `measured`."""

    def wish(met: pd.Series, *names: str, values: pd.Series | None = None) -> Wish:
        typed = " with ".join(f"{name}={wanted[name]}" for name in names)
        return Wish(typed, met, is_default=defaults.issuperset(names), values=values, in_words=_IN_WORDS[names[0]])

    def in_range(name: str, values: pd.Series, lowest: float = -np.inf) -> Wish:
        return wish(values.between(*bounds(name, wanted[name], lowest)), name, values=values)

    if not (bingo is None or (np.isscalar(bingo) and bingo in (True, False))):
        raise BadValueError(f"bingo must be True, False or None, not {bingo!r}.")
    common, suffixed = (share(name, wanted[name]) for name in ("common_share", "max_suffix_share"))
    return [
        in_range("score", bees.score),
        in_range("answers", bees.words, lowest=1),
        in_range("pangrams", bees.pangrams, lowest=1),
        Wish(f"bingo={bingo}", bees.bingo.isin([True, False] if bingo is None else [bool(bingo)])),
        wish(bees.common_pangrams > 0, "pangram_commonness"),
        wish(bees.common / bees.words >= (common or 0), "answer_commonness", "common_share"),
        wish(bees.suffixed / bees.words <= (1 if suffixed is None else suffixed), "max_suffix_share"),
    ]


def wish_to_exclude(bees: pd.DataFrame, exclude: Any, rules: Rules) -> Wish:
    if isinstance(exclude, pd.DataFrame) and "letters" not in exclude:
        raise BadValueError("a table to exclude needs a `letters` column, as a survey or an archive has.")
    given = getattr(exclude, "letters", () if exclude is None else exclude)
    items = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    hives = {letter_set("exclude", getattr(one, "letters", one)) for one in items}
    if odd := sorted(hive for hive in hives if len(hive) != rules.size):
        raise BadValueError(f"exclude takes bees, or sets of {rules.size} letters, and {upper(odd[0])!r} is not one.")
    return Wish("exclude", ~bees.letters.isin(hives), remedy="Exclude fewer, or ask for fewer.")


def hive_of(word: str) -> str:
    return "".join(sorted(set(ordinary(word))))


def lifting(rules: Rules) -> str:
    other_rules = "try rules=bee.TIMES" if rules == RIDDLER else 'give the rules banned=""'
    return f" Do without that letter.{IN_PYTHON}{other_rules}."
