"""The F test of nested models: do the extra terms explain more than chance would?"""

from decimal import Decimal
from math import isclose
from typing import NamedTuple

from linalg_lite import InputError
from linalg_lite.kinds import decimal_digits

from ..precision.columns import floats
from ..precision.dependent_columns import FINEST
from ..precision.digits import difference
from .distributions import f_tail
from .estimate import Estimate
from .model import Model, rounded

COMBINED_ROUNDING = 1e-13  # of a column that was computed in floats from several others


class FTest(NamedTuple):
    f_statistic: float
    p_value: float


class Comparison(FTest):
    """It unpacks as `F, p`. Its `df` is (extra coefficients, residual degrees of freedom)."""

    df: tuple[int, int]


def compare(small: Model, large: Model) -> Comparison:
    """F = ((RSS_small - RSS_large) / extra coefficients) / s², with the large model's s²."""
    extra = small.df_residual - large.df_residual
    with decimal_digits(large.estimate.digits):
        require_nested(small, large)
    estimate = from_the_same_numbers(small, large)
    with decimal_digits(min(estimate.digits, large.estimate.digits)) as context:
        context.clear_traps()  # so that 0/0 gives NaN
        fall = max(difference(estimate.rss, large.estimate.rss), Decimal(0))
        s2 = large.estimate.rss / large.df_residual
        F = rounded(fall / extra / s2)
    comparison = Comparison(F, f_tail(F, extra, large.df_residual))
    comparison.df = extra, large.df_residual
    return comparison


def from_the_same_numbers(small: Model, large: Model) -> Estimate:
    """The small model's estimate, from the large one's copy of each column that they share.

    Long floats are taken as stored in y ~ x, but as they print in y ~ x + I(x^2).
    """
    a, b = small.design, large.design
    X = list(a.X)
    for j, z in enumerate(a.X):
        for x in b.X:
            if x.name == z.name and x != z and all(map(isclose, floats(x), floats(z))):
                X[j] = x
    return small.estimate if X == a.X else Estimate(X, b.y, b.w, small.has_intercept)


def require_nested(small: Model, large: Model) -> None:
    """The large model must fit the same y, and be able to make every column of the small one."""
    a, b = small.design, large.design
    if small.rows != large.rows:
        raise InputError("the models use different rows: drop those with missing values first")
    if small.observed != large.observed or floats(a.w) != floats(b.w):
        raise InputError("the models differ in their response or in their weights")
    if len(a.X) >= len(b.X):
        counts = f"it has {len(a.X)} coefficients and the second has {len(b.X)}"
        raise InputError(f"the first model must be the smaller, but {counts}")

    # Fit the other columns to the large model's: x is inside factor(x), yet is none of its columns.
    others = [x for x in a.X if x not in b.X]
    if not others:
        return
    least = COMBINED_ROUNDING if any(x.rounding for x in others + b.X) else FINEST
    for x, share in zip(others, large.estimate.shares_left(others), strict=True):
        if share > max(x.rounding, least) ** 2:  # more is left over than rounding explains
            raise InputError(f"the models are not nested: the second cannot express {x.name}")
