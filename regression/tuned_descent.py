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
from linalg_lite.kinds import Number
from linalg_lite.matrix import dot
from linalg_lite.rounding import decimal_digits

from .checks import Vector, as_count, as_data, as_positive
from .descent import ConvergenceError, Walk
from .precision.columns import Column, sum_of_products
from .precision.digits import digits_needed
from .precision.inflation import DIGITS
from .precision.units import in_original_units, in_whole_units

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
    X, y = as_data(X, y)
    if y.shape[1] > 1:
        raise ShapeError(f"descent fits one output at a time, and y has {y.shape[1]} columns")
    m, p = X.shape

    X, y, units = in_whole_units(X, y, keep_exact=False)
    XtX = X.T @ X
    with decimal_digits(digits_needed(XtX, units)):  # which also refuses dependent columns
        XtX, Xty = in_original_units(XtX, X.T @ y, units)
        yty = sum_of_products(units.y[0], units.y[0])
        S = scaling(XtX, m, constant_column(units.X)) if scale else Matrix.identity(p)
        A = S.T @ XtX @ S / m
        b = S.T @ Xty / m
        S_A_inverse = S @ A.inverse()

    with decimal_digits(DIGITS):
        # A rate of 1/λ cannot overshoot, where λ is A's largest eigenvalue. And no eigenvalue
        # exceeds the largest sum of |entries| in a row.
        safe_rate = 1 / max(sum(map(abs, row)) for row in A.rows)
        rate = safe_rate if rate is None else Decimal(float(as_positive(rate, "rate")))
        # A coefficient of 0 has no digits to get right, so 1e-30 of y is close enough for its term.
        negligible = [(yty / XtX[j, j]).sqrt() / 10**30 for j in range(p)]

        def has_arrived(coefficients: Matrix, gradient: Matrix) -> bool:
            left = S_A_inverse @ gradient
            for distance, value, floor in zip(left, coefficients, negligible, strict=True):
                if abs(distance) > abs(value) / 10**9 + floor:  # we ask for one digit to spare
                    return False
            return True

        path: list[Matrix] = []
        costs: list[float] = []
        first_cost = yty / (2 * m)
        theta = 0 * b
        for step in range(max_steps + 1):
            gradient = A @ theta - b
            J = first_cost + (dot(theta, gradient) - dot(theta, b)) / 2  # J(0) - θᵀb + ½θᵀAθ
            if 10**6 * first_cost < J:
                message = f"descent diverged: by step {step} the cost had risen a millionfold"
                advice = f"Lower the rate to {float(safe_rate):.2g}"
                raise ConvergenceError(f"{message}. {advice}", path, costs)
            coefficients = S @ theta
            path.append(coefficients.astype(float))
            costs.append(max(0.0, float(J)))
            if has_arrived(coefficients, gradient):
                return Walk(path[-1], path, costs, float(rate))

            if step == PATIENCE:
                # Each step multiplies the gradient by I - rate·A, so we can tell how it will end.
                last = power(Matrix.identity(p) - rate * A, max_steps - step) @ gradient
                if not has_arrived(coefficients + S_A_inverse @ (last - gradient), last):
                    break
            theta = theta - rate * gradient

    message = f"descent is short of the bottom after {max_steps} steps"
    if step < max_steps:
        message = f"descent would be short of the bottom after {max_steps} steps, so it gave up"
    raise ConvergenceError(f"{message}. {remedy(costs, rate, safe_rate, scale)}", path, costs)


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
