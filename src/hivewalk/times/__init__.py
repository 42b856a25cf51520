"""Published Spelling Bees as ground truth for dictionaries."""

from hivewalk.times.archive import ArchiveError, load_archive
from hivewalk.times.judge import Agreement, agreement, agreements, by_puzzle, disagreements
from hivewalk.times.learn import by_novelty, calibrate, learning_curve
from hivewalk.times.taste import preferences, published

__all__ = [
    "Agreement",
    "ArchiveError",
    "agreement",
    "agreements",
    "by_novelty",
    "by_puzzle",
    "calibrate",
    "disagreements",
    "learning_curve",
    "load_archive",
    "preferences",
    "published",
]
