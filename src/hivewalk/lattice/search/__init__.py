"""The search for a best lettering, and its proof. numba is imported when a search starts, and not before."""

from hivewalk.lattice.analysis.sampling import random_letterings
from hivewalk.lattice.proof.proving import every_lettering, prove
from hivewalk.lattice.proof.records import Proof, combine_proofs, read_proof, recorded_proof
from hivewalk.lattice.search.best import Lettering, best_lettering

__all__ = [
    "Lettering",
    "Proof",
    "best_lettering",
    "combine_proofs",
    "every_lettering",
    "prove",
    "random_letterings",
    "read_proof",
    "recorded_proof",
]
