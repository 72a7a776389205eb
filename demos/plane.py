"""Does the same formula fit a plane?"""

from collections.abc import Sequence
from random import Random

from _course import added, begin_fit, listed, save, say_why_twice, show

from linalg_lite import Matrix
from regression import cost, design_matrix, normal_equation, predict
from regression.plots import surface

begin_fit(__doc__)
m = 200
a, b, c = -1, 0.2, -0.5
sigma = 0  # the standard deviation σ of the noise
random = Random(0)
x1 = [random.uniform(-1, 1) for _ in range(m)]
x2 = [random.uniform(-1, 1) for _ in range(m)]
noise = [random.gauss(0, sigma) for _ in range(m)]
y = Matrix.column([a + b * x1[i] + c * x2[i] + noise[i] for i in range(m)])
equation = "y = " + added(a, f"{b}·x₁", f"{c}·x₂")
print(f"We take {m} random points, with x₁ and x₂ between -1 and 1.")
print(f"Then {equation}, plus random noise of standard deviation σ = {sigma}.")

X = design_matrix(x1, x2)
print(f"\nX is {m}×{X.shape[1]}. Each row is 1, x₁, x₂: a second feature only adds a column.")
show("XᵀX", X.T @ X)
show("(XᵀX)⁻¹", (X.T @ X).inverse())
show("Xᵀy", X.T @ y)

by_formula = (X.T @ X).inverse() @ X.T @ y
print(f"\nThe formula (X.T @ X).inverse() @ X.T @ y gives {listed(by_formula)}.")

theta = normal_equation(X, y)
print(f"\nAnd normal_equation(X, y) gives\nθ = {listed(theta)}")
say_why_twice()
print(f"\nThe cost, which is half the mean squared error, is J(θ) = {cost(X, y, theta):.4f}.")
print(f"From the noise we expect about σ²/2 = {sigma**2 / 2:g}.")


def heights(x1: Sequence[float], x2: Sequence[float]) -> list[float]:
    """The fitted plane's y, above each point (x₁, x₂)."""
    return list(predict(design_matrix(x1, x2), theta))


picture = surface(f"{m} points and their plane", ("x₁", "x₂", "y"), (x1, x2, list(y)), heights)
save(picture, "plane")
print("\nTry: set `sigma` to 0.1. Does θ move by as much as 0.1?")
