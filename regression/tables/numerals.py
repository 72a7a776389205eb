"""Numbers and dates as people write them, and rule 7: the ways to write that a value is missing."""

import re
from decimal import Decimal
from math import isfinite

MISSING_TEXT = {"", "NA", "#N/A"}
MISSING_NUMBER = {"", "na", "#n/a", "n/a", "nan", "?"}  # in any letter case
OTHER_MARK = {".": ",", ",": "."}
LARGEST_EXACT = 2**53  # a float holds every whole number up to here

# These two patterns describe a number whose decimal mark is a point.
PLAIN = r"(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?"  # 12, 12.5, .5 or 1.2e3
GROUPED = r"[1-9]\d?\d?([, \u00a0\u202f]\d\d\d)+(\.\d*)?"  # 1,234.5, or with any kind of space
NUMBER = re.compile(f"[-+]?({PLAIN}|{GROUPED})")
SWAP_MARKS = str.maketrans(OTHER_MARK)

MONTH = r"(jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic)[a-z]*\.?"
LIKE_A_DATE = rf"""(?ix)
    ( \d+ [-/.\ ] (\d\d? | {MONTH}) [-/.\ ] \d\d+   # 28/03/24 or 28-Mar-24
    | {MONTH} \  \d\d? ,? \  \d\d+                  # March 28, 2024
    | \d{{4}} [-/.] \d\d? [-/.] \d                  # 2024-3-1
    ) ($ | [\ T,])
"""


def number(cell: str, mark: str) -> float | None:
    """The cell's value if `mark` is the decimal mark, or None if it then is no number.

    >>> number("1.234,5", ","), number("1.234,5", ".")
    (1234.5, None)
    """
    cell = cell.strip().replace("\u2212", "-")  # the minus sign of printed books
    if mark == ",":
        cell = cell.translate(SWAP_MARKS)
    if not NUMBER.fullmatch(cell):
        return None
    digits = "".join(cell.replace(",", "").split())
    value = float(digits)
    if not isfinite(value):
        return None
    if abs(value) >= LARGEST_EXACT and digits.lstrip("-+").isdigit():
        return int(Decimal(digits))  # such as a time in nanoseconds, which a float would round
    return value


def readings(cell: str) -> set[float]:
    """What the cell could mean. 1,234 has two readings, 2,5 has one, and a word has none."""
    values = number(cell, "."), number(cell, ",")
    return {value for value in values if value is not None}


def is_missing_number(cell: str) -> bool:
    """Is this cell a gap, if it stands among numbers? Dots and stars, as in .. or ***, are."""
    return cell.casefold() in MISSING_NUMBER or not cell.strip(".…*")


def is_value(cell: str) -> bool:
    """Could the cell stand in a column of numbers?"""
    return is_missing_number(cell.strip()) or bool(readings(cell))


def is_year(cell: str) -> bool:
    """Is the cell a whole number from 1800 to 2099?"""
    return bool(re.fullmatch(r"(18|19|20)\d\d", cell))
