"""Every lettering that reaches a score: `every_lettering` at once, and `prove` with a record to resume from."""

import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from os import PathLike
from pathlib import Path
from threading import Lock

import networkx as nx
import pandas as pd

from hivewalk.arguments import is_whole, whole_number
from hivewalk.errors import BadValueError
from hivewalk.lattice.proof.records import Proof, Share, check_same, check_scores, question, read_record, save_proof
from hivewalk.lattice.rules import SIX, Rules, checked_words
from hivewalk.lattice.search.best import best_lettering
from hivewalk.lattice.search.problem import pose
from hivewalk.lattice.search.workers import Workers, progress_bar

SAVE_EVERY = 10  # seconds
MOST_WORDS = 2**31 - 1  # scores are stored in 32 bits


def every_lettering(
    board: nx.Graph,
    words: Iterable[str],
    rules: Rules = SIX,
    *,
    at_least: int,
    cores: int | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Each lettering that spells `at_least` words, best first: letters (in node order), score.

    Letters are drawn from those that the playable words use. Of letterings that a symmetry of the board turns into one
    another, only the first in alphabetical order is listed. The lower the threshold, the longer it takes; `prove` is
    the same search, saved as it goes.
    """
    at_least = whole_number("at_least", at_least, 0, MOST_WORDS)
    return prove(board, words, rules, at_least=at_least, cores=cores, progress=progress).letterings


def prove(
    board: nx.Graph,
    words: Iterable[str],
    rules: Rules = SIX,
    *,
    at_least: int | None = None,
    out: str | PathLike[str] | None = None,
    shard: tuple[int, int] = (1, 1),
    cores: int | None = None,
    progress: bool = True,
) -> Proof:
    """Search as `every_lettering` does, and return the record: `.finished`, `.best`, `.letterings` and `.counts`.

    at_least: by default, the threshold in `out`, or else the best score that annealing finds.
    out:      a file to save in, every few seconds and on an interrupt. If it exists, the search goes on from it.
    shard:    (3, 8) does only the third of eight parts. `combine_proofs` joins their files.
    """
    if not (len(shard) == 2 and all(map(is_whole, shard)) and 1 <= shard[0] <= shard[1]):
        raise BadValueError(f"shard must be a part and a number of parts, from (1, n) to (n, n), not {shard!r}.")
    part, parts = map(int, shard)
    at_least = None if at_least is None else whole_number("at_least", at_least, 0, MOST_WORDS)
    words, path = checked_words(board, words, rules), None if out is None else Path(out).expanduser()
    problem, asked = pose(board, words, rules, {}, False), question(board, words, rules)
    if path and path.exists():
        check_same(saved := read_record(path), asked, at_least, path)
        check_scores(saved, words, path)
        if saved.finished:
            return saved
        at_least = saved.at_least
    elif at_least is None:
        found = best_lettering(board, words, rules, prove=False, alternatives=1, cores=cores, progress=progress)
        if found.interrupted:
            raise KeyboardInterrupt
        at_least = max(found.score, 1)
    from hivewalk.lattice.proof.shares import prepare, run_shares

    with Workers(cores) as workers:
        search = prepare(problem, "".join(set("".join(rules.playable(words)))), at_least, workers.stop)
        if workers.interrupted:
            raise KeyboardInterrupt
        proof = Proof(words.name, asked, search.at_least, len(search.sets), search.shares, {})
        with closing(_Keeper(proof, path, range(part - 1, search.shares, parts), progress)) as keeper:
            run_shares(search, keeper.to_do(), workers, keeper.note)
    if workers.interrupted:
        raise KeyboardInterrupt
    return keeper.proof


class _Keeper:
    """Keeps the record, its file and the progress bar up to date as threads report on some shares."""

    def __init__(self, proof: Proof, path: Path | None, shares: range, progress: bool) -> None:
        self.proof = save_proof(proof, path) if path else proof  # which takes in the work that the file has
        self._done, self._path, self._shares = dict(self.proof.done), path, shares
        self._lock, self._saved_at = Lock(), time.monotonic()
        self._bar = progress_bar(
            total=sum(map(proof.sets_in, shares)),
            initial=sum(share.sets for _, share in self.to_do()),
            desc="Proving",
            bar_format="{desc} {percentage:3.0f}% {bar:20} {n:,}/{total:,} sets, {elapsed} gone, {remaining} left",
            smoothing=0,
            mininterval=1,
            disable=not progress,
        )

    def to_do(self) -> list[tuple[int, Share]]:
        return [(number, self._done.get(number, Share())) for number in self._shares]

    def note(self, number: int, share: Share) -> None:
        with self._lock:
            self._bar.update(share.sets - self._done.get(number, Share()).sets)
            self._done[number] = share
            if time.monotonic() - self._saved_at >= SAVE_EVERY:
                self._save()

    def _save(self) -> None:
        self.proof, self._saved_at = replace(self.proof, done=dict(self._done)), time.monotonic()
        if self._path:
            self.proof = save_proof(self.proof, self._path)

    def close(self) -> None:
        with self._lock:
            self._bar.close()
            self._save()
