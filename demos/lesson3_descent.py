"""Lesson 3. Can we walk to the same answer, and how long should each step be?"""

from math import dist, log10

from _course import begin, listed, next_in_workbook, save, show_loop
from _drawings import contours, eigenvalues

from regression import (
    ConvergenceError,
    cost,
    descend,
    design_matrix,
    gradient_descent,
    normal_equation,
)
from regression.plots import Chart, sheet

begin(__doc__)
xs = [-1, 0, 1, 2, 3]
y = [2.1, 2.9, 4.2, 4.8, 6.0]
rates = [0.01, 0.4, 0.6]
steps = 40
X = design_matrix(xs).astype(float)  # descent works in floats
m = len(X)
best = normal_equation(X, y)
print(f"For these {m} points, the normal equation gives θ = {listed(best)}.")
print("\nThe cost J is a bowl, and its gradient ∇J points uphill. So gradient descent starts at")
print("θ = [0, 0], and repeats θ ← θ - rate·∇J. The rate sets the length of each step.")
print("This is the loop in our descend(X, y, rate, steps), from regression/descent.py:")
show_loop(descend)

print(f"\nAt the start J = {cost(X, y, [0, 0]):.3g}, and the least J is {cost(X, y, best):.3g}.")
paths = {}
history = Chart("The cost at each step", "step", "log₁₀ J", 532, 428)
for rate in rates:
    try:
        walk = descend(X, y, rate, steps)
        path, costs = walk.path, walk.costs
    except ConvergenceError as overflow:  # θ grew too large for a float, so the walk ended early
        path, costs = overflow.path, overflow.costs

    if costs[-1] > costs[0]:
        verdict = "It diverges: each step overshoots."
    elif dist(path[-1], best) < 0.001:
        verdict = f"It has arrived at {listed(path[-1], 3)}."
    else:
        verdict = f"It has only reached {listed(path[-1], 2)}."
    print(f"   With rate {rate}, after {len(path) - 1} steps J = {costs[-1]:.3g}. {verdict}")

    paths[rate] = path
    heights = [log10(J) for J in costs if J > 0]  # a perfect fit has no logarithm
    history.line(range(len(heights)), heights, f"rate {rate}")

steepest, flattest = eigenvalues(X.T @ X / m)
limit = 2 / steepest
print("\nTwo numbers, the *eigenvalues* of XᵀX/m, say how sharply the bowl curves each way.")
print(f"The larger is {steepest:.3g}, which is {steepest / flattest:,.1f} times the other.")
print("That ratio is the *condition number*. The larger it is, the narrower the bowl,")
print("and the slower descent moves along it.")
print(f"Any rate above 2 / {steepest:.3g} = {limit:.3g} diverges.")

tuned = gradient_descent(X, y)
print("\nOur gradient_descent(X, y) first shifts and scales x, to mean 0 and spread 1. With one")
print("feature that makes the bowl perfectly round, so the gradient points straight at the bottom.")
print(f"It finds θ = {listed(tuned.theta, 6)}, and the number of steps is {len(tuned.path) - 1}.")

charts = contours(X, y, best, paths) + [history]
save(sheet(charts[:2], charts[2:]), "descent")
print("\nTry: use xs = [9, 10, 11, 12, 13]. Which rates diverge? Does any rate arrive?")
next_in_workbook("descend")
