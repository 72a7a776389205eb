"""Lesson 1. What does the normal equation do, one step at a time?"""

from _course import added, begin, exact, next_in_workbook, save, show
from _drawings import squares

from linalg_lite import Matrix
from regression import cost, design_matrix
from regression.plots import sheet

begin(__doc__)
points = [(1, 1), (2, 2), (3, 2)]
print(f"We fit a line to the points {points}, in exact fractions. Follow on paper.")
print("X has a row (1, x) for each point, so the rows of its transpose Xᵀ are the ones and the x.")

xs = exact(x for x, _ in points)
ys = exact(y for _, y in points)
X = design_matrix(xs)
y = Matrix.column(ys)


def times(a: float, b: float) -> str:
    return f"{a}·({b})" if b < 0 else f"{a}·{b}"


def multiply(name: str, A: Matrix, B: Matrix) -> Matrix:
    """Print A @ B with each entry written out as a row times a column."""
    product = A @ B
    print(f"\n{name}:")
    for i, row in enumerate(A.rows):
        sums = []
        for j, column in enumerate(B.columns):
            terms = map(times, row, column)
            sums.append(f"{added(*terms)} = {product[i, j]}")
        print("   ", "      ".join(sums))
    return product


show("Xᵀ", X.T)
XtX = multiply("XᵀX", X.T, X)
Xty = multiply("Xᵀy", X.T, y)

print("\nTo invert XᵀX, write the identity I beside it. Use row operations to turn the left half")
print("into I, and the right half becomes the inverse. R1 and R2 are the first and second rows.")
for step in XtX.inverse_steps():
    print(step)

theta = multiply("θ = (XᵀX)⁻¹ Xᵀy", XtX.inverse(), Xty)
predictions = multiply("The predictions ŷ = Xθ", X, theta)
residuals = y - predictions
J = cost(X, y, theta)
line = added(theta[0], f"{theta[1]}·x")
print(f"\nThe line is ŷ = {line}. Its residuals, r = y - ŷ, are {residuals.T}.")
print(f"Its cost is the sum of their squares over 2m, where m = {len(X)} points. That is J = {J}.")
print("The picture draws each square. No other line has less area in its squares.")

mean = sum(ys) / len(ys)
flat = Matrix.column([mean] * len(ys))
before = squares("A flat line at the mean of y", xs, y, flat)
after = squares("The line of least squares", xs, y, predictions)
save(sheet([before, after]), "squares")
print("\nTry: put the last point at (3, 3). Guess θ and the cost before you run it.")
next_in_workbook("dot, transpose, matmul and inverse")
