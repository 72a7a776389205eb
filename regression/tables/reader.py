"""Read a CSV file into columns. Where a file could mean two things, say so and stop."""

import os
import re
from collections.abc import Set
from itertools import takewhile
from typing import Any

from linalg_lite import InputError

from . import cells, header, marks, rows, separators, totals

MOST_BYTES = 500_000_000
MOST_CELLS = 20_000_000
BLOCK = 1_000_000  # characters that we look at in one step
COMMENT = re.compile(r'\s*("?#(?!\d)|"?sep=|$)')  # or a blank line, but not a label such as #1

Path = str | os.PathLike[str]
Columns = dict[str, list[Any]]
Result = tuple[Columns, Set[str]]  # the columns, and the decimal marks that they settle


def read_csv(path: Path, encoding: str = "utf-8") -> Columns:
    """The file's columns by name, as floats or as text. None marks a missing value.

    A cell that spoils a numeric column is kept as text, and `fit` refuses it if the formula
    uses that column. An unnamed first column is called "". docs/csv-files.md has the rules.
    """
    return read_file(path, encoding)[0]


def read_file(path: Path, encoding: str, fitted_marks: Set[str] | None = None) -> Result:
    """The columns, and the decimal marks that they settle.

    For rows to predict, give the marks of the file that was fitted. Totals then do no harm,
    and a row of empty cells keeps its place, so that the answers line up with the rows.
    """
    try:
        return read_table(read_text(path, encoding), fitted_marks)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def read_text(path: Path, encoding: str) -> str:
    if os.path.getsize(path) > MOST_BYTES:
        raise InputError(f"the file is over the limit of {MOST_BYTES // 10**6} MB")
    try:
        with open(path, encoding=encoding) as file:
            text = file.read().removeprefix("\ufeff")  # the byte-order mark that Excel writes
        if "\0" in text:  # no text has this character, but UTF-16 read as UTF-8 is full of it
            raise UnicodeError
    except UnicodeError:
        raise InputError(
            f"the file is not {encoding.upper()} text. Save it as CSV UTF-8, or name its encoding: "
            "--encoding cp1252 (encoding='cp1252' in Python) for Excel on Windows, or utf-16"
        ) from None
    except LookupError:
        raise InputError(f"{encoding!r} is not a text encoding; try cp1252 or utf-16") from None
    return text


def read_table(text: str, fitted_marks: Set[str] | None) -> Result:
    """The six rules, in order."""
    comments = list(takewhile(COMMENT.match, rows.lines_of(text[:BLOCK])))
    separator = separators.find_separator(comments, rows.lines_of(text[:BLOCK], len(comments) + 1))
    if count_cells(text, separator) > MOST_CELLS:
        raise InputError(f"the file is over the limit of {MOST_CELLS // 10**6} million cells")
    names, start = header.find_header(text, separator, comments)
    columns, lines = rows.data_columns(text, separator, start, len(names), fitted_marks is not None)

    own_marks = [marks.own_mark(column) for column in columns]
    file_marks = set(filter(None, own_marks)) or fitted_marks or set()
    table: Columns = {}
    for j, (name, column) in enumerate(zip(names, columns, strict=True)):
        mark = own_marks[j] or marks.borrowed_mark(column, file_marks, separator)
        values = cells.plain_numbers(column, mark) or cells.read_column(column, mark, lines)
        if name or (j == 0 and values.count(None) < len(values)):
            table[name] = values
        elif stray := [n for n, x in zip(lines, values, strict=True) if type(x) is float]:
            raise InputError(f"line {stray[0]} has a number in column {j + 1}, which has no name")

    for i in totals.totals_rows(list(table.values())) if table and fitted_marks is None else ():
        row = ", ".join(str(column[i]) for column in table.values() if column[i] is not None)
        advice = "Delete it or, if it is an observation, move it among the others"
        raise InputError(f"line {lines[i]} looks like a totals row: {row[:80]!r}. {advice}")
    return table, file_marks


def count_cells(text: str, separator: str) -> int:
    """Each cell ends at a separator or a line end. Counting those takes little time or memory."""
    if separator in (separators.SPACES, separators.WIDE_SPACES):
        return sum(len(text[i : i + BLOCK].split()) for i in range(0, len(text), BLOCK))
    return text.count(separator) + text.count("\n")
