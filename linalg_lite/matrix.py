"""A matrix: a grid of numbers that can be transposed, multiplied and inverted.

Whole numbers and fractions give exact answers, as on paper. If any entry is a float,
the answers are floats. Rows and columns are numbered from 0.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import chain
from math import isfinite, prod
from operator import add, mul, sub, truediv
from typing import Any, NoReturn

from .elimination import Reduced, gauss_jordan
from .entries import Number, Rows, as_number, as_numbers, as_rectangle, convert, widest
from .errors import InputError, ShapeError, SingularMatrixError
from .printing import Step, as_latex, as_text
from .rounding import checked_gauss_jordan


def dot(a: Iterable[Number], b: Iterable[Number]) -> Number:
    """The dot product a₀b₀ + a₁b₁ + ... `map` multiplies the pairs faster than a loop would."""
    return sum(map(mul, a, b))


class Matrix:
    """A matrix, given row by row. It never changes: every operation makes a new one.

    >>> A = Matrix([[1, 2], [3, 4]])
    >>> A @ A.T
    [ 5  11]
    [11  25]
    """

    rows: Rows
    shape: tuple[int, int]  # how many rows, and how many columns
    types: set[type]  # of the entries, which are kept as they were given
    kind: type  # of number that answers come in: int, Fraction, Decimal or float

    def __init__(self, rows: Iterable[Iterable[Number]]) -> None:
        rows, types = as_numbers(as_rectangle(rows.rows if type(rows) is Matrix else rows, "row"))
        # `unchecked` makes a matrix with the four attributes above, and we copy them. As a matrix
        # never changes, `self.rows = ...` is refused. So we write into `vars(self)`, which is the
        # dictionary in which Python keeps an object's attributes.
        vars(self).update(vars(unchecked(rows, types)))

    @staticmethod
    def from_columns(columns: Iterable[Iterable[Number]]) -> Matrix:
        """A matrix, given column by column. `zip` takes one entry from each to make a row."""
        return unchecked(*as_numbers(tuple(zip(*as_rectangle(columns, "column"), strict=True))))

    @staticmethod
    def column(values: Iterable[Number]) -> Matrix:
        return Matrix.from_columns([values])

    @staticmethod
    def identity(n: int) -> Matrix:
        return Matrix([[1 if i == j else 0 for j in range(n)] for i in range(n)])

    # The transpose, the product and the inverse

    @cached_property
    def T(self) -> Matrix:
        """The transpose: its row j is our column j. It is worked out once, and then kept."""
        # A list is built faster than a generator is read, so each tuple is made from a list.
        columns = (tuple([row[j] for row in self.rows]) for j in range(self.shape[1]))
        return unchecked(tuple(columns), self.types)

    def __matmul__(self, other: Matrix) -> Matrix:
        """The product: entry (i, j) of A @ B is row i of A dotted with column j of B."""
        A, B = in_one_kind(self, other)
        if A.shape[1] != B.shape[0]:
            raise ShapeError(f"cannot multiply {size(A)} by {size(B)}: the inner sizes differ")
        # X keeps its one transpose, so `is` can tell X.T @ X from every other product.
        if self is not other.T:
            return matrix_of([dot(row, column) for column in B.columns] for row in A.rows)
        # XᵀX is symmetric, so we work out each row only up to the diagonal, and copy the rest.
        lower = [[dot(row, c) for c in B.columns[: i + 1]] for i, row in enumerate(A.rows)]
        every = range(len(lower))
        return matrix_of([lower[i][j] if j <= i else lower[j][i] for j in every] for i in every)

    def inverse(self) -> Matrix:
        """A⁻¹, by the recipe from the book: reduce [A | I] to [I | A⁻¹].

        >>> Matrix([[1, 2], [3, 4]]).inverse()
        [ -2     1]
        [3/2  -1/2]
        """
        return self.solve(Matrix.identity(self._side()))

    # What else Gauss-Jordan elimination tells us

    def solve(self, B: Matrix) -> Matrix:
        """The X for which A @ X = B: reduce [A | B] to [I | X], and take the last columns."""
        n = self._side()
        A, B = in_one_kind(self, B, at_least=Fraction)
        if B.shape[0] != n:
            raise ShapeError(f"cannot solve {size(A)} with a right side of {size(B)}")
        reduced = A._reduce(B)
        if (rank := len(reduced.pivots)) < n:
            raise SingularMatrixError(f"the {size(A)} matrix is singular, of rank {rank}")
        # If floats had to be eliminated again in Decimals, `astype` turns them back into floats.
        return matrix_of(row[-B.shape[1] :] for row in reduced.rows).astype(B.kind)

    def determinant(self) -> Number:
        """The product of the pivots, with the sign flipped once for each row swap."""
        n, reduced = self._side(), self._reduce()
        pivots = [reduced.pivots.get(column, 0) for column in range(n)]  # 0 where there is none
        exact = (-1) ** reduced.swaps * prod(map(Fraction, pivots))
        (determinant,) = Matrix([[exact]]).astype(self.kind)
        if exact != 0 and determinant == 0:
            raise InputError("the determinant is not 0, but it is too small for a float")
        return determinant

    def rank(self) -> int:
        """How many columns are independent: one for each pivot."""
        wide = self if self.shape[0] <= self.shape[1] else self.T  # the same rank, in fewer rows
        return len(wide._reduce().pivots)

    def inverse_steps(self) -> list[Step]:
        """Each row operation on the way from [A | I] to [I | A⁻¹].

        >>> Matrix([[1, 2], [3, 4]]).inverse_steps()[0]
        R2 ← R2 - 3·R1
        [1   2  |   1  0]
        [0  -2  |  -3  1]
        """
        n = self._side()
        if n > 30:
            raise InputError(f"steps are kept for up to 30 rows, and this matrix has {n}")
        kind = self.inverse().kind  # which also refuses a singular matrix
        steps = self._reduce(Matrix.identity(n), record=True).steps
        return [Step(s, matrix_of(r[:n] + r[-n:] for r in rows).astype(kind)) for s, rows in steps]

    def _side(self) -> int:
        """The n of an n×n matrix."""
        if self.shape[0] != self.shape[1]:
            raise ShapeError(f"this needs a square matrix, but the matrix is {size(self)}")
        return self.shape[0]

    def _reduce(self, B: Matrix | None = None, record: bool = False) -> Reduced:
        """Run Gauss-Jordan elimination on [A | B], or on A alone."""
        # Dividing whole numbers gives fractions, so that is the least kind that will do.
        kind = widest([Fraction, self.kind, int if B is None else B.kind])
        left = self.astype(kind).rows
        right = [()] * len(left) if B is None else B.astype(kind).rows
        if kind is Fraction:
            return gauss_jordan(left, right, record)
        return checked_gauss_jordan(left, right, record)  # floats and Decimals round

    # Arithmetic that goes entry by entry

    def __add__(self, other: Matrix) -> Matrix:
        return pairwise(add, self, other)

    def __sub__(self, other: Matrix) -> Matrix:
        return pairwise(sub, self, other)

    def __mul__(self, factor: Number) -> Matrix:
        if isinstance(factor, Matrix):
            raise TypeError("* scales by a number; the matrix product is A @ B")
        return scaled(mul, self, as_number(factor, "the factor"), at_least=int)

    __rmul__ = __mul__  # 2 * A is A * 2

    def __truediv__(self, divisor: Number) -> Matrix:
        return scaled(truediv, self, as_number(divisor, "the divisor"), at_least=Fraction)

    def __neg__(self) -> Matrix:
        return -1 * self

    # Python tries these only when the left side is not a Matrix, as in `[0, 0] - A`. Nothing is
    # added: __add__ refuses anything but a Matrix, with an error that says what to write.
    __radd__ = __rsub__ = __rmatmul__ = __add__
    __array_priority__ = 1  # asks numpy to leave `its_number * A` and the like to this class

    # Reading a matrix

    @cached_property
    def columns(self) -> Rows:
        return self.T.rows

    def tolist(self) -> list[list[Number]]:
        return [list(row) for row in self.rows]

    def astype(self, kind: type) -> Matrix:
        """The same numbers as ints, Fractions, Decimals or floats."""
        return self if self.types == {kind} else matrix_of(convert(row, kind) for row in self.rows)

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        """A matrix is a sequence of rows. With one column it is a vector: a sequence of numbers."""
        return iter(self.columns[0] if self.shape[1] == 1 else self.rows)

    def __getitem__(self, index: Any) -> Any:
        """A[i, j] is an entry, and A[i] is item i of the sequence. A slice gives a Matrix.

        >>> A = Matrix([[1, 2], [3, 4]])
        >>> A[1, 0], A[1], A[:, 1].tolist(), A[:, 1][0]
        (3, (3, 4), [[2], [4]], 2)
        """
        if not isinstance(index, tuple | slice):
            return self.rows[index][0] if self.shape[1] == 1 else self.rows[index]
        i, j = index if isinstance(index, tuple) else (index, slice(None))  # A[1:3] is A[1:3, :]
        if not isinstance(i, slice) and not isinstance(j, slice):
            return self.rows[i][j]
        rows = self.rows[i] if isinstance(i, slice) else [self.rows[i]]
        return Matrix(row[j] if isinstance(j, slice) else [row[j]] for row in rows)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a matrix is immutable")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Matrix) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return as_text(self.rows)

    def _repr_latex_(self) -> str:  # how Jupyter shows it
        return as_latex(self.rows)


def pairwise(operation: Callable[..., Number], A: Matrix, B: Matrix) -> Matrix:
    """Each entry of A with the entry of B in the same place."""
    A, B = in_one_kind(A, B)
    if A.shape != B.shape:
        raise ShapeError(f"cannot add or subtract {size(A)} and {size(B)}: the shapes differ")
    return matrix_of(map(operation, a, b) for a, b in zip(A.rows, B.rows, strict=True))


def scaled(operation: Callable[..., Number], A: Matrix, number: Number, at_least: type) -> Matrix:
    """Each entry of A multiplied or divided by the same number."""
    A, B = in_one_kind(A, unchecked([[number]], {type(number)}), at_least)
    return matrix_of([operation(x, B.rows[0][0]) for x in row] for row in A.rows)


def in_one_kind(A: Matrix, B: Matrix, at_least: type = int) -> tuple[Matrix, Matrix]:
    """A and B in the kind of number that their answer will have."""
    if not isinstance(B, Matrix):
        raise TypeError("both sides must be matrices: write Matrix.column(values) or Matrix(rows)")
    kind = widest([A.kind, B.kind, at_least])
    # B is always converted. The ints in A can stay, which saves time: 1 * Decimal(2) is already a
    # Decimal. So all the results come out in one kind, and `matrix_of` relies on that.
    return (A if A.types <= {int, kind} else A.astype(kind)), B.astype(kind)


def matrix_of(results: Iterable[Iterable[Number]]) -> Matrix:
    """A Matrix of our own results. They are numbers of one kind, so only overflow is checked.

    Overflow shows as an OverflowError or as an infinite float. Both end at the last line.
    """
    with suppress(OverflowError):
        rows = tuple(map(tuple, results))
        kind = type(rows[0][0])
        if kind is not float or all(map(isfinite, chain.from_iterable(rows))):
            return unchecked(rows, {kind})
    raise InputError("the answer is too large for a float, which ends near 1.8e308")


def unchecked(rows: Rows, types: set[type]) -> Matrix:
    """A matrix made without `__init__`, as these rows have been checked already."""
    A = object.__new__(Matrix)
    vars(A).update(rows=rows, shape=(len(rows), len(rows[0])), types=types, kind=widest(types))
    return A


def size(A: Matrix) -> str:
    return f"{A.shape[0]}×{A.shape[1]}"
