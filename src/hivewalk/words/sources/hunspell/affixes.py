"""Parsing an .aff file, as described in the hunspell(5) manual page."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache

from hivewalk.words.errors import WordListError

Flags = frozenset[str]
Stems = dict[Flags, list[str]]  # a .dic file's stems, by the flags that they have

# Options that name a flag with a special meaning, under each of their spellings.
_SPECIAL = {name: name for name in ("NEEDAFFIX", "FORBIDDENWORD", "ONLYINCOMPOUND", "CIRCUMFIX", "WARN")}
_SPECIAL["PSEUDOROOT"] = "NEEDAFFIX"

# Options that are applied here, or that steer only suggestions, case, tokenising or morphology.
_UNDERSTOOD = re.compile(
    "SET|FLAG|AF|AM|PFX|SFX|FULLSTRIP|IGNORE|ICONV|OCONV|FORBIDWARN|TRY|KEY|REP|MAP|PHONE|NOSUGGEST|LANG|BREAK"
    "|NONGRAMSUGGEST|MAX.*|ONLYMAXDIFF|NOSPLITSUGS|SUGSWITHDOTS|WORDCHARS|KEEPCASE|CHECKSHARPS|SUBSTANDARD"
    "|LEMMA_PRESENT|NAME|HOME|VERSION|" + "|".join(_SPECIAL)
)


@dataclass(frozen=True)
class Affix:
    """One line of a PFX or SFX block: where `condition` holds, take off `strip` and put on `add`."""

    flag: str
    crosses: bool  # may be used together with an affix at the other end
    strip: str
    add: str
    condition: re.Pattern[str]
    reach: int  # how many letters of the word the rule looks at
    flags: Flags  # the flags that the new form has


@dataclass
class AffixFile:
    prefixes: dict[str, list[Affix]] = field(default_factory=lambda: defaultdict(list))
    suffixes: dict[str, list[Affix]] = field(default_factory=lambda: defaultdict(list))
    special: dict[str, str] = field(default_factory=dict)
    options: dict[str, str] = field(default_factory=dict)
    aliases: list[Flags] = field(default_factory=list)
    input_conversions: dict[str, str] = field(default_factory=dict)
    output_conversions: dict[str, str] = field(default_factory=dict)
    unsupported: set[str] = field(default_factory=set)

    def split_flags(self, text: str) -> list[str]:
        match self.options.get("FLAG"):
            case "long":
                return [text[i : i + 2] for i in range(0, len(text), 2)]
            case "num":
                return [str(int(number)) for number in re.findall("[0-9]{1,9}", text)]
            case None if self.options["SET"] == "utf-8":  # by default a flag is a byte, not a character
                return list(text.encode(errors="surrogateescape").decode("latin-1"))
            case _:
                return list(text)

    def flags(self, text: str) -> Flags:
        """The flags after a slash, which are a number if the file has aliases."""
        if not (self.aliases and text):
            return frozenset(self.split_flags(text))
        if not text.isdecimal() or not 1 <= int(text) <= len(self.aliases):
            raise WordListError(f"the flag alias {text!r} is not in the .aff file. Use a matching pair of files.")
        return self.aliases[int(text) - 1]

    def unpadded(self, text: str) -> str:
        """Text without the characters that the IGNORE option names."""
        ignored = self.options.get("IGNORE")
        return text.translate(dict.fromkeys(map(ord, ignored))) if ignored else text


def declared_encoding(aff: bytes) -> str:
    found = re.search(rb"^(?:\xef\xbb\xbf)?[ \t]*SET[ \t]+(\S+)", aff, re.MULTILINE)
    name = found[1].decode("latin-1").lower() if found else "iso8859-1"
    return name.removeprefix("microsoft-").replace("tis620-2533", "tis-620")


def parse(text: str, encoding: str) -> AffixFile:
    lines = [fields for line in re.split("[\r\n]", text) if (fields := re.findall(r"[^ \t]+", line))]
    lines = [fields for fields in lines if re.fullmatch("[A-Z][A-Z_0-9]+", fields[0])]
    rules = AffixFile(options={fields[0]: "".join(fields[1:2]) for fields in lines} | {"SET": encoding})
    rules.unsupported = {name for name in rules.options if not _UNDERSTOOD.fullmatch(name)}
    if "COMPLEXPREFIXES" in rules.options:
        raise WordListError("the affix feature COMPLEXPREFIXES is not supported. Use a plain list of the words.")
    if rules.options.get("FLAG", "long") not in ("long", "num", "UTF-8"):
        raise WordListError(f"FLAG {rules.options['FLAG']} is not a flag type. Use long, num or UTF-8.")
    rules.aliases = [frozenset(rules.split_flags("".join(f[1:2]))) for f in lines if f[0] == "AF"][1:]
    rules.input_conversions = {f[1]: f[2] for f in lines if f[0] == "ICONV" and len(f) > 2}
    rules.output_conversions = {f[1]: f[2] for f in lines if f[0] == "OCONV" and len(f) > 2}

    remaining = iter(lines)
    for fields in remaining:
        try:
            if fields[0] in _SPECIAL:
                rules.special[_SPECIAL[fields[0]]] = rules.split_flags(fields[1])[0]
            elif fields[0] in ("PFX", "SFX"):
                kind, name, crosses, count = fields[:4]
                for _ in range(int(count)):
                    if (line := next(remaining))[:2] != [kind, name]:
                        raise ValueError
                    affix = _affix(rules, line, crosses == "Y")
                    (rules.prefixes if kind == "PFX" else rules.suffixes)[affix.flag].append(affix)
        except (ValueError, IndexError, StopIteration, re.error) as error:
            raise WordListError(
                f"the .aff file is damaged at or after the line {' '.join(fields)!r}. Mend it, or get it again."
            ) from error
    return rules


def _affix(rules: AffixFile, line: list[str], crosses: bool) -> Affix:
    _, name, strip, add = line[:4]
    add, _, flags = add.partition("/")
    strip, add = ("" if text == "0" else rules.unpadded(text) for text in (strip, add))
    condition, reach = _condition(line[4] if len(line) > 4 else ".", is_suffix=line[0] == "SFX")
    return Affix(rules.split_flags(name)[0], crosses, strip, add, condition, max(reach, len(strip)), rules.flags(flags))


@cache
def _condition(text: str, is_suffix: bool) -> tuple[re.Pattern[str], int]:
    """A condition is like a regular expression, but has only dots and [sets] without ranges."""
    parts = []
    for negated, members, letter in re.findall(r"\[(\^?)([^\]]+)\]|(.)", text):
        if members:
            parts.append(f"[{negated}{re.escape(members)}]")
        else:
            parts.append("." if letter == "." else re.escape(letter))
    return re.compile("".join(parts) + "$" if is_suffix else "^" + "".join(parts)), len(parts)
