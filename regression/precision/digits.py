"""One rule for digits: take twice as many as we need, and call the second half noise.

XᵀX and Xᵀy are exact, but the inverse has to divide. Fractions would stay exact, but grow so long
that 50 columns take seconds. So we divide in long Decimals, and first measure how long they must
be. docs/rounding.md has the reasons, and what this rule cannot see.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Context, Decimal, getcontext
from fractions import Fraction
from math import log10

from linalg_lite import Matrix, SingularMatrixError
from linalg_lite.kinds import Number, Rows, decimal_digits
from linalg_lite.matrix import new_matrix

from .dependent_columns import exact_dependence, refuse_dependent_columns
from .inflation import scaled_inverse
from .units import Units

KEPT = 60  # digits, far more than any measurement has
SHORT = Context(prec=20, traps=[])  # for square roots, which are slow in long Decimals


@contextmanager
def enough_digits(XtX: Matrix, units: Units) -> Iterator[None]:
    """In this block, Decimals are long enough to invert this XᵀX of whole numbers.

    If the columns of X are dependent, no number of digits is enough, and that is an error.
    """
    if units.kind is Fraction:  # fractions need no digits, so we can wait for the inverse to fail
        try:
            yield
        except SingularMatrixError:
            raise exact_dependence(XtX, units.X) from None
    else:
        inverse = scaled_inverse(XtX)
        refuse_dependent_columns(XtX, inverse, units.X)
        with decimal_digits(2 * (KEPT + digits_lost(inverse))):
            yield


def digits_lost(inverse: Rows) -> int:
    """On the way to θ, given the inverse of XᵀX with its columns scaled to length 1."""
    largest_inflation = max(row[j] for j, row in enumerate(inverse))
    at_risk = int(log10(largest_inflation))
    return 2 * at_risk  # once in the inverse, and again in its product with Xᵀy


def trusted_digits() -> int:
    """The first half of those that Decimals now have."""
    return getcontext().prec // 2


def zero_if_noise(value: Decimal, beside: Decimal) -> Decimal:
    """0 for a value that shows only beyond the trusted digits of `beside`."""
    # adjusted() gives the power of ten of a number's first digit.
    if beside != 0 and value.adjusted() < beside.adjusted() - trusted_digits():
        return Decimal(0)
    return value


def difference(a: Decimal, b: Number) -> Decimal:
    """a - b, or exactly 0 if all that is left is rounding error."""
    return zero_if_noise(a - b, a)


def without_noise(theta: Matrix, XtX: Matrix) -> Matrix:
    """θ, with 0 for each coefficient whose term, |θⱼ|·lengthⱼ, is noise beside the largest term."""
    if theta.kind is not Decimal:  # fractions have no noise
        return theta
    p = len(theta)
    lengths = [SHORT.sqrt(XtX[j, j]) for j in range(p)]
    outputs = []
    for coefficients in theta.columns:
        largest = max(abs(coefficients[j]) * lengths[j] for j in range(p))
        outputs.append([zero_if_noise(coefficients[j], largest / lengths[j]) for j in range(p)])
    return new_matrix(outputs).T
