"""The few numbers from which every statistic of a model follows, as long Decimals.

These are the steps of `normal_equation`, but more of the working is kept. Here X is a list of
its p Columns, each already in whole numbers.

To count some rows for more than others, least squares takes a diagonal matrix W of weights,
and θ = (XᵀWX)⁻¹XᵀWy. That is the usual formula with XᵀW in place of Xᵀ, so the names below
leave the W out. In a model without weights, every weight w is 1.
"""

from collections.abc import Sequence
from decimal import Decimal, getcontext
from fractions import Fraction
from operator import mul

from linalg_lite.matrix import Matrix, dot, new_matrix

from ..precision.columns import Column, decimals, rows_of, sum_of_products, whole_column
from ..precision.digits import difference, enough_digits, trusted_digits, without_noise
from ..precision.units import Units, in_original_units, product_in_units, rescaled, whole_matrix


class Estimate:
    """θ, (XᵀX)⁻¹, and the sums of squares RSS and TSS, in the units of the data."""

    def __init__(self, X: Sequence[Column], y: Column, w: Column, intercept: bool) -> None:
        self._w = w
        self._units = Units(X, [y], w.unit)
        whole_X = whole_matrix(X)
        Xt = weighted(whole_X.T, w)
        XtX = Xt @ whole_X
        Xty = Xt @ whole_matrix([y])

        with enough_digits(XtX, self._units):
            self.digits = getcontext().prec
            self.XtX, self.Xty = in_original_units(XtX, Xty, self._units)
            self.inverse = self.XtX.inverse()
            theta = self.inverse @ self.Xty
            self.theta = without_noise(theta, self.XtX)

            # RSS = rᵀr = rᵀ(y - Xθ) = rᵀy, because Xᵀr = 0. And rᵀy = yᵀy - θᵀXᵀy.
            yty = sum_of_products(w, y, y)
            self.rss = difference(yty, dot(theta, self.Xty))

            # TSS is the RSS of the mean alone or, in a model with no intercept, of nothing.
            self.tss = yty
            if intercept:
                sum_of_y, sum_of_w = self.Xty[0, 0], self.XtX[0, 0]
                self.tss = difference(yty, sum_of_y**2 / sum_of_w)

    # The methods below need Decimals of `self.digits` digits.

    def predictions(self, X: Sequence[Column]) -> list[Decimal]:
        """ŷ = Xθ, with 0 for a row whose terms cancel and leave only rounding error."""
        # Whole numbers multiply faster than Decimals, so θ is made whole, like X.
        per_unit = [Fraction(t) * x.unit for t, x in zip(self.theta, X, strict=True)]
        factors = whole_column(per_unit, exact=True)
        most_cancelling = 10 ** trusted_digits()
        totals = []
        for x in rows_of(X):
            terms = list(map(mul, factors.whole, x))
            total = sum(terms)
            is_noise = abs(total) * most_cancelling < max(terms)
            totals.append(0 if is_noise else total)
        return decimals(Column(totals, factors.unit))

    def variance_factors(self, X: Sequence[Column]) -> list[Decimal]:
        """xᵀ(XᵀX)⁻¹x for each row x of X. Times σ², it is the variance of that row's ŷ."""
        # Whole numbers multiply faster than Decimals, so the inverse is made whole, like X.
        p = len(X)
        units = [x.unit for x in X]
        inverse = rescaled(self.inverse, units, units)
        entries = whole_column([a for row in inverse.rows for a in row], exact=True)

        # It is symmetric, so we need only its diagonal, and twice what is left of the diagonal.
        lower = []
        for j in range(p):
            row = entries.whole[j * p : (j + 1) * p]
            lower.append([2 * a for a in row[:j]] + [row[j]])

        sums = []
        for x in rows_of(X):
            total = 0
            for j, row in enumerate(lower):
                if x[j] != 0:  # a category's columns are mostly 0
                    total += x[j] * dot(row, x)
            sums.append(total)
        return decimals(Column(sums, entries.unit))

    def shares_left(self, others: Sequence[Column]) -> list[Decimal]:
        """For each other column z, fitted to X in y's place: its RSS, as a share of zᵀz."""
        Xt = weighted(whole_matrix(self._units.X).T, self._w)
        XtZ = product_in_units(Xt @ whole_matrix(others), others, self._units)
        thetas = self.inverse @ XtZ
        shares = []
        for z, theta, Xtz in zip(others, thetas.columns, XtZ.columns, strict=True):
            ztz = sum_of_products(self._w, z, z)
            shares.append(1 - dot(theta, Xtz) / ztz)
        return shares


def weighted(Xt: Matrix, w: Column) -> Matrix:
    """XᵀW: each observation's entries, times its weight."""
    if set(w.whole) == {1}:
        return Xt
    return new_matrix(map(mul, row, w.whole) for row in Xt.rows)
