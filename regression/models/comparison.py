"""The F test of nested models: do the extra terms explain more than chance would?"""

from decimal import Decimal
from typing import NamedTuple

from linalg_lite import InputError
from linalg_lite.rounding import decimal_digits

from ..precision.digits import zero_within
from ..precision.units import floats
from .distributions import f_tail
from .estimate import Estimate
from .model import Model, rounded


class FTest(NamedTuple):
    f_statistic: float
    p_value: float


class Comparison(FTest):
    """It unpacks as `F, p`. Its `df` is (extra coefficients, residual degrees of freedom)."""

    df: tuple[int, int]


def compare(small: Model, large: Model) -> Comparison:
    """F = ((RSS_small - RSS_large) / extra coefficients) / s², with the large model's s²."""
    extra = small.df_residual - large.df_residual
    with decimal_digits(large._estimate.digits) as context:
        context.clear_traps()  # so that 0/0 gives NaN
        require_nested(small, large)
        a, b = small._estimate, large._estimate
        bound = (a.relative_error + b.relative_error) * a.yty
        fall = max(zero_within(a.rss - b.rss, bound), Decimal(0))
        F = rounded(fall / extra / large._s2)
    comparison = Comparison(F, f_tail(F, extra, large.df_residual))
    comparison.df = extra, large.df_residual
    return comparison


def require_nested(small: Model, large: Model) -> None:
    """The large model must fit the same y, and be able to make every column of the small one."""
    a, b = small._design, large._design
    if small.rows != large.rows:
        raise InputError("the models use different rows: drop those with missing values first")
    if small.observed != large.observed or floats(a.w) != floats(b.w):
        raise InputError("the models differ in their response or in their weights")
    if len(a.X) >= len(b.X):
        counts = f"it has {len(a.X)} coefficients and the second has {len(b.X)}"
        raise InputError(f"the first model must be the smaller, but {counts}")
    # Fit each other column to the large model's: x is inside factor(x), yet is none of its columns.
    for x in (x for x in a.X if x not in b.X):
        fitted = Estimate(b.X, x, b.w, intercept=False)
        if fitted.rss > fitted.yty / 10**26:  # more is left over than rounding explains
            raise InputError(f"the models are not nested: the second cannot express {x.name}")
