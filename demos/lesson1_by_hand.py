"""Lesson 1. What does the normal equation do, one step at a time?"""

from _course import added, begin, exact, next_in_workbook, save
from _drawings import squares
from _working import beside, row_operations, sum_of_products

from linalg_lite import Matrix
from regression import cost, design_matrix
from regression.plots import sheet

begin(__doc__)
points = [(1, 1), (2, 2), (3, 2)]
print(f"We fit a line ŷ = θ₀ + θ₁·x to the points {points}. Follow on paper, in fractions.")
print("ŷ is the y that it predicts. We seek θ (theta), which is the intercept θ₀ and slope θ₁,")
print("with the least sum of squares of y - ŷ. The normal equation gives it: θ = (XᵀX)⁻¹ Xᵀy.")
print("X has a row (1, x) for each point. Its transpose Xᵀ has the columns of X as its rows.")

xs = exact(x for x, _ in points)
ys = exact(y for _, y in points)
X = design_matrix(xs)
y = Matrix.column(ys)
print(beside("    X = ", str(X), "    y = ", str(y), "    Xᵀ = ", str(X.T)))


def multiply(name: str, A: Matrix, B: Matrix) -> Matrix:
    """Print A @ B with each entry written out as a row times a column."""
    product = A @ B
    print(f"{name}:")
    for i, row in enumerate(A.rows):
        sums = []
        for j, column in enumerate(B.columns):
            sums.append(f"{sum_of_products(row, column)} = {product[i, j]}")
        print("   ", "      ".join(sums))
    return product


print("\nIn a product AB, the entry in row i and column j is row i of A times column j of B:")
print("multiply their entries in pairs, and add.")
XtX = multiply("XᵀX", X.T, X)
Xty = multiply("Xᵀy", X.T, y)

print("\nThe inverse (XᵀX)⁻¹ undoes XᵀX: their product is the identity I, the 1 of matrices.")
print("Write I beside XᵀX. The steps on rows R1 and R2 that turn the left half into I")
print('undo XᵀX, so they turn the right half into the inverse. ← means "becomes".')
start = Matrix.from_columns([*XtX.columns, *Matrix.identity(2).columns])
print(row_operations(["start with [XᵀX | I]"], start.rows))
steps = XtX.inverse_steps()
for step in steps:
    print(row_operations([step.operation], step.matrix.rows))
inverse = steps[-1].matrix[:, 2:]  # the right half, at the end

theta = multiply("θ = (XᵀX)⁻¹ Xᵀy", inverse, Xty)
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
