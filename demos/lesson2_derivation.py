"""Lesson 2. Where does the normal equation come from?

docs/mathematics.md has the algebra. Here each step is checked on numbers, in exact fractions.
"""

from collections.abc import Callable
from fractions import Fraction
from math import isclose

from _course import begin, exact, next_in_workbook, save, show
from _drawings import projection

from linalg_lite import Matrix
from regression import cost, design_matrix, gradient, normal_equation

begin(__doc__)
X = design_matrix(exact([-1, 0, 2]))
y = Matrix.column(exact([1, 0, 4]))
theta = Matrix.column(exact([1, -2]))  # any θ will do
m, p = X.shape
print(f"We check each step with x = {X[:, 1].T}, y = {y.T} and a guess θ = {theta.T}.")
print("These are all columns. They are printed as rows to save space.")


def slopes(f: Callable[[Matrix], Fraction], at: Matrix) -> Matrix:
    """Measure the gradient of f: move each entry a little, both ways, and see how f changes."""
    distance = Fraction(1, 100)  # for a quadratic f, any distance gives the exact slope
    measured = []
    for j in range(p):
        nudge = distance * Matrix.identity(p)[:, j]  # moves entry j alone
        rise = f(at + nudge) - f(at - nudge)
        measured.append(rise / (2 * distance))
    return Matrix.column(measured)


def check(claim: str, left: Matrix, right: Matrix) -> None:
    pairs = zip(left, right, strict=True)
    equal = all(isclose(a, b, abs_tol=1e-9) for a, b in pairs)  # an A of floats would round
    verdict = "holds" if equal else "FAILS"
    print(f"   {claim:24} {verdict}:  left side {left.T}, right side {right.T}")


print("\n1. The predictions are ŷ = Xθ, and their errors are z = ŷ - y. The cost J is the sum")
print("   of the squared errors over 2m. That sum is also a matrix product.")
z = X @ theta - y
check("zᵀz = Σzᵢ²", z.T @ z, Matrix.column([sum(error**2 for error in z)]))

A = X.T @ X
b = X.T @ y
print("\n2. We need three more identities: equations that hold for every θ. In the last, A must")
print(f"   be *symmetric*, or equal to Aᵀ. We try them on b = Xᵀy = {b.T}, and on")
show("   A", A)
print("\n   The gradient ∇ lists the slope along each entry of θ. We measure it by nudging θ.")
check("θᵀb = bᵀθ", theta.T @ b, b.T @ theta)
measured = slopes(lambda t: (b.T @ t)[0], at=theta)  # [0] takes the number out of a 1×1 matrix
check("∇(bᵀθ) = b", measured, b)
measured = slopes(lambda t: (t.T @ A @ t)[0], at=theta)
check("∇(θᵀAθ) = 2Aθ", measured, 2 * A @ theta)

print("\n3. A transpose reverses a product, so zᵀ = θᵀXᵀ - yᵀ. Multiplying that by z = Xθ - y")
print("   gives 2m·J = θᵀ(XᵀX)θ - 2(Xᵀy)ᵀθ + yᵀy. docs/mathematics.md has every line.")
print("   With A = XᵀX, the identities give the gradient of each term, and so that of J.")
measured = slopes(lambda t: cost(X, y, t), at=theta)
check("∇J = (XᵀXθ - Xᵀy) / m", measured, gradient(X, y, theta))

print("\n4. Where the cost is least, ∇J = 0. So XᵀXθ = Xᵀy, which is the normal equation.")
best = normal_equation(X, y)
predictions = X @ best
residuals = y - predictions
print(f"   Its solution is θ = {best.T}, with the residuals r = y - ŷ = {residuals.T}.")
check("Xᵀr = 0", X.T @ residuals, Matrix.column([0] * p))
print("   So r is perpendicular, or *normal*, to every column of X. That explains the name.")
print("   In the picture, all the vectors Xθ form a plane, and ŷ is its nearest point to y.")

save(projection(X, y, predictions), "projection")
print("\nTry: set A to Matrix([[1, 2], [0, 3]]), which is not symmetric. Which identity fails?")
next_in_workbook("cost, gradient and normal_equation")
