"""Lesson 4. Why square the errors?"""

from math import sqrt
from random import Random

from _course import added, begin, listed, save

from regression import cost, design_matrix, log_likelihood, normal_equation, predict
from regression.plots import Chart, sheet

begin(__doc__)
random = Random(4)
m = 30
sigma = 1.5
true_intercept, true_slope = 1, 2
xs = [i / 3 for i in range(m)]
y = [true_intercept + true_slope * x + random.gauss(0, sigma) for x in xs]
X = design_matrix(xs)
theta = normal_equation(X, y)
intercept, slope = theta
line = added(true_intercept, f"{true_slope}x")
print(f"We make {m} points from y = {line}, plus Gaussian (bell-curve) noise with σ = {sigma}.")
print(f"Least squares gives θ = {listed(theta, 3)}.")

print("\nThe *likelihood* of a θ says how probable these y would be, if that θ were the truth.")
print("Its logarithm is ℓ = -(m/2) ln(2πσ²) - RSS / 2σ². RSS is the sum of the squared residuals,")
print("which is 2m times the cost J. So when we vary the slope, ℓ rises wherever J falls:")
slopes = [round(slope, 1) + k / 500 for k in range(-150, 151)]  # 0.3 each way
costs = [cost(X, y, [intercept, s]) for s in slopes]
likelihoods = [log_likelihood(X, y, [intercept, s], sigma) for s in slopes]
print("\n   slope        J        ℓ")
for k in range(0, len(slopes), 50):
    print(f"{slopes[k]:8.2f} {costs[k]:8.3f} {likelihoods[k]:8.2f}")
cheapest = slopes[costs.index(min(costs))]
likeliest = slopes[likelihoods.index(max(likelihoods))]
print(f"\nAmong {len(slopes)} slopes, J is least at {cheapest:g}.")
print(f"And ℓ is greatest at {likeliest:g}.")

rss = 2 * m * cost(X, y, theta)
sigmas = [sigma * k / 150 for k in range(1, 450)]  # up to three times the true σ
likeliest_sigma = max(sigmas, key=lambda s: log_likelihood(X, y, theta, s))
print(f"If we vary σ, ℓ is greatest at {likeliest_sigma:.2f}.")
print(f"The theory says that this happens at √(RSS/m) = {sqrt(rss / m):.2f}.")

outlier = m - 1  # which point to spoil, counting from 0
spoilt = list(y)
spoilt[outlier] -= 40
dragged = normal_equation(X, spoilt)
print("\nSquares have a price. A large error has a huge square, so the line moves to shrink it.")
print(f"We lower the y at x = {xs[outlier]:.2f} by 40, which makes that point an *outlier*.")
print(f"Then θ goes from {listed(theta, 2)} to {listed(dragged, 2)}.")

bowl = Chart("The cost is least...", "slope θ₁", "cost J", 420, 320)
bowl.line(slopes, costs)
bowl.points([cheapest], [min(costs)], f"least at θ₁ = {cheapest:g}")
peak = Chart("...where the likelihood peaks", "slope θ₁", "log-likelihood ℓ", 420, 320)
peak.line(slopes, likelihoods)
peak.points([likeliest], [max(likelihoods)], f"greatest at θ₁ = {likeliest:g}")
lines = Chart("What one outlier does", "x", "y", 840, 400)
lines.points(xs, spoilt, "data")
lines.line(xs, predict(X, dragged), "fit with the outlier")
lines.line(xs, predict(X, theta), "fit before")
save(sheet([bowl, peak], [lines]), "why_squares")
print("\nTry: set `outlier` to 15, a point in the middle. Which coefficient moves most, and why?")
