"""Does the same formula fit a plane?"""

from collections.abc import Sequence
from random import Random

from _course import begin, fit_aloud, save

from regression import design_matrix, predict
from regression.plots import surface

begin(__doc__)
print("200 random points in [-1, 1]², with y = 0.2·x₁ - 0.5·x₂ - 1. X gains one more column.")

random = Random(0)
x1 = [random.uniform(-1, 1) for _ in range(200)]
x2 = [random.uniform(-1, 1) for _ in range(200)]
y = [0.2 * a - 0.5 * b - 1 for a, b in zip(x1, x2, strict=True)]
theta = fit_aloud(design_matrix(x1, x2), y)
print("(With no noise, all the cost comes from rounding y to floats.)")


def heights(a: Sequence[float], b: Sequence[float]) -> Sequence[float]:
    return predict(design_matrix(a, b), theta).columns[0]


save(surface("y = 0.2·x₁ − 0.5·x₂ − 1", ("x₁", "x₂", "y"), (x1, x2, y), heights), "plane")
print("Try: add random.gauss(0, 0.1) to each y. How far does θ move?")
