"""The figures in every chart's headline, worked out again in plain Python from the reference solvers."""

from collections import Counter, defaultdict
from itertools import combinations
from statistics import mean, median_low

import pandas as pd
import pytest
import reference
from drawn import caption
from example_charts import all_charts

from hivewalk import bee, charts, lattice, load_words, times

BOARD = lattice.shortz()
LETTERS = set("acdeilnoprtg")


class Plain:
    """A list, with all that the reference solvers say of it."""

    def __init__(self, name, words):
        self.name, self.words = name, sorted(words)
        self.bees = reference.survey(self.words, bee.RIDDLER)  # letters, center, score, words, pangrams
        self.scores = {(letters, center): score for letters, center, score, *_ in self.bees}
        self.found = reference.solve_lattice(BOARD, self.words, lattice.SIX)

    def answers(self, letters, center):
        return reference.solve_bee(letters, center, self.words, bee.RIDDLER)


@pytest.fixture(scope="module")
def plain(known):
    """A larger list and a smaller, neither of which holds the other."""
    pool = [word for word in known("unix") if set(word) <= LETTERS and len(word) <= 7]
    return Plain("Big", set(pool) - set(pool[::3])), Plain("Small", pool[::2])


@pytest.fixture(scope="module")
def titles(plain):
    lists = [load_words(one.words, name=one.name) for one in plain]
    return {name: caption(make()).title for name, make in all_charts(lists).items()}


def named(letters, center):
    return f"{center}/{letters.replace(center, '')}".upper()


def means(pairs):
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return {key: mean(values) for key, values in groups.items()}


def of_one_bee(big, small):
    letters, center, score, words, _ = big.bees[0]
    answers, theirs = big.answers(letters, center), small.answers(letters, center)
    lead, name = score - sum(points for _, points, _ in theirs), named(letters, center)
    return {
        "honeycomb": f"{name} scores {score:,} points from {words} words",
        "gap": f"Big leads by {lead} points on {name}; the lists differ on {len(set(answers) ^ set(theirs))} words",
    }


def of_all_bees(big, _):
    scores = list(big.scores.values())
    pairs = means((pair, score) for (letters, _), score in big.scores.items() for pair in combinations(letters, 2))
    pair = max(pairs, key=pairs.get)
    return {
        "score_histogram": f"Half of all bees score {median_low(scores)} or less; the best scores {max(scores):,}",
        "pair_values": f"than {' with '.join(map(str.upper, pair))}, at {pairs[pair]:.0f} points",
    }


def of_two_surveys(big, small):
    middle = [median_low(one.scores.values()) for one in (big, small)]
    return {
        "score_ranges": f"The best score runs from {small.bees[0][2]:,} (Small) to {big.bees[0][2]:,} (Big)",
        "score_distributions": f"The median bee scores {middle[0]} with Big and {middle[1]} with Small",
    }


def of_the_lattice(big, small):
    ours, theirs = len(big.found), len(small.found)
    walks = dict(reference.rows(lattice.solve(BOARD, big.words)))  # a word may have several, so we take the solver's
    fewest = min(walks, key=lambda word: len(set(walks[word])))
    circle, uses = Counter(circle for walk in walks.values() for circle in set(walk)).most_common(1)[0]
    return {
        "board": "13 circles joined by 36 lines",
        "walk": f"{fewest.upper()} takes 5 steps over {len(set(walks[fewest]))} circles",
        "board_usage": f"the {lattice.SIX_LETTERS[circle].upper()} is in {uses} of the {ours} answers",
        "acceptance": f"{len(set(big.found) & set(small.found))} of the {len({*big.found, *small.found})} answers",
        "best_letterings": f"best known score is between {theirs} and {ours} words",
    }


SUBJECTS = [of_one_bee, of_all_bees, of_two_surveys, of_the_lattice]
OF_THE_TIMES = {"precision_recall", "published_scores", "word_timeline"}


def test_every_headline_has_the_right_figures(plain, titles):
    expected = {name: text for subject in SUBJECTS for name, text in subject(*plain).items()}
    assert set(expected) | OF_THE_TIMES == set(titles)
    assert {name: (text, titles[name]) for name, text in expected.items() if text not in titles[name]} == {}


def test_headlines_about_the_times():
    """Small enough to work by eye. The list lacks MARKA, and offers MARK, which the editor refuses twice."""
    words = load_words("landmark karma mark dark drama mallard jukebox joke".split(), name="Ours")
    days = {"date": ["2001-01-01", "2001-01-02", "2001-01-03"], "letters": ["adklmnr"] * 3, "center": list("kmd")}
    answers = ["landmark karma dark marka", "landmark karma drama mallard", "landmark dark drama mallard"]
    archive = times.load_archive(pd.DataFrame(days).assign(answers=answers))
    bees = bee.survey(words)  # 26, 32 and 28 were published; LANDMARK's centers score 34, 34, 33, 28, 22, 22 and 15
    made = {
        "precision_recall": charts.precision_recall(times.agreements([words], archive)),
        "published_scores": charts.published_scores(times.published(archive), bees),
        "word_timeline": charts.word_timeline(times.verdicts(words, archive)),
    }
    expected = {
        "precision_recall": f"F1 of {2 * 11 / (12 + 13):.3f}",
        "published_scores": "The best of 3 puzzles scores 32, but 21% of all bees score more",  # 3 of 14
        "word_timeline": "When each word was accepted",
    }
    assert set(expected) == OF_THE_TIMES
    assert {
        name: caption(made[name]).title for name, text in expected.items() if text not in caption(made[name]).title
    } == {}
