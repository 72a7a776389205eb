"""How many digits of θ can be trusted.

XᵀX and Xᵀy are exact, but the inverse has to divide. Fractions would stay exact, but grow
so long that 50 columns take seconds. So we invert in Decimals of 76 digits, where a float
has 16. One number for each column says how many of those digits are at risk:

    inflationⱼ = (XᵀX)ⱼⱼ · (XᵀX)⁻¹ⱼⱼ = (length of column j / length of its own part)²

A column's *own part* is what remains after subtracting the mixture of the other columns
that is closest to it. The inflation is 1 for a column at right angles to the others, and
huge for a column that nearly copies them. Check it on two columns of length 1 whose dot
product is c: XᵀX has the rows (1, c) and (c, 1), so its inverse has 1/(1 - c²) on the
diagonal. And by Pythagoras, 1 - c² is the squared length of each column's own part.
docs/mathematics.md proves it for any number of columns, under "Variance inflation", where the own
part is called u. A model's `vif` is the same idea, except that it takes each column's mean away
before measuring its length.

For a Decimal, `x.adjusted()` is the power of ten of its first digit: 2 for 506, -3 for 0.004.
"""

from collections.abc import Sequence
from decimal import Decimal, getcontext
from itertools import chain
from typing import NamedTuple

from linalg_lite.entries import Number
from linalg_lite.matrix import Matrix, matrix_of, pairwise

from .units import Column

MARGIN = 10**20  # A number this many times its error bound has a float's 16 digits, and 4 more.

# On paper, a column is dependent only if its own part is exactly 0. But our inverse rounds, so it
# may show a tiny own part where there is none, and we must draw a line. We chose 1e-28 of the
# column's length, which is far finer than any measurement. A smaller own part counts as 0.
FINEST = 1e-28

# An inverse loses about as many digits as the inflation has, because 1 - c² cancels them. At that
# line the inflation is 1e56, so 56 digits are lost, and we keep 20 more to be safe. θ may lose
# twice as many, but `error_bounds` notices that, and the normal equation then takes more digits.
DIGITS = 56 + 20


class Bounds(NamedTuple):
    """Cautious estimates of the errors that rounding has left."""

    theta: Matrix  # for each coefficient
    relative: Decimal  # for any result, as a fraction of the largest term that went into it
    digits: int  # how many the Decimals had


