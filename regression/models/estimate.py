"""The few numbers from which every statistic of a model follows, as long Decimals.

To count some rows for more than others, least squares takes a diagonal matrix W of weights,
and θ = (XᵀWX)⁻¹XᵀWy. That is the usual formula with XᵀW in place of Xᵀ, so the names below
leave the W out. In a model without weights, every weight w is 1.
"""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from operator import mul

from linalg_lite.matrix import computed, dot
from linalg_lite.rounding import decimal_digits

from ..least_squares import solve
from ..precision.digits import CLEAR, DIGITS, zero_within
from ..precision.units import Column, in_original_units, rescaled, whole_column
from .arithmetic import decimals


class Estimate:
    """θ, (XᵀX)⁻¹ and the sums of squares. It is `normal_equation`, keeping more of the working."""

    def __init__(self, X: Sequence[Column], y: Column, w: Column, intercept: bool) -> None:
        whole = computed(zip(*(x.whole for x in X), strict=True))
        XtW = whole.T if set(w.whole) == {1} else computed(map(mul, x.whole, w.whole) for x in X)
        XtX, Xty = (XtW @ whole).astype(Decimal), (XtW @ computed(zip(y.whole))).astype(Decimal)
        wy = list(map(mul, w.whole, y.whole))
        yty = Decimal(dot(wy, y.whole))

        # RSS = yᵀy - θᵀXᵀy. If the fit is nearly perfect that cancels, and θ needs more digits.
        self.digits = DIGITS
        for extra in (0, yty.adjusted() + 40):
            theta, inverse, doubt = solve(XtX, Xty, X, self.digits + extra)
            self.digits, self.share = doubt.digits_needed, doubt.share
            with decimal_digits(self.digits):
                rss = zero_within(yty - dot(theta, Xty), self.share * yty)
                if rss >= CLEAR * self.share * yty:
                    break

        with decimal_digits(self.digits):
            # TSS is the RSS of the mean alone or, in a model with no intercept, of nothing.
            tss = yty - Decimal(sum(wy) ** 2) / sum(w.whole) if intercept else yty
            rss = tss - zero_within(tss - rss, self.share * yty)  # if the terms explain nothing

            # Now back from whole numbers to the units of the data.
            units, w_units = [x.unit for x in X], [w.unit * x.unit for x in X]
            (unit,) = decimals(Column([1], w.unit * y.unit**2))
            self.rss, self.tss, self.yty = (Decimal(x * unit) for x in (rss, tss, yty))
            self.XtX, self.Xty = rescaled(XtX, w_units, units), rescaled(Xty, w_units, [y.unit])
            self.inverse = rescaled(inverse, [1 / u for u in w_units], [1 / u for u in units])
            self.theta = in_original_units(theta, X, [y])
            self.doubts = in_original_units(doubt.theta, X, [y])

    # The two sums below run over every row. Whole numbers multiply much faster than Decimals,
    # so each sum first moves X's units onto its few coefficients, and makes those whole too.

    def predictions(self, X: Sequence[Column], minus: Column | None = None) -> Column:
        """xᵀθ for each row x of X; or xᵀθ - y, if `minus` is y."""
        columns = [*X, minus] if minus else X
        numbers = [*self.theta, -1][: len(columns)] + [*self.doubts, 0][: len(columns)]
        per_unit = [Fraction(n) * x.unit for n, x in zip(numbers, 2 * [*columns], strict=True)]
        whole, unit, *_ = whole_column(per_unit, exact=True)
        theta, doubts = whole[: len(columns)], list(map(abs, whole[len(columns) :]))
        rows = zip(*(x.whole for x in columns), strict=True)
        sums = [zero_within(dot(x, theta), dot(map(abs, x), doubts)) for x in rows]
        return Column(sums, unit)

    def spreads(self, X: Sequence[Column]) -> list[Decimal]:
        """xᵀ(XᵀX)⁻¹x for each row x of X. Times σ², it is the variance of that row's prediction."""
        units, p = [x.unit for x in X], len(X)
        entries = [a for row in rescaled(self.inverse, units, units).rows for a in row]
        whole, unit, *_ = whole_column(entries, exact=True)
        # The inverse is symmetric, so we take the entries left of its diagonal twice.
        lower = [[*(2 * a for a in whole[j * p : j * p + j]), whole[j * p + j]] for j in range(p)]
        rows = zip(*(x.whole for x in X), strict=True)
        sums = [sum([a * dot(row, x) for a, row in zip(x, lower, strict=True) if a]) for x in rows]
        return decimals(Column(sums, unit))
