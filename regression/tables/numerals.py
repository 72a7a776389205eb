"""Numbers as people write them, and rule 5: the ways to write that a value is missing."""

import re
from decimal import Decimal
from math import isfinite

MISSING_TEXT = {"", "NA", "#N/A"}
MISSING_NUMBER = {"", "na", "#n/a", "n/a", "nan", "?"}  # in any letter case
OTHER_MARK = {".": ",", ",": "."}

# In these two patterns, M stands for the decimal mark and T for the mark between thousands.
PLAIN = r"(\d+(M\d*)?|M\d+)([eE][-+]?\d+)?"  # 12, 12.5, .5 or 1.2e3
GROUPED = r"[1-9]\d?\d?([T \u00a0\u202f]\d\d\d)+(M\d*)?"  # 1,234.5, or with any kind of space
NUMBER = {
    mark: re.compile(f"[-+]?({PLAIN}|{GROUPED})".replace("M", f"[{mark}]").replace("T", other))
    for mark, other in OTHER_MARK.items()
}


def number(cell: str, mark: str) -> float | None:
    """The cell's value if `mark` is the decimal mark, or None if it then is no number.

    >>> number("1.234,5", ","), number("1.234,5", ".")
    (1234.5, None)
    """
    cell = cell.strip().replace("\u2212", "-")  # the minus sign of printed books
    if not NUMBER[mark].fullmatch(cell):
        return None
    digits = "".join(cell.replace(OTHER_MARK[mark], "").replace(mark, ".").split())
    if not isfinite(value := float(digits)):
        return None
    # A whole number too long for a float, such as a time in nanoseconds, stays whole.
    return int(Decimal(digits)) if abs(value) >= 2**53 and digits[1:].isdigit() else value


def readings(cell: str) -> set[float]:
    """What the cell could mean. 1,234 has two readings, 2,5 has one, and a word has none."""
    return {value for mark in ".," if (value := number(cell, mark)) is not None}


def is_missing_number(cell: str) -> bool:
    """Is this cell a gap, if it stands among numbers? Dots and stars, as in .. or ***, are."""
    return cell.casefold() in MISSING_NUMBER or not cell.strip(".…*")


def is_value(cell: str) -> bool:
    """Could the cell stand in a column of numbers?"""
    return is_missing_number(cell.strip()) or bool(readings(cell))
