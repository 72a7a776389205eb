"""Notice a row of totals, which would otherwise be fitted as one enormous observation."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isclose
from typing import Any

from .cells import Table

WORD = r"(grand? |sub-?)?(totals?|totales|sum|sumas?|mean|average|avg|promedio)"
PLAINLY = re.compile(rf"\W*{WORD}( general| nacional| national| global)?\W*", re.I)
PERHAPS = re.compile(rf"\W*{WORD}\b.*|.* total\W*", re.I)
IF_ALONE = re.compile(r"\W*(media|all|overall)\W*", re.I)  # repeated, these are categories
BEYOND_CHANCE = 6  # a cell that is the sum of this many others


def refuse_totals(table: Table, lines: Sequence[int]) -> None:
    """Raise if a row is labelled as a total, or sums up the others."""
    numeric, blanks = [], set()
    labels: dict[int, str] = {}
    for j, column in enumerate(table.values()):
        types = set(map(type, column))
        if float in types:
            numeric.append(column)
        if any(issubclass(kind, str) for kind in types):
            labels |= total_labels(column)
        names_rows = j == 0 or str in types
        if names_rows and type(None) in types and None not in column[:2]:
            blanks.add(column.index(None))  # the first row with no name
    with_numbers = (i for i in reversed(range(len(lines))) for c in numeric if type(c[i]) is float)
    last, start = next(with_numbers, 0), 0  # any rows after the last are footnotes

    for i in sorted({0, last, *labels, *blanks}):
        label, others = labels.get(i, ""), slice(start, i) if i else slice(1, last + 1)
        # "Total" may be a company, so a label alone convicts only once, and at either end.
        plain = last > 1 and i in (0, last) and PLAINLY.fullmatch(label)
        pairs = [(c[i], c[others]) for c in numeric if type(c[i]) is float]
        if (plain and [*labels.values()].count(label) == 1) or sums_up(pairs, label, i in blanks):
            text = ", ".join(str(c[i]) for c in table.values() if c[i] is not None)[:80]
            raise ValueError(
                f"line {lines[i]} looks like a totals row: {text!r}. Delete it or, if it is an "
                "observation, move it among the others"
            )
        start = i + 1 if label else start


def total_labels(column: Sequence[Any]) -> dict[int, str]:
    """The cells that may say "total", by row."""
    texts = Counter(x for x in column if isinstance(x, str))
    found = {x for x in texts if PERHAPS.fullmatch(x[:80])}
    found |= {x for x in texts if texts[x] == 1 and IF_ALONE.fullmatch(x[:80])}
    return {i: x for i, x in enumerate(column) if x in found} if found else {}


def sums_up(pairs: Sequence[tuple[float, Sequence[Any]]], label: str, blank: bool) -> bool:
    """Given each (cell, the cells that it may sum up), do too many match for chance?"""
    sums = means = 0
    for cell, others in pairs:
        values = [x for x in others if type(x) is float]
        total, parts = sum(values), len(values) - values.count(0)
        if parts > (1 if label else 2) and is_rounded(cell, total):
            if parts >= BEYOND_CHANCE and abs(cell) > 2 * max(map(abs, values)):
                return True
            sums += abs(cell) > max(map(abs, values))
        elif len(values) > 2 and is_rounded(cell, total / len(values)):
            means += len(set(values)) > 1
    if label:
        return sums > 0 or means == len(pairs) > (0 if PLAINLY.fullmatch(label) else 1)
    return sums > 0 and sums + means >= max(len(pairs) / 2, 1 if blank else 2)


def is_rounded(cell: float, exact: float) -> bool:
    """Could `exact` have been written as this cell, to two digits or more?"""
    return isclose(cell, exact, rel_tol=1e-3) or (
        isclose(cell, exact, rel_tol=0.02) and any(cell == round(exact, n) for n in range(4))
    )
