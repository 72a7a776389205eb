"""Gradient descent: reach the bottom of the bowl by walking downhill.

    θ ← θ - rate · ∇J(θ),    where ∇J = (XᵀXθ - Xᵀy) / m

Columns of very different sizes make the bowl a long, narrow valley. A rate that is safe
across it barely moves along it. So by default we walk in scaled columns, Z = XS, each of
mean 0 and spread 1, where the bowl is far rounder. As Zθ = X(Sθ), the coefficients of the
caller's own columns are Sθ.

The walk is in long Decimals. In floats, a step too small to change a large θ would be lost.
"""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from linalg_lite import InputError, Matrix, ShapeError
from linalg_lite.entries import Number
from linalg_lite.matrix import dot
from linalg_lite.rounding import decimal_digits

from .checks import as_matrices, as_positive, require_solvable
from .least_squares import Vector, invert
from .precision.digits import DIGITS
from .precision.units import in_whole_units, rescaled


class Descent(NamedTuple):
    """A walk from θ = 0. `path` and `costs` have an entry for the start and for each step."""

    theta: Matrix
    path: list[Matrix]
    costs: list[float]
    rate: float

    def __repr__(self) -> str:
        return f"θ = {self.theta.T} after {len(self.path) - 1} steps"


class ConvergenceError(InputError):
    """The walk did not reach the bottom. `path` and `costs` show where it went."""

    def __init__(self, message: str, path: Sequence[Matrix] = (), costs: Sequence[float] = ()):
        super().__init__(message)
        self.path, self.costs = list(path), list(costs)


def gradient_descent(
    X: Matrix, y: Vector, rate: Number = None, scale: bool = True, max_steps: int = 100_000
) -> Descent:
    """Walk downhill from θ = 0 until the ground is level. The default rate cannot overshoot.

    >>> walk = gradient_descent(Matrix([[1, 1], [1, 2], [1, 3]]), [1, 2, 2])
    >>> walk.theta.T, walk.costs[0]   # J(0) = (1 + 4 + 4) / 6
    ([0.6666666667  0.5], 1.5)
    """
    X, y = as_matrices(X=X, y=y, keep_decimals=True)
    path: list[Matrix] = []
    costs: list[float] = []
    with decimal_digits(DIGITS):
        bowl = Bowl(X, y, scale)
        rate = bowl.safe_rate if rate is None else Decimal(float(as_positive(rate, "rate")))
        theta = 0 * bowl.b
        for step in range(int(as_positive(max_steps, "max_steps")) + 1):
            gradient = bowl.A @ theta - bowl.b
            J = bowl.cost(theta, gradient)
            if 10**6 * bowl.start < J:
                message = f"descent diverged: by step {step} the cost had risen a millionfold"
                advice = f"Lower the rate to {float(bowl.safe_rate):.2g}"
                raise ConvergenceError(f"{message}. {advice}", path, costs)
            path.append((bowl.S @ theta).astype(float))
            costs.append(float(J))
            if bowl.is_level(gradient, path[-1]):
                return Descent(path[-1], path, costs, float(rate))
            theta = theta - rate * gradient

    advice = "Raise max_steps. If columns are nearly alike, as a year and its square are, centre x"
    advice += " (subtract its mean) before taking powers" if scale else ", or set scale=True"
    if rate != bowl.safe_rate:
        advice += f". The default rate here is {float(bowl.safe_rate):.2g}"
    message = f"descent had not converged after {max_steps} steps"
    raise ConvergenceError(f"{message}. {advice}", path, costs)


class Bowl:
    """The cost, in the columns Z = XS. With A = ZᵀZ/m and b = Zᵀy/m, a step never rereads X."""

    def __init__(self, X: Matrix, y: Matrix, scale: bool) -> None:
        m, p = X.shape
        if y.shape[1] > 1:
            raise ShapeError(f"descent fits one output at a time, and y has {y.shape[1]} columns")
        require_solvable(m, p)
        (X, columns), (y, (output,)) = in_whole_units(X), in_whole_units(y)
        XtX, Xty = (X.T @ X).astype(Decimal), (X.T @ y).astype(Decimal)
        inverse = invert(XtX, columns)  # This refuses dependent columns. It gives us no θ.
        units = [column.unit for column in columns]
        XtX, Xty = rescaled(XtX, units, units), rescaled(Xty, units, [output.unit])
        inverse = rescaled(inverse, [m / unit for unit in units], [1 / unit for unit in units])

        ones = next((j for j, c in enumerate(columns) if len(set(c.whole)) == 1), None)
        self.S = S = scaling(XtX, m, ones) if scale else Matrix.identity(p).astype(Decimal)
        self.A, self.b = S.T @ XtX @ S / m, S.T @ Xty / m
        # A rate of 1/λ cannot overshoot, where λ is A's largest eigenvalue. And no eigenvalue
        # exceeds the largest sum of |entries| in a row.
        self.safe_rate = 1 / max(sum(map(abs, row)) for row in self.A.rows)

        yty, total = dot(output.whole, output.whole), sum(output.whole)
        unit = Decimal(output.unit.numerator) / output.unit.denominator
        self.start = yty * unit**2 / (2 * m)  # J(0)
        self.spread = Decimal(m * yty - total**2 or m * yty).sqrt() * unit / m  # of y, or its size
        # How far each coefficient can move while the predictions move by only 1: its slack.
        self.slack = [inverse[j, j].sqrt() for j in range(p)]
        centred = ones if scale else None  # the other columns of Z are at right angles to this
        self.slack_in_Z = [1 if j == centred else self.slack[j] / S[j, j] for j in range(p)]

    def cost(self, theta: Matrix, gradient: Matrix) -> Decimal:
        """J(θ) = J(0) - θᵀb + ½θᵀAθ, where Aθ = ∇J + b."""
        return max(Decimal(0), self.start + (dot(theta, gradient) - dot(theta, self.b)) / 2)

    def is_level(self, gradient: Matrix, coefficients: Matrix) -> bool:
        """Is the gradient so small that every coefficient has 9 correct digits?

        In a long, flat valley the gradient is small far from the bottom, so each of its entries
        is weighed by that coefficient's slack. The sum limits how far off the predictions are.
        """
        miss = dot(self.slack_in_Z, map(abs, gradient))
        if miss <= self.spread / 10**25:  # a coefficient of 0 has no digits to get right
            return True
        pairs = zip(self.slack, coefficients, strict=True)
        return all(slack * miss * 10**9 <= abs(Decimal(value)) for slack, value in pairs)


def scaling(XtX: Matrix, m: int, ones: int | None) -> Matrix:
    """The S for which column j of XS is (xⱼ - mean) / spread.

    The mean is taken away as a multiple of column `ones`. With no constant column, it stays.
    """
    S = Matrix.identity(len(XtX)).astype(Decimal).tolist()
    for j in range(len(XtX)):
        squares = XtX[j, j]
        if ones is not None and j != ones:
            mean = XtX[ones, j] / XtX[ones, ones]
            squares -= mean * XtX[ones, j]  # Σ(x - mean)² = Σx² - mean·Σx
            S[ones][j] = -mean * (m / squares).sqrt()
        S[j][j] = (m / squares).sqrt()
    return Matrix(S)
