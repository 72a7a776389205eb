"""A model as pictures: the fit among its data, and the four usual diagnostics."""

from collections.abc import Sequence
from math import isnan, sqrt
from statistics import NormalDist

from ..models.diagnostics import Diagnostics
from ..plots import Chart, Picture, sheet, surface
from ..plots.space import evenly
from ..plots.svg import COLOURS, GREY


def fit(model: Diagnostics) -> Picture | None:
    """A curve for one numeric predictor, a surface for two, and otherwise nothing."""
    data = {name: list(map(float, x)) for name, x in model._design.drawable.items()}
    response, y = str(model._design.formula.response), model._design.y.floats()
    try:
        if len(data) == 1:
            return curve(model, *data.popitem(), response, y)
        if len(data) == 2:
            (a, xa), (b, xb) = data.items()

            def heights(us: Sequence[float], vs: Sequence[float]) -> list[float]:
                return model.predict({a: us, b: vs})

            return surface(model.formula, (a, b, response), (xa, xb, y), heights)
    except ValueError:  # the formula has no value somewhere between the data, as 1/x at 0
        return None
    return None


def curve(model: Diagnostics, name: str, x: list[float], response: str, y: list[float]) -> Chart:
    grid = {name: evenly(min(x), max(x), 120)}
    lows, highs = zip(*model.intervals(grid, "confidence"), strict=True)
    chart = Chart(model.formula, name, response).points(x, y, "data")
    chart.line(grid[name], model.predict(grid), "fit")
    if model.df_residual:
        chart.band(grid[name], lows, highs, "95% confidence band", COLOURS[1])
    return chart


def diagnostics(model: Diagnostics) -> Picture:
    fitted, studentized = model.fitted, model.studentized_residuals
    ordered = sorted(t for t in studentized if not isnan(t))
    n, normal = len(ordered), NormalDist()
    expected = [normal.inv_cdf((i + 0.5) / n) for i in range(n)]
    ends, name = expected[:1] + expected[-1:], "studentized residual"

    def panel(title: str, x_label: str, y_label: str) -> Chart:
        return Chart(title, x_label, y_label, width=500, height=380)

    residuals = panel("Residuals against fitted", "fitted value", "residual")
    residuals.points(fitted, model.residuals).line([min(fitted), max(fitted)], [0, 0], colour=GREY)
    quantiles = panel("Normal Q-Q", "normal quantile", name)
    quantiles.points(expected, ordered).line(ends, ends, colour=GREY)
    scale = panel("Scale-location", "fitted value", f"√|{name}|")
    scale.points(fitted, [sqrt(abs(t)) for t in studentized])
    leverage = panel("Residuals against leverage", "leverage", name)
    leverage.points(model.leverage, studentized).line([0, max(model.leverage)], [0, 0], colour=GREY)
    return sheet([residuals, quantiles], [scale, leverage])
