"""How many digits the inverse of XᵀX needs, and how many digits of θ can be trusted.

XᵀX and Xᵀy are exact, but the inverse has to divide. Fractions would stay exact, but grow
so long that 50 columns take seconds. So we invert in Decimals of 76 digits, where a float
has 16. One number for each column says how many of those digits are at risk:

    inflationⱼ = (XᵀX)ⱼⱼ · (XᵀX)⁻¹ⱼⱼ = (length of column j / length of its own part)²

A column's *own part* is what remains after subtracting the mixture of the other columns
that is closest to it. The inflation is 1 for a column at right angles to the others, and
huge for a column that nearly copies them.

For a Decimal, `x.adjusted()` is the power of ten of its first digit: 2 for 506, -3 for 0.004.
"""

from collections.abc import Sequence
from decimal import Decimal, getcontext
from itertools import chain
from typing import NamedTuple

from linalg_lite.entries import Number
from linalg_lite.matrix import Matrix, matrix_of

from .units import Column

DIGITS = 76
FINEST = 1e-28  # Even an exact column is dependent if its own part is below 1e-28 of its length.
MARGIN = 10**20  # A number this many times its error bound is right in every digit of a float.


class Bounds(NamedTuple):
    """Upper limits on the errors that rounding has left."""

    theta: Matrix  # for each coefficient
    relative: Decimal  # for anything computed from the inverse, as a fraction of its size
    digits_needed: int  # to make these limits small enough; usually the digits that were used


def length_scales(XtX: Matrix) -> list[Decimal]:
    """For each column of X, the power of ten that brings its length near 1.

    Partial pivoting compares entries by size, which is fair only if the columns are alike.
    A column's length is √(XᵀX)ⱼⱼ, and a square root halves the power of ten.
    """
    return [Decimal(10) ** -(row[j].adjusted() // 2) for j, row in enumerate(XtX.rows)]


def dependence(XtX: Matrix, inverse: Matrix, columns: Sequence[Column]) -> list[Decimal]:
    """For each column, (its rounding error / its own part)². From 1 up, it is dependent.

    Exact arithmetic would gladly fit a, b and total = a + b computed in floats. The rounding
    in the total makes it independent, and the coefficients would be fitted to that rounding.
    """
    return [
        abs(XtX.rows[j][j] * inverse.rows[j][j]) * Decimal(max(column.rounding, FINEST)) ** 2
        for j, column in enumerate(columns)
    ]


def error_bounds(XtX: Matrix, inverse: Matrix, Xty: Matrix, theta: Matrix) -> Bounds:
    """How far the θ that was just computed may be from the exact one.

    For Boston the inflations add up to 162, and 162² is about 10⁴. So 4 + 6 = 10 of the 76 digits
    are at risk, and the relative error is under 1e-66. The bounds on θ are then over 60 digits
    below θ itself, so step 3 adds nothing.
    """
    digits = getcontext().prec
    if theta.kind is not Decimal:  # fractions do not round
        return Bounds(0 * theta, Decimal(0), digits)

    # 1. For a number a, a small error e changes 1/a by about e·(1/a)². So it is with a matrix:
    # rounding is magnified by the square of the inflation. We add 6 digits for safety.
    inflation = Decimal(sum(row[j] * inverse.rows[j][j] for j, row in enumerate(XtX.rows)))
    at_risk = (inflation**2).adjusted() + 6
    relative, needed = Decimal(10) ** (at_risk - digits), at_risk + 30  # a float's 16, and more

    # 2. θ is the inverse times Xᵀy. If every column had length 1, each θⱼ could be off by
    # `relative` times the largest entry of Xᵀy, its peak. The scales lead to length 1 and back.
    scales = length_scales(XtX)
    peaks = [max(abs(x) * s for x, s in zip(b, scales, strict=True)) for b in Xty.columns]
    bounds = matrix_of([relative * peak * scale for peak in peaks] for scale in scales)

    # 3. A coefficient near its bound is either 0 or very small. Long numbers can differ by very
    # little: 1000001 - 1000000 is a millionth of either. So to tell which, we ask for as many more
    # digits as the longest entry has, and 10 to spare.
    pairs = zip(chain(*theta.rows), chain(*bounds.rows), strict=True)
    if any(abs(coefficient) < MARGIN * bound for coefficient, bound in pairs):
        needed += max(x.adjusted() for x in chain(*XtX.rows, *Xty.rows)) + 10
    return Bounds(bounds, relative, max(digits, needed))


def zero_noise(theta: Matrix, bounds: Bounds) -> Matrix:
    """θ, with a plain 0 for each coefficient that is smaller than its own error bound."""
    rows = zip(theta.rows, bounds.theta.rows, strict=True)
    return matrix_of(map(zero_within, values, limits) for values, limits in rows)


def zero_within(value: Number, bound: Number) -> Number:
    """A value such as 3e-75 ± 1e-65 has no trustworthy digit. It is 0, blurred by rounding."""
    return type(value)(0) if -bound <= value <= bound else value
