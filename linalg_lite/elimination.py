"""Gauss-Jordan elimination.

Write A and B side by side, as the augmented matrix [A | B]. Three operations leave the
solution of AX = B as it was: swapping two rows, dividing a row by a number, and
subtracting a multiple of one row from another. Use them to turn A into the identity,
one column at a time, and the equations read IX = A⁻¹B: the answer is the right half.

The entry that is used to clear a column is its *pivot*. A column with no pivot is a
combination of those before it, and then A has no inverse.

Nothing here asks what kind of number it is given. Fractions, floats and Decimals all
know how to subtract, multiply and divide. (Dividing ints would give floats, so Matrix
turns them into Fractions first.)
"""

from .entries import Number, Rows
from .printing import describe


class Elimination:
    """Reduces [A | B], and keeps what it learned on the way.

    >>> Elimination([[2.0, 1.0], [1.0, 3.0]], [[5.0], [10.0]]).rows  # 2x + y = 5, x + 3y = 10
    [[1.0, 0.0, 1.0], [0.0, 1.0, 3.0]]
    """

    def __init__(self, A: Rows, B: Rows, record: bool = False) -> None:
        self.rows = [[*a, *b] for a, b in zip(A, B, strict=True)]
        self.pivots: dict[int, Number] = {}  # by column
        self.sign = 1  # of the determinant, which each swap flips
        self.record = record
        self.steps: list[tuple[str, Rows]] = []

        for column in range(len(A[0])):
            top = self.rank  # the rows above this one already have their pivots
            best = self.find_pivot(top, column)
            if best is None:
                continue
            self.pivots[column] = pivot = self.rows[best][column]
            self.swap(top, best)
            self.divide(top, pivot)
            self.clear(column, top)

    @property
    def rank(self) -> int:
        return len(self.pivots)

    def find_pivot(self, top: int, column: int) -> int | None:
        """The row, from `top` down, with the largest entry in this column; None if all are 0.

        On paper any entry but 0 will do. In floats, dividing by a tiny one makes a huge
        row, which drowns the rows that it is subtracted from.
        """
        candidates = [i for i in range(top, len(self.rows)) if self.rows[i][column] != 0]
        return max(candidates, key=lambda i: abs(self.rows[i][column]), default=None)

    def swap(self, i: int, k: int) -> None:
        """Bring the pivot's row into place."""
        if i != k:
            self.rows[i], self.rows[k] = self.rows[k], self.rows[i]
            self.sign = -self.sign
            self.note("swap {row} and {other}", i, other=k)

    def divide(self, i: int, pivot: Number) -> None:
        """Make the pivot 1."""
        if pivot != 1:
            self.rows[i] = [x / pivot for x in self.rows[i]]
            self.note("{row} ← {row} / {number}", i, pivot)

    def clear(self, column: int, top: int) -> None:
        """Make the rest of the column 0, by subtracting multiples of the pivot's row."""
        # Skip the zeros in that row: there are many, and subtracting them changes nothing.
        entries = [(j, x) for j, x in enumerate(self.rows[top]) if x]
        for i, row in enumerate(self.rows):
            factor = row[column]
            if i != top and factor:
                for j, x in entries:
                    row[j] -= factor * x
                self.note("{row} ← {row} - {number}·{other}", i, factor, top)

    def note(self, operation: str, row: int, number: Number = 0, other: int = 0) -> None:
        if self.record:
            snapshot = [tuple(entries) for entries in self.rows]
            self.steps.append((describe(operation, row, number, other), snapshot))
