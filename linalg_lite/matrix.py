"""A matrix: a grid of numbers that can be transposed, multiplied and inverted.

Entries come in four *kinds*: int, Fraction, Decimal and float. Whole numbers and fractions give
exact answers, as on paper. If any entry is a float, the answers are floats.

Rows and columns are numbered from 0. A first reading can stop after `solve`. The small helpers
that it calls, such as `eliminate` and `new_matrix`, are at the end.
"""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cached_property
from operator import add, mul, sub
from typing import Any

from .elimination import Reduced, first_nonzero, gauss_jordan
from .entries import Results, as_number, as_rectangle, checked
from .errors import TAKE_THE_NUMBER_OUT, ShapeError, SingularMatrixError, refuse_other_types
from .kinds import Number, Rows, as_kind, convert, finite, widest
from .printing import as_latex, with_decimals
from .rounding import checked_gauss_jordan, multiply_out
from .steps import AugmentedStep, Step, require_few_steps


def dot(a: Iterable[Number], b: Iterable[Number]) -> Number:
    """The dot product a₀b₀ + a₁b₁ + ..."""
    return sum(map(mul, a, b))  # map multiplies the pairs, and is faster than a loop


class Matrix:
    """A matrix, given row by row. It never changes: every operation makes a new one.

    >>> A = Matrix([[1, 2], [3, 4]])
    >>> A @ A.T
    [ 5  11]
    [11  25]
    """

    def __init__(self, rows: Iterable[Iterable[Number]]) -> None:
        self._rows, self._types = checked(rows)  # a tuple of rows, and a set such as {int, float}
        self.kind = widest(self._types)  # the kind of number that answers have, such as float

    @property
    def rows(self) -> Rows:
        return self._rows

    @property
    def shape(self) -> tuple[int, int]:
        """How many rows, and how many columns."""
        return len(self._rows), len(self._rows[0])

    # The transpose, the product and the inverse

    @cached_property  # worked out once, and then kept
    def T(self) -> Matrix:
        """The transpose: row j of Aᵀ is column j of A."""
        width = self.shape[1]
        columns = [[row[j] for row in self.rows] for j in range(width)]
        return Matrix(columns)

    @property
    def columns(self) -> Rows:
        return self.T.rows

    def __matmul__(self, other: Matrix) -> Matrix:
        """The product: entry (i, j) of A @ B is row i of A dotted with column j of B."""
        A, B = in_one_kind(self, other)
        if A.shape[1] != B.shape[0]:
            raise ShapeError(f"cannot multiply {size(A)} by {size(B)}: the inner sizes differ")
        rows, columns = A.rows, B.columns
        if rows == columns:  # the very same numbers, as in XᵀX, so the product is symmetric
            return symmetric_product(rows, columns)
        return new_matrix([dot(row, column) for column in columns] for row in rows)

    def inverse(self) -> Matrix:
        """A⁻¹ is the matrix for which A @ A⁻¹ = I.

        >>> Matrix([[1, 2], [3, 4]]).inverse()
        [ -2     1]
        [3/2  -1/2]
        """
        require_square(self)
        return self.solve(Matrix.identity(len(self)))

    def solve(self, B: Matrix) -> Matrix:
        """The Z for which A @ Z = B: reduce [A | B] to [I | Z], and take the right half."""
        require_square(self)
        A, B = in_one_kind(self, B)
        n = len(A)
        if len(B) != n:
            raise ShapeError(f"cannot solve {size(A)} with a right side of {size(B)}")
        reduced = eliminate(A, B)
        require_every_pivot(A, reduced)
        return new_matrix(row[n:] for row in reduced.rows)

    # What else Gauss-Jordan elimination tells us

    def rref(self) -> Matrix:
        """The reduced row echelon form: where the elimination ends, for a matrix of any shape.

        >>> Matrix([[1, 2, 3], [2, 4, 6]]).rref()   # the second row adds nothing to the first
        [1  2  3]
        [0  0  0]
        """
        return new_matrix(eliminate(self).rows)

    def rank(self) -> int:
        """How many columns are independent: one for each pivot."""
        return len(eliminate(self).pivots)

    def determinant(self) -> Number:
        """The product of the pivots, with the sign flipped once for each row swap."""
        require_square(self)
        reduced = eliminate(self)
        if len(reduced.pivots) < len(self):
            return self.kind(0)
        sign = (-1) ** reduced.swaps
        return sign * multiply_out(reduced.pivots, self.kind)

    def rref_steps(self) -> list[Step]:
        """Each row operation on the way to the reduced row echelon form."""
        require_few_steps(self.rows)
        reduced = eliminate(self, record=True)
        return [Step(operation, new_matrix(rows)) for operation, rows in reduced.steps]

    def inverse_steps(self) -> list[Step]:
        """Each row operation on the way from [A | I] to [I | A⁻¹].

        >>> Matrix([[1, 2], [3, 4]]).inverse_steps()[0]
        R2 ← R2 - 3·R1
        [1   2  |   1  0]
        [0  -2  |  -3  1]
        """
        require_square(self)
        require_few_steps(self.rows)
        reduced = eliminate(self, Matrix.identity(len(self)), record=True)
        require_every_pivot(self, reduced)
        return [AugmentedStep(operation, new_matrix(rows)) for operation, rows in reduced.steps]

    # Arithmetic that goes entry by entry

    def __add__(self, other: Matrix) -> Matrix:
        return entry_by_entry(add, self, other)

    def __sub__(self, other: Matrix) -> Matrix:
        return entry_by_entry(sub, self, other)

    def __mul__(self, factor: Number) -> Matrix:
        k = as_scalar(factor, "the factor", self.kind)
        A = self.astype(type(k))
        return new_matrix([k * x for x in row] for row in A.rows)

    def __truediv__(self, divisor: Number) -> Matrix:
        kind = widest([self.kind, Fraction])  # whole numbers divide into fractions
        k = as_scalar(divisor, "the divisor", kind)
        A = self.astype(type(k))
        return new_matrix([x / k for x in row] for row in A.rows)

    def __rmul__(self, factor: Number) -> Matrix:
        return self.__mul__(factor)  # 2 * A is A * 2

    def __neg__(self) -> Matrix:
        return self * -1

    def __round__(self, places: int = 0) -> Matrix:
        A = self.astype(float)
        return new_matrix([round(x, places) for x in row] for row in A.rows)

    __radd__ = __rsub__ = __rmatmul__ = refuse_other_types  # as in [0, 0] - A
    __array_priority__ = 1  # asks numpy to leave `its_number * A` to this class

    # Other ways to make a matrix

    @staticmethod
    def identity(n: int) -> Matrix:
        return Matrix([[1 if i == j else 0 for j in range(n)] for i in range(n)])

    @staticmethod
    def from_columns(columns: Iterable[Iterable[Number]]) -> Matrix:
        columns = as_rectangle(columns, "column")
        rows = zip(*columns, strict=True)  # each row takes one entry from every column
        return Matrix(rows)

    @staticmethod
    def column(values: Iterable[Number]) -> Matrix:
        return Matrix.from_columns([values])

    def astype(self, kind: type) -> Matrix:
        """The same numbers as ints, Fractions, Decimals or floats."""
        if self._types == {kind}:
            return self
        return new_matrix(convert(row, kind) for row in self.rows)

    # Reading a matrix

    def tolist(self) -> list[list[Number]]:
        return [list(row) for row in self.rows]

    def _items(self) -> Rows:
        """A matrix is a sequence of rows. With one column it is a vector: a sequence of numbers."""
        if self.shape[1] == 1:
            return self.columns[0]
        return self.rows

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items())

    def __getitem__(self, index: Any) -> Any:
        """A[i, j] is an entry, and A[i] is item i of the sequence. A slice gives a Matrix.

        >>> A = Matrix([[1, 2], [3, 4]])
        >>> A[1, 0], A[1], A[:, 1].tolist(), A[:, 1][0]
        (3, (3, 4), [[2], [4]], 2)
        """
        if isinstance(index, slice):
            return Matrix(self.rows[index])
        if not isinstance(index, tuple):
            return self._items()[index]
        i, j = index
        if isinstance(i, slice) or isinstance(j, slice):
            rows = part(self.rows, i)
            return Matrix([part(row, j) for row in rows])
        return self.rows[i][j]

    def __eq__(self, other: object) -> bool:
        """A matrix equals a Matrix, a list or an array with the same items.

        >>> Matrix.column([1, 2]) == [1, 2]
        True
        """
        if isinstance(other, Matrix):
            return self.rows == other.rows
        if hasattr(other, "tolist"):  # a numpy array
            other = other.tolist()
        if isinstance(other, list):
            return other == self.tolist() or other == list(self)
        if isinstance(other, numbers.Number) and self.shape == (1, 1):
            raise TypeError(f"cannot compare a matrix with a number. {TAKE_THE_NUMBER_OUT}")
        return NotImplemented  # Python then asks the other side, such as pytest.approx

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return with_decimals(self.rows)

    def _repr_latex_(self) -> str:  # how Jupyter shows it
        return as_latex(self.rows)


