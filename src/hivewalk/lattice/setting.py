"""Setting a puzzle: the names that it must hold, rules that admit them, and boards that are fit to print."""

import re
from collections.abc import Iterable

import networkx as nx

from hivewalk.errors import BadValueError
from hivewalk.lattice.boards import lettered
from hivewalk.lattice.rules import SIX, Rules, checked_words, has_double
from hivewalk.lattice.search.best import best_lettering
from hivewalk.lattice.search.required import as_required, with_required
from hivewalk.lattice.search.workers import stoppable
from hivewalk.lattice.solving import solve
from hivewalk.words import WordList, as_wordlist, load_rulings, upper

_OFFERED = 30  # letterings that one search offers
_LONGER = 20  # times as long is the second search, for a word that is hard to avoid


def read_names(typed: str | Iterable[str] | None, like: WordList) -> WordList:
    """Names or words as people type them, spelt as the list `like` would have them.

    O'Brien is OBRIEN, and Anne-Marie is two words. José is JOSE, unless the list has an É.
    """
    if isinstance(typed, str) or not isinstance(typed, Iterable):
        typed = [typed or ""]
    text = " ".join(map(str, typed))
    text = re.sub("[,;&.-]", " ", re.sub("['’]", "", text))
    names = load_rulings(text + ",", like, "REQUIRE")  # with a comma, it is never taken for a file's name
    if singles := [name for name in names if len(name) == 1]:
        raise BadValueError(f"{upper(singles[0])} is a single letter, and no word. For Sarah J, write Sarah or SarahJ.")
    return names


def rules_for(required: Iterable[str]) -> Rules:
    """Shortz's rules, stretched just enough to admit these words: SARAH lets in five letters, and ANNA a double."""
    required = list(required)
    lengths = [SIX.min_length, *map(len, required)]
    doubles = "allowed" if any(map(has_double, required)) else SIX.doubles
    return Rules(min(lengths), max(lengths), doubles)


@stoppable()
def printable_boards(
    graph: nx.Graph,
    words: Iterable[str],
    rules: Rules = SIX,
    *,
    target: int,
    require: str | Iterable[str] | None = None,
    avoid: Iterable[str] = (),
    repeats: bool = True,
    seed: int = 0,
    runs: int = 16,
) -> list[nx.Graph]:
    """Letterings of a graph that spell nothing in `avoid`, and have every circle on some answer's walk, if any.

    The nearest to `target` answers come first; and of those, the ones whose commonest last two letters are rarest.
    The other arguments are those of `best_lettering`.
    """
    required = as_required(require, rules)
    words = with_required(checked_words(graph, words, rules), required)
    avoid = as_wordlist(avoid)

    def is_fit(board: nx.Graph) -> bool:
        idle = set(board).difference(*solve(board, words, rules).walk)
        return not idle and solve(board, avoid, rules).empty

    def dullness(board: nx.Graph) -> tuple[int, int]:
        answers = solve(board, words, rules).word
        return abs(len(answers) - target), answers.str[-2:].value_counts().max()

    for times in (1, _LONGER):
        found = best_lettering(
            graph,
            words,
            rules,
            target=target,
            require=required,
            repeats=repeats,
            seed=seed,
            runs=runs * times,
            alternatives=_OFFERED * times,
        )
        if found.interrupted:
            raise KeyboardInterrupt
        boards = [lettered(graph, letters) for letters in found.alternatives.letters]
        fit = sorted(filter(is_fit, boards), key=dullness)
        if fit or found.score < target:  # searching for longer is no cure for too few words
            break
    return fit