def rough_lengths(XtX: Matrix) -> list[Decimal]:
    """The length of each column of X, rounded down to a power of ten.

    That is close enough. It needs no slow square root, and dividing by it never rounds.
    The length is √(XᵀX)ⱼⱼ, and a square root halves the power of ten. Boston's ones have the
    length √506 = 22, and its rooms, in thousandths, have 142,000. Those become 10 and 10⁵.
    """
    return [Decimal(10) ** (row[j].adjusted() // 2) for j, row in enumerate(XtX.rows)]


def inflations(XtX: Matrix, inverse: Matrix) -> list[Decimal]:
    """Each column's inflation, as defined at the top of this file. Boston's are both 81.

    If the columns are dependent, the inverse is only rounding error, and may even be negative.
    `abs` lets that count as a huge inflation too.
    """
    return [abs(row[j] * inverse.rows[j][j]) for j, row in enumerate(XtX.rows)]


def dependence(XtX: Matrix, inverse: Matrix, columns: Sequence[Column]) -> list[Decimal]:
    """For each column, (its rounding error / its own part)². From 1 up, it is dependent.

    Exact arithmetic would gladly fit a, b and total = a + b computed in floats. The rounding
    in the total makes it independent, and the coefficients would be fitted to that rounding.

    `column.rounding` is error / length, and the inflation is (length / own part)². Typed data,
    such as Boston's, has no rounding of its own, so FINEST stands in for it.
    """
    pairs = zip(columns, inflations(XtX, inverse), strict=True)
    return [Decimal(max(column.rounding, FINEST)) ** 2 * inflation for column, inflation in pairs]


def error_bounds(XtX: Matrix, inverse: Matrix, theta: Matrix) -> Bounds:
    """How far the θ that was just computed may be from the exact one.

    These are generous rules of thumb, not a proof. The tests compare θ with exact fractions.
    """
    digits = getcontext().prec
    if theta.kind is not Decimal:  # fractions do not round
        return Bounds(0 * theta, Decimal(0), digits)

    # Rounding starts in the last digit, and two steps magnify it, each by about the inflation.
    # Take the example at the top with c = 0.999, so that the inflation is 500.
    #
    # 1. Inverting. Move c by a millionth, and 1/(1 - c²) moves by a thousandth of itself.
    # 2. Multiplying by Xᵀy. The inverse's first row is (1, -c)/(1 - c²) = (500.25, -499.75). With
    #    Xᵀy = (2, 2), that gives θ₀ = 1. But if 500.25 alone is off by a thousandth of itself, θ₀
    #    becomes 2. Often the entries are off together, and the errors cancel. We assume the worst.
    #
    # So we square the inflation. Each column has its own, and their sum is at least the largest.
    # For Boston that is 162², or about 10⁴. So rounding reaches the last 4 digits, we add 6 for
    # safety, and at least 66 of the 76 digits are right: `relative` is 1e-66.
    at_risk = (Decimal(sum(inflations(XtX, inverse))) ** 2).adjusted() + 6
    relative = Decimal(10) ** (at_risk - digits)

    # That said how much errors grow. Now, what are they a fraction of: 1e-66 of what? Coefficients
    # have different units, so we compare their *terms* in Xθ. Term j has the size |θⱼ|·lengthⱼ, in
    # the unit of y. Now each θⱼ is a row of the inverse dotted with Xᵀy, and every entry of Xᵀy is
    # a column dotted with all of y, its largest term included.
    #
    # Take c = 0.6, call the columns a and b, and let y = 1000a + b. Then Xᵀy = (1000.6, 601), and
    # b's coefficient is -938.06 + 939.06 = 1. Those products are about as large as a's term, so
    # their errors are `relative` times 1000, not times 1. So each term may be off by `relative`
    # times the largest term. Divide that by lengthⱼ, and it is the bound on θⱼ.
    #
    # With the rough lengths, Boston's terms are 346.7·10 and 0.091·10⁵ = 9100. Its bounds are
    # 9100e-66/10 and 9100e-66/10⁵. With K outputs, θ has K columns, and each has its own bounds.
    lengths, bounds = rough_lengths(XtX), []
    for coefficients in theta.columns:
        largest = max(abs(c) * length for c, length in zip(coefficients, lengths, strict=True))
        bounds.append([relative * largest / length for length in lengths])
    return Bounds(matrix_of(bounds).T, relative, digits)


def is_trusted(theta: Matrix, bounds: Bounds) -> bool:
    """Is every coefficient so far above its error bound that it is right as a float?"""
    pairs = zip(chain(*theta.rows), chain(*bounds.theta.rows), strict=True)
    return all(abs(coefficient) >= MARGIN * bound for coefficient, bound in pairs)


def enough_digits(bounds: Bounds, *inputs: Matrix) -> int:
    """How many digits it takes to tell a very small answer from 0, given these whole numbers.

    Long numbers can differ by very little: 1000001 - 1000000 is a millionth of either. So we
    take the digits that rounding spoils, as many more as the longest input has, and 40 to spare.
    """
    at_risk = bounds.digits + bounds.relative.adjusted()  # such as 76 - 66
    return at_risk + max(Decimal.adjusted(x) for A in inputs for x in chain(*A.rows)) + 40


def zero_noise(theta: Matrix, bounds: Bounds) -> Matrix:
    """θ, with a plain 0 for each coefficient that is smaller than its own error bound."""
    return pairwise(zero_within, theta, bounds.theta)


def zero_within(value: Number, bound: Number) -> Number:
    """A value such as 3e-75 ± 1e-65 has no trustworthy digit. It is 0, blurred by rounding."""
    return type(value)(0) if -bound <= value <= bound else value
