"""Rules 2 and 3: what is skipped at the top of a file, and which row is the header."""

import re
from itertools import islice
from typing import NamedTuple

from .numerals import is_value, is_year, readings
from .rows import Row, first_rows, lines_of, split_rows

# The # of a header such as "# x,y". In "#,x,y" and "# of rooms", it belongs to the first name.
COMMENT_SIGN = re.compile(r"^\s*#+ *(?![ #,;\t]|of |de )")


class Header(NamedTuple):
    names: Row
    line: int
    start: int  # the number of the first line that may hold data


def find_header(text: str, separator: str, comments: list[str]) -> Header:
    top = first_rows(text, separator, start=len(comments) + 1)
    line = first_line_after_titles(top, text)
    row, *below = [row for n, row in top.items() if n >= line]

    if comments and "#" in comments[-1] and not is_names(row):
        _, names = next(split_rows(COMMENT_SIGN.sub("", comments[-1]), separator))
        if names[:1] == ["#"] and len(names) > len(row):  # a tab follows the #
            names = names[1:]
        if len(names) == len(row):
            return Header(trimmed(names), len(comments), line)

    # Rule 3. An empty first cell does belong to a header: pandas writes one above its index.
    if row[0] and all(map(is_value, row)) and not is_names(row):
        width = min(len(row), max(map(extent, [row, *below])))
        return Header([f"V{j + 1}" for j in range(width)], line, line)

    start = line + 1 + "".join(row).count("\n")  # a quoted name may run over several lines
    header_line = next(lines_of(text, line))
    first_line = next(filter(str.strip, lines_of(text, start)), "")
    if below and has_row_names(row, below, header_line, first_line):
        row = ["", *row]
    return Header(trimmed(row), line, start)


def first_line_after_titles(top: dict[int, Row], text: str) -> int:
    """Rule 2. The line number of the first row that is not a title."""
    lines, rows = list(top), list(top.values())
    body = rows[len(rows) // 2 :]
    width = max(map(len, body))
    usual = sorted(filled(row[1:]) for row in body)[len(body) // 2]  # column 1 needs no name

    first = 0  # the first row that has the shape of the table
    for i, row in enumerate(rows):
        has_shape = filled(row[1:]) >= usual and extent(row) <= width
        if has_shape and not is_wide_title(rows[i:], lines[i:], text):
            first = i
            break
    if is_names(rows[first]):
        return lines[first]
    if first > 0 and is_names(rows[first - 1]) and len(rows[first - 1]) == width - 1:
        return lines[first - 1]  # R's header is one cell short
    # No row is plainly the header, so we skip only the titles that are one cell of text.
    return next(n for n, row in top.items() if filled(row) > 1 or not is_names(row))


def is_wide_title(rows: list[Row], lines: list[int], text: str) -> bool:
    """Is the first of these rows a title such as "Flats, Madrid, Spain", as wide as the table?

    The second row must then be the header. As it could be data with stray text, we ask for two
    signs that the first is a title.
    """
    if len(rows) < 3 or not could_be_header(rows[1], rows[2:]):
        return False
    title, header = islice(filter(str.strip, lines_of(text, lines[0])), 2)
    is_punctuated = (", " in title and ", " not in header) or rows[0][0].endswith(":")
    is_phrase = is_punctuated or not re.search("[,;\t]|  ", title)
    is_set_apart = lines[1] - lines[0] > lines[2] - lines[1]  # by more empty lines than rows are
    has_number = any(map(readings, rows[0]))
    return is_phrase + is_set_apart + (has_number or reads_as_heading(rows)) >= 2


def could_be_header(row: Row, below: list[Row]) -> bool:
    """Does the row have a word over the numbers, and no word that the table repeats?"""
    words = [cell for cell in row if not is_value(cell)]
    others = {cell for other in below for cell in other}
    all_differ = len(set(words) - others) == len(words)
    return is_names(row) and all_differ and bool(words_over_numbers(row, below[-1]))


def reads_as_heading(rows: list[Row]) -> bool:
    """A title starts with a capital. Names share one letter case, unlike Eva,ill,away."""
    title, names = rows[0], rows[1]
    cases = {name[0].islower() for name in names if name[:1].isalpha()}
    over_numbers = words_over_numbers(names, rows[-1])
    return title[0][:1].isupper() and len(cases) < 2 and len(over_numbers) >= min(2, len(names))


def words_over_numbers(row: Row, data: Row) -> list[str]:
    return [cell for cell, x in zip(row, data, strict=False) if readings(x) and not is_value(cell)]


def is_names(row: Row) -> bool:
    """Does the row hold only words and years?"""
    return all(is_year(cell) or not is_value(cell) for cell in row if cell)


def has_row_names(header: Row, below: list[Row], header_line: str, first_line: str) -> bool:
    """R and pandas can write a different label before each row, with no name above it.

    A header that lacks its last name is one cell short too, so numbers need more evidence.
    """
    labels = [row[0] for row in below]
    if len(set(labels)) < len(labels) or any(len(row) != len(header) + 1 for row in below):
        return False
    half = len(below) / 2
    numbers = [label for label in labels if readings(label)]
    if sum(not label.isdigit() for label in numbers) > half:  # decimals are measurements
        return False
    longer = sum(extent(row) > extent(header) for row in below)
    if first_line.startswith('"'):  # R puts its row names in quotes
        return longer > 0
    if longer <= half or all(row[-1].startswith("#") for row in below):  # the extra cell is a note
        return False
    if re.search(r"(^|,) *-?\d+,\d+(,|$)", first_line):  # under x,y, 1,2,5 may mean 1 and 2.5
        return False
    return len(numbers) <= half or is_index(labels, header_line)


def is_index(labels: list[str], header_line: str) -> bool:
    """Do these whole numbers count the rows, or stand under a gap at the header's start?"""
    if re.search("[,;]", header_line):  # from a spreadsheet, 1, 2, 3 is more likely a variable
        return False
    counting = [str(i) for i in range(len(labels) + 1)]
    indent = len(header_line) - len(header_line.lstrip())
    return labels in (counting[:-1], counting[1:]) or indent > len(labels[0])


def trimmed(header: Row) -> Row:
    """The names, without any empty cells at the end."""
    return [name.strip() for name in header[: extent(header)]]


def filled(row: Row) -> int:
    return len(row) - row.count("")


def extent(row: Row) -> int:
    """The row's length, without any empty cells at its end."""
    return max((j + 1 for j, cell in enumerate(row) if cell), default=1)
