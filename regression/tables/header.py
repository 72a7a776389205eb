"""Rules 3 to 5: the titles above a table, its header, and its row names."""

import re
from itertools import islice, zip_longest
from typing import NamedTuple

from linalg_lite import InputError

from .comments import COMMENT, HEADER_SIGN
from .numerals import is_year, readings
from .rows import Sample, lines_of, split_rows
from .shapes import Row, extent, has_word_over_numbers, is_names, is_word

ALL_QUOTED = r'("[^"]*"[\s,;]*)+'  # a row whose every cell is in quotes
# A first row of data that leaves its row name in doubt
DOUBTFUL_NAME = r"""(?x)
      ^\ * \d+ \ * [,;]       # from a spreadsheet, 1, 2, 3 is more likely a variable
    | ,\ * -?\d+ , \d+ (,|$)  # under x,y, the row a,2,5 may mean a and 2.5
"""


class Header(NamedTuple):
    names: Row
    line: int
    start: int  # the number of the first line that may hold data


def find_header(top: Sample, text: str, separator: str) -> Header:
    """The header, given the first rows of the file."""
    line = first_line_after_titles(top, text)
    refuse_second_table(top, line)
    row, *below = (row for n, row in top.items() if n >= line)
    width = min(len(row), max(map(extent, [row, *below])))

    # Above data, the last comment is the header if it is as wide as the table.
    above = enumerate(islice(lines_of(text), line - 1), 1)
    comments = [(n, content) for n, content in above if COMMENT.match(content.lstrip())]
    years_are_data = any(map(is_year, row)) and all(map(is_names, below))
    if comments and (years_are_data or not is_names(row)):
        n, comment = comments[-1]
        _, names = next(split_rows(re.sub(HEADER_SIGN, "", comment), separator))
        if names[:1] == ["#"] and len(names) > len(row):  # a tab follows the #
            names = names[1:]
        if len(names) in (width, len(row)):
            return Header(trimmed(names), n, line)

    names = trimmed(["", *row] if has_row_names(top, line, text) else row)
    if is_header(names, below, line):
        start = line + 1 + "".join(row).count("\n")  # a quoted name may run over several lines
        return Header(names, line, start)
    return Header([f"V{j + 1}" for j in range(width)], line, line)


def first_line_after_titles(top: Sample, text: str) -> int:
    """Rule 3. The line number of the first row that is not a title."""
    body = list(top.values())[len(top) // 2 :]
    usual = sorted(map(extent, body))[len(body) // 2]
    longest = max(map(len, body))
    line, *others = (n for n, row in top.items() if usual <= extent(row) <= longest)

    # A row of the table's width is a title only if it stands apart from a row of names below it.
    for n in others:
        stands_apart = n > line + 1 or extent(top[n]) > extent(top[line])
        if not (stands_apart and is_names(top[n]) and has_word_over_numbers(top[n], body)):
            break
        line = n
    if is_names(top[line]):
        return line

    # Directly above data, R's short header is no title. Nor is anything but a lone cell of text.
    above = [n for n in top if n < line]
    if above and has_row_names(top, above[-1], text):
        return above[-1]
    return next((n for n in above if extent(top[n]) > 1 or readings(top[n][0])), line)


def refuse_second_table(top: Sample, line: int) -> None:
    """Two rows of several numbers, above the table that starts at this line, are no titles."""
    numeric = [n for n in top if n < line and sum(bool(readings(x)) for x in top[n]) > 1]
    if len(numeric) > 1:
        raise InputError(
            f"line {line} seems to start a second table. Save each table in a file of its own "
            "or, if the lines above it are titles, put '# ' before each"
        )


def is_header(row: Row, below: list[Row], line: int) -> bool:
    """Rule 4. Is this first row the header, or is it data?"""
    columns = zip_longest(row, *below, fillvalue="")
    recurs = [cell in column for cell, *column in columns if is_word(cell)]
    if is_names(row) and (len(row) == 1 or not any(recurs)):
        return True
    if not row[0] or has_word_over_numbers(row, below):  # pandas gives its index no name
        return True
    if all(recurs):
        return False
    if all(map(is_names, below)):  # in a table of text, the column `treatment` may hold that word
        return True
    raise InputError(
        f"line {line} could be the header or a row of data: {', '.join(row)[:80]!r}. "
        "If it is the header or a title, put '# ' before it. If it is data, add a header above it"
    )


def has_row_names(top: Sample, line: int, text: str) -> bool:
    """Rule 5. R and pandas can write a different label before each row, with no name above it.

    A header that lacks its last name is one cell short too, so numbers need more evidence.
    """
    header = top[line]
    below = {n: row for n, row in top.items() if n > line}
    labels = [row[0] for row in below.values() if len(row) == len(header) + 1]
    last_cells = [row[-1] for row in below.values() if extent(row) > extent(header)]
    if len(set(labels)) < len(below) or not last_cells:
        return False
    first_line = next(lines_of(text, min(below)))
    if first_line.startswith('"'):  # R quotes its row names, but not its numbers
        has_decimals = re.search(r"\d[.,]\d", " ".join(labels))
        return not (has_decimals and re.fullmatch(ALL_QUOTED, first_line))
    half = len(below) / 2
    are_notes = len(last_cells) <= half or all(map(COMMENT.match, last_cells))
    if are_notes or re.search(DOUBTFUL_NAME, first_line):
        return False
    counting = [str(i) for i in range(len(labels) + 1)]
    return sum(bool(readings(x)) for x in labels) <= half or labels in (counting[:-1], counting[1:])


def trimmed(header: Row) -> Row:
    """The names, without any empty cells at the end."""
    return [name.strip() for name in header[: extent(header)]]
