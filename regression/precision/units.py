"""From X and y to whole numbers, and from their products back to the units of the data."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from linalg_lite import InputError, Matrix
from linalg_lite.kinds import convert, flat
from linalg_lite.matrix import new_matrix

from .columns import Column, rows_of, whole_column


class Units(NamedTuple):
    """The columns of X and y, each of which knows its unit."""

    X: Sequence[Column]
    y: Sequence[Column]
    weight: Fraction = Fraction(1)  # the unit of the rows' weights, in a model that has them
    kind: type = Decimal  # to divide in: Fraction if the answer is to be exact


def in_whole_units(X: Matrix, y: Matrix, keep_exact: bool = True) -> tuple[Matrix, Matrix, Units]:
    """X and y as matrices of whole numbers, and their units."""
    exact = keep_exact and {X.kind, y.kind} <= {int, Fraction}
    p = X.shape[1]
    if exact and p > 40:
        raise InputError(f"X has {p} columns, and fractions are too slow beyond 40: use floats")
    x_columns, y_columns = whole_columns(X, exact), whole_columns(y, exact)
    units = Units(x_columns, y_columns, kind=Fraction if exact else Decimal)
    return whole_matrix(x_columns), whole_matrix(y_columns), units


def whole_columns(A: Matrix, exact: bool) -> list[Column]:
    entries, width = flat(A.rows), A.shape[1]
    return [whole_column(entries[j::width], exact) for j in range(width)]


def whole_matrix(columns: Sequence[Column]) -> Matrix:
    return new_matrix(rows_of(columns))


def in_original_units(XtX: Matrix, Xty: Matrix, units: Units) -> tuple[Matrix, Matrix]:
    """XᵀX and Xᵀy of the data itself, from those of its whole numbers.

    Thousandths of a room times tenths of a dollar are ten-thousandths of a room-dollar.
    """
    return product_in_units(XtX, units.X, units), product_in_units(Xty, units.y, units)


def product_in_units(product: Matrix, right: Sequence[Column], units: Units) -> Matrix:
    """The same for any one product of Xᵀ with the columns `right`."""
    down = [units.weight * x.unit for x in units.X]
    across = [column.unit for column in right]
    return rescaled(product.astype(units.kind), down, across)


def rescaled(A: Matrix, down: Sequence[Fraction], across: Sequence[Fraction]) -> Matrix:
    """A with row i multiplied by down[i], and column j by across[j]."""
    row_factors = convert(down, A.kind)
    column_factors = list(convert(across, A.kind))
    rows = []
    for row, d in zip(A.rows, row_factors, strict=True):
        rows.append([d * x * a for x, a in zip(row, column_factors, strict=True)])
    return new_matrix(rows)
