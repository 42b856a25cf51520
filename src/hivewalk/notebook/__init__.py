"""What keeps the notebooks' cells short: loading the lists, showing results, and sentences with figures in them."""

from hivewalk.notebook.downloads import recommend
from hivewalk.notebook.judging import load_fair_lists, split_archive
from hivewalk.notebook.lists import explained, given_words, load_list, load_lists, pick
from hivewalk.notebook.mending import check_review, puzzles_for_test, read_rulings, save_mended
from hivewalk.notebook.playing_parameters import like_the_times, read_bee
from hivewalk.notebook.saved_seasons import save_season
from hivewalk.notebook.sentences import capitals, finding, say
from hivewalk.notebook.setting_parameters import need_pangram, read_occasion, read_season, say_unmatched
from hivewalk.notebook.showing import start
from hivewalk.notebook.stopping import need
from hivewalk.prose import label, series

__all__ = [
    "capitals",
    "check_review",
    "explained",
    "finding",
    "given_words",
    "label",
    "like_the_times",
    "load_fair_lists",
    "load_list",
    "load_lists",
    "need",
    "need_pangram",
    "pick",
    "puzzles_for_test",
    "read_bee",
    "read_occasion",
    "read_rulings",
    "read_season",
    "recommend",
    "save_mended",
    "save_season",
    "say",
    "say_unmatched",
    "series",
    "split_archive",
    "start",
]
