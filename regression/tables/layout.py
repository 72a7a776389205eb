"""Work out, from a file's first lines, what separates its cells and where its header is."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .cells import MISSING_NUMBER, is_number

Row = list[str]


class Separator(NamedTuple):
    character: str
    gap: str = ""  # in aligned columns, the pattern that stands for the character

    def reader(self, lines: Iterable[str]) -> Any:
        if self.gap:
            lines = (re.sub(self.gap, self.character, line.strip()) for line in lines)
        return csv.reader(lines, delimiter=self.character, skipinitialspace=True)

    @property
    def suggests_decimal_comma(self) -> bool:
        """Spreadsheets in any language write tabs, and those with decimal commas semicolons."""
        return self in (TAB, SEMICOLON)


TAB, SEMICOLON, COMMA = Separator("\t"), Separator(";"), Separator(",")
WIDE_SPACES, SPACES = Separator("\t", r"\s{2,}|\t"), Separator(" ", r"[ \t]+")
ONE_COLUMN = Separator("\x1f")


class Layout(NamedTuple):
    separator: Separator
    header_line: int
    names: list[str]


def find_layout(sample: Sequence[str]) -> Layout:
    """The header is the first row that names every column. Titles above it name fewer.

    >>> find_layout(["Houses, 2024", "", "area;price", "1,5;200", "2,5;300"])[1:]
    (3, ['area', 'price'])
    """
    separator = find_separator(sample)
    numbered = split(sample, separator)
    if not numbered:
        raise ValueError("the file has no header and no data")
    rows = [row for _, row in numbered]
    body = rows[len(rows) // 2 :]
    width = most_common(map(len, body))
    filled = Counter(j for row in body for j, cell in enumerate(row) if cell)
    needed = [j for j, count in filled.items() if (j or width == 1) and 2 * count > len(body)]

    for i, (line, row) in enumerate(numbered):
        below = [other for other in rows[i + 1 :] if len(other) >= width]
        if row[0].startswith("#") and len(rows) > i + 1:  # a comment, unless data comes next
            if not any(map(is_number, rows[i + 1])) or rows[i + 1][0].startswith("#"):
                continue
            row = row[1:] if row[0] == "#" and len(row) > width else row
            row = [row[0].removeprefix("# "), *row[1:]]
        if separator != COMMA and len(row) == width - 1 > 1 and has_row_names(rows[i + 1 :]):
            row = ["", *row]
        while len(row) > width and not row[-1]:
            row = row[:-1]
        names_all = all(j < len(row) and row[j] for j in needed)
        if names_all and len(row) <= max(map(len, body)):
            while not row[-1]:
                row = row[:-1]
            return Layout(separator, line, checked_names(row, below, line, numbered[:i]))
    raise ValueError("no line is a header that names every column")


def split(sample: Sequence[str], separator: Separator) -> list[tuple[int, Row]]:
    """The rows that are not blank, each with the number of its last line."""
    reader = separator.reader(sample)
    rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    return [(line, row) for line, row in rows if any(row) and not row[0].startswith("sep=")]


def find_separator(sample: Sequence[str]) -> Separator:
    """The one that cuts the most lines into the same number of cells."""
    lines = [line.strip() for line in sample if line.strip() and not line.startswith("#")]
    if lines and all(map(is_number, lines[1:])) and not re.search("[,;\t]", lines[0]):
        return ONE_COLUMN  # where any comma below the header is part of a number

    def score(separator: Separator) -> int:
        rows = [row for _, row in split(sample, separator)]
        if separator.gap:  # spaces also occur in phrases, and after real separators
            words = [cell for row in rows[len(rows) // 2 :] for cell in row]
            if not any(map(is_number, words)) or any(w.endswith((",", ";")) for w in words):
                return 0
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if separator == ONE_COLUMN or 2 * widths.total() < len(lines) // 2 + 1:
            return 0
        return max(widths.values(), default=0)

    best = max((TAB, SEMICOLON, COMMA, WIDE_SPACES, SPACES), key=score)
    return best if score(best) else ONE_COLUMN


def has_row_names(rows: Sequence[Row]) -> bool:
    """R and pandas can write a label or a count before each row, with no name above it."""
    labels = [row[0] for row in rows]
    if not rows or not any(map(is_number, rows[0])) or len(set(map(len, rows))) > 1:
        return False
    counting = [list(map(str, range(start, start + len(rows)))) for start in (0, 1)]
    return labels in counting or len(set(labels)) == len(rows) and not any(map(is_number, labels))


def checked_names(names: Row, below: Sequence[Row], line: int, above: Sequence[Any]) -> Row:
    numbers = [name for name in names if is_number(name)]
    years = len(numbers) < len(names) and all(re.fullmatch(r"(19|20)\d\d", n) for n in numbers)
    over_numbers = [
        name
        for j, name in enumerate(names)
        if name.casefold() not in MISSING_NUMBER
        and any(j < len(row) and is_number(row[j]) for row in below)
    ]
    if numbers and not years and all(map(is_number, over_numbers)):
        skipped = f", and line {above[-1][0]} does not name every column" if above else ""
        raise ValueError(
            f"the header is missing: line {line} has the number {numbers[0]!r} where a "
            f"column's name belongs{skipped}"
        )
    for name, count in Counter(filter(None, names)).items():
        if count > 1:
            raise ValueError(f"line {line}: the column name {name!r} is repeated")
    return names


def most_common(values: Iterable[int]) -> int:
    return Counter(values).most_common(1)[0][0]
