"""Least squares: the line, plane or hyperplane that passes closest to the data.

    m      the number of observations
    p      the number of coefficients
    X      m×p   the design matrix: a row for each observation, and a first column of ones
    y      m×1   what was observed (m×K, to fit K outputs at once)
    theta  p×1   the coefficients θ; the first, θ₀, is the intercept
    Xθ     m×1   what is predicted

Whole numbers and fractions give exact answers, and anything else gives floats. The first line of
each function turns plain lists into matrices, and checks that their shapes fit.
"""

from linalg_lite import Matrix
from linalg_lite.kinds import Number

from .checks import Vector, as_data, as_features, as_matrices, decimals_as_floats
from .precision.digits import enough_digits, without_noise
from .precision.units import in_original_units, in_whole_units


def design_matrix(*features: Vector) -> Matrix:
    """A column of ones, then the features. The ones make θ₀ a coefficient like any other.

    >>> design_matrix([5, 7], [30, 40])
    [1  5  30]
    [1  7  40]
    """
    columns = as_features(features)
    ones = [1] * len(columns[0])
    return Matrix.from_columns([ones, *columns])


def predict(X: Matrix, theta: Vector) -> Matrix:
    """The predictions Xθ: one for each row of X.

    >>> predict(design_matrix([1, 2, 3]), [1, 2]).T   # 1 + 2x
    [3  5  7]
    """
    X, theta = as_matrices(X=X, theta=theta)
    return X @ theta


def cost(X: Matrix, y: Vector, theta: Vector) -> Number:
    """Half the mean squared error: J(θ) = (Xθ - y)ᵀ(Xθ - y) / 2m.

    The half cancels the 2 that differentiating brings down.

    >>> cost(design_matrix([1, 2, 3]), [1, 2, 2], [0, 1])   # errors 0, 0, 1
    Fraction(1, 6)
    """
    X, y, theta = as_matrices(X=X, y=y, theta=theta)
    m = len(X)
    errors = X @ theta - y
    errors = in_one_column(errors)  # as it already is, unless there are several outputs
    J = errors.T @ errors / (2 * m)  # a 1×1 matrix
    return J[0, 0]


def gradient(X: Matrix, y: Vector, theta: Vector) -> Matrix:
    """The direction in which the cost rises fastest: ∇J = Xᵀ(Xθ - y) / m.

    >>> gradient(design_matrix([1, 2, 3]), [1, 2, 2], [0, 1]).T   # errors 0, 0, 1
    [1/3  1]
    """
    X, y, theta = as_matrices(X=X, y=y, theta=theta)
    m = len(X)
    errors = X @ theta - y
    return X.T @ errors / m


def normal_equation(X: Matrix, y: Vector) -> Matrix:
    """The θ with the least cost. The cost is a bowl, and at its bottom the gradient is zero:

        Xᵀ(Xθ - y) = 0
             XᵀX θ = Xᵀy
                 θ = (XᵀX)⁻¹ Xᵀy

    In plain floats that formula can lose every digit, as lesson 8 shows. So we keep the formula,
    and work it in better numbers: long Decimals or, if X and y are exact, Fractions.

    >>> X, y = design_matrix([1, 2, 3]), Matrix.column([1, 2, 2])
    >>> normal_equation(X, y).T
    [2/3  1/2]
    >>> ((X.T @ X).inverse() @ X.T @ y).T   # the formula alone
    [2/3  1/2]
    """
    X, y = as_data(X, y)

    # Multiplying whole numbers never rounds, so 6.575 rooms becomes 6575 thousandths of a room.
    X, y, units = in_whole_units(X, y)
    XtX = X.T @ X
    Xty = X.T @ y

    # Dividing does round, so we invert in Decimals, which can have as many digits as we like.
    with enough_digits(XtX, units):  # 120 or more. With dependent columns, it raises an error
        XtX, Xty = in_original_units(XtX, Xty, units)  # in the data's own units again
        theta = XtX.inverse() @ Xty
        theta = without_noise(theta, XtX)  # what shows only in the last digits becomes 0
    return decimals_as_floats(theta)


def in_one_column(errors: Matrix) -> Matrix:
    """With K outputs there are K columns of errors. Stack them, so that the cost counts all."""
    if errors.shape[1] == 1:
        return errors
    return Matrix.column([error for row in errors.rows for error in row])