def eliminate(A: Matrix, B: Matrix | None = None, record: bool = False) -> Reduced:
    """Gauss-Jordan elimination on [A | B], or on A alone."""
    right: Rows = [[] for _ in A.rows]  # with no B, each row has nothing to its right
    if B is not None:
        right = B.rows
    if A.kind in (int, Fraction):  # these never round, so we work as on paper
        return gauss_jordan(A.rows, right, first_nonzero, record)
    return checked_gauss_jordan(A.rows, right, A.kind, record)  # the same, checked for rounding


def symmetric_product(rows: Rows, columns: Rows) -> Matrix:
    """A product in which entry (j, i) equals entry (i, j), so each is worked out only once."""
    n = len(rows)
    product = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(i + 1):
            product[i][j] = dot(rows[i], columns[j])
            product[j][i] = product[i][j]
    return new_matrix(product)


def entry_by_entry(operation: Any, A: Matrix, B: Matrix) -> Matrix:
    """Add or subtract the entries that stand in the same places."""
    A, B = in_one_kind(A, B)
    if A.shape != B.shape:
        raise ShapeError(f"cannot add or subtract {size(A)} and {size(B)}: the shapes differ")
    row_pairs = zip(A.rows, B.rows, strict=True)
    return new_matrix(map(operation, a, b) for a, b in row_pairs)


