"""The two sums that a model works out for every row x: xᵀθ, and xᵀ(XᵀX)⁻¹x.

The columns are whole numbers already. So their units are moved onto the few coefficients,
which are made whole too, and the long loop over the rows is exact and quick.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import islice

from linalg_lite import Matrix
from linalg_lite.entries import convert
from linalg_lite.products import dot

from ..precision import WORKING, scaled
from ..units import Column, in_whole_units


def linear(X: Sequence[Column], theta: Sequence[Decimal]) -> Column:
    """xᵀθ for each row x."""
    per_unit = [Fraction(t) * x.unit for t, x in zip(theta, X, strict=True)]
    whole, unit, _ = in_whole_units(per_unit, exact=True)
    return Column([dot(x, whole) for x in whole_rows(X)], unit)


def quadratic(X: Sequence[Column], A: Matrix) -> Column:
    """xᵀAx for each row x. A is symmetric, so we take its lower triangle twice."""
    with localcontext(WORKING):
        units = [convert(x.unit, Decimal) for x in X]
        rows = enumerate(scaled(units, A, units).rows)
        triangle = [a if k == j else 2 * a for j, row in rows for k, a in enumerate(row[: j + 1])]
    whole, unit, _ = in_whole_units(triangle, exact=True)
    entries = iter(whole)
    lower = [list(islice(entries, j + 1)) for j in range(len(X))]
    sums = [
        sum([xj * dot(row, x) for xj, row in zip(x, lower, strict=True) if xj])
        for x in whole_rows(X)
    ]
    return Column(sums, unit)


def whole_rows(X: Sequence[Column]) -> Iterator[tuple[int, ...]]:
    return zip(*(column.whole for column in X), strict=True)
