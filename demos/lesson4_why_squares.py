"""Lesson 4. Why square the errors?"""

from math import sqrt
from random import Random

from _course import begin, listed, save

from regression import cost, design_matrix, log_likelihood, normal_equation, predict
from regression.plots import Chart, sheet

begin(__doc__)
random, m = Random(4), 30
x = [i / 3 for i in range(m)]
y = [1 + 2 * value + random.gauss(0, 1.5) for value in x]
X = design_matrix(x)
theta = normal_equation(X, y)
intercept, slope = theta.columns[0]
print(f"{m} points from y = 1 + 2x + Gaussian noise with σ = 1.5 give θ = {listed(theta, 3)}.")

print("\nUnder such noise the log-likelihood is ℓ = -(m/2) ln(2πσ²) - RSS / 2σ², and RSS = 2m·J.")
print("So as we vary the slope, ℓ must rise wherever J falls:\n\n   slope        J        ℓ")
slopes = [1.7 + k / 1000 for k in range(0, 601, 2)]
costs = [cost(X, y, [intercept, s]) for s in slopes]
likelihoods = [log_likelihood(X, y, [intercept, s], 1.5) for s in slopes]
for k in range(0, len(slopes), 50):
    print(f"{slopes[k]:8.2f} {costs[k]:8.3f} {likelihoods[k]:8.2f}")
cheapest = slopes[costs.index(min(costs))]
likeliest = slopes[likelihoods.index(max(likelihoods))]
print(f"\nOn a finer grid, J is least at {cheapest:.3f} and ℓ is greatest at {likeliest:.3f}.")

rss = 2 * m * cost(X, y, theta)
sigma = max((k / 100 for k in range(50, 300)), key=lambda s: log_likelihood(X, y, theta, s))
print(f"Over σ, ℓ is greatest at {sigma:.2f}. Theory says √(RSS/m) = {sqrt(rss / m):.2f}.")

spoilt = [*y[:-1], y[-1] - 40]
dragged = normal_equation(X, spoilt)
print("\nA Gaussian all but forbids large errors, so the fit goes a long way to shrink one.")
print(f"Lower one y by 40, and the slope falls from {slope:.2f} to {dragged[1, 0]:.2f}.")

bowl = Chart("The cost is least...", "slope θ₁", "J", 420, 300).line(slopes, costs)
peak = Chart("...where the likelihood peaks", "slope θ₁", "ℓ", 420, 300).line(slopes, likelihoods)
outlier = Chart("What one outlier does", "x", "y", 840, 400).points(x, spoilt, "data")
outlier.line(x, predict(X, dragged).columns[0], "fit with the outlier")
outlier.line(x, predict(X, theta).columns[0], "fit before")
save(sheet([bowl, peak], [outlier]), "why_squares")
print("Try: spoil the middle point and not the last. Why does the slope hardly move?")
