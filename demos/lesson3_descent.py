"""Lesson 3. Can we walk to the same answer, and how long should each step be?"""

from math import cos, log10, pi, sin, sqrt

from _course import begin, listed, save

from linalg_lite import Matrix
from regression import ConvergenceError, cost, design_matrix, gradient_descent, normal_equation
from regression.plots import Chart, sheet
from regression.plots.svg import GREY, INK

begin(__doc__)
X, y = design_matrix([-1.0, 0.0, 1.0, 2.0, 3.0]), [2.1, 2.9, 4.2, 4.8, 6.0]
best = normal_equation(X, y)
least = cost(X, y, best)
print(f"The closed form gives θ = {listed(best)}.")
print("Descent starts from 0 and repeats θ ← θ - rate·∇J. It may take 200 steps here.\n")

paths, costs = {}, {}
for name, rate in {"too small": 0.01, "too large": 0.65, "right": 0.4}.items():
    try:
        walk = gradient_descent(X, y, rate=rate, scale=False, max_steps=200)
        paths[name], costs[name] = walk.path, walk.costs
        outcome = f"θ = {listed(walk.theta, 6)} in {len(walk.costs) - 1} steps"
    except ConvergenceError as error:
        paths[name], costs[name] = error.path, error.costs
        outcome = str(error)
    print(f"rate {rate}, {name}:\n   {outcome}")

# The bowl's steepest curvature is the larger eigenvalue of A = XᵀX / m.
(a, b), (_, d) = (X.T @ X / len(y)).rows
limit = 2 / ((a + d) / 2 + sqrt(((a - d) / 2) ** 2 + b**2))
print(f"\nPast 2 / (the steepest curvature) = {limit:.3f}, the cost ends up growing for ever.")

automatic = gradient_descent(X, y)
print("By default the columns are scaled and a safe rate is chosen. With one feature, that")
print("makes the bowl perfectly round:")
print(f"   θ = {listed(automatic.theta, 6)}; steps taken: {len(automatic.costs) - 1}")

bowl = Chart("Paths on the contours of the cost", "θ₀", "θ₁", width=540, height=520)
directions = [Matrix.column([cos(k * pi / 40), sin(k * pi / 40)]) for k in range(81)]
rises = [cost(X, y, best + direction) - least for direction in directions]
for height in (0.25, 1, 2.5, 5, 9):  # along any direction, J rises as the distance squared
    ring = [best + sqrt(height / r) * u for u, r in zip(directions, rises, strict=True)]
    bowl.line([t[0, 0] for t in ring], [t[1, 0] for t in ring], colour=GREY)
history = Chart("The cost at each step", "step", "log₁₀ J", width=540, height=520)
for name, path in paths.items():
    shown = path[:4] if name == "too large" else path
    bowl.line([t[0, 0] for t in shown], [t[1, 0] for t in shown], name)
    history.line(range(len(costs[name][:41])), map(log10, costs[name][:41]), name)
bowl.points([best[0, 0]], [best[1, 0]], "least cost", INK)
save(sheet([bowl, history]), "descent")
print("Try: add 10 to every x. Which rates diverge now? Why are the others so slow?")
