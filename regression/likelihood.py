"""Why squares: under Gaussian noise, the least cost is the greatest likelihood."""

from math import log, pi

from linalg_lite import Matrix
from linalg_lite.entries import Number

from .checks import as_matrices, as_positive
from .least_squares import Vector


def log_likelihood(X: Matrix, y: Vector, theta: Vector, sigma: Number) -> float:
    """How well θ explains y, if y is Xθ plus Gaussian noise of standard deviation σ.

        ℓ(θ, σ) = -(m/2) ln(2πσ²) - RSS / 2σ²

    RSS is the sum of the squared residuals. θ appears nowhere else, so the most likely θ is
    the one with the least cost. With K outputs there are mK residuals in place of m.

    >>> round(log_likelihood(Matrix([[1]]), [3], [2], sigma=1), 4)   # -ln(2π)/2 - 1/2
    -1.4189
    """
    X, y, theta = as_matrices(X=X, y=y, theta=theta)
    m, K = y.shape
    z = (y - X @ theta) / float(as_positive(sigma, "sigma"))  # so zᵀz is RSS / σ²
    squares = z.T @ z
    return -m * K * (log(2 * pi) / 2 + log(sigma)) - float(sum(squares[k, k] for k in range(K))) / 2
