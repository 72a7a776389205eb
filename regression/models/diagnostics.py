"""What a fit says row by row: predictions, residuals, and each row's influence.

A row x of weight w has leverage h = w·xᵀ(XᵀX)⁻¹x, the share of its own y in its fitted
value. Had the row been left out, its residual e would have been e / (1 - h). That gives
every "without this row" statistic with no refitting.
"""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal, localcontext
from math import copysign, nan, sqrt
from typing import Any

from ..units import Column
from .arithmetic import negative, plus, times
from .inference import LENIENT, Inference, Value, rounded, statistic
from .rowwise import linear, quadratic

NAN = Decimal("nan")


class Diagnostics(Inference):
    def predict(self, data: Any) -> list[float]:
        """The fitted value for each row of `data`; nan where a value that it needs is missing."""
        return self._for_each_row(data, lambda X: linear(X, self._fit.theta).floats(), nan)

    def intervals(self, data: Any, kind: str, level: float = 0.95) -> list[tuple[float, float]]:
        """Where each row's mean lies ("confidence"), or a new y of weight 1 ("prediction")."""
        if kind not in ("confidence", "prediction"):
            raise ValueError(f'kind must be "confidence" or "prediction", not {kind!r}')
        noise = int(kind == "prediction")

        def around(X: Sequence[Column]) -> list[tuple[float, float]]:
            s, spreads = self._variance.sqrt(), quadratic(X, self._inverse).decimals()
            errors = (s * root(spread + noise) for spread in spreads)
            return self._around(linear(X, self._fit.theta).decimals(), errors, level)

        with localcontext(LENIENT):
            return self._for_each_row(data, around, (nan, nan))

    def _for_each_row(
        self, data: Any, compute: Callable[[list[Column]], Sequence[Value]], missing: Value
    ) -> list[Value]:
        X, rows, m = self._design.new_rows(data)
        values = [missing] * m
        for i, value in zip(rows, compute(X) if rows else (), strict=True):
            values[i] = value
        return values

    @statistic
    def _fitted(self) -> Column:
        return linear(self._design.X, self._fit.theta)

    @statistic
    def _residuals(self) -> Column:
        return plus(self._design.y, negative(self._fitted))

    @statistic
    def _leverage(self) -> Column:
        return times(self._fit.weights, quadratic(self._design.X, self._inverse))

    def _influence(self) -> Iterator[tuple[Decimal, Decimal, Decimal]]:
        """For each row: e; w·e²; and 1 - h, or NaN if the fit must pass through the row."""
        columns = self._residuals, self._leverage, self._fit.weights
        rows = zip(*(column.decimals() for column in columns), strict=True)
        return ((e, w * e * e, 1 - h if 1 - h > self._noise else NAN) for e, h, w in rows)

    @statistic
    def _noise(self) -> Decimal:
        """The most that the working precision's rounding can have added to a leverage."""
        growth = sum(
            self._fit.gram[j, j] * self._inverse[j, j] for j in range(len(self.coefficients))
        )
        return Decimal(growth).scaleb(4 - LENIENT.prec)

    @statistic
    def fitted(self) -> list[float]:
        return self._fitted.floats()

    @statistic
    def residuals(self) -> list[float]:
        """Observed minus fitted."""
        return self._residuals.floats()

    @statistic
    def leverage(self) -> list[float]:
        return self._leverage.floats()

    @statistic
    def cooks_distance(self) -> list[float]:
        """How far all the fitted values move when the row is left out."""
        scale = len(self.coefficients) * self._variance
        return [
            rounded(square * (1 - free) / free**2 / scale) for _, square, free in self._influence()
        ]

    @statistic
    def studentized_residuals(self) -> list[float]:
        """Each residual over its standard error, with σ estimated from the other rows."""
        rss, df, values = self._fit.rss, self.df_residual - 1, []
        for e, square, free in self._influence():
            others = rss * free - square  # (1 - h) times the RSS of the other rows
            exists = df > 0 and rss and others > rss * self._noise
            values.append(copysign(sqrt(square * df / others), e) if exists else nan)
        return values

    @statistic
    def leave_one_out_error(self) -> float:
        """The mean squared error of predicting each row from all the others."""
        squares = ((e / free) ** 2 for e, _, free in self._influence())
        return rounded(sum(squares, Decimal(0)) / self.n_observations)


def root(x: Decimal) -> Decimal:
    """A square root to a float's precision, which is far quicker than to 76 digits."""
    half = x.adjusted() // 2
    return Decimal(sqrt(x.scaleb(-2 * half))).scaleb(half)
