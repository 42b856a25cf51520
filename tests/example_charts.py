"""Every chart, made from any lists."""

import numpy as np
import pandas as pd

from hivewalk import bee, charts, lattice, times
from hivewalk.credits import credited, derived
from hivewalk.words import cleaning, overlap, word_lengths


def lettering(letters, scores, proven=False, dictionary="list"):
    """The result of a search whose runs reached these scores. A real search would have to be compiled."""
    runs = credited(pd.DataFrame({"letters": letters, "score": scores}), dictionary, lattice.SIX)
    return lattice.Lettering(letters, max(scores), proven=proven, interrupted=False, runs=runs, alternatives=runs[:1])


def all_charts(lists, change=lambda table: table):
    """A mapping from each chart function's name to a function of `ax` that calls it. Tables go through `change`."""
    main, board = lists[0], lattice.shortz()
    surveys = {words.name: bee.survey(words) for words in lists}
    bees = surveys[main.name]
    best = bee.best(bees) or "R/AEGINT"
    answers, found = bee.solve(best, main), lattice.solve(board, main)
    days = {"date": ["2001-01-01", "2001-01-02"], "letters": ["aeglmpx", "aeginrt"], "center": ["g", "r"]}
    archive = times.load_archive(pd.DataFrame(days).assign(answers=["game megaplex", "granite rain tiger"]))
    scores = {words.name: len(lattice.solve(board, words)) for words in lists}
    letters = lattice.letters_of(board)
    searched = {name: lettering(letters, [n, n, n // 2], dictionary=name) for name, n in scores.items()}
    sample = pd.DataFrame({"kind": ["uniformly", "by frequency"] * 50, "score": np.arange(100) * len(found) // 80})
    arguments = {
        charts.random_letterings: [derived(sample, found), ("Shortz's", len(found))],
        charts.best_letterings: [board, searched],
        charts.run_agreement: [searched],
        charts.precision_recall: [times.agreements(lists, archive)],
        charts.score_errors: [times.by_puzzle(lists, archive)],
        charts.published_scores: [times.published(archive), bees],
        charts.editor_letters: [times.preferences(archive, bees)],
        charts.editor_pairs: [times.preferences(archive, bees)],
        charts.learning_curve: [times.learning_curve(main, archive[:1], archive[1:])],
        charts.list_sizes: [cleaning(lists)],
        charts.word_lengths: [word_lengths(lists)],
        charts.overlap: [overlap(lists)],
        charts.honeycomb: [best, answers],
        charts.points_by_length: [answers],
        charts.gap: [bee.gap(best, main, lists[-1])],
        charts.score_histogram: [bees],
        charts.cumulative: [bees, ("O/BEJKUX", 39)],
        charts.letter_values: [bee.letter_values(bees)],
        charts.pair_values: [bee.pair_values(bees)],
        charts.center_spread: [bee.center_spread(bees)],
        charts.words_against_points: [bees],
        charts.score_ranges: [bee.summary(surveys)],
        charts.score_distributions: [bee.score_counts(surveys)],
        charts.rank_changes: [bee.top_ranks(surveys)],
        charts.rank_correlation: [bee.rank_correlation(surveys)],
        charts.board: [board],
        charts.walk: [board, found],
        charts.every_walk: [board, found],
        charts.board_usage: [board, found],
        charts.answer_counts: [lattice.answer_counts(board, lists), {**lattice.RATINGS, "printed": 37}],
        charts.acceptance: [lattice.acceptance(board, lists)],
        charts.commonness_dial: [lattice.commonness_dial(board), 37],
    }
    for args in arguments.values():
        args[:] = [change(arg) if isinstance(arg, pd.DataFrame) else arg for arg in args]
    return {make.__name__: lambda ax=None, make=make, args=args: make(*args, ax=ax) for make, args in arguments.items()}
