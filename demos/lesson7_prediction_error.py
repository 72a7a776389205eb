"""Lesson 7. What is the best possible prediction, and does least squares find it?"""

from collections.abc import Callable
from random import Random
from statistics import fmean

from _course import begin, listed, save
from _drawings import BLUE, GREEN, RED

from linalg_lite import Matrix
from regression import cost, design_matrix, normal_equation, predict
from regression.plots import Chart, sheet
from regression.plots.svg import INK

begin(__doc__)
random = Random(7)
a = 4
sigma = 0.3
print(f"We invent a world: x is anywhere from 0 to 1, and y = {a}x² + noise with σ = {sigma}.")
print(f"The mean of y at a given x is called the *conditional mean*. Here it is {a}x².")


def truth(x: float) -> float:
    return a * x**2


def sample(m: int) -> tuple[list[float], list[float]]:
    xs = [random.random() for _ in range(m)]
    ys = [truth(x) + random.gauss(0, sigma) for x in xs]
    return xs, ys


# The best line solves the normal equation with the world's means in place of a sample's sums.
# From 0 to 1, the mean of xᵏ is 1/(k + 1). So y has the mean a/3, and xy has the mean a/4.
Exx = Matrix([[1, 1 / 2], [1 / 2, 1 / 3]])
Exy = Matrix.column([a / 3, a / 4])
best_line = Exx.inverse() @ Exy

rules: dict[str, Callable[[float], float]] = {
    "the conditional mean": truth,
    "that, plus 0.2": lambda x: truth(x) + 0.2,
    "the best line": lambda x: best_line[0] + best_line[1] * x,
    "the overall mean": lambda x: a / 3,
}
xs, ys = sample(20_000)
print(f"\n1. Here is the mean squared error of some rules, on {len(xs):,} points.")
print(f"   No rule can expect less than the noise's σ² = {sigma**2:g}. The first has just that.")
errors = {}
for name, rule in rules.items():
    errors[name] = fmean((y - rule(x)) ** 2 for x, y in zip(xs, ys, strict=True))
    print(f"      {name:22} {errors[name]:.3f}")


def local_average(xs: list[float], ys: list[float], at: float) -> float:
    """The mean y of the points near `at`. The window narrows as the data grows."""
    width = 0.5 * len(xs) ** (-1 / 3)
    return fmean(y for x, y in zip(xs, ys, strict=True) if abs(x - at) < width)


print(f"\n2. With more points, a fitted line tends to the best line, θ = {listed(best_line, 3)}.")
print(f"   At x = 0.5 the conditional mean is {truth(0.5):g}, and the line never gets there.")
print("   The average y of the points near x = 0.5 does get there.")
print("        m   θ                  the line   local average")
for m in (30, 300, 3000, 30_000):
    xs, ys = sample(m)
    theta = normal_equation(design_matrix(xs), ys)
    on_line = theta[0] + theta[1] * 0.5
    nearby = local_average(xs, ys, 0.5)
    print(f"   {m:6}   {listed(theta, 3):18} {on_line:8.3f} {nearby:15.3f}")


def powers(xs: list[float], degree: int) -> Matrix:
    """The X of a polynomial: each row is 1, x, x² and so on."""
    return Matrix([[x**k for k in range(degree + 1)] for x in xs])


train_x, train_y = sample(15)
test_x, test_y = sample(1000)
print(f"\n3. We fit polynomials to {len(train_x)} *training* points.")
print(f"   Then we find the mean squared error on those, and on {len(test_x)} new *test* points.")
print("   degree   training       test")
degrees = range(min(9, len(train_x)))  # m points can fix at most m coefficients
fits, training, test = [], [], []
for degree in degrees:
    X = powers(train_x, degree)
    coefficients = normal_equation(X, train_y)
    fits.append(coefficients)
    training.append(2 * cost(X, train_y, coefficients))  # the cost is half the mean squared error
    test.append(2 * cost(powers(test_x, degree), test_y, coefficients))
    print(f"   {degree:6} {training[degree]:10.3f} {test[degree]:10.3f}")
best = test.index(min(test))
print(f"   The training error falls with every degree, but the test error is least at {best}.")
print("   Beyond that, the extra terms follow the noise. This is called *overfitting*.")

grid = [k / 100 for k in range(101)]
true_curve = [truth(x) for x in grid]
limits = Chart(f"With {len(xs):,} points", "x", "y", 540, 440)
limits.line(grid, true_curve, f"{a}x²", INK)
limits.line(grid, predict(design_matrix(grid), theta), "fitted line", RED)
limits.points(grid[::5], [local_average(xs, ys, x) for x in grid[::5]], "local average")

scores = Chart(f"With {len(train_x)} points", "degree", "mean squared error", 540, 440)
scores.line(degrees, training, "training")
scores.line(degrees, test, "test")

curves = Chart(f"Two polynomials fitted to {len(train_x)} points", "x", "y", 1080, 440)
curves.points(train_x, train_y, "training points", BLUE)
curves.line(grid, true_curve, f"{a}x²", INK)
for degree, colour in [(best, GREEN), (degrees[-1], RED)]:
    curves.line(grid, predict(powers(grid, degree), fits[degree]), f"degree {degree}", colour)
save(sheet([limits, scores], [curves]), "prediction_error")
print("\nTry: train on 150 points. What happens to the gap between the two errors?")
