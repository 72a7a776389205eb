"""Gradient descent: reach the bottom of the bowl by walking downhill.

    θ ← θ - rate · ∇J(θ),    where ∇J = (XᵀXθ - Xᵀy) / m

At heart that is all there is to it:

    for _ in range(steps):
        theta = theta - rate * gradient(X, y, theta)

The rest of this file chooses the rate, makes each step cheap, and decides when to stop.

Columns of very different sizes make the bowl a long, narrow valley. A rate that is safe
across it barely moves along it. So by default we walk in scaled columns, Z = XS, each of
mean 0 and spread 1, where the bowl is far rounder. Zφ = X(Sφ), so θ = Sφ.
"""

from collections.abc import Iterable, Sequence
from decimal import Decimal, localcontext
from functools import cached_property
from math import isclose, isfinite

from linalg_lite import Matrix, ShapeError
from linalg_lite.entries import Number, convert
from linalg_lite.products import dot

from . import checks
from .least_squares import solve
from .precision import WORKING, Problem


class Descent:
    """A walk from θ = 0. `costs` and `path` have an entry for the start and for each step."""

    def __init__(self, S: Matrix, rate: float) -> None:
        self.rate = rate
        self.costs: list[float] = []
        self._S = S
        self._visited: list[Sequence[float]] = []

    @cached_property
    def path(self) -> list[Matrix]:
        return [self._S @ Matrix.column(phi) for phi in self._visited]

    @property
    def theta(self) -> Matrix:
        return self._S @ Matrix.column(self._visited[-1])


class ConvergenceError(ValueError):
    """The walk did not reach the bottom. `path` and `costs` show where it went."""

    def __init__(self, message: str, walk: Descent) -> None:
        super().__init__(message)
        self.costs, self._walk = walk.costs, walk

    @property
    def path(self) -> list[Matrix]:
        return self._walk.path


def gradient_descent(
    X: Matrix,
    y: Matrix | Iterable[Number],
    rate: float | None = None,
    scale: bool = True,
    max_steps: int = 100_000,
) -> Descent:
    """Walk downhill from θ = 0 until the ground is level. The default rate cannot overshoot.

    >>> walk = gradient_descent(Matrix([[1, 1], [1, 2], [1, 3]]), [1, 2, 2])
    >>> walk.theta.T, walk.costs[0]   # J(0) = (1 + 4 + 4) / 6
    ([0.6666666667  0.5], 1.5)
    """
    bowl = Bowl(Problem.of(X, y, exact_if_possible=False), scale)
    rate = bowl.safe_rate if rate is None else float(checks.positive(rate, "rate"))
    walk = Descent(bowl.S, rate)
    phi = [0.0] * len(bowl.b)
    for step in range(int(checks.positive(max_steps, "max_steps")) + 1):
        slope = bowl.gradient(phi)
        height = bowl.cost(phi, slope)
        if not isfinite(height) or height > 1e6 * bowl.start:
            message = f"descent diverged: by step {step} the cost had risen a millionfold."
            raise ConvergenceError(f"{message} Lower the rate to {bowl.safe_rate:.2g}", walk)
        walk._visited.append(phi)
        walk.costs.append(height)
        if bowl.is_level(slope) and bowl.is_bottom(phi):
            return walk
        phi = [p - rate * g for p, g in zip(phi, slope, strict=True)]
    advice = "Raise max_steps, or remove columns that are nearly dependent"
    if not scale:
        advice = "Set scale=True, or raise max_steps"
    if rate != bowl.safe_rate:
        advice += f"; the default rate here is {bowl.safe_rate:.2g}"
    raise ConvergenceError(f"descent had not converged after {max_steps} steps. {advice}", walk)


class Bowl:
    """The cost as a function of φ. With A = ZᵀZ/m and b = Zᵀy/m, a step never rereads X."""

    def __init__(self, problem: Problem, scale: bool) -> None:
        m, outputs = problem.y.shape
        if outputs > 1:
            raise ShapeError(f"descent fits one output at a time, and y has {outputs} columns")
        # The closed form never steers the walk. It refuses dependent columns, tells a level
        # valley from the true bottom, and gives the height of that bottom.
        theta = solve(problem)
        gram, moments = problem.gram(), problem.moments()  # XᵀX and Xᵀy
        with localcontext(WORKING):
            constant = [len(set(column.whole)) == 1 for column in problem.columns]
            S = scaling(gram, m, constant) if scale else Matrix.identity(len(constant))
            yty = sum(y * y for y in problem.outputs[0].decimals())
            self.A = (S.T @ gram @ S / m).astype(float).rows
            self.b = (S.T @ moments / m).astype(float).columns[0]
            self.start = convert(yty / (2 * m), float)
            rss = yty - (theta.T @ moments)[0, 0]  # rᵀr = rᵀy at the bottom, where rᵀX = 0
            self.least = max(0.0, convert(rss / (2 * m), float))
            self.bottom = S.solve(theta).astype(float).columns[0]
        self.S, self.theta = S.astype(float), theta.astype(float).columns[0]
        # A rate of 1/λ cannot overshoot, where λ is A's largest eigenvalue. And A cannot
        # stretch any vector by more than its largest sum of |entries| in a row.
        self.safe_rate = 1 / max(1e-300, *(sum(map(abs, row)) for row in self.A))

    def gradient(self, phi: Sequence[float]) -> list[float]:
        return [dot(row, phi) - b for row, b in zip(self.A, self.b, strict=True)]

    def cost(self, phi: Sequence[float], slope: Sequence[float]) -> float:
        """J(φ) = J(bottom) + ½(φ - bottom)ᵀ∇J, a form in which nothing large cancels."""
        offset = [p - q for p, q in zip(phi, self.bottom, strict=True)]
        return float(self.least + abs(dot(offset, slope)) / 2)  # abs, in case rounding dips below 0

    def is_level(self, slope: Sequence[float]) -> bool:
        """Has the slope all but vanished, beside what it was at the start?"""
        return bool(max(map(abs, slope)) <= 1e-9 * max(map(abs, self.b)))

    def is_bottom(self, phi: Sequence[float]) -> bool:
        """Is every coefficient right to 8 digits, or as near as floats can add it up?"""
        for row, want in zip(self.S.rows, self.theta, strict=True):
            largest_term = max(map(abs, phi)) * max(map(abs, row))
            noise = largest_term * (1e-15 if want else 1e-12)  # a 0 has no digits to get right
            if not isclose(dot(row, phi), want, rel_tol=1e-8, abs_tol=noise):
                return False
        return True


def scaling(gram: Matrix, m: int, constant: Sequence[bool]) -> Matrix:
    """The S for which column j of XS is (xⱼ - mean) / spread.

    The mean is taken away as a multiple of the column of ones. With no such column, it stays.
    """
    p = len(constant)
    S = [[Decimal(0)] * p for _ in range(p)]
    for j in range(p):
        S[j][j] = (m / gram[j, j]).sqrt()
    if any(constant):
        ones = constant.index(True)
        for j in set(range(p)) - {ones}:
            mean = gram[ones, j] / gram[ones, ones]
            S[j][j] = (m / (gram[j, j] - mean * gram[ones, j])).sqrt()  # Σ(x - mean)² below
            S[ones][j] = -mean * S[j][j]
    return Matrix(S)
