"""How reliable the search is, and how the cost of a proof grows. It takes up to half an hour.

`python benchmarks/search.py [seeds] [proofs]`
"""

import _thread
import sys
import threading
import time
from itertools import count

import networkx as nx

from hivewalk import lattice, load_words

PATIENCE = 600  # seconds


def seeds() -> None:
    for name in ("unix", "enable"):
        words, start = load_words(name), time.perf_counter()
        found = [lattice.best_lettering(lattice.shortz(), words, seed=seed, progress=False) for seed in range(10)]
        scores = [one.score for one in found]
        runs = sum((one.runs.score == max(scores)).mean() for one in found) / len(found)
        print(f"{name}: {scores}, {(time.perf_counter() - start) / 10:.1f} s a seed; {runs:.0%} of runs reach the top")


def proofs() -> None:
    words = load_words("unix")
    for size in count(6):
        alarm, start = threading.Timer(PATIENCE, _thread.interrupt_main), time.perf_counter()
        alarm.start()
        found = lattice.best_lettering(nx.wheel_graph(size), words, prove=True, progress=False)
        alarm.cancel()
        print(f"wheel of {size}: {found}, {time.perf_counter() - start:.1f} s", flush=True)
        if not found.proven:
            return


if __name__ == "__main__":
    lattice.best_lettering(nx.path_graph(2), ["ab"], lattice.Rules(2, 2))  # compile
    for part in sys.argv[1:] or ("seeds", "proofs"):
        {"seeds": seeds, "proofs": proofs}[part]()
