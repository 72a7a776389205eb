"""Lesson 7. What is the best possible prediction, and does least squares find it?

We make a world that we know: x is uniform on [0, 1], and y = 4x² + noise with σ = 0.3.
"""

from collections.abc import Callable
from random import Random
from statistics import fmean

from _course import begin, listed, save

from linalg_lite import Matrix
from regression import cost, design_matrix, normal_equation
from regression.plots import Chart, sheet

begin(__doc__)
random = Random(7)


def sample(m: int) -> tuple[list[float], list[float]]:
    xs = [random.random() for _ in range(m)]
    return xs, [4 * x**2 + random.gauss(0, 0.3) for x in xs]


# For uniform x, E[xᵏ] = 1/(k + 1). For the column (1, x), that gives both expectations.
Exx = Matrix([[6, 3], [3, 2]]) / 6
ExY = Matrix.column([4, 3]) / 3
beta = (Exx.inverse() @ ExY).astype(float)

print("Here y = 4x² + noise, so E[Y given x] = 4x².")
print("\n1. The conditional mean has the least expected squared error: the noise's σ² = 0.09.")
predictors: dict[str, Callable[[float], float]] = {
    "the conditional mean": lambda x: 4 * x**2,
    "that, plus 0.2": lambda x: 4 * x**2 + 0.2,
    "the best line": lambda x: beta[0, 0] + beta[1, 0] * x,
    "the overall mean": lambda x: 4 / 3,
}
fresh = list(zip(*sample(20_000), strict=True))
errors = {name: fmean((y - f(x)) ** 2 for x, y in fresh) for name, f in predictors.items()}
for name, error in errors.items():
    print(f"   {name:22} {error:.3f}")


def local_average(xs: list[float], ys: list[float], at: float) -> float:
    """The mean y of the points near `at`. The window narrows as the data grows."""
    width = 0.5 * len(xs) ** (-1 / 3)
    return fmean(y for x, y in zip(xs, ys, strict=True) if abs(x - at) < width)


print(f"\n2. As m grows, the line tends to E[xxᵀ]⁻¹E[xY] = {listed(beta, 3)}, not to the curve.")
print("   At x = 0.5, where E[Y given x] = 1, only the local average gets there.")
print("        m   θ                  the line   local average")
for m in (30, 300, 3000, 30_000):
    xs, ys = sample(m)
    theta = normal_equation(design_matrix(xs), ys)
    on_line, nearby = theta[0, 0] + theta[1, 0] / 2, local_average(xs, ys, 0.5)
    print(f"   {m:6}   {listed(theta, 3):18} {on_line:8.3f} {nearby:15.3f}")


def powers(xs: list[float], degree: int) -> Matrix:
    return Matrix([[x**k for k in range(degree + 1)] for x in xs])


(train_x, train_y), (test_x, test_y) = sample(15), sample(1000)
print(f"\n3. Polynomials through {len(train_x)} points. Only the training error always falls.")
print("   degree   training       test")
degrees, training, test = range(9), [], []
for degree in degrees:
    fitted = normal_equation(powers(train_x, degree), train_y)
    training.append(2 * cost(powers(train_x, degree), train_y, fitted))
    test.append(2 * cost(powers(test_x, degree), test_y, fitted))
    print(f"   {degree:6} {training[-1]:10.3f} {test[-1]:10.3f}")

grid = [k / 25 for k in range(26)]
limits = Chart("With 30,000 points", "x", "y", 540, 440)
limits.line(grid, [4 * x**2 for x in grid], "E[Y given x]")
limits.line(grid, [theta[0, 0] + theta[1, 0] * x for x in grid], "least squares")
limits.points(grid, [local_average(xs, ys, x) for x in grid], "local average")
curves = Chart(f"With {len(train_x)} points", "degree", "mean squared error", 540, 440)
curves.line(degrees, training, "training").line(degrees, test, "test")
save(sheet([limits, curves]), "prediction_error")
print("Try: train on 150 points. What happens to the gap between the two errors?")
