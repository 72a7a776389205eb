"""Rule 4: is the decimal mark a point or a comma?

1,234 is over a thousand in English, and a little over one in Spanish. A cell such as 2,5 or
1,234.5 can be read in only one way, so it settles the mark for other cells.
"""

import re
from collections.abc import Iterable, Set
from itertools import islice

from .numerals import OTHER_MARK, number

TWO_WAYS = re.compile(r"\s*[-+\u2212]?[1-9]\d?\d?[.,]\d\d\d\s*")  # such as 1,234 or -12.500
BARE = re.compile(r"\s*-?\d\d\d\s*")  # such as 950


def own_mark(cells: Iterable[str]) -> str | None:
    """The mark that a column's own cells settle. If they disagree, the first 15 take a vote."""
    clear = (
        cell for cell in cells if ("." in cell or "," in cell) and not TWO_WAYS.fullmatch(cell)
    )
    signs = (mark for cell in clear for mark in ".," if number(cell, mark) is not None)
    votes = list(islice(signs, 15))
    return max(".,", key=votes.count) if votes else None


def borrowed_mark(cells: Iterable[str], elsewhere: Set[str], separator: str) -> str | None:
    """The mark for a column that does not settle its own, or None if it stays in doubt."""
    if any("," in cell for cell in cells):
        return min(elsewhere) if len(elsewhere) == 1 else None
    if "," in elsewhere:  # so 1.234 is thousands, unless another sign speaks for decimal points
        return None if "." in elsewhere or separator == "," else ","
    # Two signs suggest that 1.234 is thousands. A point elsewhere outweighs one, but not both.
    signs = (separator == ";") + any(map(BARE.fullmatch, cells))
    return None if signs > len(elsewhere) else "."


def in_doubt(numbers: dict[str, float], mark: str | None) -> set[str]:
    """Of a column's numbers, given by their text, those that could still be read two ways."""
    if mark is None:
        return set(filter(TWO_WAYS.fullmatch, numbers))
    grouped = {cell for cell in numbers if OTHER_MARK[mark] in cell and TWO_WAYS.fullmatch(cell)}
    if not grouped or not any(mark in cell for cell in numbers):
        return set()
    # Among 1,5 and 3,4, the cell 2.250 is more likely a slip than a thousand times larger.
    largest = max(abs(x) for cell, x in numbers.items() if cell not in grouped)
    return grouped if all(abs(numbers[cell]) > 100 * largest > 0 for cell in grouped) else set()
