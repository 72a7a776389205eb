"""A fit's coefficients, and how far to trust them.

With n rows, p coefficients and RSS the (weighted) sum of squared residuals:

    s² = RSS / (n - p)       estimates the variance of the noise
    s²(XᵀX)⁻¹                is the covariance of θ; its diagonal gives the standard errors
    t = θⱼ / standard error  has Student's distribution if the true θⱼ is 0

All of it is worked in Decimals and rounded once. A statistic that does not exist is nan.
"""

from collections.abc import Callable, Iterable
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cached_property, wraps
from math import fsum, log, nan, pi
from operator import mul
from typing import Any, TypeVar

from linalg_lite import Matrix
from linalg_lite.entries import convert
from linalg_lite.products import dot

from ..least_squares import solve
from ..precision import UNDERFLOW, WIDE, WORKING, Problem, magnitude
from ..units import Column
from .design import Design
from .distributions import f_tail, t_critical, t_tails

Value = TypeVar("Value")

LENIENT = WORKING.copy()  # where dividing by zero gives NaN or infinity, not an exception
LENIENT.clear_traps()


def statistic(compute: Callable[[Any], Value]) -> "cached_property[Value]":
    """An attribute that is worked out when first asked for, to the working precision."""

    @wraps(compute)
    def leniently(model: Any) -> Value:
        with localcontext(LENIENT):
            return compute(model)

    return cached_property(leniently)


def rounded(x: Decimal) -> float:
    return float(x) + 0.0 if x.is_finite() else nan


class Fit:
    """θ and the sums of squares for one response, as Decimals."""

    def __init__(self, design: Design, y: Column) -> None:
        self.weights = weights = design.weights or Column([1] * len(y.whole))
        # With every digit asked for, whatever error is left in θ is too small for any float.
        self.problem = Problem(design.X, [y], design.names, design.weights, digits=1000)
        theta = solve(self.problem)
        self.theta, self.gram = theta.columns[0], self.problem.gram()

        weighted = list(map(mul, weights.whole, y.whole))
        unit = weights.unit * y.unit**2
        about_zero = dot(weighted, y.whole) * unit
        about_mean = about_zero - Fraction(sum(weighted) ** 2, sum(weights.whole)) * unit
        with localcontext(WIDE):
            self.yty = convert(about_zero, Decimal)
            self.tss = convert(about_mean, Decimal) if design.formula.intercept else self.yty
            # RSS = (y - Xθ)ᵀ(y - Xθ) = yᵀy - θᵀ(2Xᵀy - XᵀXθ)
            rss = self.yty - (theta.T @ (2 * self.problem.moments() - self.gram @ theta))[0, 0]
            mean_square = rss / convert(sum(weights.whole) * weights.unit, Decimal)
            self.rss = rss if mean_square > Decimal(1).scaleb(2 * UNDERFLOW + 20) else Decimal(0)


class Inference:
    def __init__(self, design: Design) -> None:
        self._design, self._fit = design, Fit(design, design.y)
        self.formula = design.formula.text
        self.coefficients = self._by_term(convert(x, float) for x in self._fit.theta)
        self.n_observations, self.n_dropped = len(design.rows), design.n_dropped
        self.df_residual = self.n_observations - len(design.names)
        self._df_model = len(design.names) - design.formula.intercept

    def _by_term(self, values: Iterable[Value]) -> dict[str, Value]:
        return dict(zip(self._design.names, values, strict=True))

    @statistic
    def _inverse(self) -> Matrix:
        return self._fit.problem.inverse()

    @statistic
    def _variance(self) -> Decimal:
        return self._fit.rss / self.df_residual if self.df_residual else Decimal("nan")

    @statistic
    def _errors(self) -> list[Decimal]:
        return [(self._variance * row[j]).sqrt() for j, row in enumerate(self._inverse.rows)]

    @statistic
    def _explained(self) -> Decimal:
        return max(self._fit.tss - self._fit.rss, Decimal(0)) if self._df_model else Decimal(0)

    @statistic
    def sigma(self) -> float:
        return rounded(self._variance.sqrt())

    @statistic
    def standard_errors(self) -> dict[str, float]:
        return self._by_term(map(rounded, self._errors))

    @statistic
    def t_values(self) -> dict[str, float]:
        return self._by_term(
            rounded(x / s) for x, s in zip(self._fit.theta, self._errors, strict=True)
        )

    @statistic
    def p_values(self) -> dict[str, float]:
        return self._by_term(t_tails(t, self.df_residual) for t in self.t_values.values())

    def confidence_intervals(self, level: float = 0.95) -> dict[str, tuple[float, float]]:
        """For each term, θ ± t·(standard error)."""
        return self._by_term(self._around(self._fit.theta, self._errors, level))

    def _around(
        self, centres: Iterable[Decimal], errors: Iterable[Decimal], level: float
    ) -> list[tuple[float, float]]:
        with localcontext(LENIENT):
            t = Decimal(t_critical(level, self.df_residual))
            pairs = zip(centres, errors, strict=True)
            return [(rounded(x - t * s), rounded(x + t * s)) for x, s in pairs]

    @statistic
    def r_squared(self) -> float:
        """The share of y's variation that is explained: about its mean, or 0 with no intercept."""
        return rounded(self._explained / self._fit.tss)

    @statistic
    def adjusted_r_squared(self) -> float:
        if not self._df_model and self.df_residual:
            return self.r_squared
        return rounded(1 - self._variance * (self.df_residual + self._df_model) / self._fit.tss)

    @statistic
    def f_statistic(self) -> float:
        return rounded(self._explained / self._df_model / self._variance)

    @statistic
    def f_p_value(self) -> float:
        return f_tail(self.f_statistic, self._df_model, self.df_residual)

    @statistic
    def log_likelihood(self) -> float:
        """ℓ at its peak, where σ² = RSS/n. A row of weight w has variance σ²/w."""
        n, weights = self.n_observations, self._design.weights
        peak = -n / 2 * (log(2 * pi) + rounded((self._fit.rss / n).ln()) + 1)
        if weights:
            peak += (fsum(map(log, weights.whole)) + n * log(10) * magnitude(weights.unit)) / 2
        return peak

    @statistic
    def aic(self) -> float:
        return 2 * (len(self.coefficients) + 1) - 2 * self.log_likelihood  # σ counts too

    @statistic
    def bic(self) -> float:
        return log(self.n_observations) * (len(self.coefficients) + 1) - 2 * self.log_likelihood

    @statistic
    def vif(self) -> dict[str, float]:
        """Variance inflation: 1 / (1 - R²), from fitting each term to all the others."""
        G, intercept = self._fit.gram, self._design.formula.intercept
        return {
            name: rounded(self._inverse[j, j] * (G[j, j] - intercept * G[0, j] ** 2 / G[0, 0]))
            for j, name in enumerate(self._design.names)
            if j >= intercept
        }
