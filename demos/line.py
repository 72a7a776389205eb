"""Can least squares find a line that we already know?"""

from _course import begin, listed, save, show

from linalg_lite import Matrix
from regression import design_matrix, normal_equation, predict
from regression.plots import Chart

begin(__doc__)
intercept, slope = 0, 2
xs = [-1 + 2 * i / 9 for i in range(10)]
y = Matrix.column([intercept + slope * x for x in xs])
print(f"We take {len(xs)} evenly spaced x from -1 to 1, and make y = {intercept} + {slope}x.")
print(f"So the fit should find the coefficients θ = [{intercept}, {slope}].")

X = design_matrix(xs)
m, p = X.shape
print(f"\nX is {m}×{p}. It has a row for each point: a 1 for the intercept, and then x.")
show("XᵀX", X.T @ X)
show("(XᵀX)⁻¹", (X.T @ X).inverse())
show("Xᵀy", X.T @ y)

in_floats = (X.T @ X).inverse() @ X.T @ y
print("\nThe normal equation is θ = (XᵀX)⁻¹Xᵀy. In Python it is (X.T @ X).inverse() @ X.T @ y.")
print(f"In plain floats, with every digit shown, that gives {list(in_floats)}.")

print("\nA float keeps about 16 digits, so each step of the arithmetic may round a little.")
print("That can leave a speck such as 1e-16 (0.0000000000000001) where paper would leave 0.")
print("The numpy notebook that we follow (see docs/lessons.md) fits y = 2x, and for this reason")
print("it prints an intercept of -8.33e-17. The speck depends on the order of the additions,")
print("so ours may be different, or there may be none.")

theta = normal_equation(X, y)
print("\nOur normal_equation(X, y) uses the same formula, but it keeps many more digits.")
print(f"θ = {listed(theta)}")

chart = Chart(f"{m} points on y = {intercept} + {slope}x", "x", "y")
chart.points(xs, y, "data").line(xs, predict(X, theta), "fit")
save(chart, "line")
print("\nTry: raise every point by 1, by changing `intercept`. Does XᵀX change? Does θ?")
