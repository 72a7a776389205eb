"""Does the same formula fit a plane?"""

from collections.abc import Sequence
from random import Random

from _course import begin, listed, save, show

from linalg_lite import Matrix
from regression import cost, design_matrix, normal_equation, predict
from regression.plots import surface

begin(__doc__)
m = 200
sigma = 0  # the standard deviation σ of the noise
random = Random(0)
x1 = [random.uniform(-1, 1) for _ in range(m)]
x2 = [random.uniform(-1, 1) for _ in range(m)]
y = Matrix.column([-1 + 0.2 * x1[i] - 0.5 * x2[i] + random.gauss(0, sigma) for i in range(m)])
print(f"We take {m} random points, with x₁ and x₂ between -1 and 1.")
print(f"Then y = -1 + 0.2·x₁ - 0.5·x₂, plus random noise of standard deviation σ = {sigma}.")

X = design_matrix(x1, x2)
print(f"\nX is {m}×{X.shape[1]}. Each row is 1, x₁, x₂: a second feature only adds a column.")
show("XᵀX", X.T @ X)
show("(XᵀX)⁻¹", (X.T @ X).inverse())
show("Xᵀy", X.T @ y)

in_floats = (X.T @ X).inverse() @ X.T @ y
print(f"\nIn plain floats, (X.T @ X).inverse() @ X.T @ y gives\n{list(in_floats)}")

theta = normal_equation(X, y)
print(f"\nnormal_equation(X, y) keeps more digits as it works, and gives\nθ = {listed(theta)}")
print(f"\nThe cost, which is half the mean squared error, is J(θ) = {cost(X, y, theta):.2g}.")
print(f"From the noise we expect about σ²/2 = {sigma**2 / 2:g}. Rounding adds less than 1e-30.")


def heights(a: Sequence[float], b: Sequence[float]) -> list[float]:
    """The fitted plane's y, above each point (x₁, x₂) = (a, b)."""
    return list(predict(design_matrix(a, b), theta))


save(surface(f"{m} points and their plane", ("x₁", "x₂", "y"), (x1, x2, list(y)), heights), "plane")
print("\nTry: set `sigma` to 0.1. Does θ move by as much as 0.1?")
