"""Gradient descent: reach the bottom of the bowl by walking downhill.

    θ ← θ - rate · ∇J(θ),    where ∇J = (XᵀXθ - Xᵀy) / m

At heart that is all there is to it, and lesson 3 runs just this:

    for _ in range(steps):
        theta = theta - rate * gradient(X, y, theta)

This file adds three things, so that it works on real data with no tuning.

1. Scaling. Columns of very different sizes make the bowl a long, narrow valley, and a rate
   that is safe across it barely moves along it. So by default we walk in scaled columns,
   Z = XS, each with mean 0 and standard deviation 1. With one feature the bowl is then
   perfectly round, and one step arrives. As Zθ = X(Sθ), the caller's coefficients are Sθ.
2. Cheap steps. We form XᵀX and Xᵀy once, where `gradient` would read all of X at every step.
   They are long Decimals, because floats would lose a small step beside a large θ.
3. A rule for when to stop, in `is_level`. It needs to know how flat the valley is, which the
   test for dependent columns tells us. That test inverts XᵀX, but it gives no θ.
"""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from linalg_lite import InputError, Matrix, ShapeError
from linalg_lite.entries import Number, convert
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
        return f"θ = {self.theta.T} at step {len(self.path) - 1}"


class ConvergenceError(InputError):
    """The walk did not reach the bottom. `path` and `costs` show where it went."""

    def __init__(self, message: str, path: Sequence[Matrix] = (), costs: Sequence[float] = ()):
        super().__init__(message)
        self.path, self.costs = list(path), list(costs)


def gradient_descent(
    X: Matrix, y: Vector, rate: Number = None, scale: bool = True, max_steps: int = 100_000
) -> Descent:
    """Walk downhill from θ = 0 until the ground is level. The default rate cannot overshoot.

    The steps are taken in the scaled columns. To follow them on paper, set `scale=False`.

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
    if costs[-1] >= costs[0] and rate > bowl.safe_rate:
        advice = "The cost is no lower than at the start, so lower the rate"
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
        inverse = invert(XtX, columns)  # which refuses dependent columns
        units = [column.unit for column in columns]
        XtX, Xty = rescaled(XtX, units, units), rescaled(Xty, units, [output.unit])
        inverse = rescaled(inverse, [1 / unit for unit in units], [1 / unit for unit in units])

        # The index of the column of ones, or of any other constant; None if there is none
        constant = next((j for j, c in enumerate(columns) if len(set(c.whole)) == 1), None)
        self.S = S = scaling(XtX, m, constant) if scale else Matrix.identity(p).astype(Decimal)
        self.A, self.b = S.T @ XtX @ S / m, S.T @ Xty / m
        # A rate of 1/λ cannot overshoot, where λ is A's largest eigenvalue. And no eigenvalue
        # exceeds the largest sum of |entries| in a row.
        self.safe_rate = 1 / max(sum(map(abs, row)) for row in self.A.rows)

        (unit,) = convert([output.unit], Decimal)
        yty = dot(output.whole, output.whole)
        self.start = yty * unit**2 / (2 * m)  # J(0)
        variance = Decimal(m * yty - sum(output.whole) ** 2) * unit**2 / m**2
        self.y_spread = (variance if variance > 0 else 2 * self.start).sqrt()  # or a constant y

        # The flatness along θⱼ is how far θⱼ can move while the predictions move by only 1, if
        # the other coefficients move to make up for it. It is large in a long, flat valley.
        self.flatness = [(m * inverse[j, j]).sqrt() for j in range(p)]
        self.flatness_in_Z = [self.flatness[j] / S[j, j] for j in range(p)]
        if scale and constant is not None:  # no centred column can make up for the intercept
            self.flatness_in_Z[constant] = 1

    def cost(self, theta: Matrix, gradient: Matrix) -> Decimal:
        """J(θ) = J(0) - θᵀb + ½θᵀAθ, where Aθ = ∇J + b."""
        return max(Decimal(0), self.start + (dot(theta, gradient) - dot(theta, self.b)) / 2)

    def is_level(self, gradient: Matrix, coefficients: Matrix) -> bool:
        """Is the gradient small enough? We promise 8 correct digits, and ask for 9.

        A small gradient alone proves nothing: in a flat valley it is small far from the bottom.
        But the predictions are off by at most Σ flatnessⱼ·|∇Jⱼ|, which we call the miss. And
        then each coefficient is off by at most its flatness times that miss.
        """
        miss = dot(self.flatness_in_Z, map(abs, gradient))
        if miss <= self.y_spread / 10**25:  # a coefficient of 0 has no digits to get right
            return True
        pairs = zip(self.flatness, coefficients, strict=True)
        return all(flatness * miss <= abs(Decimal(value)) / 10**9 for flatness, value in pairs)


def scaling(XtX: Matrix, m: int, constant: int | None) -> Matrix:
    """The S for which column j of XS is (xⱼ - mean) / standard deviation.

    The mean is taken away as a multiple of the constant column. With no such column, it stays.
    """
    S = Matrix.identity(len(XtX)).astype(Decimal).tolist()
    for j in range(len(XtX)):
        squares = XtX[j, j]
        if constant is not None and j != constant:
            mean = XtX[constant, j] / XtX[constant, constant]
            squares -= mean * XtX[constant, j]  # Σ(x - mean)² = Σx² - mean·Σx
            S[constant][j] = -mean * (m / squares).sqrt()
        S[j][j] = (m / squares).sqrt()
    return Matrix(S)
