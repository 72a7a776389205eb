"""Turn a column's cells into numbers or text."""

from collections import Counter
from collections.abc import Sequence
from math import hypot
from typing import Any

from .marks import in_doubt
from .numerals import (
    LARGEST_EXACT,
    MISSING_NUMBER,
    MISSING_TEXT,
    is_missing_number,
    number,
    readings,
)

DASHES = {"-", "–", "—"}
DASH = "could mean zero or a missing value. Write 0, or leave the cell empty"
REASONS = {  # by the number of ways in which the cell could be read as a number
    0: "is not a number. Correct it, or leave it empty. If that line holds units, delete the line",
    1: "has a different decimal mark from the rest of its column",
    2: "could be read two ways. Remove thousands marks, or add a 0 to the decimals of one cell",
}


class Unread(str):
    """A cell that spoils a numeric column. It stops only a formula that uses that column."""

    line: int
    reason: str


def read_column(cells: list[str], mark: str | None, lines: Sequence[int]) -> list[Any]:
    """The column as numbers or, if it has more words than numbers, as text."""
    if values := plain_numbers(cells, mark):
        return values
    cells = list(map(str.strip, cells))
    counts = Counter(cells)
    numbers = {cell: x for cell in counts if (x := number(cell, mark or ".")) is not None}
    words = {cell for cell in counts if cell not in numbers and not is_missing_number(cell)}
    if numbers:
        word_count = sum(counts[cell] for cell in words - DASHES)
        is_text = word_count > sum(counts[cell] for cell in numbers)
    else:  # with no numbers around them, * and ** are categories
        is_text = any(cell.casefold() not in MISSING_NUMBER for cell in counts)
    if is_text:
        return [None if cell in MISSING_TEXT else cell for cell in cells]

    spoilers = words | in_doubt(numbers, mark)
    return [
        unread(cell, line, why_unread(cell)) if cell in spoilers else numbers.get(cell)
        for cell, line in zip(cells, lines, strict=True)
    ]


def plain_numbers(cells: list[str], mark: str | None) -> list[float | None] | None:
    """A shortcut for speed: the values of a column that float() can read, or else None."""
    # float() must not meet a mark that may group thousands, and it would take 1_0 for 10.
    text = "".join(cells)
    if any(character in text for character in ".,_" if character != mark):
        return None
    if mark == ",":
        cells = [cell.replace(",", ".") for cell in cells]
    try:
        values = floats_or_gaps(cells)
    except ValueError:
        return None
    length = hypot(*filter(None, values))  # it is nan, or huge, if any of the values is
    return values if length < LARGEST_EXACT else None


def floats_or_gaps(cells: list[str]) -> list[float | None]:
    try:
        return list(map(float, cells))  # the quickest way, if there is no gap
    except ValueError:
        return [None if cell.strip() in MISSING_TEXT else float(cell) for cell in cells]


def unread(text: str, line: int, reason: str) -> Unread:
    cell = Unread(text)
    cell.line = line
    cell.reason = reason
    return cell


def why_unread(cell: str) -> str:
    return DASH if cell in DASHES else REASONS[len(readings(cell))]
