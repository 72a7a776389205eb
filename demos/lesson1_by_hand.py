"""Lesson 1. What does the normal equation do, one step at a time?"""

from _course import begin, show

from linalg_lite import Matrix
from regression import cost, design_matrix

begin(__doc__)
points = (1, 1), (2, 2), (3, 2)
print(f"We fit the points {', '.join(map(str, points))} in exact fractions. Follow on paper.")

xs, ys = zip(*points, strict=True)
X, y = design_matrix(xs), Matrix.column(ys)


def multiply(name: str, A: Matrix, B: Matrix) -> Matrix:
    """Print A @ B with each entry written out as a row times a column."""
    product = A @ B
    print(f"\n{name}:")
    for i, row in enumerate(A.rows):
        sums = []
        for j, column in enumerate(B.columns):
            terms = " + ".join(f"{a}·{b}" for a, b in zip(row, column, strict=True))
            sums.append(f"{terms.replace('+ -', '- ')} = {product[i, j]}")
        print("   ", "      ".join(sums))
    return product


show("Xᵀ", X.T)
XtX = multiply("XᵀX", X.T, X)
Xty = multiply("Xᵀy", X.T, y)

print("\nTo invert XᵀX, reduce [XᵀX | I] until the left half is I. The right half is the inverse.")
for step in XtX.inverse_steps():
    print(step)

theta = multiply("θ = (XᵀX)⁻¹ Xᵀy", XtX.inverse(), Xty)
fitted = multiply("The predictions Xθ", X, theta)
show("errors (Xθ - y)ᵀ", (fitted - y).T)
J = cost(X, y, theta)
print(f"\nThe line is y = {theta[0, 0]} + {theta[1, 0]}·x. Its cost, Σ errors² / 2m, is {J}.")
print("\nTry: move the last point to (3, 3). Guess θ and the cost before you run it.")
