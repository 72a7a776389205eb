"""How nearly the columns of X copy each other.

A column's *own part* is what remains after subtracting the mixture of the other columns that is
closest to it. Scale every column to length 1, and the diagonal of (XᵀX)⁻¹ holds

    inflationⱼ = (length of column j / length of its own part)²

That is 1 for a column at right angles to the others, and huge for one that nearly copies them.
The largest inflation stands in for the condition number of XᵀX: if it is 10ᵏ, the inverse loses
about k digits. A model's `vif` is the same idea, with each column's mean taken away first.
"""

from decimal import Decimal
from math import isqrt

from linalg_lite import Matrix
from linalg_lite.elimination import gauss_jordan, largest
from linalg_lite.kinds import Rows, decimal_digits

MEASURING_DIGITS = 76  # enough for an inflation of 1e56, from which a column counts as dependent
NUDGE = Decimal("1e-62")  # too small to hide a dependence, and large enough to survive rounding


def column_lengths(XtX: Matrix) -> list[int]:
    """From an XᵀX in whole numbers. Rounding them down does no harm, as only their sizes matter."""
    return [max(1, isqrt(XtX[j, j])) for j in range(len(XtX))]


def scaled_inverse(XtX: Matrix) -> Rows:
    """(XᵀX)⁻¹ for columns scaled to length 1, right to a few digits, as floats."""
    p = len(XtX)
    rows = XtX.rows
    lengths = column_lengths(XtX)

    # Floats are enough if they lose fewer than 10 of their 16 digits.
    scaled: Rows = [[rows[i][j] / (lengths[i] * lengths[j]) for j in range(p)] for i in range(p)]
    inverse = plain_inverse(scaled)
    if inverse and all(0 < inverse[j][j] < 1e10 for j in range(p)):
        return inverse

    # Otherwise use Decimals, and nudge the diagonal so that there is always an inverse.
    with decimal_digits(MEASURING_DIGITS):
        nudged = []
        for i in range(p):
            nudged.append([Decimal(rows[i][j]) / (lengths[i] * lengths[j]) for j in range(p)])
            nudged[i][i] += NUDGE
        return [list(map(float, row)) for row in plain_inverse(nudged)]


def plain_inverse(A: Rows) -> Rows:
    """The inverse with no check for rounding, or no rows if there is none."""
    p = len(A)
    reduced = gauss_jordan(A, Matrix.identity(p).rows, largest)
    if len(reduced.pivots) < p:
        return []
    return [row[p:] for row in reduced.rows]
