"""The textbook formulas, without the rounding.

Forming XᵀX squares a problem's sensitivity to rounding, which is why the normal equation
has a bad name: in floats it can lose all 16 digits. We keep the formula and change the
numbers.

1. Each column goes into units that make it whole (units.py), so XᵀX and Xᵀy are exact.
2. XᵀX is inverted in Decimals of 76 digits. Fractions would be exact, but grow so long
   that 50 columns take seconds. Columns may agree to 28 digits before they count as
   dependent (dependence.py). Squaring makes that cost 56 digits, and 20 remain.
3. θ is put back into XᵀXθ = Xᵀy, exactly, and whatever is left over is solved for in turn.
4. The units are changed back, and θ is rounded once.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from decimal import MAX_PREC, Decimal, localcontext
from fractions import Fraction
from functools import cached_property, wraps
from math import log10
from operator import mul
from typing import Any, TypeVar

from linalg_lite import Matrix, SingularMatrixError
from linalg_lite.entries import Number, convert
from linalg_lite.rounding import context

from . import checks, dependence
from .units import Column, in_whole_units

WORKING = context(76)
WIDE = context(1400)  # spans the squares of all floats; short numbers stay short and quick
EXACT = context(MAX_PREC)  # for sums and products only
UNDERFLOW = -345  # ten to this power is 0.0 as a float, with digits to spare
MOST_EXACT_COLUMNS = 40

Result = TypeVar("Result")


def without_rounding(formula: Callable[..., Result]) -> Callable[..., Result]:
    """Check a formula's X, y and theta, run it on long Decimals, and round its answer once."""
    names = formula.__code__.co_varnames[: formula.__code__.co_argcount]  # of its parameters

    @wraps(formula)
    def careful(*args: Any, **keywords: Any) -> Any:
        if len(args) > len(names) or keywords.keys() != set(names[len(args) :]):
            raise TypeError(f"{formula.__name__}() takes the arguments {', '.join(names)}")
        given = checks.matrices(**dict(zip(names, args, strict=False)), **keywords)
        if is_exact(*given.values()):
            return formula(**given)
        with localcontext(WIDE):
            answer = formula(**{name: in_decimals(A) for name, A in given.items()})
        return answer.astype(float) if isinstance(answer, Matrix) else convert(answer, float)

    return careful


def is_exact(*matrices: Matrix) -> bool:
    return all(matrix.kind in (int, Fraction) for matrix in matrices)


def in_decimals(A: Matrix) -> Matrix:
    columns = tuple(tuple(in_whole_units(c, A.types).decimals()) for c in A.columns)
    return Matrix.unchecked([Decimal], columns=columns)


class Whole(Matrix):
    """A matrix of whole numbers, whose inverse comes in Decimals.

    It remembers its products and its inverse, so that asking again costs nothing.

    To count some rows for more than others, least squares takes a diagonal matrix W of
    weights, and θ = (XᵀWX)⁻¹XᵀWy. That is the usual formula with XᵀW in place of Xᵀ.
    """

    weights: Sequence[int] | None = None

    @cached_property
    def T(self) -> Matrix:
        """Xᵀ or, if the rows have weights, XᵀW."""
        rows = super().T.rows
        if self.weights:
            rows = [list(map(mul, row, self.weights)) for row in rows]
        return Whole.unchecked([int], rows)

    def __matmul__(self, other: Matrix) -> Matrix:
        key = id(other)  # safe, as a Problem keeps its X and y alive
        if key not in self.products:
            self.products[key] = Whole.unchecked([int], super().__matmul__(other).rows)
        return self.products[key]

    def inverse(self) -> Matrix:
        return self.decimal_inverse

    def astype(self, kind: type) -> Any:
        return self if kind is int else Matrix.computed(self.rows).astype(kind)

    @cached_property
    def products(self) -> dict[int, Matrix]:
        return {}

    @cached_property
    def decimal_inverse(self) -> Matrix:
        # A⁻¹ = D(DAD)⁻¹D. With DAD's diagonal near 1, elimination can see that all is well.
        D = [Decimal(10) ** -size for size in root_diagonal(self)]
        return scaled(D, scaled(D, self, D).inverse(), D)


