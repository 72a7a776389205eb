"""Rule 6: refuse a row of totals, which would be fitted as one enormous observation."""

import re
from collections.abc import Iterator
from math import isclose
from types import NoneType
from typing import Any

Column = list[Any]

SUM = r"(sub-?)?total(s|es)?|sum|sumas?"
MEAN = r"mean|average|avg|promedio"
# A whole label, such as "Total", "Grand total:" or "Promedio nacional"
TOTAL_LABEL = re.compile(rf"\W*(grand )?({SUM}|{MEAN})( general| na[ct]ional| global)?\W*")
# A label that makes us try the row's sums: it holds a word for a sum, or it means "everyone".
SUSPECT_LABEL = re.compile(rf"\b({SUM})\b|^(all|overall|na[ct]ional)$")
RATINGS = {"poor", "bad", "good", "low", "high", "below average", "above average"}


def totals_rows(columns: list[Column]) -> Iterator[int]:
    """The index of each row that is known as a totals row, by its label or by its numbers."""
    numeric = [column for column in columns if float in map(type, column)]
    backwards = reversed(range(len(columns[0])))
    last = next((i for i in backwards if any(type(c[i]) is float for c in numeric)), 0)
    # Labels stand in the first column, or in any column that holds text.
    for labels in (c for c in columns if c is columns[0] or set(map(type, c)) - {float, NoneType}):
        start = 0
        for i in suspects(labels, last):
            # A subtotal adds the rows since the one before. A total on top adds those below it.
            spans = [slice(0, i), slice(start, i)] if i else [slice(1, None)]
            fewest = 2 if "subtotal" in str(labels[i]).casefold() else 3  # groups are often small
            if any(share_of_sums(numeric, i, rows, 0.001, fewest) >= 0.5 for rows in spans):
                yield i
            start = i + 1 if labels[i] else start
        yield from (i for i in (0, last) if last > 1 and is_named_total(labels, i))
    if last + 1 >= 7 and share_of_sums(numeric, last, slice(0, last), 1e-12, 3) == 1:
        yield last


def is_named_total(labels: Column, i: int) -> bool:
    """Is row i's label a word such as Total, which no other row has?"""
    label = str(labels[i]).casefold()
    if not TOTAL_LABEL.fullmatch(label) or labels.count(labels[i]) > 1:
        return False
    # Beside Poor and Good, Average is a rating, even if only one person gave it.
    return label != "average" or RATINGS.isdisjoint(str(x).casefold() for x in labels)


def suspects(labels: Column, last: int) -> list[int]:
    """The rows whose label holds a word such as total, or is empty.

    Only the first five and the last row are tried, as one row in thousands is a sum by chance.
    """
    texts = {x for x in labels if isinstance(x, str)}
    signs: set[str | None] = {x for x in texts if SUSPECT_LABEL.search(x.casefold())}
    if None not in labels[:2]:  # in a column of rare notes, an empty cell means nothing
        signs.add(None)
    rows = [i for i, x in enumerate(labels) if x in signs]
    return rows[:5] + [i for i in rows[5:] if i == last]


def share_of_sums(numeric: list[Column], i: int, rows: slice, slack: float, fewest: int) -> float:
    """The share of row i's numbers that are the sums of those other rows."""
    verdicts = []
    for column in (c for c in numeric if type(c[i]) is float):
        parts = [x for x in column[rows] if type(x) is float and x != 0]
        is_sum = is_rounded(column[i], sum(parts), slack)
        # A match proves nothing with too few nonzero parts, or with parts that cancel out.
        if not is_sum or (len(parts) >= fewest and abs(column[i]) > max(map(abs, parts))):
            verdicts.append(is_sum)
    return sum(verdicts) / len(verdicts) if verdicts else 0


def is_rounded(cell: float, exact: float, slack: float) -> bool:
    """Is the cell `exact`, to the digits shown? It may also be off by the fraction `slack`.

    Rounding that changes a number by over 2%, such as 2.6 to 3, is too coarse to prove anything.
    """
    shown = any(cell == round(exact, digits) for digits in range(10))
    return isclose(cell, exact, rel_tol=0.02 if shown else slack)
