"""The record of an exact search, finished or not, and its file. The format is described in docs/proofs.md."""

import hashlib
import json
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

import networkx as nx
import pandas as pd
from filelock import FileLock

from hivewalk.credits import credited, derived
from hivewalk.errors import BadValueError
from hivewalk.lattice.boards import lettered, members, moves
from hivewalk.lattice.rules import SIX, Rules, checked_words
from hivewalk.lattice.search.best import Lettering
from hivewalk.lattice.search.problem import pose
from hivewalk.lattice.solving import solve
from hivewalk.locations import bundled
from hivewalk.prose import count, label
from hivewalk.tables import typed_table
from hivewalk.words import KNOWN, WordList, load_words

FORMAT = 1
_FEW = 100  # letterings, which are rescored without compiling anything
PAUSES = (0.05, 0.2, 0.75, 2)  # seconds, between tries to replace a file
_KIND = "hivewalk proof"
_COUNTS = ("sets", "racks", "racks_searched", "placements", "seconds")


@dataclass(frozen=True)
class Share:
    """How far one share of the work has got, and what it has found: each lettering with its score."""

    sets: int = 0
    racks: int = 0
    racks_searched: int = 0
    placements: int = 0
    seconds: float = field(default=0.0, compare=False)
    letterings: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Question:
    """What a search is of: each circle's neighbours, the rules, and the number and digest of the playable words."""

    board: tuple[tuple[int, ...], ...]
    rules: Rules
    words: int
    digest: str


@dataclass(frozen=True, repr=False)
class Proof:
    """A search for every lettering that spells `at_least` words. It proves something only once it is `finished`."""

    dictionary: str
    question: Question
    at_least: int
    letter_sets: int
    shares: int
    done: Mapping[int, Share]

    def sets_in(self, share: int) -> int:
        return len(range(share, self.letter_sets, self.shares))

    @property
    def finished(self) -> bool:
        return sum(share.sets for share in self.done.values()) == self.letter_sets

    @property
    def letterings(self) -> pd.DataFrame:
        """Those found so far, best first, and no two alike up to a symmetry of the board: letters, score."""
        rows = sorted((row for share in self.done.values() for row in share.letterings), key=lambda r: (-r[1], r[0]))
        return credited(typed_table(rows, letters="str", score="int64"), self.dictionary, self.question.rules)

    @property
    def best(self) -> int | None:
        """The proven best score. None if the search is unfinished, or if nothing reaches `at_least`."""
        scores = [score for share in self.done.values() for _, score in share.letterings]
        return max(scores, default=None) if self.finished else None

    @property
    def winner(self) -> Lettering:
        """The first of the proven best letterings, as `best_lettering` would give it. The ties are its alternatives."""
        if self.best is None:
            raise BadValueError(f"this search has proven no best lettering. {self.summary()}")
        found = self.letterings
        ties = derived(found[found.score == self.best], found)
        return Lettering(ties.letters[0], self.best, proven=True, interrupted=False, runs=ties, alternatives=ties)

    @property
    def counts(self) -> dict[str, float]:
        """The work so far: sets, racks, racks_searched (that the bound on racks let through), placements, seconds."""
        return {name: sum(getattr(share, name) for share in self.done.values()) for name in _COUNTS}

    def summary(self) -> str:
        """What has been shown, in a sentence."""
        name, found = label(self.dictionary), self.letterings
        if not self.finished:
            return (
                f"Not proven yet for {name}: {self.counts['sets']:,} of {self.letter_sets:,} letter sets are done. "
                f"Letterings with {self.at_least} words or more so far: {len(found):,}."
            )
        if self.best is None:
            return f"Proven for {name}: no lettering spells {count(self.at_least, 'word')}."
        return (
            f"Proven for {name}: the most is {count(self.best, 'word')}, "
            f"reached by {count((found.score == self.best).sum(), 'lettering')} up to symmetry."
        )

    def __repr__(self) -> str:
        return f"<Proof: {self.summary()}>"


def question(board: nx.Graph, words: WordList, rules: Rules) -> Question:
    neighbours = tuple(tuple(members(bits)) for bits in moves(board, False))
    listed = sorted(rules.playable(words))
    return Question(neighbours, rules, len(listed), hashlib.sha256("\n".join(listed).encode()).hexdigest())


def _board(asked: Question) -> nx.Graph:
    return nx.from_dict_of_lists(dict(enumerate(asked.board)), nx.DiGraph)


def recorded_proof(board: nx.Graph, words: Iterable[str], rules: Rules = SIX) -> Proof | None:
    """The finished proof that comes with hivewalk for this board, these rules and these very words, if there is one."""
    words = checked_words(board, words, rules)
    asked = question(board, words, rules)
    for path in sorted((bundled("data") / "proofs").glob("*.json")):
        if (proof := _bundled_record(path, path.read_bytes())).question == asked and proof.finished:
            check_scores(proof, words, path)
            return proof
    return None


@lru_cache(16)
def _bundled_record(path: Path, _contents: bytes) -> Proof:
    """Parsed again only if the file has changed, since each `recorded_proof` goes through them all."""
    return read_record(path)


