"""How many forms a pair has, found without building them, so that one past the limit is refused quickly.

Rules look only at the ends of a word. So affixes that no rule can tell apart are tried once and counted many
times, and so are stems. The count is that of the expander in `forms.py`, repeats included; the tests compare the two.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import accumulate, chain
from statistics import fmean

from hivewalk.words.sources.hunspell.affixes import Affix, AffixFile, Flags, Stems

Kinds = list[tuple[Affix, int]]  # one affix of each kind, and how many there are like it
SAMPLE = 20  # stems counted for each set of flags, to see whether a pair is anywhere near the limit


def has_more_forms(limit: int, stems: Stems, rules: AffixFile) -> bool:
    """Whether the stems have more than `limit` affixed forms. True is certain; False may rest on a sample.

    A full count of a real dictionary can take as long as expanding it, so one that looks small is spared that.
    """
    count, estimate = _counter(rules), 0.0
    for flags, group in stems.items():
        sample = group[:: len(group) // SAMPLE + 1]
        estimate += len(group) * fmean(count(stem, flags) for stem in sample)
        if estimate > limit / 2:
            counts = (count(stem, flags) for flags, group in stems.items() for stem in group)
            return any(total > limit for total in accumulate(counts))
    return False


def _kinds(block: list[Affix], visible: Callable[[Affix], Hashable]) -> Kinds:
    """Affixes are alike if they differ only in what they add, and not in the part of that which is `visible`."""
    groups: dict[Hashable, list[Affix]] = {}
    for affix in block:
        groups.setdefault((affix.crosses, affix.strip, affix.condition, affix.flags, visible(affix)), []).append(affix)
    return [(group[0], len(group)) for group in groups.values()]


def _counter(rules: AffixFile) -> Callable[[str, Flags], int]:
    """A function from a stem and its flags to the number of its affixed forms."""
    need, circumfix, compound_only = map(rules.special.get, ("NEEDAFFIX", "CIRCUMFIX", "ONLYINCOMPOUND"))
    shortest_rest = 0 if "FULLSTRIP" in rules.options else 1
    reach = {flag: max(suffix.reach for suffix in block) for flag, block in rules.suffixes.items()}
    tail = cache(lambda flags: max((reach.get(flag, 0) for flag in flags), default=0))  # letters that suffixes see
    head = max((max(p.reach, len(p.strip) + shortest_rest) for p in chain(*rules.prefixes.values())), default=1)
    two_tails = max((s.reach + tail(s.flags) for s in chain(*rules.suffixes.values())), default=1)

    def visible(suffix: Affix) -> Hashable:
        add, start, end = suffix.add, head - shortest_rest, tail(suffix.flags)
        return add[:start], add[-end:] if end else "", min(len(add), start + end)

    prefix_kinds = {flag: _kinds(block, lambda _: None) for flag, block in rules.prefixes.items()}
    suffix_kinds = {flag: _kinds(block, visible) for flag, block in rules.suffixes.items()}
    prefixes = cache(lambda flags: [kind for flag in flags for kind in prefix_kinds.get(flag, ())])
    mutual = frozenset(
        s.flag for s in chain(*rules.suffixes.values()) for p, _ in prefixes(s.flags) if s.flag in p.flags
    )
    opened = cache(lambda flags: mutual.union(flags, *(p.flags for p, _ in prefixes(flags))))

    @cache
    def fitting(flag: str, ending: str) -> Kinds:
        return [
            (suffix, alike)
            for suffix, alike in suffix_kinds[flag]
            if ending.endswith(suffix.strip) and suffix.condition.search(ending) and compound_only not in suffix.flags
        ]

    def suffixed(word: str, flags: Flags) -> Iterator[tuple[str, Affix, int]]:
        for flag in reach.keys() & flags:
            for suffix, alike in fitting(flag, word[-reach[flag] :]):
                if (rest := len(word) - len(suffix.strip)) >= shortest_rest:
                    yield word[:rest] + suffix.add, suffix, alike

    @cache
    def prefixable(start: str, flags: Flags) -> Kinds:
        return [
            (prefix, alike)
            for prefix, alike in prefixes(flags)
            if start.startswith(prefix.strip) and len(start) - len(prefix.strip) >= shortest_rest
            if prefix.condition.search(start) and compound_only not in prefix.flags
        ]

    def crossing(word: str, flags: Flags, first: Affix) -> Kinds:
        """The prefixes that may go on a word together with its first suffix."""
        if not (first.crosses and prefix_kinds):
            return []
        return [
            (prefix, alike)
            for prefix, alike in prefixable(word[:head], flags | first.flags)
            if prefix.crosses and (first.flag in flags or first.flag in prefix.flags)
            if (circumfix in prefix.flags) == (circumfix in first.flags)
        ]

    def with_suffix(once: str, flags: Flags, first: Affix) -> int:
        """The forms that have this first suffix."""
        needs_no_prefix = first.flag in flags and circumfix not in first.flags
        total = 1 if needs_no_prefix and need not in first.flags else 0
        total += sum(n for p, n in crossing(once, flags, first) if need not in p.flags or need not in first.flags)
        for twice, second, alike in suffixed(once, first.flags):
            if need in second.flags:
                continue
            forms = 1 if needs_no_prefix else 0
            if second.crosses:
                forms += sum(n for p, n in crossing(twice, flags, first) if p.flag not in second.flags)
            if second.crosses and needs_no_prefix:
                forms += sum(n for p, n in prefixable(twice[:head], second.flags) if p.crosses)
            total += alike * forms
        return total

    @cache
    def count(stem: str, flags: Flags) -> int:
        prefixed = sum(n for p, n in prefixable(stem[:head], flags) if need not in p.flags and circumfix not in p.flags)
        return prefixed + sum(n * with_suffix(once, flags, first) for once, first, n in suffixed(stem, opened(flags)))

    def count_by_ends(stem: str, flags: Flags) -> int:
        return count(stem[:head] + stem[head:][-two_tails:], flags)

    return count_by_ends
