"""The last step: fit the Boston data with the learner's own functions."""

from _course import listed, save
from _drawings import boston_chart

from regression import load_boston

from .cases import Case
from .learner import Workbook
from .marker import check

# From R: model <- lm(medv ~ rm), and mean(resid(model)^2) / 2.
THETA = [-34.6706207764386, 9.10210898118031]
COST = 21.8002758855848

HINT = "The small cases passed. Does one of your functions round, or limit the number of rows?"


def fit_boston(workbook: Workbook) -> None:
    """Each answer is checked like any other, so this may raise NotRight."""
    boston = load_boston()
    rooms, y = boston["rm"], boston["medv"]
    rows = [[x] for x in rooms]

    X = check(workbook, "add_ones", Case({"rows": rows}, [[1, x] for x in rooms], HINT))
    theta = check(workbook, "normal_equation", Case({"X": X, "y": y}, THETA, HINT))
    J = check(workbook, "cost", Case({"X": X, "y": y, "theta": theta}, COST, HINT))

    intercept, slope = map(float, theta)
    print(f"Your add_ones and normal_equation give θ = {listed(theta)}")
    print(f"Your cost gives J(θ) = {float(J):.4f}")
    print(f"So homes with one more room were worth about ${1000 * slope:,.0f} more.")
    save(boston_chart("Your line through Boston", rooms, y, intercept, slope), "your_boston")
    print("\nWell done. You have written least squares from nothing.")
