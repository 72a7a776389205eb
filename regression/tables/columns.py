"""Gather the rows' cells into columns, and notice a row that does not fit the table."""

from collections.abc import Iterator
from itertools import islice

from linalg_lite import InputError

from .comments import COMMENT, is_comment_among_rows
from .numerals import readings
from .rows import first_rows, split_rows
from .shapes import Row

BATCH = 500  # rows that we turn into columns in one step
BETWEEN = "\0"  # no text holds this character


class Columns:
    """The cells of each column, and the number of the line where each row begins.

    Cells are kept joined, because a few long strings take far less memory than many short ones.
    """

    def __init__(self, rows: Iterator[tuple[int, Row]], width: int) -> None:
        self.lines: list[int] = []
        self._joined: list[list[str]] = [[] for _ in range(width)]
        while batch := dict(islice(rows, BATCH)):
            self.lines += batch
            for j, cells in enumerate(zip(*batch.values(), strict=True)):
                self._joined[j].append(BETWEEN.join(cells))

    def cells(self, j: int) -> list[str]:
        return BETWEEN.join(self._joined[j]).split(BETWEEN)


def data_rows(
    text: str, separator: str, start: int, named: int, keep_empty: bool
) -> Iterator[tuple[int, Row]]:
    """The rows from line `start`, by line number, each with a cell for the `named` columns."""
    sample = list(first_rows(text, separator, start).values())
    usual = usual_length(sample, named)
    ends_in_gaps = not all(any(row[named - 1 :]) for row in sample)
    empty_rows = []  # these wait for a row with data, so those at the end are left out
    for line, row in split_rows(text, separator, start):
        if not "".join(row).strip():
            if keep_empty and (len(row) >= named or named == 1):
                empty_rows.append((line, [""] * named))
            continue
        if "#" in row[0] and is_comment_among_rows(row, named, sample):
            continue
        if len(row) != named:
            if is_ragged(row, named, usual, ends_in_gaps):
                raise InputError(
                    f"line {line} has {len(row)} cells, but the header has {named}: "
                    f"{', '.join(row)[:80]!r}. Keep one table in a file, with a name for each "
                    "column, and put '# ' before any title"
                )
            row = row[:named]
        if empty_rows:
            yield from empty_rows
            empty_rows = []
        yield line, row


def usual_length(sample: list[Row], named: int) -> int:
    """The length that all rows reach. A spreadsheet may add a margin after the last name."""
    in_margin = sum(any(row[named:]) for row in sample)
    if in_margin > len(sample) / 2:  # that is no margin with a few notes, but a nameless column
        return named
    return min(map(len, sample), default=named)


def is_ragged(row: Row, named: int, usual: int, ends_in_gaps: bool) -> bool:
    """Does the row have too few cells for the `named` columns, or too many?"""
    if len(row) < named:
        return True
    if COMMENT.match(row[named]):  # a note in a cell of its own
        return False
    if len(row) <= usual:  # a margin may hold a note, but no number
        return any(readings(cell) for cell in row[named:] if cell)
    # 1,200 would push the row to the right. If the last column has gaps, it may push out a gap.
    pushed = row[named - 1 :] if ends_in_gaps else row[named:]
    return any(map(str.strip, pushed))
