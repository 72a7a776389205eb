"""Lesson 9. If we collected the data again, how different would θ be?"""

from math import sqrt
from random import Random
from statistics import NormalDist, fmean, stdev

from _course import added, begin, save
from _drawings import RED, histogram, ladder

from linalg_lite import Matrix
from regression import design_matrix, fit, normal_equation
from regression.models.distributions import t_critical
from regression.plots import Chart, sheet

begin(__doc__)
random = Random(9)
true_slope = 2
sigma = 3
xs = list(range(10))
X = design_matrix(xs)
m, p = X.shape
inverse = (X.T @ X).inverse()
line = added(1, f"{true_slope}x")
print(f"We know the truth: y = {line}, plus Gaussian noise with σ = {sigma}.")

samples = 2000
slopes = []
standard_errors = []
for _ in range(samples):
    y = Matrix.column([1 + true_slope * x + random.gauss(0, sigma) for x in xs])
    theta = normal_equation(X, y)
    rss = sum(r**2 for r in y - X @ theta)
    s = sqrt(rss / (m - p))
    slopes.append(theta[1])
    standard_errors.append(s * sqrt(inverse[1, 1]))
print(f"We draw {samples} samples, each with the same {m} x and new noise, and fit a line to each.")

spread = sigma * sqrt(inverse[1, 1])
print(f"\n1. The slopes have mean {fmean(slopes):.3f} and standard deviation {stdev(slopes):.3f}.")
print("   In theory, the variance of each coefficient is on the diagonal of σ²(XᵀX)⁻¹.")
print(f"   So the slope's standard deviation should be {sigma}·√({inverse[1, 1]}) = {spread:.3f}.")

slope, se = slopes[-1], standard_errors[-1]
print("\n2. In real life we have one sample, and do not know σ. So take the last sample alone.")
print(f"   Its squared residuals add up to RSS = {rss:.1f}.")
print(f"   It has m = {m} rows and p = {p} coefficients, so m - p = {m - p} *degrees of freedom*.")
print(f"   We estimate σ by s = √(RSS / (m - p)) = {s:.3f}.")
print(f"   With s in place of σ, the formula above gives {se:.3f}: the *standard error*, se.")

multiplier = t_critical(0.95, m - p)
intervals = []
for k in range(samples):
    reach = multiplier * standard_errors[k]
    intervals.append((slopes[k] - reach, slopes[k] + reach))
hits = sum(low <= true_slope <= high for low, high in intervals)
covered = hits / samples
print("\n3. A 95% *confidence interval* should hold the true slope in 95% of all samples.")
print("   It reaches some number of standard errors each way. Student's t distribution gives")
print("   the right number, which depends on the degrees of freedom.")
print(f"   We try slope ± {multiplier:.3f}·se. It holds the true slope in {covered:.1%} of ours.")

t = slope / se
tss = sum((value - fmean(y)) ** 2 for value in y)
r_squared = 1 - rss / tss
F = (tss - rss) / (p - 1) / s**2
model = fit("y ~ x", {"x": xs, "y": list(y)})
print(f"\n4. Could the true slope be 0? The last sample's slope is {slope:.3f}.")
print(f"   That is t = slope / se = {t:.3f} standard errors away from 0. If the true slope were 0,")
print(f"   the chance of so large a t would be {model.p_values['x']:.3g}. This is the *p-value*.")
print(f"   A flat line at the mean of y would leave squares that add up to TSS = {tss:.1f}.")
print(f"   Our line removes the share R² = 1 - RSS / TSS = {r_squared:.4f} of that.")
print(f"   F = (TSS - RSS) / (p - 1) / s² = {F:.4g} tests all the slopes at once. Here it is t².")
print(f"\n5. `fit` puts these numbers in one table. Find each of them:\n\n{model.summary()}")

bell = Chart(f"The slopes of {samples} samples", "slope θ₁", "density", 540, 460)
histogram(bell, slopes, "samples")
grid = [true_slope + spread * k / 10 for k in range(-40, 41)]
theory = NormalDist(true_slope, spread)
bell.line(grid, [theory.pdf(x) for x in grid], "theory", RED)
save(sheet([bell, ladder(intervals[:60], true_slope)]), "standard_errors")
print("\nTry: set `multiplier` to 1.96, the bell curve's number for 95%. Is it enough?")
