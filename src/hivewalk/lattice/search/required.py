"""Words that a lettering must hold: reading them, laying them on a board, and saying why they do not fit."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from hivewalk.arguments import kind_of
from hivewalk.errors import BadValueError, NoPuzzleError
from hivewalk.lattice.boards import members
from hivewalk.lattice.rules import Rules, has_double
from hivewalk.lattice.search.problem import FREE, Problem
from hivewalk.lattice.search.symmetry import symmetries
from hivewalk.prose import count, series
from hivewalk.words import WordList, is_letter, lower, ordinary, upper

EMPTY = "."  # in a placement, a circle that may hold anything
MOST_STEPS = 1_000_000  # in looking for one placement; a second or two
_QUICK = 2000  # steps, after which it pays to find the board's symmetries and lay the first word only up to them


class GaveUpError(Exception):
    """A search for placements stopped before it had tried them all."""


def as_required(require: str | Iterable[str] | None, rules: Rules) -> list[str]:
    """The words in lower case and sorted, once the rules are seen to allow each. Text is parted at commas or spaces."""
    if require is None:
        return []
    typed = re.findall(r"[^\s,;]+", require) if isinstance(require, str) else require
    if not isinstance(typed, Iterable):
        raise BadValueError(f'require must be words, as in ["garden", "wedges"], not {kind_of(require)}.')
    required = set()
    for word in typed:
        if not (isinstance(word, str) and word.strip() and all(map(is_letter, word.strip()))):
            raise BadValueError(f"require holds {word!r:.40}, but each of its words must be made of letters alone.")
        required.add(lower(word.strip()))
    if faults := [fault for word in sorted(required) if (fault := _against_the_rules(ordinary(word), rules))]:
        raise NoPuzzleError(f"{'; '.join(faults)}. Require other words, or change the rules.")
    return sorted(required)


def _against_the_rules(word: str, rules: Rules) -> str:
    double = has_double(word)
    if not rules.min_length <= len(word) <= (rules.max_length or len(word)):
        return f"{upper(word)} has {count(len(word), 'letter')}, but the rules ask for {rules.lengths}"
    if double and rules.doubles == "never":
        return f'{upper(word)} has a doubled letter, {upper(double[0])}, which doubles="never" forbids'
    if not double and rules.doubles == "required":
        return f'{upper(word)} has no doubled letter, which doubles="required" asks of every word'
    return ""


def with_required(words: WordList, required: Sequence[str]) -> WordList:
    missing = tuple(word for word in required if word not in words)
    return words | WordList(missing, "required words") if missing else words


def placements(problem: Problem, words: Sequence[str], most_steps: float, stopped: Callable[[], bool]) -> Iterator[str]:
    """Part-filled boards that spell the words and keep the pins. Every lettering that does so completes one of them,
    or a symmetry of the board turns it into one that does.

    The words are laid a letter at a time: the walk goes on to the circles that hold the letter already, or it is
    written in one empty circle. Raises GaveUpError after `most_steps`.
    """
    moves, text = problem.moves.tolist(), "".join(word + " " for word in _laying_order(words))
    start = "".join(EMPTY if letter == FREE else problem.alphabet[letter] for letter in problem.pinned)
    anywhere, steps, seen = list(range(len(moves))), 0, set[tuple[int, str]]()
    near, first_end, images = list(map(members, moves)), text.find(" "), list[list[int]]()
    spare = start.count(EMPTY) - len(set("".join(words)) - set(start))  # circles left over for repeated letters
    stack = [(0, start, anywhere, spare)] if spare >= 0 else []
    while stack:
        steps += 1
        if steps > most_steps or (steps % 4096 == 0 and stopped()):
            raise GaveUpError
        position, board, reachable, spare = stack.pop()
        if position == len(text):
            yield board
        elif (letter := text[position]) == " ":
            form = board
            if position == first_end and len(words) > 1 and steps > _QUICK:
                images = images or symmetries(problem).images.tolist()
                form = min("".join([board[circle] for circle in image]) for image in images)
            if (position, form) not in seen:
                if len(seen) < MOST_STEPS:
                    seen.add((position, form))
                stack.append((position + 1, board, anywhere, spare))
        else:
            is_repeat = letter in board
            if not is_repeat or (spare and not problem.distinct):
                for circle in reachable:
                    if board[circle] == EMPTY:
                        written = board[:circle] + letter + board[circle + 1 :]
                        stack.append((position + 1, written, near[circle], spare - is_repeat))
            if is_repeat and (holders := [circle for circle in reachable if board[circle] == letter]):
                stack.append((position + 1, board, sorted({n for circle in holders for n in near[circle]}), spare))


def as_pins(problem: Problem, placement: str) -> NDArray[np.int64]:
    return np.array([FREE if letter == EMPTY else problem.alphabet.index(letter) for letter in placement])


def _laying_order(words: Sequence[str]) -> list[str]:
    """Next is always the word that has most letters in common with those before, so that dead ends come early."""
    order: list[str] = []
    left, laid = list(words), set[str]()
    while left:
        order.append(max(left, key=lambda word: (len(laid.intersection(word)), len(word))))
        left.remove(order[-1])
        laid.update(order[-1])
    return order


def first_placement(problem: Problem, words: Sequence[str], nodes: Sequence[Hashable]) -> str | None:
    """One placement, or None if the search gave up. Raises NoPuzzleError only if there is certainly none."""
    for some in [*([word] for word in words), words]:
        _check_room(problem, some)
    try:
        found = next(placements(problem, words, MOST_STEPS, lambda: False), None)
    except GaveUpError:
        words = next(([word] for word in words if _fits(problem, [word]) is False), [])
        found = None
    if found is None and words:
        raise NoPuzzleError(_why_not(problem, words, nodes))
    return found


def _check_room(problem: Problem, words: Sequence[str]) -> None:
    letters, circles = set("".join(words)), len(problem.moves)
    verb = "has" if len(words) == 1 else "have"
    if len(letters) > circles:
        raise NoPuzzleError(
            f"{named(words)} {verb} {len(letters)} different letters, and the board has only "
            f"{count(circles, 'circle')}. Use a larger board, or words with fewer letters between them."
        )
    unpinned = letters - {problem.alphabet[letter] for letter in problem.pinned if letter != FREE}
    if len(unpinned) > (room := int((problem.pinned == FREE).sum())):
        raise NoPuzzleError(
            f"{named(words)} {verb} {count(len(unpinned), 'letter')} that no pin supplies, and the pins leave only "
            f"{count(room, 'circle')}. Remove a pin."
        )


def _fits(problem: Problem, words: Sequence[str]) -> bool | None:
    """None if a short search does not tell."""
    try:
        return any(placements(problem, words, MOST_STEPS / 4, lambda: False))
    except GaveUpError:
        return None


def _why_not(problem: Problem, words: Sequence[str], nodes: Sequence[Hashable]) -> str:
    """For words that are known not to fit: as few of them as still do not, and the wish that stands in their way."""
    for word in list(words):
        if _fits(problem, others := [other for other in words if other != word]) is False:
            words = others
    cannot = f"{named(words)} cannot be placed {'together ' if len(words) > 1 else ''}on this board"
    pins = np.flatnonzero(problem.pinned != FREE)
    if len(pins) and _fits(replace(problem, pinned=np.full_like(problem.pinned, FREE)), words):
        for circle in pins:
            fewer = replace(problem, pinned=np.where(np.arange(len(nodes)) == circle, FREE, problem.pinned))
            if _fits(fewer, words) is False:
                problem = fewer
        held = [f"{upper(problem.alphabet[n])} at node {nodes[i]!r}" for i, n in enumerate(problem.pinned) if n != FREE]
        return f"{cannot} with {series(held)}. Move or remove a pin."
    if problem.distinct and _fits(replace(problem, distinct=False), words):
        if len(words) == 1 and (double := has_double(words[0])) and not problem.moves[0] & np.uint64(1):
            return f"{cannot}: its doubled letter, {upper(double[0])}, needs two circles. Pass repeats=True."
        return f"{cannot} unless a letter is on two circles. Pass repeats=True."
    wishes = [wish for wish, made in {"these pins": len(pins), "repeats=False": problem.distinct}.items() if made]
    return (
        f"{cannot}{f' with {series(wishes)}' if wishes else ''}: every way to walk along its lines was tried. "
        "Require other words, or use a board with more circles or lines."
    )


def named(words: Sequence[str]) -> str:
    return series([upper(word) for word in words])
