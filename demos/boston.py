"""What was a room worth in Boston?"""

from _course import begin, fit_aloud, save

from regression import design_matrix, load_boston, predict
from regression.plots import Chart

begin(__doc__)
data = load_boston()
rooms, value = data["rm"], data["medv"]
print(f"{len(rooms)} census tracts in 1970: median home value (medv, $1000s) on mean rooms (rm).")

theta = fit_aloud(design_matrix(rooms), value)
intercept, slope = theta.columns[0]
print(f"\nTracts with one more room per home were worth about ${1000 * slope:,.0f} more.")

ends = [4, 10]
chart = Chart("Boston home values, 1970", "mean rooms per dwelling", "median value ($1000s)")
chart.points(rooms, value, f"{len(rooms)} census tracts")
fitted = predict(design_matrix(ends), theta).columns[0]
save(chart.line(ends, fitted, f"value = {intercept:.2f} + {slope:.2f} · rooms"), "boston")
print("Try: the values were capped at 50. Leave those tracts out, and fit again.")
