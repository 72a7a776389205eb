"""`fit`, and the Model that it returns: each statistic as the textbook's formula.

    m, p   how many rows, and how many coefficients
    r      a row's residual: observed minus fitted
    w      a row's weight, which is 1 in a model without weights
    h      a row's leverage
    RSS    the residual sum of squares, Σwr²
    TSS    the total sum of squares: the RSS of the mean alone (or of 0, with no intercept)
    s²     the estimate of the noise's variance σ²

docs/mathematics.md derives the formulas. A statistic that does not exist, such as 0/0, is nan.
"""

from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import cached_property, wraps
from math import fsum, inf, log, nan, pi
from operator import mul
from typing import Any, TypeVar

from linalg_lite import InputError
from linalg_lite.errors import TooLargeError
from linalg_lite.kinds import decimal_digits

from ..formulas.design import Design
from ..plots import Picture
from ..precision.columns import decimals, floats
from ..precision.digits import SHORT, difference
from ..text import Report
from . import figures, summary
from .distributions import f_tail, t_critical, t_tails
from .estimate import Estimate

Value = TypeVar("Value")
Interval = tuple[float, float]

ONE = Decimal(1)


def fit(formula: str, data: Any, weights: str | None = None) -> "Model":
    """Fit an R formula to anything that gives columns by name. `weights` names a column.

    >>> fit("y ~ x", {"x": [1, 2, 3, 4], "y": [1, 2, 2, 4]}).coefficients
    {'(Intercept)': 0.0, 'x': 0.9}
    """
    return Model(Design(formula, data, weights))


def in_decimals(method: Callable[..., Value]) -> Callable[..., Value]:
    """Run a Model's method with as many digits as its fit used, and with 0/0 giving NaN."""

    @wraps(method)
    def with_digits(model: "Model", *arguments: Any, **named: Any) -> Value:
        with decimal_digits(model.estimate.digits) as context:
            context.clear_traps()
            return method(model, *arguments, **named)

    return with_digits


def statistic(method: Callable[..., Value]) -> "cached_property[Value]":
    """An attribute that is worked out in Decimals when it is first asked for, and then kept."""
    return cached_property(in_decimals(method))


def rounded(x: Decimal) -> float:
    return float(x) + 0.0 if x.is_finite() else nan  # adding 0.0 turns -0.0 into 0.0


def as_floats(values: list[Decimal]) -> list[float]:
    """Each value as a float, or an error if one is too large."""
    numbers = list(map(rounded, values))
    if inf in numbers or -inf in numbers:
        raise TooLargeError
    return numbers


