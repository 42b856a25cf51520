"""Plain, slow solvers that say what the fast ones must compute. They share no code with them."""

from itertools import pairwise, product


def points(word, rules):
    named = {"standard": 1 if len(word) <= 4 else len(word), "length": len(word), "flat": 1}
    base = rules.scoring(len(word)) if callable(rules.scoring) else named[rules.scoring]
    return base + (rules.pangram_bonus if len(set(word)) == rules.size else 0)


def solve_bee(letters, center, words, rules):
    return [
        (word, points(word, rules), set(word) == set(letters))
        for word in sorted(set(words))
        if len(word) >= rules.min_length and center in word and set(word) <= set(letters)
    ]


def survey(words, rules):
    hives = {
        "".join(sorted(set(word)))
        for word in words
        if len(set(word)) == rules.size and len(word) >= rules.min_length and not set(word) & set(rules.banned)
    }
    rows = []
    for letters in hives:
        for center in letters:
            answers = solve_bee(letters, center, words, rules)
            rows.append((letters, center, sum(a[1] for a in answers), len(answers), sum(a[2] for a in answers)))
    return sorted(rows, key=lambda row: (-row[2], row[0], row[1]))


def may_step(board, a, b, rules):
    return board.has_edge(a, b) or (a == b and rules.doubles in ("allowed", "required"))


def solve_lattice(board, words, rules):
    """Try every walk, word by word."""

    def walks_on(node, rest):
        return board.nodes[node]["letter"] == rest[0] and (
            len(rest) == 1 or any(may_step(board, node, n, rules) and walks_on(n, rest[1:]) for n in board)
        )

    def allowed(word):
        doubled = any(a == b for a, b in pairwise(word))
        fits = rules.min_length <= len(word) <= (rules.max_length or len(word))
        return fits and {"never": not doubled, "required": doubled}.get(rules.doubles, True)

    return sorted(word for word in set(words) if allowed(word) and any(walks_on(n, word) for n in board))


def score_lettering(graph, letters, words, rules):
    board = graph.copy()
    for node, letter in zip(board, letters, strict=True):
        board.nodes[node]["letter"] = letter
    return len(solve_lattice(board, words, rules))


def best_score(graph, alphabet, words, rules, is_allowed=lambda letters: True):
    """Try every lettering."""
    letterings = filter(is_allowed, product(alphabet, repeat=len(graph)))
    return max(score_lettering(graph, letters, words, rules) for letters in letterings)


def rows(table):
    return list(table.itertuples(index=False, name=None))
