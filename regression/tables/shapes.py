"""The shape of a row: how wide it is, and where it has words."""

import re
from itertools import compress, count, filterfalse, zip_longest

from .numerals import LIKE_A_DATE, is_missing_number, is_value, is_year

Row = list[str]

DATE_OR_TIME = LIKE_A_DATE + r"| \d+:\d\d"


def is_word(cell: str) -> bool:
    """Is the cell any text but a number, a date, a time or a missing value?"""
    return not (is_value(cell) or re.match(DATE_OR_TIME, cell))


def is_names(row: Row) -> bool:
    """Does the row hold only words and years?"""
    return all(is_word(cell) or is_year(cell) for cell in row if cell)


def has_word_over_numbers(row: Row, rows: list[Row]) -> bool:
    """Has the row a word in a column where at least half of those rows have numbers or dates?"""
    for cell, *column in zip_longest(row, *rows, fillvalue=""):
        if is_word(cell):
            present = list(filterfalse(is_missing_number, column))
            if present and sum(map(is_word, present)) <= len(present) / 2:
                return True
    return False


def extent(row: Row) -> int:
    """The row's length, without any empty cells at its end."""
    return max(compress(count(1), row), default=1)  # the place of the last cell that is not empty
