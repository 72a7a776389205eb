"""What separates a file's cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .numerals import is_number, is_value

Row = list[str]


class Separator(NamedTuple):
    character: str
    gap: str = ""  # in aligned columns, the pattern that stands for the character

    def reader(self, lines: Iterable[str]) -> Any:
        if self.gap:
            lines = (re.sub(self.gap, self.character, line.strip()) for line in lines)
        return csv.reader(lines, delimiter=self.character, skipinitialspace=True)

    def split(self, sample: Sequence[str]) -> dict[int, Row]:
        """The rows that are not blank, by the number of their last line."""
        reader = self.reader(sample)
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
        return {line: row for line, row in rows if any(row)}

    @property
    def suggests_decimal_comma(self) -> bool:
        """Spreadsheets in any language write tabs, and those with decimal commas semicolons."""
        return self in (TAB, SEMICOLON)


TAB, SEMICOLON, COMMA = Separator("\t"), Separator(";"), Separator(",")
WIDE_SPACES, SPACES = Separator("\t", r"\s{2,}|\t"), Separator(" ", r"[ \t]+")
ONE_COLUMN = Separator("\x1f")


def find_separator(sample: Sequence[str]) -> Separator:
    """The one that cuts the most lines into the same number of cells."""
    lines = [line.strip() for line in sample if line.strip()]
    if lines and all(map(is_value, lines[1:])) and not re.search("[,;\t]", lines[0]):
        return ONE_COLUMN  # where any comma below the header is part of a number

    text = "".join(sample)

    def score(separator: Separator) -> int:
        if not any(mark in text for mark in (" \t" if separator.gap else separator.character)):
            return 0
        rows = list(separator.split(sample).values())
        if separator.gap:  # spaces also occur in phrases, and after real separators
            words = [cell for row in rows[len(rows) // 2 :] for cell in row]
            if not any(map(is_number, words)) or any(w.endswith((",", ";")) for w in words):
                return 0
            if len(rows[0]) == 1 and all(any(map(is_number, row)) for row in rows[1:]):
                return 0  # one name above phrases such as "Zone 1"
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max(widths.values(), default=0) if 2 * widths.total() > len(lines) // 2 else 0

    scores = {each: score(each) for each in (TAB, SEMICOLON, COMMA, WIDE_SPACES, SPACES)}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else ONE_COLUMN
