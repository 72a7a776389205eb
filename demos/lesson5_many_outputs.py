"""Lesson 5. Is fitting K outputs at once any different from K separate fits?"""

from _course import begin, show

from linalg_lite import Matrix
from regression import cost, design_matrix, normal_equation

begin(__doc__)
X = design_matrix([1, 2, 3, 4], [0, 1, 1, 3])
Y = Matrix([[1, 9], [3, 7], [4, 4], [8, 3]])
print(f"There are K = {Y.shape[1]} outputs. Y is m×K, so θ is p×K: a column for each output.")
show("X", X)
show("Y", Y)

together = normal_equation(X, Y)
apart = [normal_equation(X, y) for y in Y.columns]
show("(XᵀX)⁻¹XᵀY", together)
print()
for k, theta in enumerate(apart):
    print(f"Output {k} fitted alone: θᵀ = {theta.T}")

total = cost(X, Y, together)
parts = [cost(X, y, theta) for y, theta in zip(Y.columns, apart, strict=True)]
print(f"\nThe joint cost is {total}, and the separate costs are {' + '.join(map(str, parts))}.")
print("Each column of θ appears in one of those costs only, so each is minimised alone.")
print("(XᵀX)⁻¹Xᵀ does not involve Y, so fitting together saves work: one inverse serves all.")
print("\nTry: add a third output that is the sum of the other two. What is its θ?")
