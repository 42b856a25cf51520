"""The search for a best lettering, and its proof. numba is imported when a search starts, and not before."""
