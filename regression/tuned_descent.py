"""Gradient descent that works on real data with no tuning. It adds three things to `descend`.

1. Scaling. Columns of very different sizes make the bowl a long, narrow valley, and a rate
   that is safe across it barely moves along it. So by default we walk in scaled columns,
   Z = XS, each with mean 0 and standard deviation 1. With one feature the bowl is then
   perfectly round, and one step arrives. As Zθ = X(Sθ), the caller's coefficients are Sθ.
2. Cheap steps. With A = ZᵀZ/m and b = Zᵀy/m, the gradient is Aθ - b, so no step reads X again.
   They are long Decimals, because floats would lose a small step beside a large θ.
3. A rule for when to stop. In a flat valley the gradient is small far from the bottom, so we
   look at the distance that is left, A⁻¹∇J. No step uses that inverse.
"""

from collections.abc import Sequence
from decimal import Decimal

from linalg_lite import InputError, Matrix, ShapeError
from linalg_lite.kinds import Number, decimal_digits
from linalg_lite.matrix import dot

from .checks import Vector, as_count, as_data, as_positive
from .descent import ConvergenceError, Walk
from .precision.columns import Column, sum_of_products
from .precision.digits import SHORT, enough_digits
from .precision.units import in_original_units, in_whole_units

DIGITS = 76  # in each step: enough for a coefficient whose term is only 1e-30 of y
PATIENCE = 5000  # after this many steps, we look ahead to see whether the walk can arrive in time


def gradient_descent(
    X: Matrix, y: Vector, rate: Number = None, scale: bool = True, max_steps: int = 100_000
) -> Walk:
    """Walk downhill from θ = 0 until θ has 8 correct digits. The default rate cannot overshoot.

    >>> walk = gradient_descent(Matrix([[1, 1], [1, 2], [1, 3]]), [1, 2, 2])
    >>> walk.theta.T, walk.costs[0]   # J(0) = (1 + 4 + 4) / 6
    ([0.6666666667  0.5], 1.5)
    """
    if scale not in (True, False):
        advice = "For a set number of steps, write descend(X, y, rate, steps)"
        raise InputError(f"scale must be True or False, not {scale!r}. {advice}")
    max_steps = as_count(max_steps, "max_steps")
    problem = ScaledProblem(X, y, scale)

    path: list[Matrix] = []
    costs: list[float] = []
    with decimal_digits(DIGITS):
        rate = problem.safe_rate if rate is None else Decimal(float(as_positive(rate, "rate")))
        theta = 0 * problem.b
        for step in range(max_steps + 1):
            gradient = problem.A @ theta - problem.b
            J = problem.cost(theta, gradient)
            if 10**6 * problem.first_cost < J:
                message = f"descent diverged: by step {step} the cost had risen a millionfold"
                advice = f"Lower the rate to {float(problem.safe_rate):.2g}"
                raise ConvergenceError(f"{message}. {advice}", path, costs)

            coefficients = problem.S @ theta if scale else theta
            path.append(coefficients.astype(float))
            costs.append(float(J))
            if problem.has_arrived(coefficients, gradient):
                return Walk(path[-1], path, costs, float(rate))
            if step == PATIENCE and not problem.will_arrive(theta, rate, max_steps - step):
                break
            theta = theta - rate * gradient

    message = f"descent had not converged after {step} steps"
    if step < max_steps:
        message += f", and would not within {max_steps}"
    advice = remedy(costs, rate, problem.safe_rate, scale)
    raise ConvergenceError(f"{message}. {advice}", path, costs)


class ScaledProblem:
    """All that the walk needs of X and y. Its own θ are those of the scaled columns Z = XS."""

    def __init__(self, X: Matrix, y: Vector, scale: bool) -> None:
        X, y = as_data(X, y)
        if y.shape[1] > 1:
            raise ShapeError(f"descent fits one output at a time, and y has {y.shape[1]} columns")
        m, p = X.shape
        X, y, units = in_whole_units(X, y, keep_exact=False)
        XtX = X.T @ X
        Xty = X.T @ y

        with enough_digits(XtX, units):
            XtX, Xty = in_original_units(XtX, Xty, units)
            S = scaling(XtX, m, constant_column(units.X)) if scale else Matrix.identity(p)
            self.S = S
            self.A = S.T @ XtX @ S / m
            self.b = S.T @ Xty / m
            self.S_A_inverse = S @ self.A.inverse()

            yty = sum_of_products(units.y[0], units.y[0])
            self.first_cost = yty / (2 * m)
            # A coefficient of 0 has no digits to get right, so its term may be off by 1e-30 of y.
            self.negligible = [SHORT.sqrt(yty / XtX[j, j]) / 10**30 for j in range(p)]

        # A rate of 1/λ cannot overshoot, where λ is A's largest eigenvalue. And no eigenvalue
        # exceeds the largest sum of |entries| in a row.
        with decimal_digits(DIGITS):
            self.safe_rate = 1 / max(sum(map(abs, row)) for row in self.A.rows)

    def cost(self, theta: Matrix, gradient: Matrix) -> Number:
        """J(θ) = J(0) - θᵀb + ½θᵀAθ, where Aθ = ∇J + b."""
        J = self.first_cost + (dot(theta, gradient) - dot(theta, self.b)) / 2
        return max(J, 0)

    def has_arrived(self, coefficients: Matrix, gradient: Matrix) -> bool:
        """We promise 8 correct digits, and ask for 9."""
        for j, row in enumerate(self.S_A_inverse.rows):
            distance_left = dot(row, gradient)
            if abs(distance_left) > abs(coefficients[j]) / 10**9 + self.negligible[j]:
                return False
        return True

    def will_arrive(self, theta: Matrix, rate: Number, steps: int) -> bool:
        """Each step multiplies the gradient by I - rate·A, so a power of that foretells the end."""
        gradient = self.A @ theta - self.b
        one_step = Matrix.identity(len(theta)) - rate * self.A
        last_gradient = power(one_step, steps) @ gradient
        last_coefficients = self.S @ theta + self.S_A_inverse @ (last_gradient - gradient)
        return self.has_arrived(last_coefficients, last_gradient)


def constant_column(columns: Sequence[Column]) -> int | None:
    """Where the column of ones is, or a column of any other constant."""
    for j, column in enumerate(columns):
        if len(set(column.whole)) == 1:
            return j
    return None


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


def power(A: Matrix, n: int) -> Matrix:
    """Aⁿ, by repeated squaring."""
    if n == 0:
        return Matrix.identity(len(A))
    half = power(A, n // 2)
    square = half @ half
    return square @ A if n % 2 == 1 else square


def remedy(costs: list[float], rate: Number, safe_rate: Number, scale: bool) -> str:
    """What to change, when a walk has run out of steps."""
    if costs[-1] >= costs[0] and rate > safe_rate:
        advice = "The cost is no lower than at the start, so lower the rate"
    elif scale:
        advice = "Raise max_steps. If columns are nearly alike, as a year and its square are, "
        advice += "centre x (subtract its mean) before taking powers"
    else:
        advice = "Raise max_steps, or set scale=True"
    if rate != safe_rate:
        advice += f". The default rate here is {float(safe_rate):.2g}"
    return advice