def new_matrix(entries: Iterable[Iterable[Number]]) -> Matrix:
    """A Matrix of our own results. They are all of one kind, so only overflow is checked."""
    rows = finite(entries)
    return Matrix(Results(rows))


def in_one_kind(A: Matrix, B: Matrix) -> tuple[Matrix, Matrix]:
    """A and B in the kind of number that their answer will have."""
    if not isinstance(B, Matrix):
        refuse_other_types(A, B)
    kind = widest([A.kind, B.kind])
    if A._types == {int, kind}:  # leaving A's ints saves time, and 1 * 2.5 is a float anyway
        return A, B.astype(kind)
    return A.astype(kind), B.astype(kind)


def as_scalar(x: Number, name: str, kind: type) -> Number:
    """x as a number that can multiply or divide entries of this kind."""
    if isinstance(x, Matrix):
        raise TypeError(
            f"{name} must be a number, not a {size(x)} matrix. The matrix product is A @ B. "
            + TAKE_THE_NUMBER_OUT
        )
    x = as_number(x, name)
    kind = widest([kind, type(x)])
    return as_kind(x, kind)


def part(items: Rows, index: int | slice) -> Rows:
    """The items that a slice picks out, or a list of the one item that a number picks out."""
    if isinstance(index, slice):
        return items[index]
    return [items[index]]


def require_square(A: Matrix) -> None:
    if A.shape[0] != A.shape[1]:
        raise ShapeError(f"this needs a square matrix, but the matrix is {size(A)}")


def require_every_pivot(A: Matrix, reduced: Reduced) -> None:
    rank = len(reduced.pivots)
    if rank < len(A):
        raise SingularMatrixError(f"the {size(A)} matrix is singular, of rank {rank}")


def size(A: Matrix) -> str:
    return f"{A.shape[0]}×{A.shape[1]}"
