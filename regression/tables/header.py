"""Rules 2 and 3: what is skipped at the top of a file, and which row is the header.

A wrong guess here is not silent, because the names in the user's formula are then not found.
"""

import re
from collections import Counter
from itertools import islice

from linalg_lite import InputError

from .numerals import is_value, readings
from .rows import Row, first_rows, lines_of, split_rows


def find_header(text: str, separator: str, comments: list[str]) -> tuple[Row, int]:
    """The names of the columns, and the number of the first line that may hold data."""
    top = first_rows(text, separator, start=len(comments) + 1)
    line = first_line_after_titles(top, text)
    row, *below = [row for n, row in top.items() if n >= line]
    if comments and "#" in comments[-1] and not is_names(row):
        # numpy writes its header as a comment, "# x,y". In "# of rooms", the # is part of a name.
        _, comment = next(split_rows(re.sub("^# +(?!of |de )", "", comments[-1]), separator))
        if len(comment) == len(row):
            return checked(comment, len(comments)), line
    # Rule 3. An empty first cell does belong to a header: pandas writes one above its index.
    if row[0] and all(map(is_value, row)) and not is_names(row):
        width = min(len(row), max(map(extent, [row, *below])))
        return [f"V{j + 1}" for j in range(width)], line
    start = line + 1 + "".join(row).count("\n")  # a quoted name may run over several lines
    if has_row_names(row, below, next(filter(str.strip, lines_of(text, start)), "")):
        row = ["", *row]
    return checked(row, line), start


def first_line_after_titles(top: dict[int, Row], text: str) -> int:
    """Rule 2. The line number of the first row that is not a title."""
    lines, rows = list(top), list(top.values())
    body = rows[len(rows) // 2 :]
    width = max(map(len, body))
    usual = sorted(filled(row[1:]) for row in body)[len(body) // 2]  # column 1 needs no name
    # Row i is the first that has the shape of the table.
    shaped = (i for i, row in enumerate(rows) if filled(row[1:]) >= usual and extent(row) <= width)
    i = next((i for i in shaped if not is_prose(rows[i:], lines[i:], text)), 0)
    if is_names(rows[i]):
        return lines[i]
    if i > 0 and is_names(rows[i - 1]) and len(rows[i - 1]) == width - 1:  # R's short header
        return lines[i - 1]
    # No row is plainly the header, so we skip only the titles that are one cell of text.
    return next(n for n, row in top.items() if filled(row) > 1 or not is_names(row))


def is_prose(rows: list[Row], lines: list[int], text: str) -> bool:
    """Is the first of these rows a title such as "Flats, Madrid, Spain", as wide as the table?

    The next row must have a word over the numbers. As that could be stray text in the first row
    of data, we also ask for two of the three signs below.
    """
    if len(rows) < 3 or not is_names(rows[1]):
        return False
    this, following = islice(lines_of(text, lines[0]), 2)
    punctuated = (", " in this and ", " not in following) or rows[0][0].endswith(":")
    like_a_phrase = punctuated or not re.search("[,;\t]|  ", this)
    set_apart = lines[1] - lines[0] > lines[2] - lines[1]  # by more empty lines than the rows are
    words = {x for x, y in zip(rows[1], rows[-1], strict=False) if readings(y) and not is_value(x)}
    # Stray text seldom spoils two columns at once, and a header seldom holds a number.
    unlike_stray_text = len(words) >= min(2, len(rows[1])) or any(map(readings, rows[0]))
    return bool(words) and like_a_phrase + set_apart + unlike_stray_text >= 2


def is_names(row: Row) -> bool:
    """Does the row hold only words, and years from 1800 to 2099?"""
    return all(re.fullmatch(r"(18|19|20)\d\d", x) or not is_value(x) for x in row if x)


def has_row_names(header: Row, below: list[Row], first_line: str) -> bool:
    """R and pandas can write a different label before each row, with no name above it."""
    labels = {row[0] for row in below}
    if len(labels) < len(below) or any(len(row) != len(header) + 1 for row in below):
        return False
    longer = sum(extent(row) > extent(header) for row in below)
    if first_line.startswith('"'):  # R puts its row names in quotes
        return longer > 0
    # Under the header x,y the line 1,2,5 may mean 1 and 2.5, so two whole numbers leave a doubt.
    return 2 * longer > len(below) and not re.search(r"(^|,) *-?\d+,\d+(,|$)", first_line)


def checked(header: Row, line: int) -> Row:
    """The names, without any empty cells at the end. No name may be repeated."""
    names = [name.strip() for name in header[: extent(header)]]
    for name, count in Counter(filter(None, names)).items():
        if count > 1:
            raise InputError(f"line {line}: the column name {name[:60]!r} is repeated")
    return names


def filled(row: Row) -> int:
    return len(row) - row.count("")


def extent(row: Row) -> int:
    """The row's length, without any empty cells at its end."""
    return max((j + 1 for j, cell in enumerate(row) if cell), default=1)
