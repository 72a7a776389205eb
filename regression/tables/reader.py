"""Read a CSV file into columns. Where a file could mean two things, say so and stop."""

import csv
import os
from array import array
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import chain, islice
from typing import Any

from linalg_lite import InputError

from . import cells, totals
from .layout import COMMENT, Layout, find_layout
from .numerals import is_number, is_value
from .separators import Row

MOST_BYTES = 500_000_000
MOST_COMMENTS = 10_000
SAMPLE_LINES = 200
BATCH_CELLS = 20_000

Path = str | os.PathLike[str]
Columns = dict[str, list[Any]]


def read_csv(path: Path, encoding: str = "utf-8") -> Columns:
    """The file's columns by name, as floats or as text. None marks a missing value.

    A cell that spoils a numeric column is kept as text, and `fit` refuses it if the formula
    uses that column. An unnamed first column is called "".
    """
    return read_file(path, encoding)[0]


def read_file(
    path: Path, encoding: str, fitted_marks: Set[str] | None = None
) -> tuple[Columns, Set[str]]:
    """The columns, and the decimal marks that they prove.

    For rows to predict, give the marks of the file that was fitted. Totals then do no harm,
    and a row of empty cells keeps its place, so that the answers line up with the rows.
    """
    if os.path.getsize(path) > MOST_BYTES:
        raise InputError(f"{path} is over the limit of {MOST_BYTES // 10**6} MB")
    try:
        with open(path, encoding=encoding, newline="") as file:
            return read_lines(chain([file.readline().removeprefix("\ufeff")], file), fitted_marks)
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding.upper()} text. Save it as CSV UTF-8, or name its encoding: "
            "--encoding cp1252 (encoding='cp1252' in Python) for Excel on Windows, or utf-16"
        ) from None
    except LookupError as error:
        if type(error) is not LookupError:  # a KeyError or IndexError would be our own fault
            raise
        raise InputError(f"{encoding!r} is not a text encoding; try cp1252 or utf-16") from None
    except csv.Error as error:
        raise InputError(f"{path}: {error}. Is a quotation mark not closed?") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def read_lines(lines: Iterator[str], fitted_marks: Set[str] | None) -> tuple[Columns, Set[str]]:
    sample = []
    for line in islice(lines, MOST_COMMENTS):
        sample.append(line)
        if not COMMENT.match(line):
            break
    sample += islice(lines, SAMPLE_LINES)
    refuse_nul(sample)
    layout, numbers = find_layout(sample), array("L")
    rows = data_rows(chain(sample, lines), layout, numbers, keep_empty=fitted_marks is not None)
    texts = gathered(rows, len(layout.names))
    if not numbers:
        raise InputError("there is a header, but no rows of data below it")

    own_marks = list(map(cells.proven_mark, texts))
    marks = set(filter(None, own_marks)) or fitted_marks or set()
    table: Columns = {}
    for j, (name, mark) in enumerate(zip(layout.names, own_marks, strict=True)):
        text, texts[j] = texts[j], ""  # which frees its memory as we go
        mark = mark or cells.likely_mark(text, marks, layout.separator)
        column = cells.read_column(text, mark, numbers)
        if name or (j == 0 and column.count(None) < len(column)):
            table[name] = column
        elif stray := [(n, x) for n, x in zip(numbers, column, strict=True) if type(x) is float]:
            raise InputError("line {}: {:g} is in a column with no name".format(*stray[0]))
    if fitted_marks is None:
        totals.refuse_totals(table, numbers)
    return table, marks


def gathered(rows: Iterator[Row], width: int) -> list[str]:
    """Each column as one long text, which takes a tenth of the memory of its cells."""
    pieces: list[list[str]] = [[] for _ in range(width)]
    while batch := list(islice(rows, BATCH_CELLS // width + 1)):
        for piece, cut in zip(pieces, zip(*batch, strict=False), strict=False):
            piece.append(cells.JOIN.join(cut))
    return [cells.JOIN.join(pieces.pop(0)) for _ in range(width)]


def data_rows(
    lines: Iterable[str], layout: Layout, numbers: "array[int]", keep_empty: bool
) -> Iterator[Row]:
    """The rows below the header. Their line numbers are added to `numbers`."""
    named, last = len(layout.names), layout.header_line
    reader = layout.separator.reader(islice(lines, last, None))
    empty: list[int] = []  # held back, as those at the end of the file are never rows
    for row in reader:
        line, last = last + 1, layout.header_line + reader.line_num
        text = "".join(row)
        if not text.strip():
            if keep_empty and len(row) >= named:
                empty.append(line)
            continue
        if "\0" in text:
            refuse_nul(row)
        if last > line and swallows_rows(row, layout):
            raise InputError(f"line {line}: a quotation mark opens and is not closed in that row")
        if len(row) != named and is_ragged(row, layout):
            raise InputError(
                f"line {line} has {len(row)} cells, but the header has {named}: "
                f"{layout.separator.character.join(row)[:80]!r}"
            )
        while empty:
            numbers.append(empty.pop())
            yield [""] * named
        numbers.append(line)
        yield row


def is_ragged(row: Row, layout: Layout) -> bool:
    """Empty cells past the last name are harmless, and so is a note in the table's margin."""
    named = len(layout.names)
    if len(row) <= layout.width:
        return len(row) < named or any(map(is_number, filter(None, row[named:])))
    # An extra separator earlier in the row would push a value into a last cell left empty.
    suspects = row[named - 1 :] if layout.has_gaps else row[named:]
    return any(cell.strip() for cell in suspects)


def swallows_rows(row: Row, layout: Layout) -> bool:
    """Does a quoted cell run on over a line that looks like a row of the table?"""
    numeric = [j for j, cell in enumerate(row[: len(layout.names)]) if is_number(cell)]
    lines = [line for cell in row if len(cell.splitlines()) > 1 for line in cell.splitlines()]
    return any(
        len(other) >= len(layout.names) and all(is_value(other[j]) for j in numeric)
        for line in lines
        for other in layout.separator.reader([line])
    )


def refuse_nul(texts: Sequence[str]) -> None:
    if any("\0" in text for text in texts):
        raise UnicodeError
