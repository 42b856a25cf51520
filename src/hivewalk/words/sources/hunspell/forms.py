"""Every form of every stem: up to two suffixes and one prefix, as Hunspell accepts them."""

import codecs
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, islice

from hivewalk.words.clean import Entries
from hivewalk.words.errors import ENCODING, WordListError
from hivewalk.words.sources.hunspell.affixes import Affix, AffixFile, Flags, Stems, declared_encoding, parse
from hivewalk.words.sources.hunspell.counting import has_more_forms

MAX_FORMS = 20_000_000
_ENTRY = re.compile(r"((?:\\/|[^/\t])+?)(?:/(\S*).*|\t.*| +\w\w:.*| *)")  # stem, flags, morphology


def expand(dic: bytes, aff: bytes, encoding: str | None = None) -> Entries:
    """All the words of a .dic and .aff pair, except compounds, which have no end."""
    try:
        encoding = codecs.lookup(encoding or declared_encoding(aff)).name
        rules = parse(aff.removeprefix(codecs.BOM_UTF8).decode(encoding, "surrogateescape"), encoding)
        lines = re.split("[\r\n]+", dic.removeprefix(codecs.BOM_UTF8).decode(encoding).strip())
    except WordListError:
        raise
    except (LookupError, ValueError) as error:
        raise WordListError(f"the pair cannot be decoded ({error}). Name its encoding with {ENCODING}.") from error

    parse_flags = cache(rules.flags)
    banning = {rules.special.get("FORBIDDENWORD"), "FORBIDWARN" in rules.options and rules.special.get("WARN")}
    allowed: Stems = defaultdict(list)
    banned: Stems = defaultdict(list)
    for line in lines[bool(re.match(r"\d+(\s|$)", lines[0])) :]:
        if line.startswith(("#", " ")) or not (entry := _ENTRY.fullmatch(line)):
            continue
        stem, flags = rules.unpadded(entry[1].replace("\\/", "/")), parse_flags(entry[2] or "")
        if not banning.isdisjoint(flags):
            banned[flags].append(stem)
        elif rules.special.get("ONLYINCOMPOUND") not in flags:
            allowed[flags].append(stem)

    standalone = [group for flags, group in allowed.items() if rules.special.get("NEEDAFFIX") not in flags]
    stems = dict.fromkeys(chain(*standalone))
    # A form of a forbidden stem is forbidden too, unless it is listed as a stem itself.
    forbidden = set(_affixed(banned, rules)).difference(stems).union(*banned.values())
    words = [*stems, *_affixed(allowed, rules)]
    if forbidden:
        words = [word for word in words if word not in forbidden]
    if rules.input_conversions:
        words = _as_typed(words, rules.input_conversions)
    if rules.output_conversions:
        words = _as_written(words, rules.output_conversions)

    cautions = []
    if rules.unsupported:
        names = ", ".join(sorted(rules.unsupported))
        cautions.append(f"Not supported, so words that need them (compounds, chiefly) are missing: {names}.")
    return Entries(words, (f"Read as a Hunspell pair in {encoding}, expanded to every form.",), tuple(cautions))


def _affixed(stems: Stems, rules: AffixFile) -> list[str]:
    """The affixed forms of the stems, unless there are too many."""
    if not has_more_forms(MAX_FORMS, stems, rules):
        forms_of = _expander(rules)
        forms = chain.from_iterable(forms_of(stem, flags) for flags, group in stems.items() for stem in group)
        if len(words := list(islice(forms, MAX_FORMS + 1))) <= MAX_FORMS:
            return words
    raise WordListError(f"it has over {MAX_FORMS:,} forms, which is the limit. Use a plain list.")


def _as_typed(words: list[str], conversions: dict[str, str]) -> list[str]:
    """Hunspell converts what is typed before looking it up, so it never accepts a form that this changes."""
    changed = re.compile("|".join(re.escape(old.strip("_")) for old, new in conversions.items() if old != new) or "$^")
    return [word for word in words if not changed.search(word)]


