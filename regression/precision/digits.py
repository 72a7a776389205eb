"""What inverting XᵀX costs in digits, and when its columns count as dependent.

XᵀX and Xᵀy are exact, but the inverse has to divide. Fractions would stay exact, but grow
so long that 50 columns take seconds. So we invert in Decimals of 76 digits, where a float
has 16. One number for each column says how many of those digits are lost:

    inflationⱼ = (XᵀX)ⱼⱼ · (XᵀX)⁻¹ⱼⱼ = (column j's length / the length of what is left of it)²

"What is left" is the part of column j that no mixture of the other columns can imitate.
The inflation is 1 for a column at right angles to the others, and huge for a near copy.
"""

from collections.abc import Sequence
from decimal import Decimal

from linalg_lite import Matrix

from .units import Column

DIGITS = 76
FINEST = 1e-28  # Less than this left of a column is an inflation of 1e56: 20 digits would remain.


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
