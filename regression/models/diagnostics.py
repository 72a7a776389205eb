"""What a fit says row by row: predictions, residuals, and each row's influence.

A row x of weight w has leverage h = w·xᵀ(XᵀX)⁻¹x, the share of its own y in its fitted
value. Had the row been left out, its residual e would have been e / (1 - h). That gives
every "without this row" statistic with no refitting.
"""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal, localcontext
from itertools import repeat
from math import copysign, nan, sqrt
from typing import Any

from linalg_lite.entries import converted
from linalg_lite.products import dot

from ..precision import WIDE
from ..units import Column
from .inference import LENIENT, Inference, Value, rounded, statistic

NAN = Decimal("nan")


class Diagnostics(Inference):
    def predict(self, data: Any) -> list[float]:
        """The fitted value for each row of `data`; nan where a value that it needs is missing."""
        return self._for_each_row(data, lambda X: converted(self._predicted(X), float), nan)

    def intervals(self, data: Any, kind: str, level: float = 0.95) -> list[tuple[float, float]]:
        """Where each row's mean lies ("confidence"), or a new y of weight 1 ("prediction")."""
        if kind not in ("confidence", "prediction"):
            raise ValueError(f'kind must be "confidence" or "prediction", not {kind!r}')
        noise, s = int(kind == "prediction"), self._variance.sqrt(LENIENT)

        def around(X: Sequence[Column]) -> list[tuple[float, float]]:
            errors = (s * root(spread + noise) for spread in self._spreads(X))
            return self._around(self._predicted(X), errors, level)

        return self._for_each_row(data, around, (nan, nan))

    def _for_each_row(
        self, data: Any, compute: Callable[[list[Column]], Sequence[Value]], missing: Value
    ) -> list[Value]:
        X, rows, m = self._design.new_rows(data)
        values = [missing] * m
        for i, value in zip(rows, compute(X) if rows else (), strict=True):
            values[i] = value
        return values

    def _predicted(self, X: Sequence[Column]) -> list[Decimal]:
        """Xθ."""
        with localcontext(WIDE):
            return [dot(x, self._fit.theta) for x in decimal_rows(X)]

    def _spreads(self, X: Sequence[Column]) -> list[Decimal]:
        """xᵀ(XᵀX)⁻¹x for each row x. By symmetry, the lower triangle counts twice."""
        with localcontext(LENIENT):
            lower = [[2 * h for h in row[:j]] + [row[j]] for j, row in enumerate(self._inverse)]
            return [
                sum(xj * dot(row, x) for xj, row in zip(x, lower, strict=True) if xj) or Decimal(0)
                for x in decimal_rows(X)
            ]

    @statistic
    def _residuals(self) -> list[Decimal]:
        fitted = self._predicted(self._design.X)
        with localcontext(WIDE):
            ys = list(self._design.y.decimals())
        return [y - h for y, h in zip(ys, fitted, strict=True)]

    @statistic
    def _leverage(self) -> list[Decimal]:
        return [w * s for w, s in zip(self._weights(), self._spreads(self._design.X), strict=False)]

    def _weights(self) -> Iterator[Decimal]:
        weights = self._design.weights
        return iter(weights.decimals()) if weights else repeat(Decimal(1))

    def _influence(self) -> Iterator[tuple[Decimal, Decimal, Decimal]]:
        """For each row: e; w·e²; and 1 - h, or NaN if the fit must pass through the row."""
        for w, e, h in zip(self._weights(), self._residuals, self._leverage, strict=False):
            yield e, w * e * e, 1 - h if 1 - h > self._noise else NAN

    @statistic
    def _noise(self) -> Decimal:
        """The most that the working precision's rounding can have added to a leverage."""
        growth = sum(self._fit.gram[j, j] * row[j] for j, row in enumerate(self._inverse))
        return Decimal(growth).scaleb(4 - LENIENT.prec)

    @statistic
    def fitted(self) -> list[float]:
        return list(converted(self._predicted(self._design.X), float))

    @statistic
    def residuals(self) -> list[float]:
        """Observed minus fitted."""
        return list(converted(self._residuals, float))

    @statistic
    def leverage(self) -> list[float]:
        return list(map(float, self._leverage))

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


def decimal_rows(X: Sequence[Column]) -> Iterator[tuple[Decimal, ...]]:
    return zip(*(column.decimals() for column in X), strict=True)


def root(x: Decimal) -> Decimal:
    """A square root to a float's precision, which is far quicker than to 76 digits."""
    half = x.adjusted() // 2
    return Decimal(sqrt(x.scaleb(-2 * half))).scaleb(half)
