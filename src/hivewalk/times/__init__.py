"""Published Spelling Bees as ground truth for dictionaries."""

from hivewalk.times.accuracy import Agreement, agreement, agreements, by_puzzle, disagreements
from hivewalk.times.archive import ArchiveError, load_archive
from hivewalk.times.calibration import by_novelty, calibrate, held_out, learning_curve, untaught, verdicts
from hivewalk.times.editor_preferences import preferences, published
from hivewalk.times.vocabulary import Difficulty, difficulty

# isort: split
# For hivewalk's other packages. These are not in `__all__`, and may change.
from hivewalk.times.archive import archive_digest as archive_digest, span_digests as span_digests

__all__ = [
    "Agreement",
    "ArchiveError",
    "Difficulty",
    "agreement",
    "agreements",
    "by_novelty",
    "by_puzzle",
    "calibrate",
    "difficulty",
    "disagreements",
    "held_out",
    "learning_curve",
    "load_archive",
    "preferences",
    "published",
    "untaught",
    "verdicts",
]
