"""The search for a best lettering. numba is imported when a search starts, and not before."""

from hivewalk.lattice.search.best import Lettering, best_lettering
from hivewalk.lattice.search.sampling import random_letterings

__all__ = ["Lettering", "best_lettering", "random_letterings"]
