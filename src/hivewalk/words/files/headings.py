"""Where the data of a table starts: below any title, and below its headings."""

from collections import Counter

from hivewalk.words.files.cells import NUMBER, TAGS, Column, Row, filled, is_word, sample, sampled_columns, share

WORD_HEADINGS = frozenset(
    "word words wordlist term terms entry entries headword lemma token answer answers spelling vocabulary "
    "palabra palabras mot mots wort wörter słowo słowa parola palavra woord".split()
) | {"word list"}
_OTHER_HEADINGS = frozenset(
    "definition meaning gloss description note notes comment comments clue example pos type category tag "
    "source language translation rank count frequency freq score points length id name english french german "
    "spanish polish italian portuguese dutch".split()
) | {"part of speech"}
_MISSING = frozenset("n/a na nan null none unknown missing".split())


def find_start(rows: list[Row], column: Column) -> tuple[int, Row]:
    """The number of the first row of data, and the headings above it, if any."""
    width = Counter(map(filled, reversed(sample(rows)))).most_common(1)[0][0]
    numeric = [i for i, cells in enumerate(sampled_columns(rows[1:])) if share(cells, NUMBER.fullmatch) > 0.5]
    known = WORD_HEADINGS | _OTHER_HEADINGS
    titles = 0
    if len(rows) > 1 and rows[0] in (["", "0"], ["0"]):  # as pandas heads a Series without a name
        return 1, rows[0]
    if len(rows) == 1 and width < 6 and sum(cell.lower() in known for cell in rows[0]) > max(width / 2, 1):
        return 1, rows[0]  # headings, and nothing under them
    for number, row in enumerate(rows[:30]):
        labels = [cell.lower() for cell in row if cell]
        if isinstance(column, str) and column != "all" and column.lower() in labels:
            return number + 1, row
        over_numbers = [row[i] for i in numeric if i < len(row) and row[i]]
        if len(labels) >= min(width, 2) and len(rows) > number + 1 and not any(map(NUMBER.fullmatch, over_numbers)):
            named = sum(label in known for label in labels)
            if len(labels) == 1:
                is_heading = labels[0] in WORD_HEADINGS
            elif over_numbers and all(any(map(str.isalpha, cell)) for cell in over_numbers):
                is_heading = named > 0 or not {cell.lower() for cell in over_numbers} & _MISSING
            else:
                # "word" beside another label, unless the pair could be an entry: "word, noun".
                beside = {"word", "words"} & set(labels) and all(map(is_word, labels)) and not TAGS & set(labels)
                is_grid = len(labels) < 6 and all(len(other) == len(row) for other in rows[number : number + 30])
                is_heading = named == len(labels) or (named > 1 and is_grid) or bool(beside and is_grid)
            if is_heading and number + 2 < len(rows) and _heads_numbers(rows[number + 1], numeric):
                continue  # the upper of two rows of headings
            if is_heading:
                return number + 1, row
        is_title = not any(map(is_word, row)) and " " in "".join(row)
        if titles == number and (len(labels) < width or width == 1) and is_title and not labels[0].isdigit():
            titles += width > 1 or next(filter(None, row))[0].isupper()
        elif len(labels) >= width and any(map(is_word, row)) and not isinstance(column, str):
            # A full row that is no heading is data, unless it is a remark such as "Author, Ann" above numbers.
            if not over_numbers or any(map(NUMBER.fullmatch, over_numbers)):
                break
    return titles if titles < len(rows) else 0, []


def _heads_numbers(row: Row, numeric: list[int]) -> bool:
    labelled = any(is_word(row[i]) for i in numeric if i < len(row))
    return labelled and any(cell.lower() in WORD_HEADINGS for cell in row)
