"""Speed and memory, as ratios to reading a file or to a simpler call: `make bench`.

Each piece of work runs in a process of its own, taking turns with its floor, `path.read_text().split()`.
The ratio is of the two medians. Nothing is cached between turns. The memory is that process's peak, and is read
after the first turn, before the floor has run. Each of the `PAIRS` takes turns with a simpler call instead, and is
measured in processor time. Exits with 1 if a target is missed.
"""

import multiprocessing
import resource
import sys
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from hivewalk import bee, lattice, load_words
from hivewalk.locations import fetched
from hivewalk.words import ENABLE_FILE, load

ENABLE, POLISH = fetched(ENABLE_FILE), Path("/usr/share/dict/polish")
MEMORY_LIMIT = 2000  # MB
Work = Callable[[], object]
Cases = dict[str, tuple[Callable[[], Work], Path, float | None]]  # how to prepare the work, its floor, its target


def file_to_survey(path: Path, rules: bee.Rules) -> Work:
    return lambda: bee.survey(load_words(path), rules)


def one_bee() -> Work:
    return partial(bee.solve, "R/AEGINT", load_words(ENABLE))


def one_lattice(letters: str, rules: lattice.Rules) -> Work:
    return partial(lattice.solve, lattice.shortz(letters), load_words(ENABLE), rules)


def letterings() -> Work:
    """The dearest kind that a search meets: those one change away from the best."""
    from hivewalk.lattice.search import kernels
    from hivewalk.lattice.search.problem import pose

    problem, rng = pose(lattice.shortz(), load_words("unix"), lattice.SIX, {}, False), np.random.default_rng(0)
    rows = problem.encode(["valisdepnrtsa"] * 2000)
    rows[np.arange(2000), rng.integers(13, size=2000)] = rng.integers(26, size=2000)
    return partial(kernels.score_all, problem.trie, problem.moves, rows)


def a_year() -> Work:
    return partial(bee.choose, load_words("scowl-60"), 365)


CASES: Cases = {
    "ENABLE, file to survey, RIDDLER": (partial(file_to_survey, ENABLE, bee.RIDDLER), ENABLE, 8),
    "ENABLE, file to survey, MAGAZINE": (partial(file_to_survey, ENABLE, bee.MAGAZINE), ENABLE, 12),
    "One bee": (one_bee, ENABLE, 1),
    "One lattice, SIX": (partial(one_lattice, lattice.SIX_LETTERS, lattice.SIX), ENABLE, 1),
    "One lattice, SIT": (partial(one_lattice, lattice.SIT_LETTERS, lattice.SIT), ENABLE, 1),
    "One lattice, any length": (partial(one_lattice, lattice.SIX_LETTERS, lattice.Rules(1, None)), ENABLE, 1),
    "Scoring 2,000 letterings": (letterings, ENABLE, 1),
    "Choosing 365 bees": (a_year, ENABLE, None),
    "Polish, file to survey": (partial(file_to_survey, POLISH, bee.RIDDLER), POLISH, 25),
}


def labels_and_survey() -> tuple[Work, Work]:
    words = load_words(ENABLE)
    return partial(bee.labelled, bee.survey(words)), partial(bee.survey, words)


def inflected_and_plain() -> tuple[Work, Work]:
    def afresh(name: str) -> object:
        load._known.cache_clear()
        return load_words(name)

    return partial(afresh, "wordnet-inflected"), partial(afresh, "wordnet")


def hints_and_answers() -> tuple[Work, Work]:
    words = load_words(ENABLE)
    year = [bee.Bee(row.letters, row.center) for row in bee.survey(words).sample(365, random_state=0).itertuples()]
    return lambda: [bee.hints(day, words) for day in year], lambda: [bee.solve(day, words) for day in year]


PAIRS = {  # how to prepare the work and its floor, its target, and whether it needs ENABLE
    "Labelling a survey, to making it": (labels_and_survey, 1, True),
    "wordnet-inflected, to wordnet": (inflected_and_plain, 2, False),
    "365 pages of hints, to solving": (hints_and_answers, 5, True),
}


def seconds(work: Work, clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    result = work()
    elapsed = clock() - start
    del result  # freeing it is timed for neither the work nor the floor
    return elapsed


def measure(prepare: Callable[[], Work], path: Path) -> tuple[float, float, float]:
    warnings.simplefilter("ignore")
    work = prepare()
    work()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    turns = [
        (seconds(work), seconds(lambda: path.read_text(encoding="utf-8").split()))
        for _ in range(21 if path == ENABLE else 3)
    ]
    return median(turn[0] for turn in turns), median(turn[1] for turn in turns), peak


def measure_pair(prepare: Callable[[], tuple[Work, Work]]) -> tuple[float, float]:
    work, floor = prepare()
    turns = [(seconds(work, time.process_time), seconds(floor, time.process_time)) for _ in range(11)]
    return median(turn[0] for turn in turns), median(turn[1] for turn in turns)


def in_own_process(function: Callable[..., tuple[float, ...]], *arguments: object) -> tuple[float, ...]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def report(name: str, target: float | None, work: float, floor: float, peak: float = 0) -> bool:
    """Print a row, and say whether it misses a target."""
    miss = (target is not None and work > target * floor) or peak > MEMORY_LIMIT
    figures = f"{work * 1000:9.1f}{floor * 1000:10.1f}{work / floor:8.2f}{target or '':>8}{round(peak) or '':>9}"
    verdict = "  MISSED" if miss else ""
    print(f"{name:36}{figures}{verdict}", flush=True)
    return miss


def parts_of_polish(folder: Path) -> Cases:
    """The first half and quarter of the file, to show that time and memory grow in step with the list."""
    cases: Cases = {}
    for name, share in {"half": 2, "quarter": 4}.items() if POLISH.exists() else ():
        with POLISH.open("rb") as whole, (folder / name).open("wb") as part:
            size = POLISH.stat().st_size // share
            while part.tell() < size:  # line by line, since a child inherits this process's peak memory
                part.write(whole.readline())
        cases[f"The first {name} of it"] = (partial(file_to_survey, folder / name, bee.RIDDLER), folder / name, 25)
    return cases


def main(cases: Cases) -> int:
    missed = False
    print(f"{'Work':36}{'ms':>9}{'floor ms':>10}{'ratio':>8}{'target':>8}{'peak MB':>9}")
    for name, (prepare, path, target) in cases.items():
        if not path.exists():
            print(f"{name:36}  needs {'`hivewalk fetch enable`' if path == ENABLE else 'the Debian package wpolish'}")
            continue
        missed |= report(name, target, *in_own_process(measure, prepare, path))
    for name, (prepare_pair, target, needs_enable) in PAIRS.items():
        if needs_enable and not ENABLE.exists():
            print(f"{name:36}  needs `hivewalk fetch enable`")
            continue
        missed |= report(name, target, *in_own_process(measure_pair, prepare_pair))
    return int(missed)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(main(CASES | parts_of_polish(Path(scratch))))
