"""Numbers as people write them, with a point or a comma as the decimal mark."""

import re
from math import isfinite

MISSING = {"", "na", "n/a", "nan", "?"}  # in any letter case
OTHER_MARK = {".": ",", ",": "."}

NUMBER = r"[-+]?(?:(?:\d+|{grouped})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?"
GROUPED = r"[1-9]\d{{0,2}}(?:[{other} \u00a0\u202f]\d{{3}})+"
PATTERNS = {
    mark: re.compile(NUMBER.format(mark=mark, grouped=GROUPED.format(other=other)))
    for mark, other in OTHER_MARK.items()
}


def number(cell: str, mark: str) -> float | None:
    """The cell's value if `mark` is the decimal mark, or None if it then is no number.

    >>> number("1.234,5", ","), number("1.234,5", ".")
    (1234.5, None)
    """
    cell = cell.strip().replace("\u2212", "-")
    if not PATTERNS[mark].fullmatch(cell):
        return None
    digits = "".join(cell.replace(OTHER_MARK[mark], "").replace(mark, ".").split())
    if not isfinite(value := float(digits)):
        return None
    # A whole number too long for a float, such as a time in nanoseconds, stays whole.
    return int(digits) if abs(value) >= 2**53 and digits.lstrip("+-").isdigit() else value


def readings(cell: str) -> set[float]:
    """What the cell could mean. 1,234 has two readings, 2,5 has one, and a word has none."""
    return {value for mark in ".," if (value := number(cell, mark)) is not None}


def is_number(cell: str) -> bool:
    return bool(readings(cell))


def is_value(cell: str) -> bool:
    """Could the cell stand in a numeric column?"""
    return cell.strip().casefold() in MISSING or is_number(cell)
