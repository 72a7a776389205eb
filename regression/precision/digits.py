"""How many digits the inverse of XᵀX needs, and how many digits of θ can be trusted.

XᵀX and Xᵀy are exact, but the inverse has to divide. Fractions would stay exact, but grow
so long that 50 columns take seconds. So we invert in Decimals of 76 digits, where a float
has 16. One number for each column says how many of those digits are lost:

    inflationⱼ = (XᵀX)ⱼⱼ · (XᵀX)⁻¹ⱼⱼ = (column j's length / the length of what is left of it)²

"What is left" is the part of column j that no mixture of the other columns can imitate.
The inflation is 1 for a column at right angles to the others, and huge for a near copy.

Rounding leaves a tiny error in each coefficient. We call the limit on that error its *doubt*.
A coefficient of 9.1 with a doubt of 1e-65 is right to every digit that a float can hold. A
coefficient of 3e-75 with the same doubt has no trustworthy digit: it is 0, blurred by rounding.
"""

from collections.abc import Sequence
from decimal import Decimal, getcontext
from typing import NamedTuple

from linalg_lite.entries import Number
from linalg_lite.matrix import Matrix, computed

from .units import Column

DIGITS = 76
FINEST = 1e-28  # Less than this left of a column is an inflation of 1e56: 20 digits would remain.
CLEAR = 10**20  # a number this many times larger than its doubt has all the digits of a float


class Doubt(NamedTuple):
    theta: Matrix  # the doubt of each coefficient
    share: Decimal  # the doubt of any number computed from the inverse, as a share of its size
    digits_needed: int  # to bring every coefficient clear of its doubt, or to show that it is 0


def balancing_scales(XtX: Matrix) -> list[Decimal]:
    """For each column of X, the power of ten that brings its length near 1.

    Partial pivoting compares entries by size, which is fair only if the columns are alike.
    """
    return [Decimal(10) ** -(row[j].adjusted() // 2) for j, row in enumerate(XtX.rows)]


def dependence(XtX: Matrix, inverse: Matrix, columns: Sequence[Column]) -> list[Decimal]:
    """For each column, (its rounding error / what is left of it)². From 1 up, it is dependent.

    Exact arithmetic would gladly fit a, b and total = a + b computed in floats. The rounding
    in the total makes it independent, and the coefficients would be fitted to that rounding.
    """
    return [
        abs(XtX.rows[j][j] * inverse.rows[j][j]) * Decimal(max(column.rounding, FINEST)) ** 2
        for j, column in enumerate(columns)
    ]


def find_doubt(XtX: Matrix, inverse: Matrix, Xty: Matrix, theta: Matrix) -> Doubt:
    """How far the θ that was just computed may be from the exact one."""
    digits = getcontext().prec
    if theta.kind is not Decimal:  # fractions do not round
        return Doubt(0 * theta, Decimal(0), digits)
    # At worst, inverting magnifies rounding by the square of the inflations.
    inflation = Decimal(sum(row[j] * inverse.rows[j][j] for j, row in enumerate(XtX.rows)))
    lost = (inflation**2).adjusted() + 6  # adjusted() is the power of ten; the 6 is for safety
    share, needed = Decimal(10) ** (lost - digits), lost + 30
    # If the columns had length 1, each θⱼ could be off by that share of the largest entry of Xᵀy.
    scales = balancing_scales(XtX)
    largest = [max(abs(x) * s for x, s in zip(b, scales, strict=True)) for b in Xty.columns]
    doubts = computed([share * size * scale for size in largest] for scale in scales)

    pairs = zip(theta.rows, doubts.rows, strict=True)
    if any(abs(t) < CLEAR * d for ts, ds in pairs for t, d in zip(ts, ds, strict=True)):
        # Is it 0, or only tiny? Sums of n digits can hide a real θⱼ about n digits below the rest.
        longest = max(x.adjusted() for row in [*XtX.rows, *Xty.rows] for x in row)
        needed += longest + 10
    return Doubt(doubts, share, max(digits, needed))


def zero_noise(theta: Matrix, doubt: Doubt) -> Matrix:
    """θ, with a plain 0 for each coefficient that has no trustworthy digit."""
    rows = zip(theta.rows, doubt.theta.rows, strict=True)
    return computed(map(zero_within, values, doubts) for values, doubts in rows)


def zero_within(value: Number, doubt: Number) -> Number:
    return type(value)(0) if -doubt <= value <= doubt else value
