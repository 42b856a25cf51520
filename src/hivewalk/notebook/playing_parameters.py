"""Reading a player's parameters: the bee to play, and the list to play it with."""

from typing import Any

from hivewalk import times
from hivewalk.bee import Bee
from hivewalk.notebook.sentences import capitals, say
from hivewalk.words import KNOWN, WordList, is_english, load_words


def read_bee(typed: Any, words: WordList) -> times.Puzzle:
    """As `times.look_up`. It says which letter it took as the center, if none was marked."""
    puzzle = times.look_up(typed, words)
    if not puzzle.date and not Bee.marks_center(typed):
        say(f"No letter was set apart, so the center is the first: {capitals(puzzle.bee.center)}.")
    return puzzle


def like_the_times(words: WordList) -> WordList:
    """An English list calibrated on the Times's puzzles, if they have been fetched. Otherwise, the list as it is."""
    is_taught = times.untaught(words) is not words
    if is_taught or not KNOWN["times-like"].is_installed or not is_english(words):
        return words
    if words == load_words("scowl-60"):
        return load_words("times-like")
    return times.calibrate(words, times.load_archive())
