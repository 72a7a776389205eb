"""What the page shows about a set of points, from the library's own functions."""

from math import cos, pi, sin, sqrt

from linalg_lite import Matrix
from regression import cost, descend, design_matrix, normal_equation

from .scene import Point, Scene

STEPS = 30  # of gradient descent
CIRCLE = [(cos(k * pi / 32), sin(k * pi / 32)) for k in range(65)]


class Fit:
    """Least squares on a scene that has two different values of x, at least."""

    def __init__(self, scene: Scene) -> None:
        X, y = matrices(scene.points)
        self.m = len(X)
        self.XtX = X.T @ X

        theta = normal_equation(X, y)
        self.best = theta[0], theta[1]
        self.least_cost = cost(X, y, theta)

        walk = descend(X, y, scene.rate, STEPS, start=scene.theta)
        self.path = [(theta[0], theta[1]) for theta in walk.path]
        self.costs = walk.costs

    def ring(self, rise: float) -> list[Point]:
        """The θ whose cost is `rise` above the least. They form an ellipse round the best θ.

        A step d from the best θ raises the cost by dᵀXᵀXd / 2m. Completing the square turns
        that into (u² + v²) / 2, where u = d₀ + mean·d₁ and v = spread·d₁, with the mean and the
        standard deviation of x. So we go round a circle in u and v, and solve for d.
        """
        mean = self.XtX[0, 1] / self.m
        spread = sqrt(self.XtX[1, 1] / self.m - mean**2)
        radius = sqrt(2 * rise)
        intercept, slope = self.best
        ring = []
        for u, v in CIRCLE:
            d1 = radius * v / spread
            d0 = radius * u - mean * d1
            ring.append((intercept + d0, slope + d1))
        return ring

    def rate_limit(self) -> float:
        """Descent diverges at any rate above 2 / (the larger eigenvalue of XᵀX/m)."""
        (a, b), (_, d) = (self.XtX / self.m).rows
        larger = (a + d) / 2 + sqrt(((a - d) / 2) ** 2 + b**2)
        return float(2 / larger)


def matrices(points: list[Point]) -> tuple[Matrix, Matrix]:
    """X and y."""
    xs, ys = zip(*points, strict=True)
    return design_matrix(xs), Matrix.column(ys)


def fit_to(scene: Scene) -> Fit | None:
    """None if no one line is best."""
    different_xs = {x for x, _ in scene.points}
    return Fit(scene) if len(different_xs) >= 2 else None
