"""Turn a column's cells into numbers or text.

1,234 is a thousand in English and a little over one in Spanish. A cell such as 2,5 or
1,234.5 settles which mark is the decimal one: first for its own column, then for the
columns that do not say. If nothing settles it, the number is not read.
"""

import re
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from math import inf
from typing import Any

from .numerals import MISSING, OTHER_MARK, is_number, number, readings
from .separators import Separator

JOIN = "\0"  # between the cells of a column; never in a text file
MISSING_TEXT = {"", "NA"}
# A cell that starts like a number with a mark in it, and is not simply like 1,234
MAY_PROVE = re.compile(r"(?:^|\0)(?!-?[1-9]\d?\d?[.,]\d{3}\0)([-+\u2212\d\s]*[.,][^\0]*)")

Table = Mapping[str, Sequence[Any]]


class Unread(str):
    """A cell that spoils a numeric column. It stops only a formula that uses that column."""

    line: int
    reason: str


def proven_mark(text: str) -> str | None:
    """The decimal mark that the column's first unmistakable numbers show."""
    if "." not in text and "," not in text:
        return None
    votes: list[str] = []
    for cell in MAY_PROVE.finditer(text):
        marks = [mark for mark in ".," if number(cell[1], mark) is not None]
        if len(marks) == 1:
            votes += marks
            if len(votes) == 15:
                break
    return max(".,", key=votes.count) if votes else None


def likely_mark(text: str, elsewhere: Set[str], separator: Separator) -> str | None:
    """For a column that proves no mark itself, given those that other columns prove."""
    if "," not in text and "." not in text:
        return "."
    mark = next(iter(elsewhere)) if len(elsewhere) == 1 else None
    if "," not in text and not separator.suggests_decimal_comma:
        mark = None if "," in elsewhere else "."
    # Whoever writes 1.200 for 1.2 pads 950 too, so beside a bare 950 it may be thousands.
    padded = mark and re.search(rf"[{mark}]\d\d0\b", text)
    return None if padded and re.search(r"(?:^|\0)\s*\d{3}\s*(?:\0|$)", text) else mark


def read_column(text: str, mark: str | None, lines: Sequence[int]) -> list[Any]:
    return (mark and plain_numbers(text, mark)) or any_cells(text, mark, lines)


def plain_numbers(text: str, mark: str) -> list[float | None] | None:
    """The usual case, quickly: nothing but ordinary numbers and ordinary gaps."""
    if OTHER_MARK[mark] not in text and "_" not in text:  # float() would take 1_0 for 10
        with suppress(ValueError):
            cells = text.replace(mark, ".").split(JOIN)
            values = [None if cell == "" or cell == "NA" else float(cell) for cell in cells]
            if sum(map(abs, filter(None, values))) < 2**53:  # so none is NaN or too long
                return values
    return None


def any_cells(text: str, mark: str | None, lines: Sequence[int]) -> list[Any]:
    cells = list(map(str.strip, text.split(JOIN)))
    distinct = set(cells)
    values: dict[str, Any] = {c: x for c in distinct if (x := number(c, mark or ".")) is not None}
    two_ways = doubtful(values, mark)
    words = {cell for cell in distinct - values.keys() if cell.casefold() not in MISSING}
    if sum(map(words.__contains__, cells)) > sum(map(values.__contains__, cells)):
        shared = {cell: None if cell in MISSING_TEXT else cell for cell in distinct}
        return list(map(shared.get, cells))
    column = list(map(values.get, cells))
    for i, cell in enumerate(cells if words or two_ways else ()):
        if cell in words or cell in two_ways:
            column[i] = unread = Unread(cell)
            unread.line, unread.reason = lines[i], reason(cell, i == 0, cell in two_ways)
    return column


def doubtful(values: dict[str, float], mark: str | None) -> set[str]:
    """The cells that could be read two ways."""
    grouping = OTHER_MARK[mark] if mark else ""
    either = {cell for cell in values if grouping in cell and len(readings(cell)) > 1}
    if not mark:
        return either
    # Among 1,5 and 3,4, a lone 2.250 is more likely a slip than a thousand times larger.
    largest = max((abs(x) for cell, x in values.items() if x and cell not in either), default=inf)
    return either if all(abs(values[cell]) > 100 * largest for cell in either) else set()


def reason(cell: str, first: bool, two_ways: bool) -> str:
    if two_ways:
        return (
            "could be read two ways, as thousands or as decimals. Remove the thousands marks, "
            "or add a 0 to the decimals of one cell"
        )
    if is_number(cell):
        return "has a different decimal mark from the rest of its column"
    if first:
        return "is not a number. Correct it or, if that line holds units, delete it"
    return "is not a number. Correct it, or leave the cell empty if the value is missing"
