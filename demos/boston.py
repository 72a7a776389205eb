"""What was a room worth in Boston?"""

from _course import begin_fit, listed, save, say_why_twice, show
from _drawings import boston_chart

from linalg_lite import Matrix
from regression import cost, design_matrix, load_boston, normal_equation

begin_fit(__doc__)
boston = load_boston()
tracts = [i for i, value in enumerate(boston["medv"]) if value <= 50]
rooms = [boston["rm"][i] for i in tracts]
values = [boston["medv"][i] for i in tracts]
print(f"We have {len(tracts)} census tracts, which are small districts, from Boston in 1970.")
print("For each one, x is the mean number of rooms in a home (the column rm),")
print("and y is the median value of a home, in thousands of dollars (the column medv).")

X = design_matrix(rooms)
y = Matrix.column(values)
m, p = X.shape
print(f"\nX is {m}×{p}. It has a row for each tract: a 1 for the intercept, and then x.")
show("XᵀX", X.T @ X)
show("(XᵀX)⁻¹", (X.T @ X).inverse())
show("Xᵀy", X.T @ y)

by_formula = (X.T @ X).inverse() @ X.T @ y
print(f"\nThe formula (X.T @ X).inverse() @ X.T @ y gives {listed(by_formula)}.")

theta = normal_equation(X, y)
print(f"\nAnd normal_equation(X, y) gives\nθ = {listed(theta)}")
say_why_twice()

intercept, slope = theta
print(f"\nThe cost, which is half the mean squared error, is J(θ) = {cost(X, y, theta):.4f}.")
print(f"In tracts with one more room per home, homes were worth about ${1000 * slope:,.0f} more.")

save(boston_chart("Boston home values, 1970", rooms, values, intercept, slope), "boston")
print("\nTry: every value above 50 was recorded as 50. Leave those tracts out, by changing")
print("`<= 50` to `< 50`. Does the slope rise or fall?")
