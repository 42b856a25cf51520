"""Every chart, made from any lists."""

from functools import partial
from inspect import signature

import pandas as pd

from hivewalk import bee, charts, lattice, times
from hivewalk.credits import credited


def lettering(letters, scores, proven=False, dictionary="list"):
    """The result of a search whose runs reached these scores. A real search would have to be compiled."""
    runs = credited(pd.DataFrame({"letters": letters, "score": scores}), dictionary, lattice.SIX)
    return lattice.Lettering(letters, max(scores), proven=proven, interrupted=False, runs=runs, alternatives=runs[:1])


def all_charts(lists, change=lambda table: table):
    """A mapping from each chart function's name to a function that calls it. Tables go through `change`."""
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
    arguments = {
        charts.best_letterings: [board, searched],
        charts.precision_recall: [times.agreements(lists, archive)],
        charts.published_scores: [times.published(archive), bees],
        charts.word_timeline: [times.verdicts(main, archive)],
        charts.honeycomb: [best, answers],
        charts.gap: [bee.gap(best, main, lists[-1])],
        charts.score_histogram: [bees],
        charts.pair_values: [bee.pair_values(bees)],
        charts.score_ranges: [bee.summary(surveys)],
        charts.score_distributions: [bee.score_counts(surveys)],
        charts.board: [board],
        charts.walk: [board, found],
        charts.board_usage: [board, found],
        charts.acceptance: [lattice.acceptance(board, lists)],
    }
    for args in arguments.values():
        args[:] = [change(arg) if isinstance(arg, pd.DataFrame) else arg for arg in args]
    return {make.__name__: partial(make, *args) for make, args in arguments.items()}


def on_one_axes(examples):
    """Those that take `ax`. A chart of several panels makes its own figure."""
    return {name: make for name, make in examples.items() if "ax" in signature(make).parameters}
