"""One board under several dictionaries."""

from collections.abc import Iterable, Mapping

import networkx as nx
import pandas as pd

from hivewalk.arguments import kind_of
from hivewalk.credits import credited
from hivewalk.errors import BadValueError
from hivewalk.lattice.boards import check_board, name_of
from hivewalk.lattice.rules import SIX, Rules, check_rules
from hivewalk.lattice.solving import solve
from hivewalk.tables import typed_table
from hivewalk.words import SCOWL_SIZES, WordList, commonness, word_sizes


def acceptance(board: nx.Graph, lists: Iterable[WordList], rules: Rules = SIX) -> pd.DataFrame:
    """Every answer of any list, against every list: word, dictionary, accepted."""
    found = {words.name: set(solve(board, words, rules).word) for words in _checked_lists(board, lists, rules)}
    rows = [(word, name, word in found[name]) for word in sorted(set().union(*found.values())) for name in found]
    return credited(
        typed_table(rows, word="str", dictionary="str", accepted="bool"), found, rules, board=name_of(board)
    )


def answer_counts(board: nx.Graph, lists: Iterable[WordList], rules: Rules = SIX) -> pd.DataFrame:
    """How many answers each list has: dictionary, words."""
    rows = [(words.name, len(solve(board, words, rules))) for words in _checked_lists(board, lists, rules)]
    return credited(typed_table(rows, dictionary="str", words="int64"), [name for name, _ in rows], rules)


def commonness_dial(board: nx.Graph, rules: Rules = SIX) -> pd.DataFrame:
    """The answers as ever rarer words of SCOWL are let in: size, words, added (the new words, as text)."""
    answers = solve(board, WordList(tuple(sorted(word_sizes())), "SCOWL"), rules).word
    sizes = commonness(answers)
    rows = [(size, (sizes <= size).sum(), " ".join(answers[sizes == size])) for size in SCOWL_SIZES]
    return credited(typed_table(rows, size="int64", words="int64", added="str"), "SCOWL", rules, board=name_of(board))


def _checked_lists(board: nx.Graph, lists: Iterable[WordList], rules: Rules) -> list[WordList]:
    """One list alone will do, as will a dict of lists."""
    check_board(board)
    if isinstance(lists, Mapping):
        lists = lists.values()
    given = list(lists) if isinstance(lists, Iterable) and not isinstance(lists, WordList | str) else [lists]
    if strays := [words for words in given if not isinstance(words, WordList)]:
        raise BadValueError(f"lists must hold word lists, as from load_words, not {kind_of(strays[0])}.")
    check_rules(rules)
    return given  # type: ignore[return-value]
