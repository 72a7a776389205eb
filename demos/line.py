"""Can least squares find a line that we already know?"""

from fractions import Fraction

from _course import added, begin_fit, listed, next_in_workbook, save, say_why_twice, show

from linalg_lite import Matrix
from regression import design_matrix, normal_equation, predict
from regression.plots import Chart

begin_fit(__doc__)
intercept, slope = 0, 2
m = 10
xs = [-1 + Fraction(2 * i, m - 1) for i in range(m)]
y = Matrix.column([intercept + slope * x for x in xs])
equation = "y = " + added(intercept, f"{slope}x")
print(f"We take {m} evenly spaced x from -1 to 1, and make {equation}.")
print(f"So the fit should find the coefficients θ = [{intercept}, {slope}].")

X = design_matrix(xs)
print(f"\nX is {m}×2. It has a row for each point: a 1 for the intercept, and then x.")
show("XᵀX", X.T @ X)
show("(XᵀX)⁻¹", (X.T @ X).inverse())
show("Xᵀy", X.T @ y)

by_formula = (X.T @ X).inverse() @ X.T @ y
print("\nThe normal equation is θ = (XᵀX)⁻¹Xᵀy. In Python it is (X.T @ X).inverse() @ X.T @ y.")
print(f"That gives {listed(by_formula)}.")

theta = normal_equation(X, y)
print("\nOur normal_equation(X, y) uses the same formula, and gives")
print(f"θ = {listed(theta)}")
say_why_twice()

chart = Chart(f"{m} points on {equation}", "x", "y")
chart.points(X[:, 1], y, "data")
chart.line(X[:, 1], predict(X, theta), "fit")
save(chart, "line")
print("\nTry: raise every point by 1, by changing `intercept`. Does XᵀX change? Does θ?")
next_in_workbook("add_ones")
