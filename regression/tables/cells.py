"""Turn a column's cells into numbers or text.

1,234 is a thousand in English and a little over one in Spanish. A cell such as 2,5 or
1,234.5 settles which mark is the decimal one: first for its own column, then for the
columns that do not say. If nothing settles it, the number is not read.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from math import isfinite
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .layout import Separator

JOIN = "\0"  # between the cells of a column; never in a text file
MISSING_TEXT = {"", "NA"}
MISSING_NUMBER = {"", "na", "n/a", "nan", "?"}  # in any letter case
OTHER_MARK = {".": ",", ",": "."}

NUMBER = r"[-+]?(?:(?:\d+|{grouped})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?"
GROUPED = r"[1-9]\d{{0,2}}(?:[{other} \u00a0\u202f]\d{{3}})+"
PATTERNS = {
    mark: re.compile(NUMBER.format(mark=mark, grouped=GROUPED.format(other=other)))
    for mark, other in OTHER_MARK.items()
}


class Unread(str):
    """A cell that spoils a numeric column. It stops only a formula that uses that column."""

    line: int
    reason: str


def number(cell: str, mark: str) -> float | None:
    """The cell's value if `mark` is the decimal mark, or None if it then is no number.

    >>> number("1.234,5", ","), number("1.234,5", ".")
    (1234.5, None)
    """
    cell = cell.strip().replace("\u2212", "-")
    if not PATTERNS[mark].fullmatch(cell):
        return None
    digits = "".join(cell.replace(OTHER_MARK[mark], "").replace(mark, ".").split())
    if not isfinite(value := float(digits)):
        return None
    # A whole number too long for a float, such as a time in nanoseconds, stays whole.
    return int(digits) if abs(value) >= 2**53 and digits.lstrip("+-").isdigit() else value


def is_number(cell: str) -> bool:
    return any(number(cell, mark) is not None for mark in ".,")


def proven_mark(text: str) -> str | None:
    """The decimal mark that the column's first unmistakable numbers show."""
    if "." not in text and "," not in text:
        return None
    votes: list[str] = []
    for cell in re.finditer(r"(?:^|\0)([-+\u2212\d\s]*[.,][^\0]*)", text):
        marks = [mark for mark in ".," if number(cell[1], mark) is not None]
        if len(marks) == 1:
            votes += marks
            if len(votes) == 15:
                break
    return max(".,", key=votes.count) if votes else None


def read_columns(texts: list[str], lines: Sequence[int], separator: Separator) -> list[list[Any]]:
    """Each column's values. `texts` is emptied as they are read, to save memory."""
    own_marks = list(map(proven_mark, texts))
    proven = set(filter(None, own_marks))
    columns = []
    for mark in own_marks:
        text = texts.pop(0)
        if not mark and len(proven) == 1:
            (mark,) = proven
        if not mark and "," not in text:
            doubtful = separator.suggests_decimal_comma or "," in proven
            mark = None if doubtful and "." in text else "."
        columns.append(mark and plain_numbers(text, mark) or any_cells(text, mark, lines))
    return columns


def plain_numbers(text: str, mark: str) -> list[float] | None:
    """The usual case, quickly: nothing but ordinary numbers."""
    if OTHER_MARK[mark] not in text and "_" not in text:  # float() would take 1_0 for 10
        with suppress(ValueError):
            values = list(map(float, text.replace(mark, ".").split(JOIN)))
            if sum(map(abs, values)) < 2**53:  # so none is NaN, infinite or too long
                return values
    return None


def any_cells(text: str, mark: str | None, lines: Sequence[int]) -> list[Any]:
    cells = list(map(str.strip, text.split(JOIN)))
    values: dict[str, Any] = {}
    two_ways = set()
    for cell in set(cells):
        readings = {number(cell, m) for m in mark or ".,"} - {None}
        if len(readings) > 1:
            two_ways.add(cell)
        elif readings or cell.casefold() in MISSING_NUMBER:
            values[cell] = readings.pop() if readings else None
    odd = [i for i, cell in enumerate(cells) if cell not in values]
    numbers = sum(values.get(cell) is not None or cell in two_ways for cell in cells)
    if sum(cells[i] not in two_ways for i in odd) > numbers:
        shared = {cell: None if cell in MISSING_TEXT else cell for cell in cells}
        return list(map(shared.get, cells))
    column = list(map(values.get, cells))
    for i in odd:
        column[i] = unread = Unread(cells[i])
        unread.line, unread.reason = lines[i], reason(cells[i], i == 0, cells[i] in two_ways)
    return column


def reason(cell: str, first: bool, two_ways: bool) -> str:
    if two_ways:
        return (
            "could be read two ways, as thousands or as decimals. Remove the thousands marks, "
            "or add a 0 to the decimals of one cell"
        )
    if is_number(cell):
        return "has a different decimal mark from the rest of its column"
    if first:
        return "is not a number. If that line holds units, delete it"
    return "is not a number. Correct it, or leave the cell empty if the value is missing"
