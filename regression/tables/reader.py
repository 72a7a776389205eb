"""Read a CSV file into columns. Where a file could mean two things, say so and stop."""

import codecs
import os
from collections.abc import Set
from itertools import filterfalse, islice, takewhile
from typing import Any

from linalg_lite import InputError

from .cells import DASHES, read_column, unread
from .columns import Columns, data_rows
from .comments import COMMENT_LINE, OPENING
from .header import Header, find_header
from .marks import borrowed_mark, own_mark
from .rows import SAMPLE, first_rows, lines_of
from .separators import SPACES, WIDE_SPACES, find_separator
from .totals import summary_row

MOST_BYTES = 500_000_000
MOST_CELLS = 20_000_000
BLOCK = 1_000_000  # characters that we look at in one step
ENCODINGS = {
    "cp1252": "cp1252 for Excel on Windows",
    "mac-roman": "mac_roman for Excel on a Mac",
    "utf-16": "utf-16",
}
NO_TABLE = "there is no header, or there are no rows of data below it"

Path = str | os.PathLike[str]
Values = list[Any]
ByName = dict[str, Values]  # a table's columns


def read_csv(path: Path, encoding: str = "utf-8") -> ByName:
    """The file's columns by name, as floats or as text. None marks a missing value.

    A cell that spoils a numeric column is kept as text, and `fit` refuses it if the formula
    uses that column. An unnamed first column is called "". docs/csv-files.md has the rules.
    """
    table, _ = read_file(path, encoding)
    return table


def read_file(
    path: Path, encoding: str, fitted_marks: Set[str] | None = None
) -> tuple[ByName, Set[str]]:
    """The columns, and the decimal marks that they settle.

    For rows to predict, give the marks of the file that was fitted. Totals then do no harm,
    and a row of empty cells keeps its place, so that the answers line up with the rows.
    """
    predicting = fitted_marks is not None
    try:
        separator, header, columns = split_table(read_text(path, encoding), keep_empty=predicting)
        values, marks = read_values(columns, len(header.names), separator, fitted_marks or set())
        table = by_name(header, values, columns.lines)
        if not predicting:
            refuse_summary_row(table, columns.lines)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return table, marks


def read_text(path: Path, encoding: str) -> str:
    if os.path.getsize(path) > MOST_BYTES:
        raise InputError(f"the file is over the limit of {MOST_BYTES // 10**6} MB")
    try:
        with open(path, encoding=encoding) as file:
            text = file.read().removeprefix("\ufeff")  # the byte-order mark that Excel writes
        if "\0" in text:  # no text has this character, but UTF-16 read as UTF-8 is full of it
            raise UnicodeError
    except UnicodeError:
        tried = codecs.lookup(encoding).name  # cp1252, also if it was given as windows-1252
        others = [ENCODINGS[name] for name in ENCODINGS if name != tried]
        raise InputError(
            f"the file is not {encoding.upper()} text. Save it as CSV UTF-8, or name its encoding "
            f"with --encoding (encoding= in Python): {', '.join(others)}"
        ) from None
    except LookupError:
        raise InputError(f"{encoding!r} is not a text encoding; try cp1252 or utf-16") from None
    return text


def split_table(text: str, keep_empty: bool) -> tuple[str, Header, Columns]:
    """Rules 1 to 5: the separator, the header, and the cells below it."""
    block = text[:BLOCK]
    opening = list(takewhile(OPENING.match, lines_of(block)))
    start = len(opening) + 1
    lines = filterfalse(COMMENT_LINE.match, lines_of(block, start))
    separator = find_separator("".join(opening), "".join(islice(lines, SAMPLE)))
    if count_cells(text, separator) > MOST_CELLS:
        raise InputError(f"the file is over the limit of {MOST_CELLS // 10**6} million cells")

    top = first_rows(text, separator, start)
    if not top:
        raise InputError(NO_TABLE)
    header = find_header(top, text, separator)
    width = len(header.names)
    columns = Columns(data_rows(text, separator, header.start, width, keep_empty), width)
    if not columns.lines:
        raise InputError(NO_TABLE)
    return separator, header, columns


def count_cells(text: str, separator: str) -> int:
    """Each cell ends at a separator or a line end. Counting those takes little time or memory."""
    if separator in (SPACES, WIDE_SPACES):
        return sum(len(text[i : i + BLOCK].split()) for i in range(0, len(text), BLOCK))
    return text.count(separator) + text.count("\n")


def read_values(
    columns: Columns, width: int, separator: str, fitted_marks: Set[str]
) -> tuple[list[Values], Set[str]]:
    """Rules 6 and 7. The columns that settle their own mark come first, and lend it to the rest."""
    values = {}
    marks: set[str] = set()
    for j in range(width):
        cells = columns.cells(j)
        if mark := own_mark(cells):
            values[j] = read_column(cells, mark, columns.lines)
            if mark not in marks and can_lend(mark, cells, values[j]):
                marks.add(mark)
    lent = marks or fitted_marks
    for j in range(width):
        if j not in values:
            cells = columns.cells(j)
            values[j] = read_column(cells, borrowed_mark(cells, lent, separator), columns.lines)
    return [values[j] for j in range(width)], lent


def can_lend(mark: str, cells: list[str], values: Values) -> bool:
    """Do more numbers show the mark than there are words? Among words, 1,2 may be a list."""
    words = sum(isinstance(x, str) and x not in DASHES for x in values)
    marked = sum(type(x) is float and mark in cell for cell, x in zip(cells, values, strict=True))
    return marked > words


def by_name(header: Header, columns: list[Values], lines: list[int]) -> ByName:
    """The columns by name. Only the first may hold numbers without having a name."""
    table = {}
    places: dict[str, int] = {}
    for j, (name, values) in enumerate(zip(header.names, columns, strict=True)):
        first = places.setdefault(name, j)
        if name and first < j:  # no cell can be read, as we cannot tell which column is meant
            reason = f"heads both column {first + 1} and column {j + 1}. Rename one of them"
            table[name] = [unread("a repeated name", header.line, reason)] * len(lines)
        elif name or (j == 0 and values.count(None) < len(values)):
            table[name] = values
        elif float in map(type, values):
            line = lines[list(map(type, values)).index(float)]
            raise InputError(f"line {line} has a number in column {j + 1}, which has no name")
    return table


def refuse_summary_row(table: ByName, lines: list[int]) -> None:
    """Rule 8."""
    i = summary_row(list(table.values()))
    if i is not None:
        row = ", ".join(str(column[i]) for column in table.values() if column[i] is not None)
        raise InputError(
            f"line {lines[i]} looks like a row of totals or means: {row[:80]!r}. Delete it and "
            "any other summary rows or, if it is an observation, move it among the others"
        )
