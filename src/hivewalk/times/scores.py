"""The archive, scored: a row for each answer, or for each puzzle."""

from collections.abc import Iterable
from functools import cache
from itertools import chain

import numpy as np
import pandas as pd

from hivewalk.bee import TIMES, Rules, check_rules
from hivewalk.credits import credited
from hivewalk.errors import BadValueError
from hivewalk.times.origins import about

times_points = cache(TIMES.score)  # eight years of answers are only ten thousand different words


def times_score(words: Iterable[str]) -> int:
    return sum(map(times_points, words))


def answers(archive: pd.DataFrame, rules: Rules = TIMES) -> pd.DataFrame:
    """A row for each published answer: date, word, points, pangram.

    Other `rules` score the same answers their way, and leave out any that are too short. No puzzle is banned.
    """
    return credited(_scored(archive, rules).reset_index(drop=True), (), about(archive, rules))


def published(archive: pd.DataFrame, rules: Rules = TIMES) -> pd.DataFrame:
    """The totals of each puzzle's `answers`, shaped like a survey: date, letters, center, score, words, pangrams."""
    scored = _scored(archive, rules)
    totals = scored.groupby(level=0).agg(score=("points", "sum"), words=("points", "size"), pangrams=("pangram", "sum"))
    puzzles = archive[["date", "letters", "center"]].reset_index(drop=True)
    puzzles = puzzles.astype({"date": "datetime64[us]", "letters": "str", "center": "str"})
    return credited(puzzles.join(totals.reindex(puzzles.index, fill_value=0)), (), about(archive, rules))


def check_archive(archive: pd.DataFrame) -> None:
    """Refuse what is easily taken for an archive: a table made from one, or one that `pd.read_csv` has read."""
    if not isinstance(archive, pd.DataFrame) or "answers" not in archive:
        raise BadValueError("expected an archive, with its answers. Pass what times.load_archive gives, or some rows.")
    if any(isinstance(words, str) for words in archive.answers):
        raise BadValueError("the answers are text, not words. Read the table with times.load_archive first.")


def _scored(archive: pd.DataFrame, rules: Rules) -> pd.DataFrame:
    """Each answer, under the position of its puzzle."""
    check_archive(archive)
    check_rules(rules)
    if rules.size != TIMES.size:
        raise BadValueError(f"published puzzles have {TIMES.size} letters, and these rules are for {rules.size}.")
    puzzle = np.arange(len(archive)).repeat([len(words) for words in archive.answers])
    played = np.array(list(chain.from_iterable(archive.answers)), dtype=object)
    which, different = pd.factorize(played)
    lengths = np.array([len(word) for word in different], np.int32)[which]
    pangram = np.array([rules.is_pangram(word) for word in different], bool)[which]
    kept = lengths >= rules.min_length
    columns = {
        "date": archive.date.to_numpy("datetime64[us]")[puzzle[kept]],
        "word": pd.array(played[kept], dtype="str"),
        "points": rules.points(lengths[kept], pangram[kept]),
        "pangram": pangram[kept],
    }
    return pd.DataFrame(columns, index=puzzle[kept])
