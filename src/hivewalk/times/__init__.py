"""Published Spelling Bees as ground truth for dictionaries."""

from hivewalk.times.accuracy import Agreement, agreement, agreements, by_puzzle, disagreements
from hivewalk.times.archive import load_archive
from hivewalk.times.calibration import calibrate, has_learnt, held_out, untaught, verdicts
from hivewalk.times.hives import hives_as_found as hives_as_found, load_hives
from hivewalk.times.lookup import Puzzle, look_up, runs
from hivewalk.times.origins import EDMISTON_DAYS as EDMISTON_DAYS, credit, editor
from hivewalk.times.scores import answers, published
from hivewalk.times.sources import ArchiveError

__all__ = [
    "Agreement",
    "ArchiveError",
    "Puzzle",
    "agreement",
    "agreements",
    "answers",
    "by_puzzle",
    "calibrate",
    "credit",
    "disagreements",
    "editor",
    "has_learnt",
    "held_out",
    "load_archive",
    "load_hives",
    "look_up",
    "published",
    "runs",
    "untaught",
    "verdicts",
]
