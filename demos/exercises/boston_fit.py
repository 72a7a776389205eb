"""The last step: fit the Boston data with the learner's own functions."""

from _course import listed, save
from _drawings import boston_chart

from regression import load_boston

from .cases import Case
from .learner import Workbook
from .marker import attempt

# From R: model <- lm(medv ~ rm), and mean(resid(model)^2) / 2.
THETA = [-34.6706207764386, 9.10210898118031]
COST = 21.8002758855848

HINT = (
    "The small cases passed. Does one of your functions round, limit the number of rows, or "
    "repeat the same work inside a loop?"
)
LINES = 10_000_000  # 506 rows need more than the small cases do


def fit_boston(workbook: Workbook) -> bool:
    """Each answer is checked like any other. The result says whether all were right."""
    boston = load_boston()
    rooms, y = boston["rm"], boston["medv"]
    X = [[1, x] for x in rooms]
    cases = {
        "add_ones": Case({"rows": [[x] for x in rooms]}, X, HINT, lines=LINES),
        "normal_equation": Case({"X": X, "y": y}, THETA, HINT, lines=LINES),
        "cost": Case({"X": X, "y": y, "theta": THETA}, COST, HINT, lines=LINES),
    }
    answers = {}
    for name, case in cases.items():
        answers[name], fault = attempt(workbook, name, case)
        if fault is not None:
            print(f"But `{name}` went wrong on this larger data.\n\n{fault.report}")
            return False

    theta, J = answers["normal_equation"], answers["cost"]
    intercept, slope = map(float, theta)
    print(f"Your add_ones and normal_equation give θ = {listed(theta)}")
    print(f"Your cost gives J(θ) = {float(J):.4f}")
    print(f"So homes with one more room were worth about ${1000 * slope:,.0f} more.")
    save(boston_chart("Your line through Boston", rooms, y, intercept, slope), "your_boston")
    print("\nWell done. You have written least squares from nothing.")
    return True
