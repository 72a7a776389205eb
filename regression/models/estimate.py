"""The few numbers from which every statistic of a model follows, as long Decimals.

These are the steps of `normal_equation`, through the same solver, but more of the working is
kept. Here X is a list of its p Columns, each already in whole numbers.

To count some rows for more than others, least squares takes a diagonal matrix W of weights,
and θ = (XᵀWX)⁻¹XᵀWy. That is the usual formula with XᵀW in place of Xᵀ, so the names below
leave the W out. In a model without weights, every weight w is 1.
"""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from operator import mul

from linalg_lite.entries import Number
from linalg_lite.matrix import Matrix, dot, matrix_of
from linalg_lite.rounding import decimal_digits

from ..least_squares import solve_for_theta
from ..precision.digits import MARGIN, enough_digits, zero_within
from ..precision.units import Column, decimals, in_original_units, rescaled, whole_column


class Estimate:
    """θ, (XᵀX)⁻¹, and the sums of squares `rss`, `tss` and `yty`, in the units of the data."""

    def __init__(self, X: Sequence[Column], y: Column, w: Column, intercept: bool) -> None:
        whole_X, whole_y = matrix_of(rows_of(X)), matrix_of(rows_of([y]))
        weighted = set(w.whole) != {1}
        XtW = matrix_of(map(mul, x.whole, w.whole) for x in X) if weighted else whole_X.T
        XtX, Xty = (XtW @ whole_X).astype(Decimal), (XtW @ whole_y).astype(Decimal)
        wy = list(map(mul, w.whole, y.whole))
        yty = Decimal(dot(wy, y.whole))

        theta, inverse, bounds = solve_for_theta(XtX, Xty, X)
        with decimal_digits(bounds.digits):
            # In a nearly perfect fit, RSS is a tiny difference of large numbers. Take more digits.
            if residual_squares(yty, theta, Xty) < MARGIN * bounds.relative * yty:
                more = enough_digits(bounds, XtX) + yty.adjusted()
                theta, inverse, bounds = solve_for_theta(XtX, Xty, X, max(more, bounds.digits))
        self.digits, self.relative_error = bounds.digits, bounds.relative

        with decimal_digits(self.digits):
            rss = zero_within(residual_squares(yty, theta, Xty), bounds.relative * yty)
            # TSS is the RSS of the mean alone or, in a model with no intercept, of nothing.
            tss = yty - Decimal(sum(wy) ** 2) / sum(w.whole) if intercept else yty
            explained = zero_within(tss - rss, bounds.relative * yty)

            # Now back from whole numbers to the units of the data.
            units, w_units = [x.unit for x in X], [w.unit * x.unit for x in X]
            top, bottom = (w.unit * y.unit**2).as_integer_ratio()  # the unit of a sum of squares
            # tss - explained is RSS again, but it is exactly TSS if the terms explain nothing.
            squares: list[Decimal] = [tss - explained, tss, yty]
            self.rss, self.tss, self.yty = (value * top / bottom for value in squares)
            self.XtX, self.Xty = rescaled(XtX, w_units, units), rescaled(Xty, w_units, [y.unit])
            self.inverse = rescaled(inverse, [1 / u for u in w_units], [1 / u for u in units])
            self.theta = in_original_units(theta, X, [y])
            self.theta_bounds = in_original_units(bounds.theta, X, [y])

    def predictions(self, X: Sequence[Column]) -> Column:
        """ŷ = Xθ"""
        return combination(X, list(self.theta), list(self.theta_bounds))

    def residuals(self, X: Sequence[Column], y: Column) -> Column:
        """r = y - Xθ"""
        return combination([y, *X], [1, *-self.theta], [0, *self.theta_bounds])

    def variance_factors(self, X: Sequence[Column]) -> list[Decimal]:
        """xᵀ(XᵀX)⁻¹x for each row x of X. Times σ², it is the variance of that row's ŷ."""
        units, p = [x.unit for x in X], len(X)
        entries = [a for row in rescaled(self.inverse, units, units).rows for a in row]
        whole = whole_column(entries, exact=True)  # as whole numbers multiply faster than Decimals
        A = [whole.whole[j * p : (j + 1) * p] for j in range(p)]
        # A is symmetric, so xᵀAx needs only its diagonal, and twice what is left of the diagonal.
        half = [[*(2 * a for a in row[:j]), row[j]] for j, row in enumerate(A)]
        # A category's columns are mostly 0, and a 0 in x lets us skip a whole row of A.
        rows = rows_of(X)
        sums = [sum([a * dot(row, x) for a, row in zip(x, half, strict=True) if a]) for x in rows]
        return decimals(Column(sums, whole.unit))


def residual_squares(yty: Decimal, theta: Matrix, Xty: Matrix) -> Decimal:
    """RSS = rᵀr = rᵀ(y - Xθ) = rᵀy, because Xᵀr = 0. And rᵀy = yᵀy - θᵀXᵀy."""
    return yty - Decimal(dot(theta, Xty))


def combination(X: Sequence[Column], weights: list[Number], bounds: list[Number]) -> Column:
    """Σ weightⱼ·xⱼ for each row x, or 0 where the weights' error bounds could explain all of it."""
    # Whole numbers multiply faster than Decimals. So each column's unit moves onto its weight,
    # and the weights and their bounds are made whole too, in one shared unit.
    numbers = [Fraction(weight) * x.unit for weight, x in zip(weights, X, strict=True)]
    numbers += [abs(Fraction(bound) * x.unit) for bound, x in zip(bounds, X, strict=True)]
    shared = whole_column(numbers, exact=True)
    factors, limits = shared.whole[: len(X)], shared.whole[len(X) :]
    sums = [zero_within(dot(x, factors), dot(map(abs, x), limits)) for x in rows_of(X)]
    return Column(sums, shared.unit)


def rows_of(X: Sequence[Column]) -> Iterable[tuple[int, ...]]:
    return zip(*(column.whole for column in X), strict=True)
