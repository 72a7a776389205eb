"""A matrix: a grid of numbers that can be transposed, multiplied and inverted.

Whole numbers and fractions give exact answers, as on paper. If any entry is a float,
the answers are floats. Rows and columns are numbered from 0.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import prod
from operator import add, mul, sub, truediv
from typing import NamedTuple

from . import printing, rounding
from .elimination import Elimination
from .entries import Number, as_number, widest
from .errors import ShapeError, SingularMatrixError
from .grid import Grid
from .products import dot, whole_products

Operation = Callable[[Number, Number], Number]


class Matrix(Grid):
    """An immutable matrix, given row by row.

    Grid stores the numbers. It gives a matrix its `rows`, its `columns` (which are
    `zip(*rows)`), its `shape`, and its `kind` of number. `computed` and `unchecked` build
    a matrix from numbers that need no checking. Here is the algebra.

    >>> A = Matrix([[1, 2], [3, 4]])
    >>> A @ A.T
    [ 5  11]
    [11  25]
    """

    @staticmethod
    def column(values: Iterable[Number]) -> Matrix:
        return Matrix.from_columns([values])

    @staticmethod
    def identity(n: int) -> Matrix:
        return Matrix([[1 if i == j else 0 for j in range(n)] for i in range(n)])

    @property
    def T(self) -> Matrix:
        """The transpose: its rows are our columns."""
        return Matrix.unchecked(self.types, rows=self.columns)

    def __matmul__(self, other: Matrix) -> Matrix:
        """The product: entry (i, j) of A @ B is row i of A dotted with column j of B.

        dot(a, b) is a₀b₀ + a₁b₁ + ...
        """
        A, B = _alike(self, other)
        if A.shape[1] != B.shape[0]:
            raise ShapeError.cannot("multiply {} by {}", A.shape, B.shape)
        if A.kind is int and A.shape[1] > 50:  # long sums of whole numbers have short cuts
            return Matrix.computed(whole_products(A.rows, B.columns))
        return Matrix.computed([[dot(row, column) for column in B.columns] for row in A.rows])

    def __add__(self, other: Matrix) -> Matrix:
        return self._pairwise(add, other, "add {} and {}")

    def __sub__(self, other: Matrix) -> Matrix:
        return self._pairwise(sub, other, "subtract {1} from {0}")

    def __mul__(self, factor: Number) -> Matrix:
        if isinstance(factor, Matrix):
            raise TypeError("* scales by a number; the matrix product is A @ B")
        return self._each(mul, as_number(factor, "the factor"))

    __rmul__ = __mul__

    def __truediv__(self, divisor: Number) -> Matrix:
        divisor = as_number(divisor, "the divisor")
        return self._each(truediv, Fraction(divisor) if type(divisor) is int else divisor)

    def __neg__(self) -> Matrix:
        return -1 * self

    def _pairwise(self, operation: Operation, other: Matrix, action: str) -> Matrix:
        A, B = _alike(self, other)
        if A.shape != B.shape:
            raise ShapeError.cannot(action, A.shape, B.shape)
        return Matrix.computed(map(operation, a, b) for a, b in zip(A.rows, B.rows, strict=True))

    def _each(self, operation: Operation, number: Number) -> Matrix:
        A, scalar = _alike(self, Matrix([[number]]))
        number = scalar[0, 0]  # now of the same kind as A
        return Matrix.computed([[operation(x, number) for x in row] for row in A.rows])

    # Everything below is one Gauss-Jordan elimination, read in different ways.

    def inverse(self) -> Matrix:
        """A⁻¹, by the recipe from the book: reduce [A | I] to [I | A⁻¹].

        >>> Matrix([[1, 2], [3, 4]]).inverse()
        [ -2     1]
        [3/2  -1/2]
        """
        return self.solve(Matrix.identity(self._side("invert")))

    def solve(self, B: Matrix) -> Matrix:
        """The X for which A @ X = B: reduce [A | B] to [I | X]."""
        n = self._side("solve with")
        A, B = _alike(self, B, at_least=Fraction)
        if B.shape[0] != n:
            raise ShapeError.cannot("solve {} with a right side of {}", A.shape, B.shape)
        reduced = A._reduce(B)
        if reduced.rank < n:
            raise SingularMatrixError(f"the {n}×{n} matrix is singular, of rank {reduced.rank}")
        right_half = [row[-B.shape[1] :] for row in reduced.rows]  # B's columns come last
        return Matrix.computed(right_half).astype(A.kind)

    def determinant(self) -> Number:
        """The product of the pivots, with the sign flipped once for each row swap."""
        n = self._side("take the determinant of")
        reduced = self._reduce()
        pivots = reduced.pivots.values() if reduced.rank == n else [0]
        exact = reduced.sign * prod(map(Fraction, pivots))
        return rounding.without_underflow(exact, self.kind)

    def rank(self) -> int:
        """How many columns are independent: one for each pivot."""
        m, n = self.shape
        return (self if m <= n else self.T)._reduce().rank  # the same, and fewer rows is quicker

    def inverse_steps(self) -> list[Step]:
        """Each row operation on the way from [A | I] to [I | A⁻¹].

        >>> Matrix([[0, 1], [2, 0]]).inverse_steps()[0]
        swap R1 and R2
        [2  0  |  0  1]
        [0  1  |  1  0]
        """
        n = self._side("invert")
        if n > 30:
            raise ValueError(f"steps are kept for up to 30 rows, and this matrix has {n}")
        kind = self.inverse().kind  # which also refuses a singular matrix
        steps = self._reduce(Matrix.identity(n), record=True).steps
        return [Step(text, Matrix.computed(rows).astype(kind)) for text, rows in steps]

    def _side(self, action: str) -> int:
        if self.shape[0] != self.shape[1]:
            raise ShapeError.cannot(action + " a {} matrix: it is not square", self.shape)
        return self.shape[0]

    def _reduce(self, B: Matrix | None = None, record: bool = False) -> Elimination:
        kind = widest([self.kind, Fraction])  # dividing whole numbers gives fractions
        left = self.astype(kind).rows
        right = B.astype(kind).rows if B else [()] * len(left)  # or no right half at all
        if kind is Fraction:
            return Elimination(left, right, record)
        return rounding.eliminate(left, right, record)  # the same, with an eye on rounding


class Step(NamedTuple):
    """A row operation in words, and the augmented matrix after it."""

    operation: str
    matrix: Matrix

    def __repr__(self) -> str:
        return self.operation + "\n" + printing.as_text(self.matrix.rows, augmented=True)


def _alike(A: Matrix, B: Matrix, at_least: type = int) -> tuple[Matrix, Matrix]:
    """A and B in one kind of number: the later of theirs in int, Fraction, Decimal, float."""
    if not isinstance(B, Matrix):
        raise TypeError(f"expected a Matrix, not {type(B).__name__}: see Matrix.column(values)")
    kind = widest([A.kind, B.kind, at_least])
    return A.astype(kind), B.astype(kind)
