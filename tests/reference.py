"""Plain, slow solvers that say what the fast ones must compute. They share no code with them."""

from itertools import combinations, pairwise, product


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


def needs(word, letter):
    """The other letters that stand beside this one, anywhere in the word."""
    return {other for pair in pairwise(word) if letter in pair for other in pair} - {letter}


def most_saved(wants, letters, room, hub=None):
    """The most of these sets of neighbours that one circle can satisfy, with the hub and `room` other letters."""
    choices = combinations(sorted(letters), min(room, len(letters)))
    return max(sum(want <= {*chosen, hub} for want in wants) for chosen in choices)


def rack_bound(words, rack, degree, hub=None):
    """No board spells more with these tiles, if `hub` is on its hub and no other circle has over `degree` neighbours.

    A letter with one tile, off the hub, has at most `degree` neighbours, and loses each word that needs another.
    """
    made = [word for word in words if set(word) <= set(rack)]
    singles = [letter for letter in rack if rack.count(letter) == 1 and letter != hub]
    bounds = [most_saved([needs(word, letter) for word in made], set(rack) - {letter}, degree) for letter in singles]
    return min(bounds, default=len(made))


def owners_bound(words, rack, degree, hub, deal):
    """The same, by dealing each word to one position in it, `deal(word)`. Any deal gives a true bound.

    The letter there owns the word, if it has one tile and is off the hub. The word is lost unless the letters before
    and after that position are the owner's neighbours. Every circle is beside the hub, which leaves `degree - 1` more.
    """
    hands, unowned = {}, 0
    for word in words:
        if set(word) <= set(rack):
            at = deal(word)
            owner = word[at]
            if rack.count(owner) == 1 and owner != hub:
                hands.setdefault(owner, []).append(set(word[max(at - 1, 0) : at + 2]) - {owner})
            else:
                unowned += 1
    room = degree if hub is None else degree - 1
    return unowned + sum(most_saved(wants, set(rack) - {owner, hub}, room, hub) for owner, wants in hands.items())


def rows(table):
    return list(table.itertuples(index=False, name=None))