class Model:
    """A fitted formula. Its `design` holds X and y, and its `estimate` holds θ and (XᵀX)⁻¹."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.formula = design.formula.text
        self.response = design.formula.response.label
        self.has_intercept = design.formula.intercept
        self.weights = design.weights_name
        self.plot_axes = design.plot_axes
        self.dates = [name for name, orders in design.orders.items() if orders]

        self.estimate = Estimate(design.X, design.y, design.w, self.has_intercept)
        self.XtX = self.estimate.XtX
        self.Xty = self.estimate.Xty
        self.XtX_inverse = self.estimate.inverse
        self.coefficients = self._by_term(self.estimate.theta.astype(float))

        self.rows = list(design.rows)  # for each residual, the position of its row in the data
        self.n_missing = design.n_missing
        self.n_dropped = design.n_dropped
        m, p = len(self.rows), len(self.coefficients)
        self.n_observations = m
        self.df_residual = m - p  # degrees of freedom
        self.df_model = p - 1 if self.has_intercept else p

    def _by_term(self, values: Iterable[Value]) -> dict[str, Value]:
        return {x.name: value for x, value in zip(self.design.X, values, strict=True)}

    # How sure are we of the coefficients?

    @statistic
    def _s2(self) -> Decimal:
        """s² = RSS / (m - p)"""
        return self.estimate.rss / self.df_residual

    @statistic
    def sigma(self) -> float:
        """s, the estimate of the noise's standard deviation σ."""
        return rounded(self._s2.sqrt())

    @statistic
    def _se(self) -> list[Decimal]:
        """seⱼ = √(s²·(XᵀX)⁻¹ⱼⱼ)"""
        return [(self._s2 * self.XtX_inverse[j, j]).sqrt() for j in range(len(self.XtX))]

    @statistic
    def standard_errors(self) -> dict[str, float]:
        """seⱼ: the standard deviation that θⱼ would have over many samples like this one."""
        return self._by_term(map(rounded, self._se))

    @statistic
    def t_values(self) -> dict[str, float]:
        """tⱼ = θⱼ / seⱼ"""
        pairs = zip(self.estimate.theta, self._se, strict=True)
        return self._by_term(rounded(theta / se) for theta, se in pairs)

    @statistic
    def p_values(self) -> dict[str, float]:
        """P(|T| > |tⱼ|): the chance of so large a t, if the true θⱼ is 0."""
        return self._by_term(t_tails(t, self.df_residual) for t in self.t_values.values())

    @in_decimals
    def confidence_intervals(self, level: float = 0.95) -> dict[str, Interval]:
        """θⱼ ± t·seⱼ"""
        return self._by_term(self._around(self.estimate.theta, self._se, level))

    def _around(self, centres: Iterable[Any], ses: Iterable[Any], level: float) -> list[Interval]:
        """centre ± t·se, where Student's T lies between ±t with probability `level`."""
        t = Decimal(t_critical(level, self.df_residual))
        pairs = zip(centres, ses, strict=True)
        return [(rounded(centre - t * se), rounded(centre + t * se)) for centre, se in pairs]

    @statistic
    def vif(self) -> dict[str, float]:
        """Variance inflation: 1 / (1 - Rⱼ²), where Rⱼ² is from fitting column j to the others.

        That fit has RSSⱼ = 1 / (XᵀX)⁻¹ⱼⱼ, so the VIF is TSSⱼ·(XᵀX)⁻¹ⱼⱼ.
        """
        vif = {}
        first = 1 if self.has_intercept else 0
        for j in range(first, len(self.XtX)):
            tss = self.XtX[j, j]
            if self.has_intercept:
                tss -= self.XtX[0, j] ** 2 / self.XtX[0, 0]  # Σ(x - mean)² = Σx² - (Σx)² / m
            vif[self.design.X[j].name] = rounded(tss * self.XtX_inverse[j, j])
        return vif

    # How good is the fit as a whole?

    @statistic
    def r_squared(self) -> float:
        """R² = 1 - RSS / TSS: the share of y's variation that the terms explain."""
        return rounded(difference(ONE, self.estimate.rss / self.estimate.tss))

    @statistic
    def adjusted_r_squared(self) -> float:
        """1 - s² / (TSS / (m - 1)), where m - 1 becomes m if there is no intercept.

        Any new term raises R², even a useless one. This corrects for that.
        """
        df_total = self.df_model + self.df_residual
        return rounded(difference(ONE, self._s2 / (self.estimate.tss / df_total)))

    @statistic
    def f_statistic(self) -> float:
        """F = ((TSS - RSS) / df_model) / s²: what each term explains, beside the noise."""
        explained = difference(self.estimate.tss, self.estimate.rss)
        return rounded(explained / self.df_model / self._s2)

    @statistic
    def f_p_value(self) -> float:
        """The chance of so large an F, if no term has any effect."""
        return f_tail(self.f_statistic, self.df_model, self.df_residual)

    @statistic
    def log_likelihood(self) -> float:
        """ℓ = -(m/2)(ln(2π·RSS/m) + 1) + ½Σ ln w, at its peak over θ and σ."""
        m, w = self.n_observations, self.design.w
        ln_variance = rounded(SHORT.ln(self.estimate.rss / m))
        ln_unit = log(w.unit.numerator) - log(w.unit.denominator)
        sum_ln_w = fsum(map(log, w.whole)) + m * ln_unit
        return -m / 2 * (log(2 * pi) + ln_variance + 1) + sum_ln_w / 2

    @statistic
    def aic(self) -> float:
        """AIC = 2(p + 1) - 2ℓ. The 1 counts σ, which was estimated too."""
        return 2 * (len(self.coefficients) + 1) - 2 * self.log_likelihood

    @statistic
    def bic(self) -> float:
        """BIC = (p + 1) ln m - 2ℓ"""
        return (len(self.coefficients) + 1) * log(self.n_observations) - 2 * self.log_likelihood

    # What does each row do? Had a row been left out of the fit, its residual would have been
    # r / (1 - h). That gives every "without this row" statistic with no second fit.

    @statistic
    def observed(self) -> list[float]:
        """y: the response, as the formula writes it."""
        return floats(self.design.y)

    @statistic
    def _fitted(self) -> list[Decimal]:
        return self.estimate.predictions(self.design.X)

    @statistic
    def fitted(self) -> list[float]:
        """ŷ = Xθ"""
        return as_floats(self._fitted)

    @statistic
    def _r(self) -> list[Decimal]:
        return list(map(difference, decimals(self.design.y), self._fitted))

    @statistic
    def residuals(self) -> list[float]:
        """r = y - ŷ"""
        return list(map(rounded, self._r))

    @statistic
    def _h(self) -> list[Decimal]:
        """h = w·xᵀ(XᵀX)⁻¹x. It is exactly 1 for a row that the fit must pass through."""
        factors = self.estimate.variance_factors(self.design.X)
        hs = map(mul, decimals(self.design.w), factors)
        return [h if difference(ONE, h) != 0 else ONE for h in hs]

    @statistic
    def leverage(self) -> list[float]:
        """h: how much a row's fitted value moves when its own y moves by 1."""
        return list(map(rounded, self._h))

    def _each_row(self) -> Iterable[tuple[Decimal, Decimal, Decimal]]:
        return zip(self._r, decimals(self.design.w), self._h, strict=True)

    @statistic
    def cooks_distance(self) -> list[float]:
        """D = wr² / (p·s²) · h / (1 - h)²: how far all the ŷ move when the row is left out."""
        p, s2 = len(self.coefficients), self._s2
        return [rounded(w * r**2 / (p * s2) * h / (1 - h) ** 2) for r, w, h in self._each_row()]

    @statistic
    def studentized_residuals(self) -> list[float]:
        """t = r·√(w / (s²·(1 - h))), where this s² comes from a fit to the other rows.

        The other rows have an RSS that is less by wr² / (1 - h), and one degree of freedom fewer.
        """
        values = []
        for r, w, h in self._each_row():
            rss = difference(self.estimate.rss, w * r**2 / (1 - h))
            s2 = rss / (self.df_residual - 1)
            values.append(rounded(r * SHORT.sqrt(w / (s2 * (1 - h)))))
        return values

    @statistic
    def leave_one_out_error(self) -> float:
        """The mean of (r / (1 - h))²: the error of predicting each row from all the others."""
        squares = ((r / (1 - h)) ** 2 for r, _, h in self._each_row())
        return rounded(sum(squares, Decimal(0)) / self.n_observations)

    # What does it say about new rows? A row that lacks a value gets nan.

    @in_decimals
    def predict(self, data: Any) -> list[float]:
        """ŷ = xᵀθ, for each row of `data`."""
        X, rows, m = self.design.new_rows(data)
        predictions = as_floats(self.estimate.predictions(X))
        found = dict(zip(rows, predictions, strict=True))
        return [found.get(i, nan) for i in range(m)]

    @in_decimals
    def intervals(self, data: Any, kind: str, level: float = 0.95) -> list[Interval]:
        """ŷ ± t·se, for the mean of y at x ("confidence") or for one new y ("prediction").

        The mean has se² = s²·xᵀ(XᵀX)⁻¹x. A new y, of weight 1, adds its own noise: s² more.
        """
        if kind not in ("confidence", "prediction"):
            raise InputError(f'kind must be "confidence" or "prediction", not {kind!r}')
        X, rows, m = self.design.new_rows(data)
        noise = self._s2 if kind == "prediction" else 0
        se = (SHORT.sqrt(self._s2 * f + noise) for f in self.estimate.variance_factors(X))
        around = self._around(self.estimate.predictions(X), se, level)
        found = dict(zip(rows, around, strict=True))
        return [found.get(i, (nan, nan)) for i in range(m)]

    # Showing it

    def summary(self) -> str:
        """The usual table."""
        return Report(summary.summary(self))

    __repr__ = summary

    @in_decimals
    def explain(self) -> str:
        """The working, from XᵀX through the row operations to θ."""
        return Report(summary.working(self))

    def plot(self) -> Picture:
        """The fit among its data, for one or two numeric predictors; or else the diagnostics."""
        return figures.fit_among_data(self) or figures.diagnostics(self)

    def plot_diagnostics(self) -> Picture:
        """Residuals against fitted, normal Q-Q, scale-location, and leverage."""
        return figures.diagnostics(self)
