"""Lesson 3. Can we walk to the same answer, and how long should each step be?"""

from math import dist, log10, sqrt

from _course import begin, listed, save
from _drawings import walks

from linalg_lite import Matrix
from regression import cost, design_matrix, gradient, gradient_descent, normal_equation
from regression.plots import Chart, sheet

begin(__doc__)
xs = [-1, 0, 1, 2, 3]
X, y = design_matrix(xs), [2.1, 2.9, 4.2, 4.8, 6.0]
best = normal_equation(X, y)
steps = 40
print(f"For these {len(X)} points, the normal equation gives θ = {listed(best)}.")
print("\nThe cost J is a bowl, and its gradient ∇J points uphill. So gradient descent starts at")
print("θ = [0, 0], and repeats θ ← θ - rate·∇J. The rate sets the length of each step.")


def descend(rate: float) -> list[Matrix]:
    """Every θ on the way, from the start to the last step."""
    theta = Matrix.column([0.0, 0.0])
    path = [theta]
    for _ in range(steps):
        uphill = gradient(X, y, theta)
        theta = theta - rate * uphill
        path.append(theta)
    return path


paths = {rate: descend(rate) for rate in (0.01, 0.4, 0.6)}
history = Chart("The cost at each step", "step", "log₁₀ J", 532, 428)
print(f"\nAt the start J = {cost(X, y, [0, 0]):.3g}, and the least J is {cost(X, y, best):.3g}.")
for rate, path in paths.items():
    costs = [cost(X, y, theta) for theta in path]
    if costs[-1] > costs[0]:
        verdict = "It diverges: each step overshoots."
    elif dist(path[-1], best) < 0.001:
        verdict = f"It has arrived at {listed(path[-1], 3)}."
    else:
        verdict = f"It has only reached {listed(path[-1], 2)}."
    print(f"   With rate {rate}, after {steps} steps J = {costs[-1]:.3g}. {verdict}")
    history.line(range(steps + 1), map(log10, costs), f"rate {rate}")

# The eigenvalues of a symmetric 2×2 matrix, from the quadratic formula.
(a, b), (_, d) = X.T @ X / len(X)
middle, gap = (a + d) / 2, sqrt(((a - d) / 2) ** 2 + b**2)
steepest, flattest = middle + gap, middle - gap
limit = 2 / steepest
print("\nThe two eigenvalues of XᵀX/m say how sharply the bowl curves, in two directions.")
print(f"The larger is {steepest:.3g}. Any rate above 2 / {steepest:.3g} = {limit:.3g} diverges.")
print(f"The other is {steepest / flattest:,.0f} times smaller, so descent is slower that way.")

walk = gradient_descent(X, y)
print("\nOur gradient_descent(X, y) first shifts and scales x, to mean 0 and spread 1. With one")
print("feature that makes the bowl perfectly round, so the gradient points straight at the bottom.")
print(f"It finds θ = {listed(walk.theta, 6)}, and the number of steps is {len(walk.path) - 1}.")

charts = [*walks(X, y, best, paths), history]
save(sheet(charts[:2], charts[2:]), "descent")
print("\nTry: use xs = [9, 10, 11, 12, 13]. Which rates diverge? Does any rate arrive?")
