"""Gauss-Jordan elimination.

Write A and B side by side, as the augmented matrix [A | B]. Three operations leave the
solution of AX = B as it was: swapping two rows, dividing a row by a number, and
subtracting a multiple of one row from another. Use them to turn A into the identity,
one column at a time, and the equations read IX = A⁻¹B: the answer is the right half.

The entry that is used to clear a column is its *pivot*. A column with no pivot is a
combination of those before it, and then A has no inverse.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from .entries import Number, Rows
from .printing import describe

Pivots = dict[int, Number]  # each pivot, under the number of its column
Sieve = Callable[[Rows, Pivots, int, list[int]], Iterable[int]]


class Reduced(NamedTuple):
    """The augmented matrix at the end, and what was learned on the way."""

    rows: Rows
    pivots: Pivots
    swaps: int
    steps: list[Any]  # if recorded: each operation in words, paired with the rows after it


def gauss_jordan(A: Rows, B: Rows, record: bool = False, sieve: Sieve | None = None) -> Reduced:
    """Reduce [A | B]. The entries may be Fractions, Decimals or floats.

    Skip `sieve` on a first reading. It is a filter that rounding.py gives, to reject pivots
    that are only rounding error.

    >>> A, B = [[2.0, 1.0], [1.0, 3.0]], [[5.0], [10.0]]   # 2x + y = 5 and x + 3y = 10
    >>> gauss_jordan(A, B).rows                            # x = 1 and y = 3
    [[1.0, 0.0, 1.0], [0.0, 1.0, 3.0]]
    """
    rows = [[*a, *b] for a, b in zip(A, B, strict=True)]
    pivots: Pivots = {}
    swaps, steps = 0, []

    def note(operation: str, row: int, other: int = 0, number: Number = 0) -> None:
        if record:
            steps.append((describe(operation, row, other, number), list(map(tuple, rows))))

    for column in range(len(A[0])):
        top = len(pivots)  # the rows above this one already have their pivots

        # 1. Choose the pivot. On paper, the first entry that is not 0 will do. In numbers that
        # round, take the largest ("partial pivoting"): dividing by a tiny pivot would make a
        # huge row, and subtracting that from another row would round away the other's digits.
        candidates = [i for i in range(top, len(rows)) if rows[i][column] != 0]
        if type(A[0][0]) is not Fraction:
            candidates.sort(key=lambda i: abs(rows[i][column]), reverse=True)
        usable = sieve(rows, pivots, column, candidates) if sieve else candidates
        chosen = next(iter(usable), None)  # the first usable row, if there is one
        if chosen is None:
            continue

        # 2. Bring the pivot's row into place.
        if chosen != top:
            rows[top], rows[chosen] = rows[chosen], rows[top]
            swaps += 1
            note("swap {row} and {other}", top, chosen)

        # 3. Make the pivot 1.
        pivot = pivots[column] = rows[top][column]
        if pivot != 1:
            rows[top] = [x / pivot for x in rows[top]]
            note("{row} ← {row} / {number}", top, number=pivot)

        # 4. Make the rest of the column 0, by subtracting multiples of the pivot's row.
        # That row has many zeros, and we skip them because they would change nothing.
        nonzero = [(j, x) for j, x in enumerate(rows[top]) if x != 0]
        for i, row in enumerate(rows):
            factor = row[column]
            if i != top and factor != 0:
                for j, x in nonzero:
                    row[j] -= factor * x
                note("{row} ← {row} - {number}·{other}", i, top, factor)

    return Reduced(rows, pivots, swaps, steps)
