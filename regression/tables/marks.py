"""Rule 6: is the decimal mark a point or a comma?

1,234 is over a thousand in English, and a little over one in Spanish. A cell such as 2,5 or
1,234.5 can be read in only one way, so it settles the mark for other cells.
"""

import re
from collections.abc import Set
from itertools import filterfalse

from .numerals import OTHER_MARK, number

TWO_WAYS = re.compile(r"\s*[-+\u2212]?[1-9]\d?\d?[.,]\d\d\d\s*")  # such as 1,234 or -12.500
WHOLE = re.compile(r"\s*[-+\u2212]?[1-9]\d*\s*")  # such as 85, but not 0
VOTERS = 15


def own_mark(cells: list[str]) -> str | None:
    """The mark that a column's own cells settle. If they disagree, the first few take a vote."""
    marked = (cell for cell in cells if "." in cell or "," in cell)
    votes: list[str] = []
    for cell in filterfalse(TWO_WAYS.fullmatch, marked):
        votes += [mark for mark in ".," if number(cell, mark) is not None]
        if len(votes) == VOTERS:
            break
    return max(".,", key=votes.count) if votes else None


def borrowed_mark(cells: list[str], elsewhere: Set[str], separator: str) -> str | None:
    """The mark for a column that does not settle its own, or None if it stays in doubt."""
    text = "".join(cells)
    if "," in text:  # 1,234 follows the other columns, if they agree
        return min(elsewhere) if len(elsewhere) == 1 else None
    if "." not in text:  # there is nothing to settle
        return "."
    if "," in elsewhere:  # 1.234 is thousands, unless another sign speaks for decimal points
        return None if "." in elsewhere or separator == "," else ","
    # Two signs suggest that 1.234 is thousands. A point elsewhere outweighs one, but not both.
    if "." in elsewhere:
        doubt = separator == ";" and looks_like_thousands(cells)
    else:
        doubt = separator == ";" or looks_like_thousands(cells)
    return None if doubt else "."


def looks_like_thousands(cells: list[str]) -> bool:
    """Do the whole numbers in a column suggest that its points group thousands?

    One that is nearly a thousand does. So does 85 beside 1.250, because a program that wrote
    decimals would have written either 85.000 or 1.25.
    """
    whole = list(filter(WHOLE.fullmatch, cells))
    if not whole:
        return False
    has_hundreds = any(re.search(r"\d\d\d", cell) for cell in whole)
    keeps_a_zero = any(cell.strip().endswith("0") for cell in filter(TWO_WAYS.fullmatch, cells))
    return has_hundreds or keeps_a_zero


def in_doubt(numbers: dict[str, float], mark: str | None) -> set[str]:
    """Of a column's numbers, given by their text, those that could still be read two ways."""
    two_ways = set(filter(TWO_WAYS.fullmatch, numbers))
    if mark is None:
        return two_ways
    grouped = {cell for cell in two_ways if OTHER_MARK[mark] in cell}
    if not grouped or not any(mark in cell for cell in numbers):
        return set()
    # Among 1,5 and 3,4, the cell 2.250 is more likely a slip than a thousand times larger.
    smallest_grouped = min(abs(numbers[cell]) for cell in grouped)
    largest_other = max(abs(x) for cell, x in numbers.items() if cell not in grouped)
    return grouped if smallest_grouped > 100 * largest_other > 0 else set()
