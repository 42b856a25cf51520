"""The figures in every chart's headline, worked out again in plain Python from the reference solvers."""

from collections import Counter, defaultdict
from itertools import combinations
from statistics import correlation, mean, median, median_low

import pandas as pd
import pytest
import reference
from example_charts import all_charts
from scipy.stats import rankdata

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
    return {name: make().title for name, make in all_charts(lists).items()}


def named(letters, center):
    return f"{center}/{letters.replace(center, '')}".upper()


def means(pairs):
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return {key: mean(values) for key, values in groups.items()}


def of_words(big, small):
    shares = {
        (a.name, b.name): len(set(a.words) & set(b.words)) / len(b.words) for a, b in [(big, small), (small, big)]
    }
    holder, held = max(shares, key=shares.get)
    low, high = sorted(f"{mean(map(len, one.words)):.1f}" for one in (big, small))
    return {
        "list_sizes": f"Big has {len(big.words):,} words; Small has {len(small.words):,}",
        "word_lengths": f"The average word has {low if low == high else f'{low} to {high}'} letters",
        "overlap": f"{holder} has {shares[holder, held]:.0%} of the words in {held}",
    }


def of_one_bee(big, small):
    letters, center, score, words, pangrams = big.bees[0]
    answers, theirs = big.answers(letters, center), small.answers(letters, center)
    lead, name = score - sum(points for _, points, _ in theirs), named(letters, center)
    share = sum(points for _, points, is_pangram in answers if is_pangram) / score
    return {
        "honeycomb": f"{name} scores {score:,} points from {words} words",
        "points_by_length": f"In {name}, pangrams are {pangrams / words:.0%} of the words, and bring {share:.0%}",
        "gap": f"Big leads by {lead} points on {name}; the lists differ on {len(set(answers) ^ set(theirs))} words",
    }


def of_all_bees(big, _):
    scores = list(big.scores.values())
    centers = means((center, score) for (_, center), score in big.scores.items())
    pairs = means((pair, score) for (letters, _), score in big.scores.items() for pair in combinations(letters, 2))
    hives = [[big.scores[letters, center] for center in letters] for letters in {row[0] for row in big.bees}]
    best, worst, pair = max(centers, key=centers.get), min(centers, key=centers.get), max(pairs, key=pairs.get)
    most, least = centers[best], centers[worst]
    rate, top_rate = (
        sum(r[2] for r in rows) / sum(r[3] for r in rows) for rows in (big.bees, big.bees[: len(scores) // 100])
    )
    return {
        "score_histogram": f"Half of all bees score {median_low(scores)} or less; the best scores {max(scores):,}",
        "cumulative": f"O/BEJKUX outscores {1000 * sum(s < 39 for s in scores) // len(scores) / 10}% of all bees",
        "letter_values": f"{best.upper()} averages {most:.0f} points; on {worst.upper()}, {least:.0f}",
        "pair_values": f"is {' with '.join(map(str.upper, pair))}: its bees average {pairs[pair]:.0f} points",
        "center_spread": f"center scores {median(max(hive) / min(hive) for hive in hives):.1f} times the worst",
        "words_against_points": f"worth {rate:.1f} points on average, and {top_rate:.1f} in the best bees",
    }


def of_two_surveys(big, small):
    shared = sorted(big.scores.keys() & small.scores.keys())
    rho = correlation(*(rankdata([one.scores[key] for key in shared]).tolist() for one in (big, small)))
    worst_rank = {
        key: max(1 + sum(score > one.scores[key] for score in one.scores.values()) for one in (big, small))
        for key in shared
    }
    steadiest = min(worst_rank, key=worst_rank.get)
    middle = [median_low(one.scores.values()) for one in (big, small)]
    place = "comes first" if worst_rank[steadiest] == 1 else f"is always in the top {worst_rank[steadiest]}"
    return {
        "score_ranges": f"The best score runs from {small.bees[0][2]:,} (Small) to {big.bees[0][2]:,} (Big)",
        "score_distributions": f"The median bee scores {middle[0]} with Big and {middle[1]} with Small",
        "rank_changes": f"{named(*steadiest)} {place}",
        "rank_correlation": f"rankings correlate at {rho:.3f}",
    }


def of_the_lattice(big, small):
    ours, theirs = len(big.found), len(small.found)
    walks = dict(reference.rows(lattice.solve(BOARD, big.words)))  # a word may have several, so we take the solver's
    fewest = min(walks, key=lambda word: len(set(walks[word])))
    circle, uses = Counter(circle for walk in walks.values() for circle in set(walk)).most_common(1)[0]
    widest = reference.solve_lattice(BOARD, [word for word in load_words("scowl-80") if len(word) == 6], lattice.SIX)
    lucky = sum(n * ours // 80 >= ours for n in range(1, 100, 2)) / 50  # of the sample in `all_charts`
    return {
        "board": "13 circles joined by 36 lines",
        "walk": f"{fewest.upper()} takes 5 steps over {len(set(walks[fewest]))} circles",
        "every_walk": f"returns to a circle in {sum(len(set(walk)) < 6 for walk in walks.values())} of {ours} answers",
        "board_usage": f"the {lattice.SIX_LETTERS[circle].upper()} is in {uses} of the {ours} answers",
        "answer_counts": f"has {ours} answers in Big and {theirs} in Small",
        "acceptance": f"{len(set(big.found) & set(small.found))} of the {len({*big.found, *small.found})} answers",
        "commonness_dial": f"goes from 6 to {len(widest)} answers",
        "random_letterings": f"{lucky:.1%} of boards lettered by frequency spell at least as many words",
        "best_letterings": f"best known score is between {theirs} and {ours} words",
        "run_agreement": "4 of 6 independent runs",
    }


SUBJECTS = [of_words, of_one_bee, of_all_bees, of_two_surveys, of_the_lattice]
OF_THE_TIMES = {
    "precision_recall",
    "score_errors",
    "published_scores",
    "editor_letters",
    "editor_pairs",
    "learning_curve",
}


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
    taste = times.preferences(archive[:1], bees)
    made = {
        "precision_recall": charts.precision_recall(times.agreements([words], archive)),
        "score_errors": charts.score_errors(times.by_puzzle([words], archive)),
        "published_scores": charts.published_scores(times.published(archive), bees),
        "editor_letters": charts.editor_letters(taste),
        "editor_pairs": charts.editor_pairs(taste),
        "learning_curve": charts.learning_curve(times.learning_curve(words, archive[:1], archive[1:])),
    }
    expected = {
        "precision_recall": f"F1 of {2 * 11 / (12 + 13):.3f}",
        "score_errors": "typically 3% off",  # of 15%, 3% and 0%
        "published_scores": "The best of 3 published puzzles scores 32, but 21% of all bees score more",  # 3 of 14
        "editor_letters": "A (tied with 5 others) is the most over-represented and B (tied with 5 others)",
        "editor_pairs": "avoids B and E (tied with 20 others), and most favours A and D (tied with 20",
        "learning_curve": f"from {2 * 8 / (8 + 9):.3f} to {2 * 8 / (8 + 9):.3f}",  # MARK goes, but MARKA comes
    }
    assert set(expected) == OF_THE_TIMES
    assert {name: made[name].title for name, text in expected.items() if text not in made[name].title} == {}
