"""Least squares: the line, plane or hyperplane that passes closest to the data.

    m      the number of observations
    p      the number of coefficients
    X      m×p   the design matrix: a row for each observation, and a first column of ones
    y      m×1   what was observed (m×K, to fit K outputs at once)
    theta  p×1   the coefficients θ; the first, θ₀, is the intercept
    Xθ     m×1   what is predicted

Whole numbers and fractions give exact answers. Anything else gives floats, rounded once,
at the end. `@without_rounding` sees to that, and turns plain lists into matrices.
"""

from collections.abc import Iterable

from linalg_lite import Matrix
from linalg_lite.entries import Number

from . import checks
from .precision import Problem, without_rounding


def design_matrix(*features: Iterable[Number]) -> Matrix:
    """A column of ones, then the features. The ones make θ₀ a coefficient like any other.

    >>> design_matrix([5, 7], [30, 40])
    [1  5  30]
    [1  7  40]
    """
    columns = checks.features(features)
    ones = [1] * len(columns[0])
    return Matrix.from_columns([ones, *columns])


@without_rounding
def predict(X: Matrix, theta: Matrix) -> Matrix:
    """The hypothesis h = Xθ: one prediction for each row of X.

    >>> predict(design_matrix([1, 2, 3]), [1, 2]).T   # 1 + 2x
    [3  5  7]
    """
    return X @ theta


@without_rounding
def cost(X: Matrix, y: Matrix, theta: Matrix) -> Number:
    """Half the mean squared error: J(θ) = (Xθ - y)ᵀ(Xθ - y) / 2m.

    The half cancels the 2 that differentiating brings down.

    >>> cost(design_matrix([1, 2, 3]), [1, 2, 2], [0, 1])   # errors 0, 0, 1
    Fraction(1, 6)
    """
    m, outputs = y.shape
    errors = X @ theta - y
    J = errors.T @ errors / (2 * m)  # 1×1; or K×K, with each output's cost on the diagonal
    return sum(J[k, k] for k in range(outputs))


@without_rounding
def gradient(X: Matrix, y: Matrix, theta: Matrix) -> Matrix:
    """The direction in which the cost rises fastest: ∇J = Xᵀ(Xθ - y) / m.

    >>> gradient(design_matrix([1, 2, 3]), [1, 2, 2], [0, 1]).T   # errors 0, 0, 1
    [1/3  1]
    """
    m = X.shape[0]
    return X.T @ (X @ theta - y) / m


def normal_equation(X: Matrix, y: Matrix | Iterable[Number]) -> Matrix:
    """The θ with the least cost: θ = (XᵀX)⁻¹Xᵀy.

    >>> normal_equation(design_matrix([1, 2, 3]), [1, 2, 2])
    [2/3]
    [1/2]
    """
    problem = Problem.of(X, y)
    theta = solve(problem)
    return theta if problem.exact else theta.astype(float)


def solve(problem: Problem) -> Matrix:
    """θ, before it is rounded. Every fit in this package comes through here.

    The cost is a bowl, and at the bottom of a bowl the gradient is zero:

        Xᵀ(Xθ - y) = 0
             XᵀX θ = Xᵀy
                 θ = (XᵀX)⁻¹ Xᵀy

    In floats that formula can lose every digit. So the problem holds X and y in units
    that make them whole numbers (6.575 rooms is 6575 thousandths), which never round.
    Only the inverse rounds: for float data it is taken to 76 digits, and refining θ
    removes what error that leaves. precision.py has the details.
    """
    X, y = problem.X, problem.y
    with problem.extra_digits():
        theta = (X.T @ X).inverse() @ (X.T @ y)
        return problem.in_original_units(problem.refined(theta))