def _as_written(words: list[str], conversions: dict[str, str]) -> list[str]:
    """Undo a dictionary's private spelling, as Dutch ĳ for ij. The longest pattern wins, and _ is a word's edge."""
    longest_first = sorted(conversions, key=lambda old: (len(old.strip("_")), len(old)), reverse=True)
    patterns, replacements = [], []
    for old in longest_first:
        if letters := old.strip("_"):
            start = "^" if old.startswith("_") else ""
            end = "$" if old.endswith("_") else ""
            patterns.append(f"{start}{re.escape(letters)}{end}()")  # the group's number says which one matched
            replacements.append(conversions[old].replace("_", " "))
    if not patterns:
        return words
    pattern = re.compile("|".join(patterns), re.MULTILINE)
    return pattern.sub(lambda found: replacements[(found.lastindex or 1) - 1], "\n".join(words)).split("\n")


def _expander(rules: AffixFile) -> Callable[[str, Flags], Iterator[str]]:
    """A function from a stem and its flags to its affixed forms."""
    need, circumfix, compound_only = map(rules.special.get, ("NEEDAFFIX", "CIRCUMFIX", "ONLYINCOMPOUND"))
    shortest_rest = 0 if "FULLSTRIP" in rules.options else 1
    reach = {flag: max(affix.reach for affix in block) for flag, block in rules.suffixes.items()}
    usable = cache(lambda flags: [flag for flag in sorted(flags) if flag in rules.suffixes])
    prefixes = cache(lambda flags: [p for flag in sorted(flags) for p in rules.prefixes.get(flag, ())])
    # Suffix classes that a stem may lack and still take: those that one of its prefixes opens up,
    # and those in which a suffix and a prefix open up each other.
    mutual = frozenset(
        s.flag for block in rules.suffixes.values() for s in block for p in prefixes(s.flags) if s.flag in p.flags
    )
    opened = cache(lambda flags: mutual.union(*(p.flags for p in prefixes(flags))))

    @cache
    def fitting(flag: str, ending: str) -> list[Affix]:
        """A class may have hundreds of rules, but words share endings."""
        return [s for s in rules.suffixes[flag] if ending.endswith(s.strip) and s.condition.search(ending)]

    def suffixed(word: str, flags: Flags) -> Iterator[tuple[str, Affix]]:
        for flag in usable(flags):
            for suffix in fitting(flag, word[-reach[flag] :]):
                if (rest := len(word) - len(suffix.strip)) >= shortest_rest and compound_only not in suffix.flags:
                    yield word[:rest] + suffix.add, suffix

    def prefixed(word: str, prefix: Affix) -> Iterator[str]:
        fits = word.startswith(prefix.strip) and len(word) - len(prefix.strip) >= shortest_rest
        if fits and prefix.condition.search(word) and compound_only not in prefix.flags:
            yield prefix.add + word[len(prefix.strip) :]

    def forms(stem: str, flags: Flags) -> Iterator[str]:
        for prefix in prefixes(flags):
            if need not in prefix.flags and circumfix not in prefix.flags:
                yield from prefixed(stem, prefix)
        for once, first in suffixed(stem, flags | opened(flags)):
            twice = list(suffixed(once, first.flags)) if first.flags else []
            if first.flag in flags and circumfix not in first.flags:
                if need not in first.flags:
                    yield once
                yield from (form for form, second in twice if need not in second.flags)
            for prefix in prefixes(flags | first.flags) if first.crosses else ():
                allowed = prefix.crosses and (first.flag in flags or first.flag in prefix.flags)
                if allowed and (circumfix in prefix.flags) == (circumfix in first.flags):
                    if need not in prefix.flags or need not in first.flags:
                        yield from prefixed(once, prefix)
                    for form, second in twice:
                        if second.crosses and need not in second.flags and prefix.flag not in second.flags:
                            yield from prefixed(form, prefix)
            for form, second in twice if first.flag in flags and circumfix not in first.flags else ():
                for prefix in prefixes(second.flags) if second.crosses else ():
                    if prefix.crosses and need not in second.flags:
                        yield from prefixed(form, prefix)

    return forms
