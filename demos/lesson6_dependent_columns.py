"""Lesson 6. What if XᵀX has no inverse?"""

from fractions import Fraction
from textwrap import fill, indent

from _course import begin, exact, listed, show

from linalg_lite import Matrix
from regression import DependentColumnsError, cost, design_matrix, gradient, normal_equation

begin(__doc__)
food = exact([4, 6, 5, 9, 7])
drink = exact([1, 3, 4, 2, 5])
bill = [f + d for f, d in zip(food, drink, strict=True)]
tip = exact([1, 2, 2, 3, 3])
print("We predict the tip in a café from the price of the food, of the drink, and the whole bill.")
print("But bill = food + drink, so one column of X is a combination of the others.")
print("We say that the columns are *dependent*.")

X = design_matrix(food, drink, bill)
XtX = X.T @ X
show("XᵀX", XtX)
print(f"\nIt has {len(XtX)} columns, but its rank (how many are independent) is {XtX.rank()}.")
print(f"Its determinant is {XtX.determinant()}, so it has no inverse.")

smaller = design_matrix(food, drink)
cured = normal_equation(smaller, tip)
one = Matrix.column([*cured, 0])
another = one + Matrix.column([0, -1, -1, 1])  # take 1 from food and drink, and give it to bill
print("\nA least cost still exists, but many θ reach it. Here are two, both with a gradient of 0:")
for theta in (one, another):
    print(f"   θ = {theta.T!s:36} J = {cost(X, tip, theta)}   ∇J = {gradient(X, tip, theta).T}")

print("\nThe data cannot choose between them, so normal_equation raises an error:")
try:
    normal_equation(X, tip)
except DependentColumnsError as error:
    print(indent(fill(str(error), width=88), "   "))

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
