"""Why squares: under Gaussian noise, the least cost is the greatest likelihood."""

from collections.abc import Iterable
from fractions import Fraction
from math import log, pi

from linalg_lite import Matrix
from linalg_lite.entries import Number, convert

from . import checks
from .precision import without_rounding


def log_likelihood(
    X: Matrix, y: Matrix | Iterable[Number], theta: Matrix | Iterable[Number], sigma: Number
) -> float:
    """How well θ explains y, if y is Xθ plus Gaussian noise of standard deviation σ.

        ℓ(θ, σ) = -(m/2) ln(2πσ²) - RSS / 2σ²

    RSS is the sum of the squared errors. θ appears nowhere else, so the most likely θ is
    the one with the least cost. With K outputs there are mK errors in place of m.

    >>> round(log_likelihood(Matrix([[1]]), [3], [2], sigma=1), 4)   # -ln(2π)/2 - 1/2
    -1.4189
    """
    y, sigma = checks.as_matrix(y, "y"), checks.positive(sigma, "sigma")
    m, outputs = y.shape

    @without_rounding
    def misfit(X: Matrix, y: Matrix, theta: Matrix) -> Number:
        rss = sum(error * error for row in (X @ theta - y).rows for error in row)
        return Fraction(rss) / (2 * sigma**2)

    constant = log(2 * pi) / 2 + log(sigma)  # ½ ln(2πσ²), without squaring a tiny σ to 0
    return float(-m * outputs * constant - convert(misfit(X, y, theta), float))
