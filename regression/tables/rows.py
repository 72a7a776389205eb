"""Cut a file's text into rows, and notice the rows that are broken."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from linalg_lite import InputError

from .numerals import is_value, readings
from .separators import SAMPLE, SPACES, WIDE_SPACES

Row = list[str]


def lines_of(text: str, start: int = 1) -> Iterator[str]:
    """The lines from number `start`. They come one at a time, so a large file is not copied."""
    return islice((match[0] for match in re.finditer(r".+\n?|\n", text)), start - 1, None)


def split_rows(text: str, separator: str, start: int = 1) -> Iterator[tuple[int, Row]]:
    """Each row from line number `start`, with the number of the line where it begins."""
    lines = lines_of(text, start)
    delimiter = {SPACES: " ", WIDE_SPACES: "\t"}.get(separator, separator)
    if delimiter != separator:
        # Each gap becomes one character. R writes a quote as \", where the csv module wants "".
        lines = (re.sub(separator, delimiter, x.strip()).replace('\\"', '""') + "\n" for x in lines)
    reader, line = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), start
    try:
        for row in reader:
            if start + reader.line_num > line + 1 and swallows_rows(row, delimiter):
                raise InputError(f"line {line}: a quotation mark opens a quote that is not closed")
            yield line, row
            line = start + reader.line_num
    except csv.Error as error:
        raise InputError(f"line {line}: {error}. Is a quote not closed?") from None


def swallows_rows(row: Row, delimiter: str) -> bool:
    """Has a quoted cell run on over other rows of the table?

    A cell may hold several lines, as an address does. But if one of those lines has as many
    cells as this row, with numbers in the same places, then the quote was a mistake.
    """
    numeric = [j for j, cell in enumerate(row) if readings(cell)]
    inside = [line.split(delimiter) for cell in row if "\n" in cell for line in lines_of(cell)]
    return any(len(x) >= len(row) and all(is_value(x[j]) for j in numeric) for x in inside)


def first_rows(text: str, separator: str, start: int) -> dict[int, Row]:
    """A sample of the rows that are not empty, by line number."""
    rows = ((line, list(map(str.strip, row))) for line, row in split_rows(text, separator, start))
    if sample := dict(islice(((line, row) for line, row in rows if any(row)), SAMPLE)):
        return sample
    raise InputError("there is no header, or there are no rows of data below it")


def data_columns(
    text: str, separator: str, start: int, named: int, keep_empty: bool
) -> tuple[list[list[str]], list[int]]:
    """The cells of the `named` columns, and the number of the line where each row begins."""
    sample = first_rows(text, separator, start).values()
    usual = max(named, Counter(map(len, sample)).most_common(1)[0][0])
    if 2 * sum(any(row[named:]) for row in sample) > len(sample):
        usual = named  # that is no margin with a few notes, but a column that lacks a name
    ends_in_gaps = not all(any(row[named - 1 :]) for row in sample)
    cells, lines = [], []  # one list of cells, row after row, is smaller than a list for each row
    for line, row in split_rows(text, separator, start):
        if "".join(row).strip():
            if len(row) != named and is_ragged(row, named, usual, ends_in_gaps):
                counts = f"{len(row)} cells, but the header has {named}"
                raise InputError(f"line {line} has {counts}: {', '.join(row)[:80]!r}")
            cells += row[:named]
            lines.append(line)
            m = len(lines)  # so that empty rows at the end of the file are left out
        elif keep_empty and (len(row) >= named or named == 1):
            cells += [""] * named
            lines.append(line)
    return [cells[j : m * named : named] for j in range(named)], lines[:m]


def is_ragged(row: Row, named: int, usual: int, ends_in_gaps: bool) -> bool:
    """Does the row have too few cells for the `named` columns, or too many?

    Empty cells after the last name are harmless. If the `usual` row has such a margin, so is a
    note in it. But a row that is longer than usual may have been pushed to the right, as 1,200
    would push it. Where the last column has gaps, the cell that is pushed out may be empty.
    """
    if len(row) <= usual:
        return len(row) < named or any(map(readings, filter(None, row[named:])))
    return any(map(str.strip, row[named - 1 :] if ends_in_gaps else row[named:]))
