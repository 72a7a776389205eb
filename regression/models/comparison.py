"""The F test of nested models: do the extra terms explain more than chance would?"""

from decimal import Decimal, localcontext
from typing import NamedTuple

from .distributions import f_tail
from .inference import LENIENT, Fit, Inference, rounded


class Comparison(NamedTuple):
    f_statistic: float
    p_value: float


def compare(small: Inference, large: Inference) -> Comparison:
    """F = (fall in RSS per extra coefficient) / (the large model's s²)."""
    a, b = small._design, large._design
    if list(a.rows) != list(b.rows):
        raise ValueError(
            f"the models use different rows ({len(a.rows)} and {len(b.rows)} of them). "
            "Drop the rows with missing values first, and fit both again"
        )
    if a.y.floats() != b.y.floats() or a.weights != b.weights:
        raise ValueError("the models differ in their response or in their weights")
    extra = small.df_residual - large.df_residual
    if extra <= 0:
        raise ValueError(
            f"the first model must be the smaller, but it has {len(a.names)} coefficients "
            f"and the second has {len(b.names)}"
        )
    with localcontext(LENIENT):
        for name, column in zip(a.names, a.X, strict=True):
            # x is inside factor(x), for one, though it is none of its columns.
            if column not in b.X and (fit := Fit(b, column)).rss > fit.yty * Decimal("1e-26"):
                raise ValueError(f"the models are not nested: the second cannot express {name}")
        fall = max(small._fit.rss - large._fit.rss, Decimal(0))
        f = rounded(fall / extra / large._variance)
    return Comparison(f, f_tail(f, extra, large.df_residual))
