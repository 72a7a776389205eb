"""Lesson 6. What if XᵀX has no inverse?"""

from _course import begin, show

from linalg_lite import Matrix
from regression import DependentColumnsError, cost, design_matrix, gradient, normal_equation

begin(__doc__)
food, drink = [4, 6, 5, 9, 7], [1, 3, 4, 2, 5]
bill = [f + d for f, d in zip(food, drink, strict=True)]
tip = [1, 2, 2, 3, 3]
print("We predict a tip from the food, the drink and the bill. But bill = food + drink.")

X = design_matrix(food, drink, bill)
show("XᵀX", X.T @ X)
rank = (X.T @ X).rank()
print(f"\nIts rank is {rank}, of {X.shape[1]}, and its determinant is {(X.T @ X).determinant()}.")

smaller = design_matrix(food, drink)
cured = normal_equation(smaller, tip)
one = Matrix.column([*cured.columns[0], 0])
another = one + Matrix.column([0, -1, -1, 1])  # take 1 from food and drink, and give it to bill
print("\nA least cost still exists, but many θ reach it. Here are two, each with no gradient:")
for theta in (one, another):
    print(f"   θ = {theta.T!s:38} J = {cost(X, tip, theta)}   ∇J = {gradient(X, tip, theta).T}")

print("\nThe data cannot choose between them, so normal_equation does not either:")
try:
    normal_equation(X, tip)
except DependentColumnsError as error:
    refusal = str(error)
    print("   " + refusal.replace(". ", ".\n   "))

print("\nThe cure is to remove a column. Without the bill, the cost is the same and θ is unique:")
print(f"   θ = {cured.T!s:38} J = {cost(smaller, tip, cured)}")
print("\nTry: at the end, add 1 to bill[0] and print normal_equation(design_matrix(food, drink,")
print("bill), tip). It works. Now do that to bill[1] instead. Would you trust either θ?")
