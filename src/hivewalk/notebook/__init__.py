"""What keeps the notebooks' cells short: loading the lists, showing results, and sentences with figures in them."""

from hivewalk.notebook.downloads import save_known
from hivewalk.notebook.lists import explained, given_words, load_lists, pick
from hivewalk.notebook.saved_seasons import save_season
from hivewalk.notebook.sentences import capitals, finding, say
from hivewalk.notebook.setting_parameters import missing_pangram, read_occasion, read_season, say_unmatched
from hivewalk.notebook.showing import start
from hivewalk.notebook.stopping import need
from hivewalk.prose import count, label, percent, series, tied

__all__ = [
    "capitals",
    "count",
    "explained",
    "finding",
    "given_words",
    "label",
    "load_lists",
    "missing_pangram",
    "need",
    "percent",
    "pick",
    "read_occasion",
    "read_season",
    "save_known",
    "save_season",
    "say",
    "say_unmatched",
    "series",
    "start",
    "tied",
]
