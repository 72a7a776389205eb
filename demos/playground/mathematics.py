"""What the page shows about a set of points, from the library's own functions."""

from math import atan2, cos, hypot, sin

from _drawings import eigenvalues

from linalg_lite import Matrix
from regression import cost, descend, design_matrix, normal_equation

from .scene import Point, Scene, has_best_line

STEPS = 30  # of gradient descent


class Fit:
    """Least squares on a scene that has two different values of x, at least."""

    def __init__(self, scene: Scene) -> None:
        X, y = matrices(scene.points)
        self.A = X.T @ X / len(X)
        self.steepest, self.flattest = eigenvalues(self.A)  # how sharply the bowl curves

        theta = normal_equation(X, y)
        self.best = theta[0], theta[1]
        self.least_cost = cost(X, y, theta)

        walk = descend(X, y, scene.rate, STEPS, start=scene.theta)
        self.path = [(theta[0], theta[1]) for theta in walk.path]
        self.costs = walk.costs

    def miss(self, rate: float) -> float:
        """How far from the best θ the walk would end at this rate, found without walking.

        Each step multiplies the distance along an eigenvector by 1 - rate · its eigenvalue.
        """
        (a, b), (_, d) = self.A.rows
        angle = atan2(2 * b, a - d) / 2  # of the steepest direction
        d0 = self.path[0][0] - self.best[0]
        d1 = self.path[0][1] - self.best[1]
        steep = d0 * cos(angle) + d1 * sin(angle)
        flat = d1 * cos(angle) - d0 * sin(angle)
        steep *= (1 - rate * self.steepest) ** STEPS
        flat *= (1 - rate * self.flattest) ** STEPS
        return hypot(steep, flat)


def matrices(points: list[Point]) -> tuple[Matrix, Matrix]:
    """X and y."""
    xs, ys = zip(*points, strict=True)
    return design_matrix(xs), Matrix.column(ys)


def fit_to(scene: Scene) -> Fit | None:
    return Fit(scene) if has_best_line(scene.points) else None