def check_scores(proof: Proof, words: WordList, path: Path) -> None:
    """Refuse a record that gives one of its letterings a wrong score. What it leaves out cannot be seen here."""
    board, rules, listed = _board(proof.question), proof.question.rules, proof.letterings
    if len(listed) > _FEW and set("".join(listed.letters)) <= set(words.alphabet):
        scores = pose(board, words, rules, {}, False).scores(listed.letters)
    else:
        scores = [len(solve(lettered(board, letters), words, rules)) for letters in listed.letters]
    for letters, score, spelt in zip(listed.letters, listed.score, scores, strict=True):
        if spelt != score:
            raise BadValueError(
                f"{path.name} says that {letters} spells {count(score, 'word')}, but it spells {spelt:,}. "
                "The record is damaged, and was left alone. Run the search again into a new file."
            )


def check_same(proof: Proof, asked: Question, at_least: int | None, path: Path) -> None:
    """Refuse the record of another search."""
    differences = {
        "another board": proof.question.board != asked.board,
        f"other rules ({proof.question.rules})": proof.question.rules != asked.rules,
        f"other words ({proof.dictionary})": proof.question.digest != asked.digest,
        f"another threshold ({proof.at_least} words)": at_least not in (None, proof.at_least),
    }
    if difference := next((text for text, differs in differences.items() if differs), None):
        raise BadValueError(f"{path.name} records a search with {difference}, so it was left alone. Name another file.")


def combine_proofs(paths: Iterable[str | PathLike[str]], out: str | PathLike[str]) -> Proof:
    """Add the work in some files, such as the shards of one search, to the file `out`."""
    files = [Path(path).expanduser() for path in paths]
    if not files:
        raise BadValueError("there is nothing to combine. Name the files that `hivewalk prove` wrote.")
    proof = read_proof(files[0])
    for file in files[1:]:
        proof = _merged(proof, read_proof(file), file)
    return save_proof(proof, Path(out).expanduser())


def save_proof(proof: Proof, path: Path) -> Proof:
    """Write a record, with any more work that the file has. A kill leaves the old file or the new, never a part."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.name}.lock")):  # shards may share a file
            if path.exists():
                proof = _merged(proof, read_record(path), path)
            draft = path.with_name(f".{path.name}.draft")
            draft.write_text(_as_json(proof), encoding="utf-8")
            _replace(draft, path)
    except OSError as error:
        raise OSError(f"cannot write {path} ({error.strerror}). Make room, or name another file.") from error
    return proof


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    for pause in PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _as_json(proof: Proof) -> str:
    """With a line for each field and each share."""
    head = {"kind": _KIND, "format": FORMAT, "dictionary": proof.dictionary, **asdict(proof.question)}
    head |= {"at_least": proof.at_least, "letter_sets": proof.letter_sets, "shares": proof.shares}
    fields = "".join(f'"{name}": {json.dumps(value, default=int)},\n' for name, value in head.items())
    shares = ",\n".join(
        f'"{number}": {json.dumps(vars(share) | {"seconds": round(share.seconds, 3)})}'
        for number, share in sorted(proof.done.items())
    )
    return f'{{\n{fields}"done": {{\n{shares}\n}}}}\n'


def read_proof(path: str | PathLike[str]) -> Proof:
    """The record that `prove`, or the command `hivewalk prove`, saved. One of a known dictionary is rescored."""
    path = Path(path).expanduser()
    proof = read_record(path)
    try:
        words = load_words(proof.dictionary) if proof.dictionary in KNOWN else None
    except (ValueError, OSError):  # it is not installed here
        words = None
    if words and question(_board(proof.question), words, proof.question.rules) == proof.question:
        check_scores(proof, words, path)
    return proof


def read_record(path: Path) -> Proof:
    """As `read_proof`, without rescoring."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["kind"] != _KIND:
            raise BadValueError(stored["kind"])
        version = stored["format"]
        proof = _parsed(stored) if version == FORMAT else None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise BadValueError(
            f"{path.name} is damaged, or is not the record of a proof, so it was left alone. Name another file."
        ) from error
    if proof is None:
        raise BadValueError(f"{path.name} has format {version!r}, and this hivewalk reads {FORMAT}. Upgrade it.")
    return proof


def _parsed(stored: dict[str, Any]) -> Proof:
    board = tuple(map(tuple, stored["board"]))
    proof = Proof(
        dictionary=stored["dictionary"],
        question=Question(board, Rules(**stored["rules"]), stored["words"], stored["digest"]),
        at_least=stored["at_least"],
        letter_sets=stored["letter_sets"],
        shares=stored["shares"],
        done={
            int(number): Share(**share | {"letterings": tuple(map(tuple, share["letterings"]))})
            for number, share in stored["done"].items()
        },
    )
    for number, share in proof.done.items():
        fits = all(len(letters) == len(board) and score >= proof.at_least for letters, score in share.letterings)
        if not (fits and 0 <= number < proof.shares and 0 <= share.sets <= proof.sets_in(number)):
            raise BadValueError(f"share {number}")
    return proof


def _merged(proof: Proof, other: Proof, path: Path) -> Proof:
    """Each share from whichever of the two has got further with it. `other` is the record at `path`."""
    check_same(other, proof.question, proof.at_least, path)
    both = proof.done.keys() & other.done.keys()
    clashes = any(
        proof.done[n].sets == other.done[n].sets and proof.done[n].letterings != other.done[n].letterings for n in both
    )
    if clashes or (other.letter_sets, other.shares) != (proof.letter_sets, proof.shares):
        raise BadValueError(f"{path.name} disagrees with this search, so one is damaged. Run it again into a new file.")
    further = {n: share for n, share in other.done.items() if n not in both or share.sets > proof.done[n].sets}
    return replace(proof, done={**proof.done, **further})
