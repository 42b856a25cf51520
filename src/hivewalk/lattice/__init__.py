"""Six for a Spell: words spelt by walking along the lines of a lettered graph."""

from hivewalk.lattice.boards import SIT_LETTERS, SIX_LETTERS, lettered, letters_of, shortz
from hivewalk.lattice.compare import acceptance, answer_counts, commonness_dial
from hivewalk.lattice.rules import PRINTED_ANSWERS, RATINGS, SIT, SIX, Rules
from hivewalk.lattice.walks import solve, usage

__all__ = [
    "PRINTED_ANSWERS",
    "RATINGS",
    "SIT",
    "SIT_LETTERS",
    "SIX",
    "SIX_LETTERS",
    "Rules",
    "acceptance",
    "answer_counts",
    "commonness_dial",
    "lettered",
    "letters_of",
    "shortz",
    "solve",
    "usage",
]
