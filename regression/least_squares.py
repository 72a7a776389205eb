"""Least squares: the line, plane or hyperplane that passes closest to the data.

    m      the number of observations
    p      the number of coefficients
    X      m×p   the design matrix: a row for each observation, and a first column of ones
    y      m×1   what was observed (m×K, to fit K outputs at once)
    theta  p×1   the coefficients θ; the first, θ₀, is the intercept
    Xθ     m×1   what is predicted

Whole numbers and fractions give exact answers, and anything else gives floats.
`as_matrices` turns plain lists into matrices, and checks that their shapes fit.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

from linalg_lite import Matrix, SingularMatrixError
from linalg_lite.entries import Number
from linalg_lite.rounding import decimal_digits

from .checks import as_features, as_matrices, require_solvable
from .precision import digits
from .precision.dependent_columns import dependent_columns
from .precision.units import Column, in_original_units, in_whole_units, rescaled

Vector = Iterable[Number]  # a Matrix, or a plain list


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
    m, K = y.shape
    errors = X @ theta - y
    J = errors.T @ errors / (2 * m)  # 1×1; or K×K, with each output's cost on the diagonal
    return sum(J[k, k] for k in range(K))


def gradient(X: Matrix, y: Vector, theta: Vector) -> Matrix:
    """The direction in which the cost rises fastest: ∇J = Xᵀ(Xθ - y) / m.

    >>> gradient(design_matrix([1, 2, 3]), [1, 2, 2], [0, 1]).T   # errors 0, 0, 1
    [1/3  1]
    """
    X, y, theta = as_matrices(X=X, y=y, theta=theta)
    m = len(X)
    return X.T @ (X @ theta - y) / m


def normal_equation(X: Matrix, y: Vector) -> Matrix:
    """The θ with the least cost. The cost is a bowl, and at its bottom the gradient is zero:

        Xᵀ(Xθ - y) = 0
             XᵀX θ = Xᵀy
                 θ = (XᵀX)⁻¹ Xᵀy

    In plain floats that formula can lose every digit, as lesson 8 shows. So we keep the formula
    and change the numbers: whole numbers for the products, and long Decimals for the inverse.
    The formula is the three lines marked ★, here and in the next function. The rest guards digits.

    >>> normal_equation(design_matrix([1, 2, 3]), [1, 2, 2])
    [2/3]
    [1/2]
    """
    X, y = as_matrices(X=X, y=y, keep_decimals=True)
    exact = {X.kind, y.kind} <= {int, Fraction}
    require_solvable(*X.shape, exact)
    X, x_columns = in_whole_units(X, exact)  # 6.575 rooms becomes 6575 thousandths of a room
    y, y_columns = in_whole_units(y, exact)  # and a value of 21.6 becomes 216 tenths

    XtX, Xty = X.T @ X, X.T @ y  # ★ Products of whole numbers never round.

    kind = Fraction if exact else Decimal  # Making either from a whole number never rounds.
    theta, _, _ = solve_for_theta(XtX.astype(kind), Xty.astype(kind), x_columns)
    with decimal_digits(digits.DIGITS):  # or else Decimals round to whatever the caller has set
        theta = in_original_units(theta, x_columns, y_columns)
    return theta if exact else theta.astype(float)


def solve_for_theta(
    XtX: Matrix, Xty: Matrix, columns: Sequence[Column], precision: int = digits.DIGITS
) -> tuple[Matrix, Matrix, digits.Bounds]:
    """θ, (XᵀX)⁻¹, and bounds on their rounding errors. The models of `fit` use this too.

    Three questions are asked on the way. Did the elimination work? Are the columns really
    independent? `invert` answers those two. And does each coefficient have enough right digits?
    """
    with decimal_digits(precision):
        inverse = invert(XtX, columns)  # ★
        theta = inverse @ Xty  # ★ It is still in the whole units, so Boston's is (-346.7, 0.091).

        bounds = digits.error_bounds(XtX, inverse, theta)
        if digits.is_trusted(theta, bounds):  # as it is for Boston, and for most data
            return theta, inverse, bounds

        # Some coefficient is 0 or nearly so, or some columns nearly copy each other. Run the same
        # formula again with more digits. What is still smaller than its error bound then is 0.
        needed = digits.enough_digits(bounds, XtX, Xty)
        if precision < needed:
            return solve_for_theta(XtX, Xty, columns, needed)
        return digits.zero_noise(theta, bounds), inverse, bounds


def invert(XtX: Matrix, columns: Sequence[Column]) -> Matrix:
    """(XᵀX)⁻¹, or an error that says which columns of X are combinations of each other."""
    with suppress(SingularMatrixError):  # a singular XᵀX skips to the last line
        if XtX.kind is Fraction:  # exact data, which needs no care
            return XtX.inverse()
        # Any other data is in Decimals by now, and we *balance* it. Let D be the diagonal matrix of
        # `scales`. The columns of XD have lengths near 1, and (XᵀX)⁻¹ = D·(D·XᵀX·D)⁻¹·D. Boston's
        # rows (506, 3180025) and (3180025, 20234598247) become (5.06, 3.18) and (3.18, 2.02).
        #
        # This only saves time. `inverse` checks its answer, and takes huge terms for a sign of a
        # nearly singular matrix (test 2 in rounding.py). But unequal lengths make huge terms too:
        # unbalanced, Boston's check would multiply 3180025 by about 0.1. That is under the limit
        # of 10¹⁵. But a column such as log(x), which in whole units is 10¹⁶ times as long as the
        # ones, would fail. After that false alarm, the elimination would start again.
        scales = [1 / length for length in digits.rough_lengths(XtX)]
        balanced = rescaled(XtX, scales, scales)
        inverse = rescaled(balanced.inverse(), scales, scales)  # Gauss-Jordan runs here.
        # Columns that are dependent on paper may look independent, only because of rounding.
        # That shows as a dependence of 1 or more. Boston's columns each have 8e-55.
        if max(digits.dependence(XtX, inverse, columns)) < 1:
            return inverse
    raise dependent_columns(XtX, columns)
