"""How reliable the search is, and what a proof costs. It takes some minutes.

`python benchmarks/search.py [seeds] [wheels] [sample]`
"""

import _thread
import sys
import threading
import time

import networkx as nx

from hivewalk import lattice, load_words

PATIENCE = 900  # seconds


def seeds() -> None:
    for name in ("unix", "enable"):
        words, start = load_words(name), time.perf_counter()
        found = [lattice.best_lettering(lattice.shortz(), words, seed=seed, progress=False) for seed in range(10)]
        scores = [one.score for one in found]
        runs = sum((one.runs.score == max(scores)).mean() for one in found) / len(found)
        print(f"{name}: {scores}, {(time.perf_counter() - start) / 10:.1f} s a seed; {runs:.0%} of runs reach the top")


def wheels() -> None:
    words = load_words("unix")
    for size in (7, 9, 11):
        alarm, start = threading.Timer(PATIENCE, _thread.interrupt_main), time.perf_counter()
        alarm.start()
        found = lattice.best_lettering(nx.wheel_graph(size), words, prove=True, progress=False)
        alarm.cancel()
        print(f"wheel of {size}: {found}, {time.perf_counter() - start:.1f} s", flush=True)
        if not found.proven:
            return


def sample() -> None:
    """The same 1/256 of each proof of Shortz's board, on one core: what to tune the search on."""
    for name, best in {"unix": 243, "wordnet": 196, "hunspell": 336, "enable": 444}.items():
        proof = lattice.prove(
            lattice.shortz(), load_words(name), at_least=best, shard=(1, 256), cores=1, progress=False
        )
        print(
            f"{name}: " + ", ".join(f"{round(number, 2):,} {what}" for what, number in proof.counts.items()), flush=True
        )


if __name__ == "__main__":
    lattice.prove(nx.path_graph(2), ["ab"], lattice.Rules(2, 2))  # compile
    parts = {"seeds": seeds, "wheels": wheels, "sample": sample}
    for part in sys.argv[1:] or parts:
        parts[part]()
