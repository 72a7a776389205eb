"""Why squares: under Gaussian noise, the least cost is the greatest likelihood."""

from math import log, pi

from linalg_lite import Matrix
from linalg_lite.kinds import Number

from .checks import Vector, as_matrices, as_positive
from .least_squares import in_one_column


def log_likelihood(X: Matrix, y: Vector, theta: Vector, sigma: Number) -> float:
    """How well θ explains y, if y is Xθ plus Gaussian noise of standard deviation σ.

        ℓ(θ, σ) = -(m/2) ln(2πσ²) - RSS / 2σ²

    RSS is the sum of the squared residuals. θ appears nowhere else, so the most likely θ is
    the one with the least cost. With K outputs there are mK residuals in place of m.

    >>> round(log_likelihood(Matrix([[1]]), [3], [2], sigma=1), 4)   # -ln(2π)/2 - 1/2
    -1.4189
    """
    X, y, theta = as_matrices(X=X, y=y, theta=theta)
    sigma = float(as_positive(sigma, "sigma"))
    z = in_one_column(y - X @ theta) / sigma  # so zᵀz is RSS / σ²
    m = len(z)
    squares: float = (z.T @ z)[0, 0]
    return -m * (log(2 * pi) / 2 + log(sigma)) - squares / 2
