"""Lesson 2. Where does the normal equation come from?

docs/mathematics.md has the algebra. Here each step is checked on numbers, in exact fractions.
"""

from collections.abc import Callable
from fractions import Fraction

from _course import begin

from linalg_lite import Matrix
from regression import cost, design_matrix, gradient, normal_equation

begin(__doc__)
X = design_matrix([1, 2, 3, 5], [2, 0, 1, 4])
y = Matrix.column([3, 1, 4, 9])
theta = Matrix.column([1, -1, 2])  # any θ will do
m = X.shape[0]


def slopes(f: Callable[[Matrix], Fraction], at: Matrix) -> Matrix:
    """Finite differences: nudge each coordinate both ways. On a quadratic this is exact."""
    h = Fraction(1, 100)
    nudges = [h * Matrix.column(row) for row in Matrix.identity(at.shape[0]).rows]
    return Matrix.column([(f(at + nudge) - f(at - nudge)) / (2 * h) for nudge in nudges])


print("\n1. The cost is a sum, and also a matrix product.")
z = X @ theta - y
as_sum = Fraction(sum(error**2 for error in z.columns[0]), 2 * m)
as_product = z.T @ z / (2 * m)
print(f"   Σ(hᵢ - yᵢ)² / 2m = {as_sum}      (Xθ - y)ᵀ(Xθ - y) / 2m = {as_product}")

print("\n2. Four identities, with z = Xθ - y, A = XᵀX and b = Xᵀy. Left side, then right side:")
A, b = X.T @ X, X.T @ y
identities = {
    "zᵀz = Σzᵢ²": (z.T @ z, Matrix([[sum(error**2 for error in z.columns[0])]])),
    "θᵀb = bᵀθ": (theta.T @ b, b.T @ theta),
    "∇(bᵀθ) = b": (slopes(lambda t: (b.T @ t)[0, 0], theta), b),
    "∇(θᵀAθ) = 2Aθ": (slopes(lambda t: (t.T @ A @ t)[0, 0], theta), 2 * A @ theta),
}
for name, (left, right) in identities.items():
    print(f"   {name:15} {left.T!s:16} {right.T}")

print("\n3. So 2m·J = θᵀAθ - 2bᵀθ + yᵀy, and its gradient gives ∇J = (XᵀXθ - Xᵀy) / m.")
by_formula = gradient(X, y, theta)
by_nudging = slopes(lambda t: cost(X, y, t), theta)
print(f"   the formula         {by_formula.T}\n   finite differences  {by_nudging.T}")

print("\n4. At the least cost ∇J = 0, so XᵀXθ = Xᵀy, which is Xᵀ(y - Xθ) = 0.")
best = normal_equation(X, y)
residuals = y - X @ best
print(f"   θ = {best.T}\n   r = y - Xθ = {residuals.T}\n   Xᵀr = {(X.T @ residuals).T}")
print("   The residuals are perpendicular, or *normal*, to every column. Hence the name.")

print("\nTry: replace A with a 3×3 matrix that is not symmetric. Which identity fails?")
