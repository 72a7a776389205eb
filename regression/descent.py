"""Gradient descent: reach the bottom of the bowl by walking downhill.

    θ ← θ - rate · ∇J(θ)

`descend` is that loop, as courses set it. tuned_descent.py has a version that chooses its own rate
and knows when to stop.
"""

from collections.abc import Sequence
from typing import NamedTuple

from linalg_lite import InputError, Matrix
from linalg_lite.errors import TooLargeError
from linalg_lite.kinds import Number

from .checks import Vector, as_count, as_positive, as_start
from .least_squares import cost, gradient


def descend(X: Matrix, y: Vector, rate: Number, steps: int, start: Vector | None = None) -> "Walk":
    """Take exactly this many steps downhill, in floats, from `start` or else from θ = 0.

    >>> X = Matrix([[1, 1], [1, 2], [1, 3]])
    >>> descend(X, [1, 2, 2], rate=0.3, steps=1)   # ∇J(0) = -Xᵀy / m = -(5, 11) / 3
    θ = [0.5  1.1] at step 1
    """
    X, y, theta = as_start(X, y, start)
    rate = as_positive(rate, "rate")
    steps = as_count(steps, "steps")

    path = [theta]
    costs = [cost(X, y, theta)]
    try:
        for _ in range(steps):
            theta = theta - rate * gradient(X, y, theta)
            costs.append(cost(X, y, theta))
            path.append(theta)
    except TooLargeError:
        message = f"descent diverged, and floats overflowed at step {len(path)}"
        raise ConvergenceError(f"{message}: the rate {rate} is too large", path, costs) from None
    return Walk(theta, path, costs, float(rate))


class Walk(NamedTuple):
    """Where a descent went. `path` and `costs` have an entry for the start and for each step."""

    theta: Matrix
    path: list[Matrix]
    costs: list[float]
    rate: float

    def __repr__(self) -> str:
        text = f"θ = {self.theta.T} at step {len(self.path) - 1}"
        lowest, last = min(self.costs), self.costs[-1]
        if last - lowest > 1e-9 * self.costs[0]:  # more than rounding explains
            text += f". The cost climbed from {lowest:.4g} to {last:.4g}, so try a lower rate"
        return text


class ConvergenceError(InputError):
    """The walk did not reach the bottom. `path` and `costs` show where it went."""

    def __init__(self, message: str, path: Sequence[Matrix] = (), costs: Sequence[float] = ()):
        super().__init__(message)
        self.path = list(path)
        self.costs = list(costs)
