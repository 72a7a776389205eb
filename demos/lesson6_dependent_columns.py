"""Lesson 6. What if XᵀX has no inverse?"""

from fractions import Fraction
from textwrap import fill, indent

from _course import added, begin, exact, listed, show

from linalg_lite import Matrix
from regression import DependentColumnsError, cost, design_matrix, gradient, normal_equation

begin(__doc__)
food = exact([4, 6, 5, 9, 7])
drink = exact([1, 3, 4, 2, 5])
bill = [f + d for f, d in zip(food, drink, strict=True)]
tip = exact([1, 2, 2, 3, 3])
print("We predict the tip in a café from the price of the food, of the drink, and the whole bill.")
print("But bill = food + drink, so one column of X is a combination of the others.")
print("We say that the columns are *dependent*. The fit is θ₀ + θ₁·food + θ₂·drink + θ₃·bill.")

X = design_matrix(food, drink, bill)
XtX, Xty = X.T @ X, X.T @ Matrix.column(tip)
augmented = Matrix.from_columns([*XtX.columns, Xty])
print("\nA best θ solves XᵀX θ = Xᵀy. We write Xᵀy beside XᵀX, and eliminate as in lesson 1.")
show("[XᵀX | Xᵀy]", augmented)

steps = augmented.rref_steps()
print(f"\nIt takes {len(steps)} row operations. In the last two, watch the bottom row:")
for step in steps[-2:]:
    print(step)
print("This is the *reduced row echelon form*. Its row of zeros says only that 0 = 0.")
print(f"XᵀX has {XtX.rank()} pivots, which is its *rank*. An inverse would need {len(XtX)}.")

R = augmented.rref()
print("\nThe bill's column has no pivot, so its coefficient θ₃ is free to be any number t.")
equations = [added(f"θ{'₀₁₂'[i]}", f"{R[i, 3]}·t = {R[i, 4]}") for i in range(3)]
print(f"The three other rows then say that {', '.join(equations)}.")
start = Matrix.column([R[0, 4], R[1, 4], R[2, 4], 0])
direction = Matrix.column([-R[0, 3], -R[1, 3], -R[2, 3], 1])
print(f"So the best θ are {start.T} + t·{direction.T}. Here are two:")
one, another = start, start + direction  # t = 0 and t = 1
for theta in (one, another):
    print(f"   θ = {theta.T!s:36} J = {cost(X, tip, theta)}   ∇J = {gradient(X, tip, theta).T}")

print("\nThe data cannot choose between them, so normal_equation raises an error:")
try:
    normal_equation(X, tip)
except DependentColumnsError as error:
    print(indent(fill(str(error), width=88), "   "))

smaller = design_matrix(food, drink)
cured = normal_equation(smaller, tip)
print("\nThe cure is to remove a column. Without the bill, the cost is the same and θ is unique:")
print(f"   θ = {cured.T!s:36} J = {cost(smaller, tip, cured)}")

mistyped = 0  # which bill is wrong, counting from 0
typed = list(bill)
typed[mistyped] += Fraction(1, 100)
shaky = normal_equation(design_matrix(food, drink, typed), tip)
print("\nColumns that are nearly dependent are dangerous too, because there is no error.")
print(f"Suppose that bill {mistyped} was typed as {float(typed[mistyped])}, one cent too high.")
print(f"Now XᵀX has an inverse, and θ = {listed(shaky, 2)}.")
print("That single cent decides the coefficient of the bill.")
print("\nTry: set `mistyped` to 1, so that a different bill is wrong. Would you trust either θ?")
