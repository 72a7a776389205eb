"""Gauss-Jordan elimination.

Write A and B side by side, as the augmented matrix [A | B]. Three row operations leave the
solution of AZ = B as it was. Use them to turn A into the identity, one column at a time, and
the equations read IZ = A⁻¹B: the answer is the right half.

The entry that is used to clear a column is its *pivot*. A column with no pivot is a
combination of those before it, and then A has no inverse.
"""

from collections.abc import Callable
from typing import NamedTuple

from .entries import ready_to_divide
from .kinds import Number, Rows
from .steps import Log

Row = list[Number]

# The three row operations


def swap(rows: list[Row], i: int, k: int) -> None:
    """Swap two rows."""
    rows[i], rows[k] = rows[k], rows[i]


def divide(row: Row, divisor: Number) -> None:
    """Divide a row by a number."""
    for j in range(len(row)):
        row[j] /= divisor


def subtract(row: Row, factor: Number, other: Row, places: list[int]) -> None:
    """Subtract a multiple of another row. `places` says where that row is not 0."""
    for j in places:
        row[j] -= factor * other[j]


# Two ways to choose a column's pivot. Each looks from row `top` down, and gives a row's number.


def first_nonzero(rows: Rows, top: int, column: int) -> int | None:
    """The pivot as we choose it on paper: the first entry that is not 0."""
    for i in range(top, len(rows)):
        if rows[i][column] != 0:
            return i
    return None


def largest(rows: Rows, top: int, column: int) -> int | None:
    """Partial pivoting, for numbers that round: the entry that is furthest from 0.

    Dividing by a tiny pivot would make a huge row, and subtracting that from another row
    would round away the other's digits.
    """
    best = None
    best_size = 0
    for i in range(top, len(rows)):
        size = abs(rows[i][column])
        if size > best_size:
            best = i
            best_size = size
    return best


# The elimination

PivotRule = Callable[[Rows, int, int], int | None]  # a function like the two above


class Reduced(NamedTuple):
    """The augmented matrix at the end, and what was learned on the way."""

    rows: Rows
    pivots: list[Number]
    pivot_columns: list[int]
    swaps: int
    steps: list[tuple[str, Rows]]  # if recorded: each operation in words, and the rows after it


def gauss_jordan(A: Rows, B: Rows, choose_pivot: PivotRule, record: bool = False) -> Reduced:
    """Reduce [A | B]. A may have any shape.

    A Matrix chooses its pivots by `first_nonzero` for exact numbers, and otherwise by `largest`.

    >>> A, B = [[2.0, 1.0], [1.0, 3.0]], [[5.0], [10.0]]   # 2x + y = 5 and x + 3y = 10
    >>> gauss_jordan(A, B, largest).rows                   # x = 1 and y = 3
    [[1.0, 0.0, 1.0], [0.0, 1.0, 3.0]]
    """
    augmented = [[*A[i], *B[i]] for i in range(len(A))]
    rows = ready_to_divide(augmented)  # ints become Fractions, because 1 / 3 would round
    width = len(rows[0])
    pivots: list[Number] = []
    pivot_columns = []
    swaps = 0
    log = Log(rows, record)  # only for inverse_steps and rref_steps

    for column in range(len(A[0])):
        top = len(pivots)  # the rows above this one already have their pivots

        # 1. Choose the pivot.
        chosen = choose_pivot(rows, top, column)
        if chosen is None:
            continue
        pivot = rows[chosen][column]
        pivots.append(pivot)
        pivot_columns.append(column)

        # 2. Swap its row into place.
        if chosen != top:
            swap(rows, top, chosen)
            swaps += 1
            log.swapped(top, chosen)

        # 3. Make the pivot 1.
        divide(rows[top], pivot)
        log.divided(top, pivot)

        # 4. Make the rest of the column 0. Skipping the pivot row's zeros halves the work.
        places = [j for j in range(width) if rows[top][j] != 0]
        for i in range(len(rows)):
            factor = rows[i][column]
            if i != top and factor != 0:
                subtract(rows[i], factor, rows[top], places)
                log.subtracted(i, factor, top)

    return Reduced(rows, pivots, pivot_columns, swaps, log.steps)
