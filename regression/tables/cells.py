"""Turn a column's cells into numbers or text."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from .marks import in_doubt
from .numerals import MISSING_NUMBER, MISSING_TEXT, is_missing_number, number, readings

Table = Mapping[str, Sequence[Any]]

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


def plain_numbers(cells: list[str], mark: str | None) -> list[float | None] | None:
    """A shortcut for speed: the values of a column that float() can read, or else None."""
    # float() must not meet a mark that may group thousands, and it would take 1_0 for 10.
    text = "".join(cells)
    if any(character in text for character in set(".,_") - {mark}):
        return None
    with suppress(ValueError):
        values = [None if x in MISSING_TEXT else float(x.replace(",", ".")) for x in cells]
        if sum(map(abs, filter(None, values))) < 2**53:  # so none is nan, or too long for a float
            return values
    return None


def read_column(cells: list[str], mark: str | None, lines: Sequence[int]) -> list[Any]:
    """The column as numbers or, if it has more words than numbers, as text."""
    counts = Counter(map(str.strip, cells))
    numbers = {cell: x for cell in counts if (x := number(cell, mark or ".")) is not None}
    words = {cell for cell in counts if cell not in numbers and not is_missing_number(cell)}
    if numbers:
        is_text = sum(counts[cell] for cell in words - DASHES) > sum(counts[n] for n in numbers)
    else:  # with no numbers around them, * and ** are categories
        is_text = any(cell.casefold() not in MISSING_NUMBER for cell in counts)
    if is_text:
        return [None if cell in MISSING_TEXT else cell for cell in map(str.strip, cells)]
    spoilers = words | in_doubt(numbers, mark)
    rows = zip(map(str.strip, cells), lines, strict=True)
    return [unread(cell, line) if cell in spoilers else numbers.get(cell) for cell, line in rows]


def unread(text: str, line: int) -> Unread:
    """The cell, with its line and the reason why it was not read as a number."""
    cell = Unread(text)
    cell.line, cell.reason = line, DASH if text in DASHES else REASONS[len(readings(text))]
    return cell
