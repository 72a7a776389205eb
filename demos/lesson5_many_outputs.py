"""Lesson 5. Is fitting K outputs at once any different from K separate fits?"""

from _course import begin, exact, show

from linalg_lite import Matrix
from regression import cost, design_matrix, normal_equation

begin(__doc__)
X = design_matrix(exact([1, 2, 3, 4]), exact([0, 1, 1, 3]))
first = Matrix.column(exact([1, 3, 4, 8]))
second = Matrix.column(exact([9, 7, 4, 3]))
outputs = [first, second]
Y = Matrix.from_columns(outputs)
m, p = X.shape
K = len(outputs)
print(f"We predict K = {K} outputs from the same features. Each output is a column of Y.")
print(f"X is {m}×{p} and Y is {m}×{K}, so θ is {p}×{K}: it also has a column for each output.")
show("X", X)
show("Y", Y)

together = normal_equation(X, Y)
show("θ = (XᵀX)⁻¹XᵀY", together)

print("\nNow we fit each output alone. Compare these with the columns of θ above.")
costs = []
for k, y in enumerate(outputs):
    theta = normal_equation(X, y)
    costs.append(cost(X, y, theta))
    print(f"   Output {k} has the coefficients {theta.T}, and the cost {costs[k]}.")

total = cost(X, Y, together)
print(f"\nThe cost of the joint fit is {total}. The separate costs add up to {sum(costs)}.")
print("Each column of θ affects the cost of its own output only, so the fits do not interact.")
print("Fitting together still saves work: (XᵀX)⁻¹ does not depend on Y, so we invert only once.")
print("\nTry: put a third output, `first + second`, in the list `outputs`. What is its θ?")