def root_diagonal(gram: Matrix) -> list[int]:
    """The length of each column of X, as a power of ten, from the diagonal of XᵀX."""
    return [int(log10(row[j] or 1)) // 2 for j, row in enumerate(gram.rows)]


def scaled(left: Sequence[Number], A: Matrix, right: Sequence[Number]) -> Matrix:
    """A with row i multiplied by left[i], and column j by right[j]."""
    rows = zip(A.rows, left, strict=True)
    return Matrix.computed([[x * factor for x in map(mul, row, right)] for row, factor in rows])


class Problem:
    """X and y in whole numbers, and the way back to the units that they came in."""

    def __init__(
        self,
        columns: Sequence[Column],
        outputs: Sequence[Column],
        names: Sequence[str],
        weights: Column | None = None,
        exact: bool = False,
        digits: int = 20,  # of each coefficient that must be right
    ) -> None:
        checks.enough_rows(len(columns[0].whole), len(columns))
        self.columns, self.outputs, self.names = columns, outputs, names
        self.exact, self.digits = exact, digits
        self.weight_unit = weights.unit if weights else Fraction(1)
        kind = Matrix if exact else Whole
        self.X = kind.unchecked([int], columns=[column.whole for column in columns])
        self.y = Matrix.unchecked([int], columns=[column.whole for column in outputs])
        if weights:
            vars(self.X).update(weights=weights.whole)

    @staticmethod
    def of(X: Any, y: Any, exact_if_possible: bool = True) -> Problem:
        X, y = checks.matrices(X=X, y=y).values()
        exact, p = exact_if_possible and is_exact(X, y), X.shape[1]
        checks.enough_rows(*X.shape)
        if exact and p > MOST_EXACT_COLUMNS:
            raise ValueError(
                f"X has {p} columns, and exact fractions are too slow beyond "
                f"{MOST_EXACT_COLUMNS}: give X or y as floats"
            )
        columns, outputs = ([in_whole_units(c, A.types, exact) for c in A.columns] for A in (X, y))
        return Problem(columns, outputs, [f"column {j}" for j in range(p)], exact=exact)

    @contextmanager
    def extra_digits(self) -> Iterator[None]:
        """Work to 76 digits, and if XᵀX proves singular, say which columns made it so."""
        with localcontext(WORKING):
            try:
                yield
            except SingularMatrixError:
                raise dependence.error(self.gram(), self.columns, self.names) from None

    def in_original_units(self, theta: Matrix) -> Matrix:
        """A coefficient is measured in y's unit per its column's unit."""
        with localcontext(WIDE):
            per_x = [convert(1 / column.unit, theta.kind) for column in self.columns]
            return scaled(per_x, theta, [convert(y.unit, theta.kind) for y in self.outputs])

    def refined(self, theta: Matrix) -> Matrix:
        """Correct θ until each coefficient has its digits, or is too small for a float.

        A round gains 20 to 76 digits. A coefficient that should be 0 shrinks by that much
        each time, and one that is merely small beside the others comes into focus.
        """
        if self.exact:
            return theta
        whole = self.X.T @ self.X
        inverse, lengths = whole.inverse(), root_diagonal(whole)
        if dependence.within_rounding(whole, inverse, self.columns):
            raise SingularMatrixError  # no correcting would make this θ mean anything
        gram, moments = whole.astype(Decimal), (self.X.T @ self.y).astype(Decimal)
        while True:
            with localcontext(EXACT):
                left_over = moments - gram @ theta
            step = inverse @ left_over
            with localcontext(EXACT):
                theta += step
            each_output = zip(theta.columns, step.columns, self.outputs, strict=True)
            if all(self.is_settled(*output, lengths) for output in each_output):
                return theta

    def is_settled(
        self, theta: Sequence[Decimal], step: Sequence[Decimal], y: Column, lengths: list[int]
    ) -> bool:
        """Is the last step, which is larger than the error that it left, too small to matter?

        Every quantity here is an exponent of ten, which a Decimal gives as `adjusted()`.
        """
        if not any(step):
            return True
        # How far the step moved Xθ: each coefficient's change, times its column's length.
        moved = max(s.adjusted() + n for s, n in zip(step, lengths, strict=True) if s)
        for coefficient, length, x in zip(theta, lengths, self.columns, strict=True):
            doubt = moved - length  # the change in this coefficient that moves Xθ as far
            if coefficient and doubt < coefficient.adjusted() - self.digits - 2:
                continue  # it has its digits
            if max(moved, doubt - magnitude(x.unit)) + magnitude(y.unit) > UNDERFLOW:
                return False  # it lacks them, and a float could show the difference
        return True

    # What statistics needs besides θ, in the original units

    def gram(self) -> Matrix:
        """XᵀX, or XᵀWX with weights."""
        return self.restored(self.X.T @ self.X, self.columns)

    def moments(self) -> Matrix:
        """Xᵀy, or XᵀWy with weights."""
        return self.restored(self.X.T @ self.y, self.outputs)

    def inverse(self) -> Matrix:
        """The inverse of `gram`."""
        with localcontext(WORKING):
            return self.restored((self.X.T @ self.X).inverse(), self.columns, power=-1)

    def restored(self, A: Matrix, across: Sequence[Column], power: int = 1) -> Matrix:
        with localcontext(WIDE if power > 0 else WORKING):
            left = [convert((x.unit * self.weight_unit) ** power, Decimal) for x in self.columns]
            return scaled(left, A, [convert(x.unit**power, Decimal) for x in across])


def magnitude(unit: Fraction) -> float:
    return log10(abs(unit.numerator)) - log10(unit.denominator)
