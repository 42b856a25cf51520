"""Six for a Spell: words spelt by walking along the lines of a lettered graph."""

from hivewalk.lattice.answer_tables import acceptance, answer_counts, commonness_dial
from hivewalk.lattice.boards import SIT_LETTERS, SIX_LETTERS, lettered, letters_of, name_of, shortz
from hivewalk.lattice.proof.proving import every_lettering, prove
from hivewalk.lattice.proof.records import Proof, combine_proofs, read_proof, recorded_proof
from hivewalk.lattice.rules import PRINTED_ANSWERS, RATINGS, SIT, SIX, Rules
from hivewalk.lattice.search.best import Lettering, best_lettering
from hivewalk.lattice.search.lines import best_lines
from hivewalk.lattice.search.workers import stoppable
from hivewalk.lattice.setting import printable_boards, read_names, rules_for
from hivewalk.lattice.solving import solve, usage

# isort: split
# For hivewalk's other packages. These are not in `__all__`, and may change.
from hivewalk.lattice.boards import check_board as check_board

__all__ = [
    "PRINTED_ANSWERS",
    "RATINGS",
    "SIT",
    "SIT_LETTERS",
    "SIX",
    "SIX_LETTERS",
    "Lettering",
    "Proof",
    "Rules",
    "acceptance",
    "answer_counts",
    "best_lettering",
    "best_lines",
    "combine_proofs",
    "commonness_dial",
    "every_lettering",
    "lettered",
    "letters_of",
    "name_of",
    "printable_boards",
    "prove",
    "read_names",
    "read_proof",
    "recorded_proof",
    "rules_for",
    "shortz",
    "solve",
    "stoppable",
    "usage",
]
