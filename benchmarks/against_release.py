"""Today's code side by side with a release: `python benchmarks/against_release.py`, or as part of `make bench`.

Each turn runs the same snippet in a fresh process, as a notebook's cell does, under one version and then the other.
The ratio is of the two medians of processor time. To compare more work, add to `CASES`.
"""

import io
import os
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from hivewalk.locations import fetched
from hivewalk.words import ENABLE_FILE

RELEASE = "4d06403"
CHECKOUT = Path(__file__).resolve().parents[1]
TURNS = 5


@dataclass(frozen=True)
class Case:
    setup: str  # code that is not timed
    work: str  # code that is timed, with any imports that it causes
    target: float  # the most that it may take, as a share of the release's time
    needs_enable: bool = False


SHOWING = """
import tempfile
from IPython.core.interactiveshell import InteractiveShell
from hivewalk import bee, charts, load_words
from hivewalk.notebook import start

InteractiveShell.instance().display_formatter.active_types = ["text/plain", "text/html", "image/png"]
folder = tempfile.TemporaryDirectory()
show = start(True, folder.name)
bees = bee.survey(load_words("unix"))
five = [charts.score_histogram(bees), charts.cumulative(bees), charts.words_against_points(bees)]
five += [charts.center_spread(bee.center_spread(bees)), charts.honeycomb("R/AEGINT")]
"""

CASES = {
    "Loading the four default lists": Case(
        setup="from hivewalk.notebook import load_lists",
        work="lists = load_lists(['enable', 'unix', 'wordnet', 'hunspell'])",
        target=0.5,
        needs_enable=True,
    ),
    "Showing five charts with EXPORT set": Case(
        setup=SHOWING,
        work="for number, chart in enumerate(five): show(chart, f'chart-{number}')",
        target=0.5,
    ),
}

PROGRAM = """
import time, hivewalk
assert hivewalk.__file__.startswith({source!r}), hivewalk.__file__
{setup}
_start = time.process_time()
{work}
print(time.process_time() - _start)
"""


def unpack(commit: str, folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", commit, "src", "data"], cwd=CHECKOUT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")


def seconds(case: Case, tree: Path) -> float:
    source = str(tree / "src")
    program = PROGRAM.format(source=source, setup=case.setup, work=case.work)
    output = subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONPATH": source})
    return float(output.split()[-1])


def compare(cases: dict[str, Case], release: Path) -> bool:
    """Print a row for each case, and say whether any target was missed."""
    missed = False
    print(f"{'Against ' + RELEASE:36}{'ms':>9}{'its ms':>10}{'ratio':>8}{'target':>8}")
    for name, case in cases.items():
        if case.needs_enable and not fetched(ENABLE_FILE).exists():
            print(f"{name:36}  needs `hivewalk fetch enable`")
            continue
        turns = [(seconds(case, CHECKOUT), seconds(case, release)) for _ in range(TURNS)]
        now, then = map(median, zip(*turns, strict=True))
        miss = now > case.target * then
        missed |= miss
        verdict = "  MISSED" if miss else ""
        print(f"{name:36}{now * 1000:9.1f}{then * 1000:10.1f}{now / then:8.2f}{case.target:8}{verdict}", flush=True)
    return missed


def main() -> int:
    with TemporaryDirectory() as folder:
        try:
            unpack(RELEASE, Path(folder))
        except subprocess.CalledProcessError:
            print(f"The comparison with {RELEASE} needs a clone with that commit: run `git fetch --unshallow`.")
            return 0
        return int(compare(CASES, Path(folder)))


if __name__ == "__main__":
    sys.exit(main())
