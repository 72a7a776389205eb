"""Turn a column's cells into numbers or text."""

from array import array
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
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


class Cells:
    """A column's cells, joined into long strings, which need far less memory than short ones."""

    def __init__(self) -> None:
        self.pieces: list[str] = []

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(piece.split("\0") for piece in self.pieces)


def as_columns(rows: Iterator[tuple[int, Any]], width: int) -> tuple[list[Cells], Sequence[int]]:
    """The first `width` columns of the rows, and each row's line number."""
    columns, lines = [Cells() for _ in range(width)], array("L")
    while batch := dict(islice(rows, 1000)):
        lines.extend(batch.keys())
        for column, cells in zip(columns, zip(*batch.values(), strict=False), strict=False):
            column.pieces.append("\0".join(cells))
    return columns, lines


def plain_numbers(cells: Cells, mark: str | None) -> list[float | None] | None:
    """A shortcut for speed: the values of a column that float() can read, or else None."""
    # float() must not meet a mark that may group thousands, and it would take 1_0 for 10.
    unsafe = set(".,_") - {mark}
    if any(character in piece for piece in cells.pieces for character in unsafe):
        return None
    with suppress(ValueError):
        texts = (cell.replace(",", ".") for cell in cells) if mark == "," else cells
        values = [None if text in MISSING_TEXT else float(text) for text in texts]
        if sum(map(abs, filter(None, values))) < 2**53:  # so none is nan, or too long for a float
            return values
    return None


def read_column(cells: Cells, mark: str | None, lines: Sequence[int]) -> list[Any]:
    """The column as numbers or, if it has more words than numbers, as text."""
    counts = Counter(map(str.strip, cells))
    numbers = {cell: x for cell in counts if (x := number(cell, mark or ".")) is not None}
    words = {cell for cell in counts if cell not in numbers and not is_missing_number(cell)}
    if numbers:
        is_text = sum(counts[cell] for cell in words - DASHES) > sum(counts[n] for n in numbers)
    else:  # with no numbers around them, * and ** are categories
        is_text = any(cell.casefold() not in MISSING_NUMBER for cell in counts)
    if is_text:
        texts = {cell: cell for cell in counts.keys() - MISSING_TEXT}  # equal cells share memory
        return [texts.get(cell.strip()) for cell in cells]
    spoilers = words | in_doubt(numbers, mark)
    rows = zip(map(str.strip, cells), lines, strict=True)
    return [unread(cell, line) if cell in spoilers else numbers.get(cell) for cell, line in rows]


def unread(text: str, line: int) -> Unread:
    """The cell, with its line and the reason why it was not read as a number."""
    cell = Unread(text)
    cell.line, cell.reason = line, DASH if text in DASHES else REASONS[len(readings(text))]
    return cell
