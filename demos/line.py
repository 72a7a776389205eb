"""Can least squares find a line that we already know?"""

from _course import begin, fit_aloud, save

from regression import design_matrix, predict
from regression.plots import Chart

begin(__doc__)
print("Ten evenly spaced x in [-1, 1], with y = 2x. We expect intercept 0 and slope 2.")

x = [-1 + 2 * i / 9 for i in range(10)]
y = [2 * value for value in x]
X = design_matrix(x)
theta = fit_aloud(X, y)
print("(Entries near 1e-16 above are zeros, as floats round them.)")

chart = Chart("Ten points on y = 2x", "x", "y").points(x, y, "data")
save(chart.line(x, predict(X, theta).columns[0], "fit"), "line")
print("Try: add 1 to every y. Which coefficient changes?")
